const PAUSE_MS = 1000;

/** Finds an item by the first letters of its name. One letter, pressed again, goes through all that start with it. */
export class TypeAhead {
  private typed = '';
  private lastMs = -Infinity;

  isTyping(timeMs: number): boolean {
    return timeMs - this.lastMs < PAUSE_MS;
  }

  reset(): void {
    this.lastMs = -Infinity;
  }

  /** `from` is the selected item, or -1. */
  find(
    letter: string,
    timeMs: number,
    from: number,
    names: { readonly length: number; nameAt(index: number): string },
  ): number | undefined {
    const lower = letter.toLowerCase();
    this.typed = this.isTyping(timeMs) ? this.typed + lower : lower;
    this.lastMs = timeMs;
    const isOneLetter = [...this.typed].every((typed) => typed === lower);
    const start = isOneLetter ? from + 1 : Math.max(from, 0);
    for (let step = 0; step < names.length; step++) {
      const index = (start + step) % names.length;
      const name = names.nameAt(index).toLowerCase();
      if (name.startsWith(isOneLetter ? lower : this.typed)) return index;
    }
    return undefined;
  }
}
