import { type Box, type Color, type Graph, intersection } from 'pc2005/graphabc';
import type { Vm } from '../../vm/vm.ts';
import type { Tools } from '../graphabc/painter.ts';

/** Less than GraphABC's, since a frame of an animation may have a thousand figures. */
const FIGURE_MICROSECONDS = 20;
const PIXELS_IN_MICROSECOND = 500;
const FULL_TRANSPARENCY = 255;

export const isInvisible = (color: Color): boolean => color >>> 24 === FULL_TRANSPARENCY;

/** A figure costs a price, and more for the part of the window that it covers. */
export function payFor(vm: Vm, covered?: Box, price = FIGURE_MICROSECONDS): void {
  vm.spend(price);
  if (!covered) return;
  const { graph } = vm.machine;
  const window = { left: 0, top: 0, right: graph.WindowWidth(), bottom: graph.WindowHeight() };
  const { left, top, right, bottom } = intersection(covered, window);
  if (left < right && top < bottom) vm.spend(((right - left) * (bottom - top)) / PIXELS_IN_MICROSECOND);
}

/** GraphWPF's pen, brush and font are Pascal objects, so the graph has them only for one call. */
export function withTools(vm: Vm, tools: Partial<Tools>, draw: (graph: Graph) => void): void {
  const { graph } = vm.machine;
  const { pen, brush, font } = graph;
  Object.assign(graph, tools);
  draw(graph);
  Object.assign(graph, { pen, brush, font });
}
