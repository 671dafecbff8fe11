import { phrase } from 'pc2005/base';
import { h, symbolButton } from './dom.ts';
import type { Words } from './language.ts';
import { Tabs } from './tabs.ts';

export interface Pane {
  readonly key: string;
  readonly label: Words;
  readonly element: HTMLElement;
}

export interface StackState {
  front: Pane;
  /** Only its tabs show. */
  isFolded: boolean;
}

/** Panes that share one place, under tabs if there are several. */
export class PaneStack {
  readonly element = h('div', { class: 'pane-stack' });
  private readonly sheet = h('div', { class: 'pane' });
  private readonly tabs?: Tabs<Pane>;
  private readonly foldButton?: HTMLElement;

  /** `state` outlives the stack, which is made anew whenever a pane is hidden. */
  constructor(
    readonly panes: readonly Pane[],
    private readonly state: StackState,
    canFold: boolean,
    private readonly onChange: () => void,
    covered?: Pane,
  ) {
    if (canFold) {
      const name = phrase('Свернуть или раскрыть панель', 'Fold or unfold the pane');
      this.foldButton = symbolButton('', name, () => this.setFolded(!this.isFolded), 'pane-fold');
      if (covered) this.foldButton.append(h('span', {}, covered.label));
      this.element.classList.toggle('covering', !!covered);
    }
    if (canFold || panes.length > 1) {
      const label = phrase('Панели', 'Panes');
      this.tabs = new Tabs({ label, panel: this.sheet, onSelect: (pane) => this.bringToFront(pane) });
      const bar = h('div', { class: 'pane-tabs' }, this.tabs.element, this.foldButton);
      // The keys stay where they were.
      bar.addEventListener('mousedown', (event) => event.preventDefault());
      this.element.append(bar);
    }
    this.sheet.append(...panes.map(({ element }) => element));
    this.element.append(this.sheet);
    this.show();
  }

  get isFolded(): boolean {
    return !!this.foldButton && this.state.isFolded;
  }

  get front(): Pane {
    return this.panes.includes(this.state.front) ? this.state.front : this.panes[0];
  }

  bringToFront(pane: Pane, isFolded = false): void {
    this.state.front = pane;
    this.setFolded(isFolded);
  }

  setFolded(isFolded: boolean): void {
    this.state.isFolded = isFolded;
    this.show();
    this.onChange();
  }

  private show(): void {
    const { panes, front, isFolded } = this;
    const focused = panes.find(({ element }) => element.contains(document.activeElement));
    for (const pane of panes) pane.element.hidden = pane !== front;
    this.tabs?.show(
      panes.map((pane) => ({ key: pane, label: pane.label })),
      front,
    );
    this.sheet.hidden = isFolded;
    this.element.classList.toggle('folded', isFolded);
    this.foldButton?.setAttribute('aria-expanded', String(!isFolded));
    // Left in a hidden pane, the focus would drop out of the window, and its shortcuts with it.
    if (focused && (isFolded || focused !== front))
      this.element.querySelector<HTMLElement>('.pane-tabs [aria-selected=true]')?.focus();
  }
}
