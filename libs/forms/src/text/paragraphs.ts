import type { Lines } from '../core/lines.ts';

/** A place in a text of several lines. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

/**
 * A memo's text, both whole and as lines. Each form is made from the other only when it is asked for,
 * so neither typing nor adding lines in a loop is quadratic. A line end is one character.
 */
export class Paragraphs implements Lines {
  private whole?: string = '';
  private split?: string[];

  get text(): string {
    return (this.whole ??= this.split!.join('\n'));
  }

  set text(text: string) {
    this.whole = text;
    this.split = undefined;
  }

  /** With the empty one after a last line end, where the caret can stand. */
  get all(): readonly string[] {
    return (this.split ??= this.whole!.split('\n'));
  }

  get count(): number {
    return this.all.length - Number(this.all.at(-1) === '');
  }

  at(index: number): string {
    return this.all[index];
  }

  put(index: number, text: string): void {
    this.replace(index, 1, text);
  }

  /** As in Delphi, a new last line ends with a line end only if the one before it did. */
  insert(index: number, text: string): void {
    this.replace(index, 0, text);
  }

  delete(index: number): void {
    const isLast = index === this.all.length - 1;
    this.replace(index, 1, isLast ? '' : undefined);
  }

  clear(): void {
    this.text = '';
  }

  spotOf(offset: number): Spot {
    const { all } = this;
    let column = offset;
    let line = 0;
    for (; line < all.length - 1 && column > all[line].length; line++) column -= all[line].length + 1;
    return { line, column: Math.min(column, all[line].length) };
  }

  offsetOf({ line, column }: Spot): number {
    const { all } = this;
    let offset = column;
    for (let before = 0; before < line; before++) offset += all[before].length + 1;
    return offset;
  }

  private replace(index: number, count: number, text: string | undefined): void {
    const lines = this.all as string[];
    const added = text === undefined ? [] : withPlainEnds(text).split('\n');
    if (added.length === 1) lines.splice(index, count, added[0]);
    else this.split = [...lines.slice(0, index), ...added, ...lines.slice(index + count)];
    this.whole = undefined;
  }
}

export const withPlainEnds = (text: string): string => text.replace(/\r\n?/g, '\n');
