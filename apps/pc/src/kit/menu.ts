import { type Command, type Menu, type MenuItem, SEPARATOR, isEnabled, itemsOf } from './command.ts';
import type { Commands } from './commands.ts';
import { h } from './dom.ts';
import type { Words } from './language.ts';
import { type Caption, captionsOf, menuItemElement } from './menu-item.ts';
import './menu.css';
import { findMnemonic } from './mnemonics.ts';
import { type Anchor, placeFloating } from './place.ts';

const HOVER_MS = 250;

export interface MenuRequest {
  readonly label: Words;
  readonly items: readonly MenuItem[];
  readonly commands: Commands;
  readonly anchor: Anchor;
  readonly side?: 'below' | 'beside';
  /** A press on it is left to it, so that it can close the menu that it opened. */
  readonly opener?: HTMLElement;
  readonly isByKeyboard?: boolean;
  /** The left and right arrows lead to the neighbours in a menu bar. */
  onSideways?(step: number): void;
  onClose?(): void;
}

interface Row {
  readonly item: Command | Menu;
  readonly caption: Caption;
  readonly element: HTMLElement;
}

/** No separator first, last or twice, so that callers can leave items out freely. */
function tidied(items: readonly MenuItem[]): MenuItem[] {
  const last = items.findLastIndex((item) => item !== SEPARATOR);
  return items.filter(
    (item, at) => item !== SEPARATOR || (at > 0 && at < last && items[at - 1] !== SEPARATOR),
  );
}

/** One list of an open menu, and the lists that open from it. */
class Popup {
  readonly element: HTMLElement;
  private readonly rows: Row[];
  private child?: { popup: Popup; row: Row };
  private hoverTimer?: number;

  constructor(
    private readonly request: MenuRequest,
    private readonly parent?: Popup,
  ) {
    const items = tidied(request.items);
    const named = items.filter((item) => item !== SEPARATOR);
    this.rows = captionsOf(named).map((caption, index) => this.createRow(named[index], caption));
    const elements = this.rows.map(({ element }) => element);
    const lines = items.map((item) => (item === SEPARATOR ? h('hr') : elements.shift()));
    this.element = h(
      'div',
      { class: 'menu', role: 'menu', tabindex: 0, 'aria-label': request.label },
      ...lines,
    );
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
    this.element.addEventListener('pointerenter', () => clearTimeout(parent?.hoverTimer));
    document.body.append(this.element);
    placeFloating(this.element, request.anchor, request.side);
    (request.isByKeyboard && this.rows.length > 0 ? this.rows[0] : this).element.focus();
  }

  remove(): void {
    this.closeChild();
    this.element.remove();
  }

  private createRow(item: Command | Menu, caption: Caption): Row {
    const row = { item, caption, element: menuItemElement(item, caption) };
    row.element.addEventListener('click', () => this.choose(row, false));
    row.element.addEventListener(
      'pointermove',
      ({ pointerType }) => pointerType === 'mouse' && this.hover(row),
    );
    return row;
  }

  /** A submenu waits a little, so that the mouse can cut a corner on its way there. */
  private hover(row: Row): void {
    if (document.activeElement === row.element) return;
    row.element.focus({ preventScroll: true });
    clearTimeout(this.hoverTimer);
    this.hoverTimer = window.setTimeout(() => {
      if (this.child?.row === row) return;
      this.closeChild();
      if ('items' in row.item) this.choose(row, false);
    }, HOVER_MS);
  }

  private choose(row: Row, isByKeyboard: boolean): void {
    const { item, element } = row;
    if (!('items' in item)) {
      if (!isEnabled(item)) return;
      closeMenu();
      return void this.request.commands.perform(item);
    }
    this.closeChild();
    element.ariaExpanded = 'true';
    const place = { anchor: element.getBoundingClientRect(), side: 'beside' } as const;
    const request = { ...this.request, ...place, label: item.label, items: itemsOf(item), isByKeyboard };
    this.child = { popup: new Popup(request, this), row };
  }

  private closeChild(): void {
    clearTimeout(this.hoverTimer);
    if (!this.child) return;
    const { popup, row } = this.child;
    this.child = undefined;
    row.element.ariaExpanded = 'false';
    popup.remove();
    if (document.activeElement === document.body) row.element.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { rows, parent, request } = this;
    const { key } = event;
    const index = rows.findIndex(({ element }) => element === document.activeElement);
    const row: Row | undefined = rows[index];
    const places = {
      ArrowDown: (index + 1) % rows.length,
      ArrowUp: Math.max(index, 0) - 1,
      Home: 0,
      End: -1,
    };
    const letters = rows.map(({ caption }) => caption.letter);
    const named: Row | undefined = rows[findMnemonic(letters, event)];
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (key in places) rows.at(places[key as keyof typeof places])?.element.focus();
    else if (key === 'ArrowRight' && row && 'items' in row.item) this.choose(row, true);
    else if (parent && (key === 'ArrowLeft' || key === 'Escape')) parent.closeChild();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') request.onSideways?.(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'Escape' || key === 'Tab' || key === 'F10') closeMenu();
    else if (event.repeat) return;
    else if (row && (key === 'Enter' || key === ' ')) this.choose(row, true);
    else if (named) this.choose(named, true);
  }
}

let open: { request: MenuRequest; popup: Popup; showing: AbortController; before: HTMLElement } | undefined;

/** The keys go back to where they were. */
export function closeMenu(): void {
  if (!open) return;
  const { request, popup, showing, before } = open;
  open = undefined;
  showing.abort();
  popup.remove();
  if (document.activeElement === document.body) before.focus({ preventScroll: true });
  request.onClose?.();
}

/** Shows a menu in place of any other. It closes when anything else is pressed or takes the focus. */
export function openMenu(request: MenuRequest): void {
  closeMenu();
  const before = document.activeElement as HTMLElement;
  const showing = new AbortController();
  const options = { capture: true, signal: showing.signal };
  const width = innerWidth;
  open = { request, showing, before, popup: new Popup(request) };
  function closeIfOutside({ target }: Event): void {
    const element = target as Element;
    if (!element.closest('.menu') && !request.opener?.contains(element)) closeMenu();
  }
  addEventListener('pointerdown', closeIfOutside, options);
  addEventListener('focusin', closeIfOutside, options);
  // A phone's keyboard changes the height as it goes away.
  addEventListener('resize', () => innerWidth === width || closeMenu(), options);
}

/** Makes a button open a menu below itself, and close it again. */
export function opensMenu(element: HTMLElement, commands: Commands, menu: Menu): void {
  element.ariaHasPopup = 'menu';
  element.ariaExpanded = 'false';
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('click', ({ detail }) => {
    if (element.ariaExpanded === 'true') return closeMenu();
    openMenu({
      label: menu.label,
      items: itemsOf(menu),
      commands,
      anchor: element.getBoundingClientRect(),
      opener: element,
      isByKeyboard: detail === 0,
      onClose: () => (element.ariaExpanded = 'false'),
    });
    element.ariaExpanded = 'true';
  });
}
