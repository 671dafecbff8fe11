import { phrase } from 'pc2005/base';
import { type IconName, icon } from '../art/icons.ts';
import { type Menu, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { Commands } from '../kit/commands.ts';
import { contextMenu } from '../kit/context-menu.ts';
import { isCompact } from '../kit/device.ts';
import { h, setWords, symbolButton } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import { MENU, MenuBar } from '../kit/menu-bar.ts';
import { opensMenu } from '../kit/menu.ts';
import { Placement } from './placement.ts';
import type { WindowManager } from './window-manager.ts';
import './window.css';

export interface WindowOptions {
  readonly title: Words;
  readonly icon: IconName;
  /** Its first size. Without it the window fits its content. */
  readonly size?: readonly [width: number, height: number];
  /** The least that the user can drag it to. */
  readonly leastSize?: WindowOptions['size'];
  /** It has only a Close button, does not fill a phone, and resizes only if it has a `size`. */
  readonly dialog?: boolean;
  /** It neither resizes nor maximises. */
  readonly isFixed?: boolean;
  /** The window that a dialog belongs to, which takes no input until the dialog is closed. */
  readonly owner?: AppWindow;
}

export const CLOSE = phrase('Закрыть', 'Close');
const MINIMISE = phrase('Свернуть', 'Minimise');
const MAXIMISE = phrase('Развернуть', 'Maximise');
const RESTORE = phrase('Восстановить размер', 'Restore down');
const CASCADE_LENGTH = 8;

export class AppWindow {
  readonly element = h('section', { class: 'window', role: 'dialog', tabindex: -1 });
  readonly body = h('div', { class: 'window-body' });
  readonly commands: Commands;
  readonly placement: Placement;
  title: Words = '';
  /** Where the keys go when the window comes to the front: what had them last. */
  focusTarget?: HTMLElement;
  /** Where they go after a command, and when what had them is gone. */
  home?: HTMLElement;
  /** Asked when the user closes it, but not at a shutdown. */
  mayClose?: () => Promise<boolean>;
  private readonly heading = h('h2');
  private readonly lifetime = new AbortController();
  private readonly maximiseButton?: HTMLElement;
  private menuBar?: MenuBar;

  constructor(
    private readonly manager: WindowManager,
    readonly options: WindowOptions,
  ) {
    const { element } = this;
    const { dialog, size, isFixed } = options;
    this.commands = new Commands(
      element,
      (error) => manager.onError(error),
      () => this.goHome(),
    );
    this.placement = new Placement(
      element,
      manager.area,
      dialog ? 0 : manager.windows.length % CASCADE_LENGTH,
      options.leastSize,
    );
    if (!dialog && !isFixed)
      this.maximiseButton = symbolButton('', MAXIMISE, () => this.toggleMaximised(), 'maximise');
    element.append(this.createTitleBar(), this.body);
    if (this.maximiseButton || size) element.append(...this.placement.createEdges());
    element.classList.toggle('dialog', !!dialog);
    if (size) this.placement.resize(size);
    this.setTitle(options.title);
    element.addEventListener('pointerdown', () => manager.activate(this));
    element.addEventListener('focusin', ({ target }) => {
      const isContent = this.body.contains(target as Node) && !this.menuBar?.element.contains(target as Node);
      if (isContent) this.focusTarget = target as HTMLElement;
      manager.activate(this);
      // A window that waits for a dialog has just passed the keys to it.
      if (target === element && manager.active === this) this.focus();
    });
  }

  /** Aborted when the window closes. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  get isMaximised(): boolean {
    return this.element.classList.contains('maximised');
  }

  /** Otherwise it fits its content. */
  get isSizedByUser(): boolean {
    return this.element.matches('.resizable, .maximised');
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

  /** Gives the window a menu bar, or on a phone a button in its title, and registers the shortcuts. */
  setMenus(menus: readonly Menu[]): void {
    const isFirst = !this.menuBar;
    const bar = (this.menuBar ??= new MenuBar(this.element, this.commands, this.signal));
    bar.show(menus);
    // Later, since a menu's items may ask about parts of the window that are still being built.
    queueMicrotask(() => this.commands.add(...menus));
    if (!isFirst) return;
    const opener = h('button', { type: 'button', class: 'menu-button', 'aria-label': MENU });
    opensMenu(opener, this.commands, { label: MENU, items: () => (this.body.inert ? [] : bar.menus) });
    this.heading.parentElement!.prepend(opener);
    this.body.prepend(bar.element);
    this.placement.fit();
  }

  /** What the title bar and the taskbar's button offer. */
  systemMenu(): MenuItem[] {
    const { manager, element } = this;
    const isOrdinary = !this.options.dialog;
    const toggle = (): void => {
      manager.activate(this);
      this.toggleMaximised();
    };
    return [
      { label: MINIMISE, isEnabled: () => isOrdinary && !element.hidden, run: () => manager.minimise(this) },
      {
        label: this.isMaximised ? RESTORE : MAXIMISE,
        isEnabled: () => !!this.maximiseButton && !isCompact(),
        run: toggle,
      },
      SEPARATOR,
      { label: CLOSE, icon: 'tools/delete', run: () => this.requestClose() },
    ];
  }

  focus(): void {
    for (const target of [this.focusTarget, this.home, this.element]) {
      if (this.body.contains(document.activeElement)) return;
      target?.focus({ preventScroll: true });
    }
  }

  toggleMaximised(): void {
    if (!this.maximiseButton) return;
    const words = this.element.classList.toggle('maximised') ? RESTORE : MAXIMISE;
    for (const name of ['aria-label', 'data-tip']) setWords(this.maximiseButton, words, name);
    this.placement.refit();
    this.manager.notify();
    this.focus();
  }

  centre(): void {
    this.placement.centre();
  }

  async requestClose(): Promise<void> {
    const dialog = this.manager.dialogOf(this);
    if (this.mayClose && dialog) this.manager.activate(dialog);
    else if (!this.mayClose || (await this.mayClose())) this.close();
  }

  close(): void {
    if (this.signal.aborted) return;
    this.lifetime.abort();
    this.manager.dialogOf(this)?.close();
    this.manager.remove(this);
  }

  private goHome(): void {
    if (this.manager.active !== this) return;
    (this.home ?? this.focusTarget)?.focus({ preventScroll: true });
    this.focus();
  }

  private createTitleBar(): HTMLElement {
    const { manager, options } = this;
    const titleBar = h(
      'div',
      { class: 'title-bar' },
      !options.dialog && icon(options.icon),
      this.heading,
      !options.dialog && symbolButton('', MINIMISE, () => manager.minimise(this), 'minimise'),
      this.maximiseButton,
      symbolButton('', CLOSE, () => this.requestClose(), 'close'),
    );
    // The keys stay with the window's content while its frame is handled.
    titleBar.addEventListener('mousedown', (event) => event.preventDefault());
    titleBar.addEventListener('dblclick', ({ target }) => {
      if (!(target as Element).closest('button') && !isCompact()) this.toggleMaximised();
    });
    contextMenu(titleBar, this.commands, () => this.systemMenu());
    this.placement.dragBy(titleBar);
    return titleBar;
  }
}
