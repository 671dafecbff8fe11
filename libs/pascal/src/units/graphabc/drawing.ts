import type { Box, Graph, Point } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Elements } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, aside } from '../definition.ts';

export type PointRecord = [x: number, y: number];
export type RectangleRecord = [x: number, y: number, width: number, height: number];
export type Corners = [x1: number, y1: number, x2: number, y2: number];

/** A setting of the window's graph. */
export function onGraph<Args extends unknown[], Result>(
  run: (graph: Graph, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return aside((vm, ...args: Args) => run(vm.machine.graph, ...args));
}

export function boxBetween(x1: number, y1: number, x2: number, y2: number): Box {
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

export function boxOf([x, y, width, height]: RectangleRecord): Box {
  return boxBetween(x, y, x + width, y + height);
}

/** The first `count` corners of a figure, as x and y by turns. Its drawing is paid for here. */
export function coordinatesOf(vm: Vm, points: Elements<PointRecord>, count = points.length): number[] {
  const length = Math.max(Math.min(count, points.length), 0);
  vm.spend(DRAWING_COST.shape + length * DRAWING_COST.corner);
  return points.integers(2 * length);
}

export function cornersAt(coordinates: readonly number[]): Point[] {
  const corners: Point[] = [];
  for (let at = 0; at < coordinates.length; at += 2)
    corners.push({ x: coordinates[at], y: coordinates[at + 1] });
  return corners;
}
