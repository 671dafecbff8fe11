import { type IconName, icon } from '../art/icons.ts';
import { h, setWords } from './dom.ts';
import type { Words } from './language.ts';
import './tabs.css';

export interface TabInfo<Key> {
  readonly key: Key;
  readonly label: Words;
  readonly icon?: IconName;
  readonly tip?: Words;
  /** For a file that is gone. */
  readonly isStruck?: boolean;
}

export interface TabsOptions<Key> {
  readonly label: Words;
  /** The element whose content the tabs switch. It is given the role of a tab panel. */
  readonly panel?: HTMLElement;
  /** After an arrow key the focus stays on the tabs, wherever this puts it. */
  onSelect(key: Key): void;
  /** With this, a tab has a ×; the middle button and Delete close it too. */
  onClose?(key: Key): void;
}

const MIDDLE_BUTTON = 1;

/** A row of tabs. It scrolls when they do not fit, and always keeps the chosen one in view. */
export class Tabs<Key> {
  readonly element: HTMLElement;
  private tabs: readonly TabInfo<Key>[] = [];
  private active?: Key;

  constructor(private readonly options: TabsOptions<Key>) {
    const element = (this.element = h('div', {
      class: 'tab-row',
      role: 'tablist',
      'aria-label': options.label,
    }));
    element.addEventListener('keydown', (event) => this.onKey(event));
    element.addEventListener('wheel', ({ deltaY }) => (element.scrollLeft += deltaY), { passive: true });
    const resizes = new ResizeObserver(() => (element.isConnected ? this.reveal() : resizes.disconnect()));
    resizes.observe(element);
    options.panel?.setAttribute('role', 'tabpanel');
  }

  /** The row is rebuilt only when it would look different, so a click on it is never lost. */
  show(tabs: readonly TabInfo<Key>[], active: Key | undefined): void {
    const lookOf = (all: readonly TabInfo<Key>[]): string =>
      JSON.stringify(all.map((tab) => ({ ...tab, key: 0 })));
    const isSame =
      lookOf(tabs) === lookOf(this.tabs) && tabs.every(({ key }, at) => key === this.tabs[at].key);
    if (isSame && active === this.active) return;
    this.tabs = tabs;
    this.active = active;
    if (!isSame) this.element.replaceChildren(...tabs.map((tab) => this.createTab(tab)));
    for (const [index, { key, label }] of tabs.entries()) {
      Object.assign(this.element.children[index], {
        ariaSelected: String(key === active),
        tabIndex: key === active ? 0 : -1,
      });
      if (key === active && this.options.panel) setWords(this.options.panel, label, 'aria-label');
    }
    this.reveal();
  }

  /** The tab that an event happened in, for a context menu. */
  keyAt(target: EventTarget | null): Key | undefined {
    return this.tabs[[...this.element.children].findIndex((tab) => tab.contains(target as Node))]?.key;
  }

  private get activeElement(): HTMLElement | null {
    return this.element.querySelector('[aria-selected=true]');
  }

  private createTab({ key, label, tip, isStruck, icon: picture }: TabInfo<Key>): HTMLElement {
    const { onSelect, onClose } = this.options;
    const cross = onClose && h('i', { class: 'tab-close', 'aria-hidden': 'true' });
    const attributes = { role: 'tab', 'data-tip': tip, 'aria-keyshortcuts': onClose && 'Delete' };
    const tab = h('div', attributes, picture && icon(picture), h(isStruck ? 's' : 'span', {}, label), cross);
    tab.addEventListener('click', ({ target }) => (target === cross ? onClose?.(key) : onSelect(key)));
    tab.addEventListener('auxclick', ({ button }) => button === MIDDLE_BUTTON && onClose?.(key));
    return tab;
  }

  private onKey(event: KeyboardEvent): void {
    const { tabs, options } = this;
    const index = tabs.findIndex(({ key }) => key === this.active);
    const place = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (place !== undefined) options.onSelect(tabs.at(place)!.key);
    else if (event.key === 'Delete' && index >= 0) options.onClose?.(tabs[index].key);
    else return;
    event.preventDefault();
    this.activeElement?.focus();
  }

  private reveal(): void {
    const { element, activeElement: tab } = this;
    if (!tab) return;
    const least = tab.offsetLeft + tab.offsetWidth - element.clientWidth;
    element.scrollLeft = Math.min(Math.max(element.scrollLeft, least + 1), tab.offsetLeft);
  }
}
