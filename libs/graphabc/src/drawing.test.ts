import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Drawing, Graph, INVERSE, clBlue, clRed, clWhite } from './index.ts';

const SIDE = 40;
// Few values, so that shapes often have the same outline, or cover the picture between them.
const place = fc.constantFrom(-5, 0, 8, 20, 21, 33, SIDE);
const color = fc.constantFrom(clRed, clBlue, clWhite, clRed, 0x80_00ff00, INVERSE);
const corners = fc.tuple(place, place, place, place);
const call = (name, parameters) => parameters.map((values) => (graph) => graph[name](...values));
const stroke = fc.oneof(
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

it('gives the same pictures and strings whether it is looked at after each stroke or only in the end', () => {
  const seen = (graph) => [graph.heldSurface?.hash(), graph.surface.hash(), graph.visibleText()];
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 40, size: 'max' }), (strokes) => {
      const [watched, deferred] = [new Graph(SIDE, SIDE), new Graph(SIDE, SIDE)];
      for (const make of strokes) {
        make(deferred);
        make(watched);
        void watched.surface;
      }
      expect(seen(deferred)).toEqual(seen(watched));
    }),
    { numRuns: 1500 },
  );
});

/** Whether a drawing with an outline is still made once something has been drawn after it. */
function isMadeUnder(outline, cover) {
  const graph = new Graph(SIDE, SIDE);
  let isMade = false;
  graph.defer(new Drawing(() => (isMade = true), outline));
  cover(graph);
  void graph.surface;
  return isMade;
}

it('leaves out what two boxes cover between them', () => {
  const halves = (gap) => (graph) => {
    graph.FillRect(0, 0, SIDE, 20);
    graph.Rectangle(0, 20 + gap, SIDE, SIDE);
  };
  expect([isMadeUnder(undefined, halves(0)), isMadeUnder(undefined, halves(1))]).toEqual([false, true]);
});

it('leaves out a ball that is rubbed out', () => {
  const ball = { left: 5, top: 5, right: 15, bottom: 15, radiusX: 5, radiusY: 5 };
  const rubbing = (left) => (graph) => graph.Ellipse(left, 5, left + 10, 15);
  expect([isMadeUnder(ball, rubbing(5)), isMadeUnder(ball, rubbing(6))]).toEqual([false, true]);
});

it.each(['SetPixel', 'FloodFill'])('does not paint a frame for the sake of %s', (routine) => {
  const replaced = (graph) => {
    graph[routine](1, 1, clRed);
    graph.ClearWindow();
  };
  expect(isMadeUnder(undefined, replaced)).toBe(false);
});

it('stops a flood at a line that is covered later', () => {
  const graph = new Graph(SIDE, SIDE);
  graph.SetBrushColor(clBlue);
  graph.FillRect(0, 19, SIDE, 21);
  graph.FloodFill(1, 1, clRed);
  graph.FillRect(0, 15, SIDE, 25);
  expect([graph.GetPixel(1, 1), graph.GetPixel(1, 30)]).toEqual([clRed, clWhite]);
});

it('draws deferred shapes with the tools that they had then', () => {
  const [deferred, plain] = [new Graph(SIDE, SIDE), new Graph(SIDE, SIDE)];
  for (const graph of [deferred, plain]) graph.SetBrushColor(clRed);
  deferred.deferShapes((graph) => graph.Pie(20, 20, 15, 0, 200));
  plain.Pie(20, 20, 15, 0, 200);
  deferred.SetBrushColor(clBlue);
  expect(deferred.surface.hash()).toBe(plain.surface.hash());
});

it('paints only the last of the frames that were held', () => {
  const nextFrames = (count) => (graph) => {
    for (let frame = 0; frame < count; frame++) {
      graph.hold();
      graph.ClearWindow();
    }
  };
  expect([isMadeUnder(undefined, nextFrames(2)), isMadeUnder(undefined, nextFrames(1))]).toEqual([
    false,
    true,
  ]);
});
