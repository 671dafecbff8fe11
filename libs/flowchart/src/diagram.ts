import type { Language } from 'pc2005/base';
import type { Box, Point } from 'pc2005/graphabc';
import type { Token } from 'pc2005/pascal';

export interface ChartStyle {
  readonly language: Language;
  /** A counted loop is the school's hexagon, with lines round its body, in place of a pair of limits. */
  readonly hexagon?: boolean;
  readonly numbered?: boolean;
}

/** The symbols of GOST 19.701-90. A counted loop is its pair of limits, or one `preparation`, the hexagon. */
export type Shape =
  | 'preparation'
  | 'terminator'
  | 'process'
  | 'decision'
  | 'data'
  | 'predefined'
  | 'loopStart'
  | 'loopEnd'
  | 'connector';

export interface Block extends Box {
  readonly shape: Shape;
  readonly lines: readonly string[];
  /** Where its statement starts in the source. */
  readonly at?: Token;
  /** The same on a page as in the whole chart. A connector has none. */
  readonly number?: number;
}

export interface Arrow {
  readonly from: Block;
  readonly to: Block;
  /** Empty where the standard draws no line: between paired connectors or loop limits. */
  readonly points: readonly Point[];
  /** The index of the point at which it runs into another line, if it has a head there too. */
  readonly joint?: number;
}

export interface Label extends Point {
  readonly text: string;
  /** It tells whose ways out go on here, and only a page has it. */
  readonly isReminder?: boolean;
}

export interface Diagram {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly blocks: readonly Block[];
  readonly arrows: readonly Arrow[];
  /** Branch labels, by their top left corner. */
  readonly labels: readonly Label[];
  /** It is measured for paper, at `PAGE_UNITS_PER_MM`. */
  readonly isPage?: boolean;
  /** The lines under a figure, by the middle of their tops. */
  readonly caption?: readonly Label[];
}

/** Text is monospaced, so its size is known without a font. */
export const CHARACTER = { width: 8, height: 16 } as const;
export const SLANT = 10;
/** How far a hexagon's side corners stand out. */
export const HEXAGON_POINT = 16;
const ARROW_HEAD = { length: 8, half: 4 };

/** A block's outline. A terminator and a connector are round instead. */
export function cornersOf({ shape, left, top, right, bottom }: Block): Point[] {
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const corners = {
    decision: [x, top, right, y, x, bottom, left, y],
    data: [left + SLANT, top, right, top, right - SLANT, bottom, left, bottom],
    preparation: [
      left + HEXAGON_POINT,
      top,
      right - HEXAGON_POINT,
      top,
      right,
      y,
      right - HEXAGON_POINT,
      bottom,
      left + HEXAGON_POINT,
      bottom,
      left,
      y,
    ],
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

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** The triangle at the end of a line. */
function arrowHead(points: readonly Point[]): Point[] {
  const tip = points.at(-1)!;
  const before = points.findLast(({ x, y }) => x !== tip.x || y !== tip.y)!;
  const across = Math.sign(tip.x - before.x);
  const down = Math.sign(tip.y - before.y);
  const { length, half } = ARROW_HEAD;
  const corner = (side: number): Point => ({
    x: tip.x - across * length + down * side,
    y: tip.y - down * length + across * side,
  });
  return [tip, corner(-half), corner(half)];
}

export const arrowHeads = ({ points, joint }: Arrow): Point[][] =>
  joint ? [arrowHead(points.slice(0, joint + 1)), arrowHead(points)] : [arrowHead(points)];

/** The stretches of a line, each as a box without thickness. */
export const stretchBoxes = ({ points }: Arrow): Box[] =>
  points.slice(1).map(({ x, y }, at) => ({
    left: Math.min(x, points[at].x),
    top: Math.min(y, points[at].y),
    right: Math.max(x, points[at].x),
    bottom: Math.max(y, points[at].y),
  }));

export function boxOfLabel({ x, y, text }: Label): Box {
  return { left: x, top: y, right: x + text.length * CHARACTER.width, bottom: y + CHARACTER.height };
}

/** A block's number stands above it on the left, where the standard puts a symbol's identifier. */
export function numberLabel({ number, shape, left, top, right, bottom }: Block): Label | undefined {
  if (number === undefined) return undefined;
  const text = String(number);
  const y = top - CHARACTER.height;
  if (shape !== 'decision') return { text, x: left + SLANT, y };
  // The middle of a rhombus's upper left side.
  return { text, x: left + (right - left) / 4 - text.length * CHARACTER.width, y: y + (bottom - top) / 4 };
}

/** All the text that stands outside the blocks. */
export function outerText({ blocks, labels }: Pick<Diagram, 'blocks' | 'labels'>): Label[] {
  return [...labels, ...blocks.flatMap((block) => numberLabel(block) ?? [])];
}

/** The middle of the top of each line of a block's text. */
export function textRows({ lines, left, top, right, bottom }: Block): Label[] {
  return lines.map((text, row) => ({
    text,
    x: (left + right) / 2,
    y: (top + bottom - lines.length * CHARACTER.height) / 2 + row * CHARACTER.height,
  }));
}
