import { type Child, h, nodesOf } from '../kit/dom.ts';
import { AppWindow, type WindowOptions } from './window.ts';

export class WindowManager extends EventTarget {
  readonly area = h('main', { class: 'desktop' });
  /** In the order of opening, as on the taskbar. */
  readonly windows: AppWindow[] = [];
  active?: AppWindow;
  /** Told of a command that has failed. */
  onError: (error: unknown) => void = reportError;
  private topLayer = 0;

  constructor() {
    super();
    new ResizeObserver(() => this.windows.forEach(({ placement }) => placement.refit())).observe(this.area);
    addEventListener('keydown', (event) => this.passOnStrayKey(event), { capture: true });
    addEventListener('click', () => setTimeout(() => this.catchFocus()), { capture: true });
  }

  open(options: WindowOptions, content: Child[], focusTarget?: HTMLElement): AppWindow {
    const window = new AppWindow(this, options);
    window.body.append(...nodesOf(content));
    window.home = focusTarget;
    this.area.append(window.element);
    this.windows.push(window);
    window.centre();
    this.activate(window);
    if (options.owner) options.owner.body.inert = true;
    return window;
  }

  dialogOf(window: AppWindow): AppWindow | undefined {
    return this.windows.findLast(({ options }) => options.owner === window);
  }

  /** Brings a window to the front and gives it, or its dialog, the keys. Without one, the desktop has them. */
  activate(window: AppWindow | undefined): void {
    const dialog = window && this.dialogOf(window);
    if (dialog) {
      this.raise(window);
      this.raise(dialog);
      return this.activate(dialog);
    }
    if (window !== this.active) {
      this.active?.element.classList.remove('active');
      this.active = window;
      window?.element.classList.add('active');
      if (window) this.raise(window);
      this.notify();
    }
    if (!window?.element.contains(document.activeElement)) window?.focus();
  }

  minimise(window: AppWindow): void {
    window.element.hidden = true;
    const dialog = this.dialogOf(window);
    if (dialog) this.minimise(dialog);
    else if (this.active?.element.hidden) this.activateTopmost();
    this.notify();
  }

  remove(window: AppWindow): void {
    this.windows.splice(this.windows.indexOf(window), 1);
    window.element.remove();
    const { owner } = window.options;
    if (owner) owner.body.inert = !!this.dialogOf(owner);
    if (this.active === window) this.activateTopmost();
    this.notify();
  }

  notify(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** A control that is removed or hidden leaves the focus to the page, where no window would hear the keys. */
  private catchFocus(): void {
    if (document.activeElement === document.body) this.active?.focus();
  }

  private passOnStrayKey(event: KeyboardEvent): void {
    if (event.target !== document.body) return;
    this.catchFocus();
    const target = document.activeElement!;
    if (target === document.body) return;
    event.stopImmediatePropagation();
    if (!target.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  }

  private raise({ element, placement }: AppWindow): void {
    element.style.zIndex = String(++this.topLayer);
    if (!element.hidden) return;
    element.hidden = false;
    placement.refit();
  }

  private activateTopmost(): void {
    const layer = ({ element }: AppWindow): number => Number(element.style.zIndex);
    const [topmost] = this.windows
      .filter(({ element }) => !element.hidden)
      .sort((a, b) => layer(b) - layer(a));
    this.activate(topmost);
    if (!topmost) this.area.querySelector<HTMLElement>('.desktop-icons')?.focus();
  }
}

export const windows = new WindowManager();
