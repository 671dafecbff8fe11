import { phrase } from 'pc2005/machine';
import { type IconName, icon } from '../art/icons.ts';
import { h, setWords, symbolButton } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import type { WindowManager } from './window-manager.ts';
import './window.css';

export interface WindowOptions {
  readonly title: Words;
  readonly icon: IconName;
  /** A resizable window's first size. Without it the window fits its content. */
  readonly size?: readonly [width: number, height: number];
  readonly dialog?: boolean;
  /** The window that a dialog belongs to, which takes no input until the dialog is closed. */
  readonly owner?: AppWindow;
}

/** How much of a title bar always stays within reach. */
const GRIP = 60;
const CASCADE = 28;
const clamp = (value: number, least: number, most: number): number =>
  Math.round(Math.max(Math.min(value, most), least));

export class AppWindow {
  readonly element: HTMLElement;
  readonly body = h('div', { class: 'window-body' });
  title: Words = '';
  /** Where the keys go when the window comes to the front. */
  focusTarget?: HTMLElement;
  private readonly heading = h('h2');
  private readonly lifetime = new AbortController();

  constructor(
    private readonly manager: WindowManager,
    readonly options: WindowOptions,
  ) {
    const { dialog, size } = options;
    const titleBar = h(
      'div',
      { class: 'title-bar' },
      icon(options.icon),
      this.heading,
      !dialog && symbolButton('', phrase('Свернуть', 'Minimise'), () => manager.minimise(this), 'minimise'),
      !dialog && symbolButton('', phrase('Развернуть', 'Maximise'), () => this.toggleMaximised(), 'maximise'),
      symbolButton('', phrase('Закрыть', 'Close'), () => this.close(), 'close'),
    );
    this.element = h('section', { class: 'window', role: 'dialog', tabindex: -1 }, titleBar, this.body);
    this.element.classList.toggle('resizable', !!size);
    this.element.classList.toggle('dialog', !!dialog);
    if (size) Object.assign(this.element.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    this.setTitle(options.title);
    this.dragBy(titleBar);
    this.element.addEventListener('pointerdown', () => manager.activate(this));
    this.element.addEventListener('focusin', ({ target }) => {
      if (this.body.contains(target as Node)) this.focusTarget = target as HTMLElement;
      manager.activate(this);
      if (target === this.element) this.focusTarget?.focus();
    });
  }

  /** Aborted when the window closes. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  onClose(listener: () => void): void {
    if (this.signal.aborted) listener();
    else this.signal.addEventListener('abort', listener);
  }

  setTitle(title: Words): void {
    if (title === this.title) return;
    this.title = title;
    setWords(this.heading, title);
    setWords(this.element, title, 'aria-label');
    this.manager.notify();
  }

  focus(): void {
    if (this.body.contains(document.activeElement)) return;
    (this.focusTarget?.isConnected ? this.focusTarget : this.element).focus({ preventScroll: true });
  }

  toggleMaximised(): void {
    this.element.classList.toggle('maximised');
    this.focus();
  }

  moveTo(left: number, top: number): void {
    const { clientWidth, clientHeight } = this.manager.area;
    this.element.style.left = `${clamp(left, GRIP * 2 - this.element.offsetWidth, clientWidth - GRIP)}px`;
    this.element.style.top = `${clamp(top, 0, clientHeight - GRIP / 2)}px`;
  }

  /** Each further window stands a little lower, so that none hides another. */
  centre(): void {
    const { area, windows } = this.manager;
    const offset = this.options.dialog ? 0 : (windows.indexOf(this) % 8) * CASCADE;
    const [spareX, spareY] = [
      area.clientWidth - this.element.offsetWidth,
      area.clientHeight - this.element.offsetHeight,
    ];
    this.keepInView(spareX / 2 + offset, spareY / 2.5 + offset);
  }

  /** Brings the whole window onto the desktop, as far as it fits. */
  keepInView(left = this.element.offsetLeft, top = this.element.offsetTop): void {
    const { element } = this;
    if (element.hidden || element.classList.contains('maximised')) return;
    const { clientWidth, clientHeight } = this.manager.area;
    this.moveTo(
      clamp(left, 0, clientWidth - element.offsetWidth),
      clamp(top, 0, clientHeight - element.offsetHeight),
    );
  }

  close(): void {
    if (this.signal.aborted) return;
    this.lifetime.abort();
    this.manager.dialogOf(this)?.close();
    this.manager.remove(this);
  }

  private dragBy(titleBar: HTMLElement): void {
    const onBar = (event: Event): boolean => !(event.target as Element).closest('button');
    let grab: { x: number; y: number } | undefined;
    // The keys stay with the window's content while its frame is handled.
    titleBar.addEventListener('mousedown', (event) => event.preventDefault());
    titleBar.addEventListener(
      'dblclick',
      (event) => onBar(event) && !this.options.dialog && this.toggleMaximised(),
    );
    titleBar.addEventListener('pointerdown', (event) => {
      if (!onBar(event) || this.element.classList.contains('maximised')) return;
      grab = { x: event.clientX - this.element.offsetLeft, y: event.clientY - this.element.offsetTop };
      titleBar.setPointerCapture(event.pointerId);
    });
    titleBar.addEventListener(
      'pointermove',
      (event) => grab && this.moveTo(event.clientX - grab.x, event.clientY - grab.y),
    );
    titleBar.addEventListener('lostpointercapture', () => (grab = undefined));
  }
}
