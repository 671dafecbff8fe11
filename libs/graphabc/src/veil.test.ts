import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OPAQUE, RGB, mix, paintedOver } from './color.ts';
import { Surface } from './surface.ts';

const pixel = fc.oneof(fc.integer(), fc.integer({ min: -(2 ** 24), max: -1 }));
const translucent = fc.integer({ min: 2 ** 24, max: 2 ** 32 - 1 });

it.each([5, 300])('blends a box %i pixels wide as it does each pixel alone', (width) => {
  fc.assert(
    fc.property(fc.array(pixel, { minLength: 1 }), translucent, (some, color) => {
      const surface = new Surface(width, 2);
      surface.pixels.set(surface.pixels.map((_, at) => some[Math.floor(at / 3) % some.length]));
      const expected = surface.pixels.map((each) => paintedOver(each, color));
      surface.fill(0, 0, width, 2, color);
      expect(surface.pixels.findIndex((each, at) => each !== expected[at])).toBe(-1);
    }),
  );
});

it('rounds each channel of a blend as `mix` does', () => {
  const wrong = [];
  for (let share = 0; share <= 255; share++)
    for (let over = 0; over <= 255; over++)
      for (let under = over % 3; under <= 255; under += 3) {
        const color = RGB(over, under, 255 - over);
        const pixel = RGB(under, over, 255 - under) | OPAQUE;
        if (paintedOver(pixel, color + share * 2 ** 24) !== (mix(color, pixel, share / 255) | OPAQUE))
          wrong.push([share, over, under]);
      }
  expect(wrong.slice(0, 3)).toEqual([]);
});
