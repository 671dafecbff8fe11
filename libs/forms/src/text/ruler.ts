import { type Font, textWidth } from 'pc2005/graphabc';
import { fitting } from '../core/measure.ts';

/** Windows takes a font's average character from these. */
const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CHARACTERS_PER_TAB = 8;

/** A part of a row between tabs. */
export interface Piece {
  readonly text: string;
  /** Where it starts in the row, in characters. */
  readonly offset: number;
  readonly left: number;
  readonly right: number;
  /** Where the tab after it leads; `right` if it is the last. */
  readonly next: number;
}

/** Measures rows of text in which a tab leads to the next tab stop. */
export class Ruler {
  /** 0 if a tab is a character like any other. */
  readonly tabWidth: number;

  constructor(
    readonly font: Font,
    hasTabStops: boolean,
  ) {
    this.tabWidth = hasTabStops
      ? CHARACTERS_PER_TAB * Math.round(textWidth(font, ALPHABET) / ALPHABET.length)
      : 0;
  }

  *piecesOf(row: string): Generator<Piece> {
    const { font, tabWidth } = this;
    let offset = 0;
    let left = 0;
    for (const text of tabWidth ? row.split('\t') : [row]) {
      const right = left + textWidth(font, text);
      const isLast = offset + text.length === row.length;
      const next = isLast ? right : (Math.floor(right / tabWidth) + 1) * tabWidth;
      yield { text, offset, left, right, next };
      offset += text.length + 1;
      left = next;
    }
  }

  width(row: string): number {
    return this.hasTabs(row) ? [...this.piecesOf(row)].at(-1)!.right : textWidth(this.font, row);
  }

  widest(rows: readonly string[]): number {
    return rows.reduce((most, row) => Math.max(most, this.width(row)), 0);
  }

  /** The longest start of a row that fits a width. */
  fitting(row: string, width: number): string {
    if (!this.hasTabs(row)) return fitting(this.font, row, width);
    for (const { text, offset, left, next } of this.piecesOf(row))
      if (next > width) return row.slice(0, offset) + fitting(this.font, text, width - left);
    return row;
  }

  /** The last offset at which a row may be broken, or 0. */
  lastBreak(row: string): number {
    return Math.max(row.lastIndexOf(' '), this.tabWidth ? row.lastIndexOf('\t') : -1) + 1;
  }

  private hasTabs(row: string): boolean {
    return this.tabWidth > 0 && row.includes('\t');
  }
}
