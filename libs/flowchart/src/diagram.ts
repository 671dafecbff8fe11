import type { Box, Point } from 'pc2005/graphabc';
import type { Token } from 'pc2005/pascal';

/** The symbols of GOST 19.701-90. A counted loop is its pair of limits. */
export type Shape =
  'terminator' | 'process' | 'decision' | 'data' | 'predefined' | 'loopStart' | 'loopEnd' | 'connector';

export interface Block extends Box {
  readonly shape: Shape;
  readonly lines: readonly string[];
  /** Where its statement starts in the source. */
  readonly at?: Token;
}

export interface Arrow {
  readonly from: Block;
  readonly to: Block;
  /** Empty where the standard draws no line: between paired connectors or loop limits. */
  readonly points: readonly Point[];
}

export interface Diagram {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly blocks: readonly Block[];
  readonly arrows: readonly Arrow[];
  /** Branch labels, by their top left corner. */
  readonly labels: readonly (Point & { readonly text: string })[];
}

/** Text is monospaced, so its size is known without a font. */
export const CHARACTER = { width: 8, height: 16 } as const;
const SLANT = 10;

/** A block's outline. A terminator and a connector are round instead. */
export function cornersOf({ shape, left, top, right, bottom }: Block): Point[] {
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const corners = {
    decision: [x, top, right, y, x, bottom, left, y],
    data: [left + SLANT, top, right, top, right - SLANT, bottom, left, bottom],
    loopStart: [
      left + SLANT,
      top,
      right - SLANT,
      top,
      right,
      top + SLANT,
      right,
      bottom,
      left,
      bottom,
      left,
      top + SLANT,
    ],
    loopEnd: [
      left,
      top,
      right,
      top,
      right,
      bottom - SLANT,
      right - SLANT,
      bottom,
      left + SLANT,
      bottom,
      left,
      bottom - SLANT,
    ],
    predefined: [
      left + 8,
      top,
      left + 8,
      bottom,
      left,
      bottom,
      left,
      top,
      right,
      top,
      right,
      bottom,
      right - 8,
      bottom,
      right - 8,
      top,
      right - 8,
      bottom,
      left + 8,
      bottom,
    ],
  }[shape as string] ?? [left, top, right, top, right, bottom, left, bottom];
  return corners.flatMap((value, index) => (index % 2 ? [] : { x: value, y: corners[index + 1] }));
}

export const isRound = ({ shape }: Block): boolean => shape === 'terminator' || shape === 'connector';

/** Every line enters its block from above. */
export function arrowHead({ x, y }: Point): Point[] {
  return [
    { x, y },
    { x: x - 4, y: y - 8 },
    { x: x + 4, y: y - 8 },
  ];
}

/** The middle of the top of each line of a block's text. */
export function textRows({ lines, left, top, right, bottom }: Block): (Point & { text: string })[] {
  return lines.map((text, row) => ({
    text,
    x: (left + right) / 2,
    y: (top + bottom - lines.length * CHARACTER.height) / 2 + row * CHARACTER.height,
  }));
}
