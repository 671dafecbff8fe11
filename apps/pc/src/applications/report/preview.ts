import { phrase } from 'pc2005/base';
import { reportStyleSheet } from 'pc2005/report';
import { h } from '../../kit/dom.ts';

/** A4, in CSS pixels. */
const PAGE_WIDTH = (210 * 96) / 25.4;
const GUTTER = 24;

/** The pages in a column, as wide as the pane allows. Only those near the view are made. */
export class Preview {
  private readonly column = h('div', { class: 'report-column' });
  readonly element = h(
    'div',
    {
      class: 'report-preview',
      role: 'region',
      tabindex: 0,
      'aria-label': phrase('Страницы отчёта', "The report's pages"),
    },
    h('style', {}, reportStyleSheet()),
    this.column,
  );
  private pages: readonly (() => string)[] = [];
  private readonly near = new Set<Element>();
  private readonly shown = new WeakMap<Element, string>();
  private readonly sightings = new IntersectionObserver((entries) => this.onSight(entries), {
    root: this.element,
    rootMargin: '100% 0px',
  });
  private isFitted = true;

  constructor(signal: AbortSignal) {
    const resizes = new ResizeObserver(() => this.scale());
    resizes.observe(this.element);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.sightings.disconnect();
    });
  }

  get isActualSize(): boolean {
    return !this.isFitted;
  }

  toggleSize(): void {
    this.isFitted = !this.isFitted;
    this.scale();
  }

  /** The view stays where it was. */
  show(pages: readonly (() => string)[]): void {
    const { column, sightings } = this;
    this.pages = pages;
    for (const sheet of [...column.children].slice(pages.length)) {
      sightings.unobserve(sheet);
      this.near.delete(sheet);
      sheet.remove();
    }
    while (column.children.length < pages.length)
      sightings.observe(column.appendChild(h('div', { class: 'report-sheet' })));
    for (const sheet of this.near) this.fill(sheet);
  }

  private onSight(entries: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) this.near.add(target);
      else this.near.delete(target);
      this.fill(target);
    }
  }

  private fill(sheet: Element): void {
    const html = this.near.has(sheet) ? this.pages[[...this.column.children].indexOf(sheet)]() : '';
    // The library has escaped all of the user's text.
    if (html !== this.shown.get(sheet)) sheet.innerHTML = html;
    this.shown.set(sheet, html);
  }

  private scale(): void {
    const { element } = this;
    if (element.clientWidth === 0) return;
    const place = element.scrollTop / element.scrollHeight;
    const scale = this.isFitted ? Math.min((element.clientWidth - GUTTER) / PAGE_WIDTH, 1) : 1;
    element.style.setProperty('--scale', String(scale));
    element.scrollTop = place * element.scrollHeight;
  }
}
