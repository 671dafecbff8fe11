import { phrase } from 'pc2005/base';
import type { Command } from './command.ts';
import { isCompact, onDeviceChange } from './device.ts';
import { h } from './dom.ts';
import { phraseFor } from './language.ts';
import './pane-layout.css';
import { type Pane, PaneStack, type StackState } from './pane-stack.ts';
import { splitter } from './splitter.ts';

export type { Pane };

/** Panes that share one place. */
export interface Place {
  readonly panes: readonly Pane[];
  /** Its share of the column, against its neighbours'. */
  readonly weight: number;
  /** With this it can be folded down to its tabs, and starts that way or not. */
  readonly isFolded?: boolean;
  /** Unfolded, it takes the room of this pane above it, and its button leads back there. */
  readonly covers?: Pane;
}

interface Column {
  readonly places: readonly Place[];
  readonly weight: number;
}

export interface Arrangement {
  /** The splitters' positions are remembered under it. */
  readonly name: string;
  readonly columns: readonly Column[];
}

export interface PaneLayoutOptions {
  readonly arrangement: Arrangement;
  /** It cannot be hidden, and takes the room that the others leave. */
  readonly main: Pane;
  /** A phone shows the main pane first, with a weight of 1, and then the rest like this. */
  readonly onPhone: Place;
  /** Called when a pane has come into sight or gone out of it. */
  onChange(): void;
  readonly signal: AbortSignal;
}

interface Part {
  readonly first: Pane;
  readonly weight: number;
  readonly element: HTMLElement;
}

const UPRIGHT = matchMedia('(orientation: portrait), (max-width: 559px)');

/** Taking an element out of the page loses its scroll position and its focus. */
function keepingPlaces(root: HTMLElement, rebuild: () => void): void {
  const focused = root.querySelector<HTMLElement>(':focus');
  const scrolled = [...root.querySelectorAll('*')]
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
    .filter(({ left, top }) => left > 0 || top > 0);
  rebuild();
  for (const { element, left, top } of scrolled) element.scrollTo(left, top);
  focused?.focus({ preventScroll: true });
}

/** Panes in columns with splitters between them. */
export class PaneLayout {
  readonly element = h('div', { class: 'panes' });
  private arrangement: Arrangement;
  private readonly hidden = new Set<Pane>();
  private readonly states = new Map<Place, StackState>();
  private stacks: PaneStack[] = [];

  constructor(private readonly options: PaneLayoutOptions) {
    const { signal } = options;
    this.arrangement = options.arrangement;
    onDeviceChange(() => this.rebuild(), signal);
    UPRIGHT.addEventListener('change', () => isCompact() && this.rebuild(), { signal });
    this.build();
  }

  /** For the View menu. */
  commands(): Command[] {
    return this.options.onPhone.panes.map((pane) => ({
      label: pane.label,
      isChecked: () => this.isInSight(pane),
      run: () => (this.isInSight(pane) && !isCompact() ? this.hide(pane) : this.reveal(pane)),
    }));
  }

  arrange(arrangement: Arrangement): void {
    this.arrangement = arrangement;
    this.rebuild();
  }

  isInSight(pane: Pane): boolean {
    return this.stacks.some(({ front, isFolded }) => front === pane && !isFolded);
  }

  reveal(pane: Pane): void {
    if (this.hidden.delete(pane)) this.rebuild();
    if (!this.isInSight(pane)) this.stackOf(pane)?.bringToFront(pane);
  }

  /**
   * Like `reveal`, but a phone's main pane keeps its room: folded tabs only turn to the pane.
   * On a desktop a neighbour that started folded gives its room back.
   */
  offer(pane: Pane): void {
    const stack = this.stackOf(pane);
    if (isCompact() && stack?.isFolded) stack.bringToFront(pane, true);
    else this.reveal(pane);
    if (isCompact()) return;
    const column = this.arrangement.columns.find(({ places }) =>
      places.some(({ panes }) => panes.includes(pane)),
    );
    for (const { panes, isFolded } of column?.places ?? [])
      if (isFolded && !panes.includes(pane))
        this.stacks.find(({ front }) => panes.includes(front))?.setFolded(true);
  }

  unfoldOnPhone(): void {
    if (isCompact()) this.stacks.find(({ isFolded }) => isFolded)?.setFolded(false);
  }

  private stackOf(pane: Pane): PaneStack | undefined {
    return this.stacks.find(({ panes }) => panes.includes(pane));
  }

  private hide(pane: Pane): void {
    this.hidden.add(pane);
    this.rebuild();
  }

  private rebuild(): void {
    keepingPlaces(this.element, () => this.build());
    this.options.onChange();
  }

  private phoneArrangement(): Arrangement {
    const { main, onPhone } = this.options;
    const places = [{ panes: [main], weight: 1 }, onPhone];
    return {
      name: `${this.options.arrangement.name}.phone`,
      columns: UPRIGHT.matches
        ? [{ places, weight: 1 }]
        : places.map((place) => ({ places: [place], weight: 1 })),
    };
  }

  private build(): void {
    const { name, columns } = isCompact() ? this.phoneArrangement() : this.arrangement;
    this.stacks = [];
    this.element.classList.toggle('tabbed', isCompact());
    const parts = columns.flatMap(({ places, weight }): Part | [] => {
      const shown = places.filter((place) => this.panesOf(place).length > 0);
      if (shown.length === 0) return [];
      const rows = shown.map((place) => this.partOf(place, shown.length > 1));
      const element = h('div', { class: 'pane-column' }, ...this.split(name, rows, ['top', 'bottom']));
      return { first: rows[0].first, weight, element };
    });
    this.element.replaceChildren(...this.split(name, parts, ['left', 'right']));
  }

  private panesOf({ panes }: Place): Pane[] {
    return panes.filter((pane) => isCompact() || !this.hidden.has(pane));
  }

  private partOf(place: Place, hasNeighbour: boolean): Part {
    const state = this.states.get(place) ?? { front: place.panes[0], isFolded: !!place.isFolded };
    this.states.set(place, state);
    const canFold = hasNeighbour && place.isFolded !== undefined;
    const stack = new PaneStack(this.panesOf(place), state, canFold, this.options.onChange, place.covers);
    this.stacks.push(stack);
    return { first: stack.panes[0], weight: place.weight, element: stack.element };
  }

  /** The part with the main pane, or else the first, yields. Every other gets a splitter on the side that faces it. */
  private split(
    name: string,
    parts: readonly Part[],
    [before, after]: readonly ['left', 'right'] | readonly ['top', 'bottom'],
  ): HTMLElement[] {
    const withMain = parts.findIndex(({ element }) => element.contains(this.options.main.element));
    const yielding = Math.max(withMain, 0);
    return parts.flatMap(({ first, weight, element }, index) => {
      element.style.setProperty('--weight', String(weight));
      if (index === yielding) return element;
      const side = index < yielding ? before : after;
      const { ru, en } = phraseFor(first.label);
      const label = phrase(`Размер: ${ru}`, `Size: ${en}`);
      const bar = splitter({ name: `${name}.${first.key}.${side}`, label, pane: element, side });
      return index < yielding ? [element, bar] : [bar, element];
    });
  }
}
