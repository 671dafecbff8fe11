import type { Box, Point } from 'pc2005/graphabc';
import { shared } from 'pc2005/machine';
import { cos, sin } from '../../values/elementary.ts';

/** Takes a point (x, y) to `origin + x · across + y · down`. */
export interface Matrix {
  readonly across: Point;
  readonly down: Point;
  readonly origin: Point;
}

const ZERO: Point = { x: 0, y: 0 };
const RADIANS_IN_DEGREE: number = Math.PI / 180;

export function stretch(x: number, y: number): Matrix {
  return { across: { x, y: 0 }, down: { x: 0, y }, origin: ZERO };
}

export const IDENTITY: Matrix = shared(stretch(1, 1));

export function shift(x: number, y: number): Matrix {
  return { across: IDENTITY.across, down: IDENTITY.down, origin: { x, y } };
}

/** Clockwise on the screen. */
export function turn(degrees: number): Matrix {
  const x = cos(degrees * RADIANS_IN_DEGREE);
  const y = sin(degrees * RADIANS_IN_DEGREE);
  return { across: { x, y }, down: { x: -y, y: x }, origin: ZERO };
}

export function mapped({ across, down, origin }: Matrix, { x, y }: Point): Point {
  return { x: origin.x + x * across.x + y * down.x, y: origin.y + x * across.y + y * down.y };
}

/** One after another, from the first. */
export function chained(...steps: Matrix[]): Matrix {
  return steps.reduce((first, next) => {
    if (next === IDENTITY) return first;
    const linear = { across: next.across, down: next.down, origin: ZERO };
    return {
      across: mapped(linear, first.across),
      down: mapped(linear, first.down),
      origin: mapped(next, first.origin),
    };
  });
}

const determinant = ({ across, down }: Matrix): number => across.x * down.y - across.y * down.x;

/** How many times longer a line becomes, on average. */
export const magnification = (matrix: Matrix): number => Math.sqrt(Math.abs(determinant(matrix)));

export function inverse(matrix: Matrix): Matrix {
  const { across, down, origin } = matrix;
  const area = determinant(matrix);
  return chained(shift(-origin.x, -origin.y), {
    across: { x: down.y / area, y: -across.y / area },
    down: { x: -down.x / area, y: across.x / area },
    origin: ZERO,
  });
}

/** A box stays a box. */
export const isUpright = ({ across, down }: Matrix): boolean => across.y === 0 && down.x === 0;

/** The box of whole pixels around what a box becomes. */
export function mappedBox({ across, down, origin }: Matrix, { left, top, right, bottom }: Box): Box {
  return {
    left: Math.round(
      origin.x + Math.min(left * across.x, right * across.x) + Math.min(top * down.x, bottom * down.x),
    ),
    top: Math.round(
      origin.y + Math.min(left * across.y, right * across.y) + Math.min(top * down.y, bottom * down.y),
    ),
    right: Math.round(
      origin.x + Math.max(left * across.x, right * across.x) + Math.max(top * down.x, bottom * down.x),
    ),
    bottom: Math.round(
      origin.y + Math.max(left * across.y, right * across.y) + Math.max(top * down.y, bottom * down.y),
    ),
  };
}
