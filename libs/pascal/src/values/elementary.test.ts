import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outputOf } from '../testing/run.ts';
import * as elementary from './elementary.ts';

const { raised, hypot, ln, log10, log2, ...others } = elementary;
const between = (min, max) => fc.double({ min, max, noNaN: true });

it.each(Object.entries({ ...others, log: ln, log10, log2, hypot, pow: raised }))(
  "gives %s as the host's does, but for the last bits",
  (name, compute) => {
    const first = /^a(sin|cos)$/.test(name) ? between(-1, 1) : between(1e-9, 300);
    fc.assert(
      fc.property(first, between(-20, 20), (x, y) => {
        const wanted = Math[name](x, y);
        expect(Math.abs(compute(x, y) - wanted)).toBeLessThanOrEqual(Math.abs(wanted) * 1e-15);
      }),
    );
  },
);

it('is exact where a pupil knows the answer', () => {
  expect([raised(10, -5), raised(3, 20), raised(-2, -3), log10(1000), log2(8)]).toEqual([
    1e-5, 3486784401, -0.125, 3, 3,
  ]);
  expect([hypot(5, 12), hypot(0, 0), hypot(0, 1e300), hypot(1e-300, 0)]).toEqual([13, 0, 1e300, 1e-300]);
});

it("never asks the host's own functions", () => {
  const source = `uses Math; var x: real; begin x := 0.3;
    Write(Sin(x) + Cos(x) + Tan(x) + ArcSin(x) + ArcCos(x) + ArcTan(x) + ArcTan2(x, 2) + Exp(x) + Ln(x) + Log2(x) + Log10(x)
      + LogN(3, x) + Power(x, x) + Sinh(x) + Cosh(x) + Tanh(x) + Cotan(x) + Hypot(x, 1) :0:9) end.`;
  const wanted = outputOf(source);
  const names = 'sin cos tan asin acos atan atan2 exp log log2 log10 pow sinh cosh tanh hypot'.split(' ');
  const kept = Object.fromEntries(names.map((name) => [name, Math[name]]));
  for (const name of names) Math[name] = () => 0;
  try {
    expect(outputOf(source)).toBe(wanted);
  } finally {
    Object.assign(Math, kept);
  }
  expect(wanted).toMatch(/^\d\.\d{9}$/);
});
