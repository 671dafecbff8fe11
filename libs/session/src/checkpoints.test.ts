import { expect, it } from 'vitest';
import { Checkpoints } from './checkpoints.ts';

function placesAfter(length, budgetBytes) {
  const checkpoints = new Checkpoints(1, budgetBytes);
  for (let place = 1; place <= length; place++)
    checkpoints.offer({ place, bytes: new Uint8Array(10_000) }, 1);
  const places = [];
  for (let saved; (saved = checkpoints.latest(({ place }) => place < (places[0] ?? Infinity)));)
    places.unshift(saved.place);
  return places;
}

it.each([21, 100, 333, 5000])('spreads all that its budget holds evenly over a run of %i', (length) => {
  const places = placesAfter(length, 210_000);
  const gaps = [...places, length].map((place, index) => place - (places[index - 1] ?? 0));
  expect(places).toHaveLength(20);
  expect(Math.max(...gaps)).toBeLessThanOrEqual((2 * length) / places.length);
});

it('keeps nothing that is larger than its budget', () => {
  expect(placesAfter(100, 5000)).toEqual([]);
});
