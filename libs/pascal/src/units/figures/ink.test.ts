import fc from 'fast-check';
import { Graph, Surface, clRed } from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { Ink } from './ink.ts';

const [WIDTH, HEIGHT] = [70, 50];
const place = fc.integer({ min: -10, max: 80 });
const box = fc
  .tuple(place, place, fc.nat(40), fc.nat(40))
  .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));

it('shows just what was drawn and has not been wiped since', () => {
  const window = new Graph(WIDTH, HEIGHT);
  window.ClearWindow(clRed);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom('draw', 'wipe', 'wipe', 'all'), box), { maxLength: 12 }),
      (steps) => {
        const ink = new Ink();
        const expected = new Graph(WIDTH, HEIGHT);
        for (const [kind, each] of steps) {
          const { left, top, right, bottom } = kind === 'all' ? window.surface.bounds : each;
          if (kind === 'draw') ink.graphLike(window).FillRect(left, top, right, bottom);
          else ink.wipe(kind === 'all' ? undefined : each);
          expected.surface.fill(left, top, right, bottom, kind === 'draw' ? clRed : expected.brush.color);
        }
        const screen = new Surface(WIDTH, HEIGHT);
        ink.layOn(screen, window.surface);
        expect(screen.hash()).toBe(expected.surface.hash());
      },
    ),
    { numRuns: 300 },
  );
});
