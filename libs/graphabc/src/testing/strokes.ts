import fc from 'fast-check';
import { INVERSE, clBlue, clRed, clWhite } from '../color.ts';
import { Graph } from '../graph.ts';

export const SIDE = 40;
// Few values, so that shapes often have the same outline, or cover the picture between them.
const place = fc.constantFrom(-5, 0, 8, 20, 21, 33, SIDE);
const color = fc.constantFrom(clRed, clBlue, clWhite, clRed, 0x80_00ff00, INVERSE);
const corners = fc.tuple(place, place, place, place);
const call = (name, parameters) => parameters.map((values) => (graph) => graph[name](...values));
/** Something done to a graph. */
export const stroke = fc.oneof(
  ...['FillRect', 'Rectangle', 'Ellipse', 'Line'].map((name) => call(name, corners)),
  call(
    'RoundRect',
    corners.map((box) => [...box, 9, 12]),
  ),
  call('TextOut', fc.tuple(place, place, fc.constantFrom('A', 'xy'))),
  call('FloodFill', fc.tuple(place, place, color)),
  call('SetPixel', fc.tuple(place, place, color)),
  corners.map((ends) => (graph) => graph.deferShapes((later) => later.Ellipse(...ends))),
  call('ClearWindow', fc.tuple(color)),
  call('SetPenColor', fc.tuple(color)),
  call('SetPenWidth', fc.tuple(fc.constantFrom(1, 2, 5))),
  call('SetPenStyle', fc.tuple(fc.constantFrom(0, 1, 5))),
  call('SetBrushColor', fc.tuple(color)),
  call('SetBrushStyle', fc.tuple(fc.constantFrom(0, 0, 1, 6))),
  call('hold', fc.tuple()),
  fc.constant((graph) => (graph.heldSurface = undefined)),
);

/** Makes the strokes on two graphs: one that is looked at after each, and one that is left to wait. */
export function watchedAndDeferred(strokes, prepare) {
  const graphs = { watched: new Graph(SIDE, SIDE), deferred: new Graph(SIDE, SIDE) };
  prepare?.(graphs);
  for (const make of strokes) {
    make(graphs.deferred);
    make(graphs.watched);
    void graphs.watched.surface;
  }
  return graphs;
}
