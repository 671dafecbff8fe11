import type { Box, Point } from 'pc2005/graphabc';

export function boxAt(left: number, top: number, width: number, height: number): Box {
  return { left, top, right: left + width, bottom: top + height };
}

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const cornerOf = ({ left, top }: Box): Point => ({ x: left, y: top });

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

export function inset({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
}

export function shifted({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function isInside({ x, y }: Point, { left, top, right, bottom }: Box): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** Where the bounds cross, the least wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}
