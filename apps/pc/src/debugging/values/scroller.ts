import { h } from '../../kit/dom.ts';
import { ScrollWindow } from './scroll-window.ts';

/** Real scroll bars for a table that holds only the cells in sight, as a spreadsheet's does. */
export class Scroller {
  readonly rows = new ScrollWindow();
  readonly columns = new ScrollWindow();
  readonly element: HTMLElement;
  readonly track: HTMLElement;
  /** Where the bars were last seen or put, so that the windows are not rounded to what the bars can show. */
  private known = { left: 0, top: 0 };

  constructor(
    private readonly table: HTMLElement,
    onScroll: () => void,
  ) {
    this.track = h('div', {}, table);
    this.element = h('div', { class: 'sheet' }, this.track);
    this.element.addEventListener('scroll', () => this.readBars() && onScroll());
  }

  /** Fits the bars to the windows. It measures, so the table must be in place. */
  fit(cellWidthEm: number, cellHeightEm: number): void {
    const { element, track, rows, columns } = this;
    element.style.overflowX = columns.excess > 0 ? 'scroll' : '';
    element.style.overflowY = rows.excess > 0 ? 'scroll' : '';
    track.style.width = columns.excess > 0 ? `calc(100% + ${columns.trackEm(cellWidthEm)}em)` : '';
    if (rows.excess > 0) {
      const height = this.table.offsetHeight;
      track.style.height = `calc(${height}px + ${rows.trackEm(cellHeightEm)}em)`;
      element.style.height = `${height + element.offsetHeight - element.clientHeight}px`;
    } else track.style.height = element.style.height = '';
    if (rows.excess > 0 || columns.excess > 0) this.placeBars();
  }

  private get range(): { left: number; top: number } {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    return { left: scrollWidth - clientWidth, top: scrollHeight - clientHeight };
  }

  /** Tells whether other cells have come into sight. */
  private readBars(): boolean {
    const { rows, columns, range, known } = this;
    const { scrollLeft: left, scrollTop: top } = this.element;
    const before = `${rows.first} ${columns.first}`;
    if (left !== known.left && range.left > 0) columns.share = left / range.left;
    if (top !== known.top && range.top > 0) rows.share = top / range.top;
    this.known = { left, top };
    return before !== `${rows.first} ${columns.first}`;
  }

  /** A bar that already shows its window is left alone: it may be under a finger. */
  private placeBars(): void {
    const { element, range } = this;
    const wanted = (window: ScrollWindow, length: number, now: number): number =>
      Math.round((now / length) * window.excess) === window.first ? now : window.share * length;
    const left = wanted(this.columns, range.left, this.known.left);
    const top = wanted(this.rows, range.top, this.known.top);
    const isLost = element.scrollLeft + element.scrollTop === 0;
    if (left === this.known.left && top === this.known.top && !isLost) return;
    element.scrollTo(left, top);
    this.known = { left: element.scrollLeft, top: element.scrollTop };
  }
}
