import { phrase } from 'pc2005/machine';
import type { Command } from './command.ts';
import { isCompact, onDeviceChange } from './device.ts';
import { h } from './dom.ts';
import { type Words, phraseFor } from './language.ts';
import './pane-layout.css';
import { splitter } from './splitter.ts';
import { Tabs } from './tabs.ts';

export interface Pane {
  readonly key: string;
  readonly label: Words;
  readonly element: HTMLElement;
}

export interface PaneLayoutOptions {
  /** The splitters' positions are remembered under it. */
  readonly name: string;
  /** From left to right, each from the top down. */
  readonly columns: readonly (readonly Pane[])[];
  /** It cannot be hidden, and takes the room that the others leave. A phone shows it first, and the rest under tabs. */
  readonly main: Pane;
  readonly signal: AbortSignal;
}

interface Part {
  readonly first: Pane;
  readonly element: HTMLElement;
}

/** Panes in columns with splitters between them. */
export class PaneLayout {
  readonly element = h('div', { class: 'panes' });
  private readonly others: readonly Pane[];
  private readonly hidden = new Set<Pane>();
  private readonly sheet = h('div', { class: 'pane' });
  private readonly tabs = new Tabs<Pane>({
    label: phrase('Панели', 'Panes'),
    panel: this.sheet,
    onSelect: (pane) => this.showTab(pane),
  });
  private front: Pane;

  constructor(private readonly options: PaneLayoutOptions) {
    this.others = options.columns.flat().filter((pane) => pane !== options.main);
    this.front = this.others[0];
    onDeviceChange(() => this.build(), options.signal);
    this.build();
  }

  get all(): readonly Pane[] {
    return this.options.columns.flat();
  }

  /** For the View menu. */
  commands(): Command[] {
    return this.others.map((pane) => ({
      label: pane.label,
      isChecked: () => pane.element.isConnected,
      run: () => (pane.element.isConnected && !isCompact() ? this.hide(pane) : this.reveal(pane)),
    }));
  }

  reveal(pane: Pane): void {
    if (pane.element.isConnected) return;
    this.hidden.delete(pane);
    this.front = pane;
    this.build();
  }

  private hide(pane: Pane): void {
    this.hidden.add(pane);
    this.build();
  }

  private showTab(front: Pane): void {
    this.front = front;
    this.tabs.show(
      this.others.map((pane) => ({ key: pane, label: pane.label })),
      front,
    );
    this.sheet.replaceChildren(front.element);
  }

  private build(): void {
    const { columns, main } = this.options;
    const partOf = (first: Pane): Part => ({ first, element: h('div', { class: 'pane' }, first.element) });
    this.element.classList.toggle('tabbed', isCompact());
    if (isCompact()) {
      this.showTab(this.front);
      const rest = h('div', { class: 'pane-column' }, this.tabs.element, this.sheet);
      return this.element.replaceChildren(partOf(main).element, rest);
    }
    const shown = columns
      .map((panes) => panes.filter((pane) => !this.hidden.has(pane)))
      .filter((panes) => panes.length > 0);
    const parts = shown.map((panes) => ({
      first: panes[0],
      element: h(
        'div',
        { class: 'pane-column' },
        ...this.split(panes.map(partOf), Math.max(panes.indexOf(main), 0), ['top', 'bottom']),
      ),
    }));
    const mainColumn = shown.findIndex((panes) => panes.includes(main));
    this.element.replaceChildren(...this.split(parts, mainColumn, ['left', 'right']));
  }

  /** Every part but the `yielding` one gets a splitter on the side that faces it. */
  private split(
    parts: readonly Part[],
    yielding: number,
    [before, after]: readonly ['left', 'right'] | readonly ['top', 'bottom'],
  ): HTMLElement[] {
    parts[yielding].element.classList.add('yielding');
    return parts.flatMap(({ first, element }, index) => {
      if (index === yielding) return element;
      const side = index < yielding ? before : after;
      const { ru, en } = phraseFor(first.label);
      const label = phrase(`Размер: ${ru}`, `Size: ${en}`);
      const bar = splitter({ name: `${this.options.name}.${first.key}.${side}`, label, pane: element, side });
      return index < yielding ? [element, bar] : [bar, element];
    });
  }
}
