import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Drawing, Graph, Surface, clRed, paintFading } from './index.ts';
import { SIDE, stroke, watchedAndDeferred } from './testing/strokes.ts';

const translucent = fc.constantFrom(0x80_00ff00, 0xeb_f0caa6, 0xfe_000000, 0xff_123456);
const box = fc.constantFrom([0, 0, SIDE, SIDE], [-5, 8, 33, 99], [8, 0, 21, SIDE]);
const sprite = new Surface(12, 9);
sprite.fill(2, 2, 9, 6, clRed);
const pasting = (graph) =>
  graph.defer(
    new Drawing((surface) =>
      surface.blit(sprite, sprite.bounds, { left: 5, top: 7, right: 17, bottom: 16 }, clRed),
    ),
  );

const farAway = (graph) => graph.SetPixel(2 ** 32 + 3, 5, clRed);

/** Each frame is dimmed in the same way, and then has some strokes. */
const animation = fc
  .tuple(
    fc.constantFrom('FillRect', 'Rectangle'),
    box,
    translucent,
    fc.array(fc.array(fc.oneof(stroke, stroke, fc.constantFrom(pasting, farAway)), { maxLength: 2 }), {
      minLength: 9,
      maxLength: 30,
    }),
  )
  .map(([shape, corners, color, frames]) => {
    const dim = (graph) => {
      const { brush } = graph;
      graph.brush = { color, style: 0 };
      graph[shape](...corners);
      graph.brush = brush;
    };
    return frames.flatMap((strokes) => [dim, ...strokes]);
  });

it('gives the same pictures as dimming each frame in turn, on a translucent picture too', () => {
  const seen = (graph) => [graph.heldSurface?.hash(), graph.surface.hash()];
  fc.assert(
    fc.property(animation, fc.constantFrom(-1, 0x40_336699), (strokes, background) => {
      const { watched, deferred } = watchedAndDeferred(strokes, (graphs) => {
        for (const { surface } of Object.values(graphs)) surface.pixels.fill(background);
        graphs.deferred.painting = paintFading;
      });
      expect(seen(deferred)).toEqual(seen(watched));
    }),
    { numRuns: 400 },
  );
});

it('leaves the ghost of a ball where rounding stops it from fading, and dims no pixel before it must', () => {
  const graph = new Graph(SIDE, SIDE);
  graph.painting = paintFading;
  graph.SetBrushColor(0xeb_000000);
  let undimmed;
  for (let frame = 0; frame < 1000; frame++) graph.FillRect(0, 0, SIDE, SIDE);
  graph.defer(new Drawing(({ pixels }) => (undimmed = pixels[0])));
  // 20 parts in 255 of 6 are less than a half.
  expect([graph.GetPixel(0, 0), undimmed]).toEqual([0x060606, -1]);
});
