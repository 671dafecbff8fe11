import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Drawing, Graph, clRed, clWhite } from './index.ts';

const [WIDTH, HEIGHT] = [90, 70];

it('paints many plain shapes as if each were looked at', () => {
  const place = fc.integer({ min: -20, max: WIDTH });
  const shape = fc.record({
    name: fc.constantFrom('Ellipse', 'Rectangle', 'FillRect', 'Line'),
    x: place,
    y: place,
    side: fc.integer({ min: 10, max: 30 }),
    color: fc.constantFrom(clWhite, clWhite, clWhite, clWhite, clRed, 0x80_00ff00),
  });
  fc.assert(
    fc.property(fc.array(shape, { minLength: 400, maxLength: 450 }), (shapes) => {
      const [watched, deferred] = [new Graph(WIDTH, HEIGHT), new Graph(WIDTH, HEIGHT)];
      for (const { name, x, y, side, color } of shapes) {
        for (const graph of [watched, deferred]) {
          graph.SetPenColor(color);
          graph.SetBrushColor(color);
          graph[name](x, y, x + side, y + side);
        }
        void watched.surface;
      }
      expect(deferred.surface.hash()).toBe(watched.surface.hash());
    }),
    { numRuns: 40 },
  );
});

it('leaves out white on white, and still tells of all that changed', () => {
  const graph = new Graph(WIDTH, HEIGHT);
  graph.surface.takeChanges();
  graph.SetPixel(80, 60, clRed);
  graph.SetPixel(3, 4, clRed);
  const box = { left: 0, top: 0, right: 20, bottom: 20 };
  let painted = 0;
  const rubOut = (surface) => {
    painted++;
    surface.fill(0, 0, 20, 20, clWhite);
  };
  for (let count = 0; count < 300; count++) graph.defer(new Drawing(rubOut, box, false, clWhite));
  expect(graph.surface.takeChanges()).toEqual({ left: 0, top: 0, right: 81, bottom: 61 });
  expect(painted).toBe(1);
});
