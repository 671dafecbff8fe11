export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly middle: Point;
}

export const boxAt = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
  middle: { x: x + width / 2, y: y + height / 2 },
});

/** `slack` is how far apart they may be. */
const meetsAcross = (a: Box, b: Box, slack = 0): boolean =>
  a.left < b.right + slack && b.left < a.right + slack;
export const meetsDown = (a: Box, b: Box, slack = 0): boolean =>
  a.top < b.bottom + slack && b.top < a.bottom + slack;
export const meets = (a: Box, b: Box, slack = 0): boolean =>
  meetsAcross(a, b, slack) && meetsDown(a, b, slack);

export function boxAround(a: Box, b: Box): Box {
  const x = Math.min(a.left, b.left);
  const y = Math.min(a.top, b.top);
  return boxAt({ x, y }, { width: Math.max(a.right, b.right) - x, height: Math.max(a.bottom, b.bottom) - y });
}
