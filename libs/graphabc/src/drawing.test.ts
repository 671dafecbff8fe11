import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Drawing, Graph, clBlue, clRed, clWhite } from './index.ts';
import { SIDE, stroke, watchedAndDeferred } from './testing/strokes.ts';

it('gives the same pictures and strings whether it is looked at after each stroke or only in the end', () => {
  const seen = (graph) => [graph.heldSurface?.hash(), graph.surface.hash(), graph.visibleText()];
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 40, size: 'max' }), (strokes) => {
      const { watched, deferred } = watchedAndDeferred(strokes);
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
