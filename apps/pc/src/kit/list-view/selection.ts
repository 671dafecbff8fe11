/** The keys of a list's items, in order. */
export interface Keys {
  readonly length: number;
  keyAt(index: number): string | undefined;
  /** -1 for a key that is not there. */
  indexOf(key: string): number;
}

export interface Modifiers {
  /** Shift: everything from the anchor. */
  readonly extends: boolean;
  /** Ctrl: what is selected stays. */
  readonly keeps: boolean;
}

/** Which items are selected, and where the keys act. It goes by keys, so it lasts while items come and go. */
export class Selection {
  selected = new Set<string>();
  cursor = 0;
  private cursorKey?: string;
  /** Where a range starts. */
  private anchor?: string;

  constructor(private readonly keys: Keys) {}

  /** Selects those that are there, and puts the cursor on the first. */
  set(keys: readonly string[]): void {
    this.selected = this.present(keys);
    const [first] = this.selected;
    if (first === undefined) return;
    this.placeCursor(this.keys.indexOf(first));
    this.anchor = first;
  }

  reset(): void {
    this.selected = new Set();
    this.anchor = undefined;
    this.placeCursor(0);
  }

  /** Call after the items have changed. When all the selected ones are gone, their neighbour takes over. */
  follow(): void {
    const hadAny = this.selected.size > 0;
    this.selected = this.present(this.selected);
    const index = this.cursorKey === undefined ? -1 : this.keys.indexOf(this.cursorKey);
    this.placeCursor(index >= 0 ? index : this.cursor);
    if (hadAny && this.selected.size === 0) this.moveTo(this.cursor);
  }

  moveTo(index: number, modifiers?: Modifiers): void {
    const anchor = this.anchor === undefined ? -1 : this.keys.indexOf(this.anchor);
    const start = anchor >= 0 ? anchor : this.cursor;
    this.placeCursor(index);
    if (modifiers?.extends) {
      const range = this.between(start, this.cursor);
      this.selected = new Set(modifiers.keeps ? [...this.selected, ...range] : range);
      this.anchor = this.keys.keyAt(start);
    } else if (!modifiers?.keeps) {
      this.selected = new Set(this.between(this.cursor, this.cursor));
      this.anchor = this.cursorKey;
    }
  }

  toggle(index: number): void {
    this.placeCursor(index);
    const key = (this.anchor = this.cursorKey);
    if (key !== undefined && !this.selected.delete(key)) this.selected.add(key);
  }

  selectAll(): void {
    this.selected = new Set(this.between(0, this.keys.length - 1));
  }

  invert(): void {
    this.selected = new Set(this.between(0, this.keys.length - 1).filter((key) => !this.selected.has(key)));
  }

  /** A rubber band turns over what it covers, starting from what was selected before it. */
  cover(before: ReadonlySet<string>, indices: readonly number[]): void {
    this.selected = this.present(before);
    for (const index of indices) this.toggle(index);
  }

  private present(keys: Iterable<string>): Set<string> {
    const indices = [...keys].map((key) => this.keys.indexOf(key));
    // The list's own spelling of a key counts.
    return new Set(indices.flatMap((index) => (index < 0 ? [] : this.keys.keyAt(index)!)));
  }

  private placeCursor(wish: number): void {
    this.cursor = Math.max(Math.min(wish, this.keys.length - 1), 0);
    this.cursorKey = this.keys.keyAt(this.cursor);
  }

  private between(one: number, other: number): string[] {
    const keys: string[] = [];
    for (let index = Math.min(one, other); index <= Math.max(one, other); index++) {
      const key = this.keys.keyAt(index);
      if (key !== undefined) keys.push(key);
    }
    return keys;
  }
}
