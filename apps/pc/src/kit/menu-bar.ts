import { phrase } from 'pc2005/base';
import { type Menu, itemsOf } from './command.ts';
import type { Commands } from './commands.ts';
import { h } from './dom.ts';
import { onLanguageChange } from './language.ts';
import { type Caption, captionsOf } from './menu-item.ts';
import { closeMenu, openMenu } from './menu.ts';
import { findMnemonic } from './mnemonics.ts';

export const MENU = phrase('Меню', 'Menu');

/** A window's row of menus. Alt with an underlined letter opens one, and F10 the first. */
export class MenuBar {
  readonly element = h('div', { class: 'menu-bar', role: 'menubar', 'aria-label': MENU });
  menus: readonly Menu[] = [];
  private captions: Caption[] = [];
  private titles: HTMLElement[] = [];
  private openIndex?: number;

  constructor(
    scope: HTMLElement,
    private readonly commands: Commands,
    signal: AbortSignal,
  ) {
    this.element.addEventListener('keydown', (event) => this.onOwnKey(event));
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    scope.addEventListener('keydown', (event) => this.onMnemonic(event), { capture: true });
    // After the content, since a program may have its own use for F10.
    scope.addEventListener('keydown', (event) => {
      if (event.key === 'F10' && !event.shiftKey && !event.defaultPrevented) this.openByKey(event, 0);
    });
    onLanguageChange(() => this.show(this.menus), signal);
    signal.addEventListener('abort', () => this.openIndex === undefined || closeMenu());
  }

  show(menus: readonly Menu[]): void {
    this.menus = menus;
    this.captions = captionsOf(menus);
    this.titles = this.captions.map((caption, index) => this.createTitle(caption, index));
    this.element.replaceChildren(...this.titles);
  }

  private createTitle(caption: Caption, index: number): HTMLElement {
    const attributes = { role: 'menuitem', 'aria-haspopup': 'menu', 'aria-expanded': 'false' };
    const title = h('div', { ...attributes, tabindex: index === 0 ? 0 : -1 }, caption.element);
    let wasOpen = false;
    title.addEventListener('pointerdown', () => (wasOpen = this.openIndex === index));
    title.addEventListener('click', () => (wasOpen ? closeMenu() : this.open(index, false)));
    title.addEventListener('pointerenter', ({ pointerType }) => {
      if (pointerType === 'mouse' && (this.openIndex ?? index) !== index) this.open(index, false);
    });
    return title;
  }

  private open(index: number, isByKeyboard: boolean): void {
    const menu = this.menus[index];
    // A phone shows no bar, and its menu hangs from the window's corner.
    const title = this.element.offsetParent
      ? this.titles[index]
      : this.element.closest('.window')!.firstElementChild!;
    openMenu({
      label: menu.label,
      items: itemsOf(menu),
      commands: this.commands,
      anchor: title.getBoundingClientRect(),
      opener: this.element,
      isByKeyboard,
      onSideways: (step) => this.open(this.neighbourOf(index, step), true),
      onClose: () => this.markOpen(undefined),
    });
    this.markOpen(index);
  }

  private markOpen(index: number | undefined): void {
    this.openIndex = index;
    this.titles.forEach((title, at) => (title.ariaExpanded = String(at === index)));
  }

  private neighbourOf(index: number, step: number): number {
    return (index + step + this.menus.length) % this.menus.length;
  }

  private openByKey(event: KeyboardEvent, index: number): void {
    if (!this.menus[index] || this.element.closest('[inert]')) return;
    event.preventDefault();
    event.stopPropagation();
    this.open(index, true);
  }

  private onMnemonic(event: KeyboardEvent): void {
    const isInBar = this.element.contains(event.target as Node);
    if (event.ctrlKey || event.metaKey || (!event.altKey && !isInBar)) return;
    const letters = this.captions.map(({ letter }) => letter);
    this.openByKey(event, findMnemonic(letters, event));
  }

  private onOwnKey(event: KeyboardEvent): void {
    const index = this.titles.indexOf(event.target as HTMLElement);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) this.titles[this.neighbourOf(index, step)].focus();
    else if (event.key === 'Escape') this.commands.goHome();
    else if (['Enter', ' ', 'ArrowDown', 'ArrowUp'].includes(event.key)) this.openByKey(event, index);
  }
}
