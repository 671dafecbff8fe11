import { type IconName, icon } from '../art/icons.ts';
import { h, setAttributes } from './dom.ts';
import { type Words, say } from './language.ts';
import './tree-view.css';

export interface TreeNode {
  /** Unique in the whole tree. */
  readonly key: string;
  readonly label: Words;
  readonly icon?: IconName;
  readonly hasChildren?: boolean;
}

export interface TreeViewOptions {
  readonly label: Words;
  /** Asked only for the nodes that are unfolded; without a key, for the roots. */
  childrenOf(key: string | undefined): readonly TreeNode[];
  /** The user has moved to a node, by a click or a key. */
  onSelect?(key: string): void;
  /** Enter, a double click or a tap. */
  onOpen?(key: string): void;
}

interface Line {
  readonly node: TreeNode;
  readonly parent?: Line;
  readonly level: number;
  readonly position: number;
  readonly siblings: number;
}

let rowsMade = 0;

/** A tree with a box to unfold each branch. Its rows are flat, and are kept from one refresh to the next. */
export class TreeView {
  readonly element: HTMLElement;
  selected?: string;
  private readonly unfolded = new Set<string>();
  private lines: Line[] = [];
  private rows = new Map<string, { element: HTMLElement; look: string }>();

  constructor(private readonly options: TreeViewOptions) {
    this.element = h('div', { class: 'tree-view', role: 'tree', tabindex: 0, 'aria-label': options.label });
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('click', (event) => this.onClick(event));
  }

  /** Asks for the nodes anew. Call it once to begin with. */
  refresh(): void {
    this.lines = this.linesUnder(undefined);
    const rows = new Map(this.lines.map((line) => [line.node.key, this.drawRow(line)]));
    for (const [key, { element }] of this.rows) if (rows.get(key)?.element !== element) element.remove();
    this.rows = rows;
    let next = this.element.firstElementChild;
    for (const { element } of rows.values()) {
      if (element === next) next = next.nextElementSibling;
      else this.element.insertBefore(element, next);
    }
    setAttributes(this.element, { 'aria-activedescendant': this.rowOf(this.selected)?.id });
  }

  unfold(...keys: readonly string[]): void {
    for (const key of keys) this.unfolded.add(key);
    this.refresh();
  }

  /** Marks a node and scrolls to it, without `onSelect`. Its ancestors must be unfolded. */
  select(key: string | undefined): void {
    this.selected = key;
    this.refresh();
    const { element } = this;
    const row = this.rowOf(key);
    if (!row) return;
    const least = row.offsetTop + row.offsetHeight - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), row.offsetTop);
  }

  /** The node that an event happened in, for a context menu or a drop. */
  keyAt(target: EventTarget | null): string | undefined {
    return (target as Element).closest<HTMLElement>('[role=treeitem]')?.dataset.key;
  }

  rowOf(key: string | undefined): HTMLElement | undefined {
    return key === undefined ? undefined : this.rows.get(key)?.element;
  }

  private linesUnder(parent: Line | undefined): Line[] {
    return this.options.childrenOf(parent?.node.key).flatMap((node, index, all) => {
      const line = {
        node,
        parent,
        level: (parent?.level ?? 0) + 1,
        position: index + 1,
        siblings: all.length,
      };
      return this.isUnfolded(node) ? [line, ...this.linesUnder(line)] : line;
    });
  }

  private isUnfolded({ key, hasChildren }: TreeNode): boolean {
    return !!hasChildren && this.unfolded.has(key);
  }

  private drawRow({ node, level, position, siblings }: Line): { element: HTMLElement; look: string } {
    const look = JSON.stringify([node.label, node.icon]);
    const old = this.rows.get(node.key);
    const element = old?.look === look ? old.element : this.createRow(node);
    setAttributes(element, {
      style: `--level: ${level}`,
      'aria-level': String(level),
      'aria-posinset': String(position),
      'aria-setsize': String(siblings),
      'aria-selected': String(node.key === this.selected),
      'aria-expanded': node.hasChildren ? String(this.isUnfolded(node)) : undefined,
    });
    return { element, look };
  }

  private createRow({ key, label, icon: picture }: TreeNode): HTMLElement {
    const attributes = { role: 'treeitem', id: `tree-row-${++rowsMade}`, 'data-key': key };
    return h('div', attributes, h('i'), picture && icon(picture), h('span', {}, label));
  }

  private choose(line: Line | undefined): void {
    if (!line) return;
    this.select(line.node.key);
    this.options.onSelect?.(line.node.key);
  }

  /** Folding a branch over the chosen node chooses the branch. */
  private toggle(line: Line): void {
    const { key } = line.node;
    const wasShown = !!this.rowOf(this.selected);
    if (!this.unfolded.delete(key)) this.unfolded.add(key);
    this.refresh();
    if (wasShown && !this.rowOf(this.selected)) this.choose(line);
  }

  private onClick({ target, detail, pointerType }: PointerEvent): void {
    const line = this.lines.find(({ node }) => node.key === this.keyAt(target));
    if (!line) return;
    if (line.node.hasChildren && (target as Element).matches('i')) return this.toggle(line);
    const isDouble = detail === 2 && pointerType !== 'touch';
    if (!isDouble) this.choose(line);
    else if (line.node.hasChildren) this.toggle(line);
    if (isDouble || pointerType === 'touch') this.options.onOpen?.(line.node.key);
  }

  private nextStartingWith(letter: string, index: number): Line | undefined {
    const starts = ({ node }: Line): boolean =>
      say(node.label).toLowerCase().startsWith(letter.toLowerCase());
    return this.lines.slice(index + 1).find(starts) ?? this.lines.find(starts);
  }

  private onKey(event: KeyboardEvent): void {
    const { lines } = this;
    const { key } = event;
    const index = lines.findIndex(({ node }) => node.key === this.selected);
    const line: Line | undefined = lines[index];
    const place = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: lines.length - 1 }[key];
    const isOpen = !!line && this.isUnfolded(line.node);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (place !== undefined) this.choose(lines[place]);
    else if (key.length === 1) this.choose(this.nextStartingWith(key, index));
    else if (!line) return;
    else if (key === (isOpen ? 'ArrowLeft' : 'ArrowRight') && line.node.hasChildren) this.toggle(line);
    else if (key === 'ArrowRight' && isOpen) this.choose(lines[index + 1]);
    else if (key === 'ArrowLeft') this.choose(line.parent);
    else if (key === 'Enter') this.options.onOpen?.(line.node.key);
    else return;
    event.preventDefault();
  }
}
