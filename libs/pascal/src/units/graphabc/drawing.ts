import type { Brush, Graph, Pen, Point } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Elements } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';

export type PointRecord = [x: number, y: number];

interface Tools {
  readonly pen?: Partial<Pen>;
  readonly brush?: Partial<Brush>;
}

/** A routine of the window's graph. */
export function onGraph<Args extends unknown[], Result>(
  cost: keyof typeof DRAWING_COST,
  run: (graph: Graph, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => run(vm.spend(DRAWING_COST[cost]).machine.graph, ...args));
}

/** Draws with a changed pen or brush, and puts the old one back. */
export function drawWith(graph: Graph, change: Tools, draw: () => void): void {
  const { pen, brush } = graph;
  graph.pen = { ...pen, ...change.pen };
  graph.brush = { ...brush, ...change.brush };
  draw();
  graph.pen = pen;
  graph.brush = brush;
}

/** The first `count` corners of a figure, whose drawing is paid for here. */
export function cornersOf(vm: Vm, points: Elements<PointRecord>, count = points.length): Point[] {
  const length = Math.max(Math.min(count, points.length), 0);
  vm.spend(DRAWING_COST.shape + length * DRAWING_COST.corner);
  return Array.from({ length }, (_, index) => {
    const [x, y] = points.at(index);
    return { x, y };
  });
}
