import type { Color } from './color.ts';

export const psSolid = 0;
export const psDash = 1;
export const psDot = 2;
export const psDashDot = 3;
export const psDashDotDot = 4;
export const psClear = 5;

export const bsSolid = 0;
export const bsClear = 1;
export const bsHorizontal = 2;
export const bsVertical = 3;
export const bsFDiagonal = 4;
export const bsBDiagonal = 5;
export const bsCross = 6;
export const bsDiagCross = 7;

/** Font styles add up: `fsBold | fsItalic`. */
export const fsNormal = 0;
export const fsBold = 1;
export const fsItalic = 2;
export const fsUnderline = 4;

export interface Pen {
  readonly color: Color;
  readonly width: number;
  readonly style: number;
  /** A wide line stops square at its ends, instead of reaching round them. */
  readonly hasFlatEnds?: boolean;
}

export interface Brush {
  readonly color: Color;
  readonly style: number;
  /** A pattern in place of the colour. It must hold nothing that changes, since copies of a run share it. */
  readonly colorAt?: (x: number, y: number) => Color;
}

export interface Font {
  readonly color: Color;
  /** In points, at 96 dots an inch. */
  readonly size: number;
  readonly style: number;
  readonly name: string;
  /** Small letters stand evenly. Without it some, such as «я», have a gap that old recordings keep. */
  readonly isEven?: boolean;
}
