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

it.each([4000, 4001])('keeps each state of %i bytes that change in one place', (length) => {
  const checkpoints = new Checkpoints(1, Infinity);
  const state = { place: 0, bytes: new Uint8Array(length) };
  const lastBytes = [0, 0, 7, 7, 0];
  for (const [place, byte] of lastBytes.entries()) {
    state.place = place;
    state.bytes[length - 1] = byte;
    checkpoints.offer(state, 1);
  }
  const savedAt = (wanted) => checkpoints.latest(({ place }) => place === wanted).bytes;
  expect(lastBytes.map((_, place) => savedAt(place).at(-1))).toEqual(lastBytes);
});

it('copies a picture only once while it stays the same', () => {
  const checkpoints = new Checkpoints(1, Infinity);
  const pixels = new Int32Array(1000);
  for (const place of [0, 1]) checkpoints.offer({ place, pixels }, 1);
  const [first, second] = [0, 1].map((wanted) => checkpoints.latest(({ place }) => place === wanted).pixels);
  expect(second.buffer).toBe(first.buffer);
  expect(first.buffer).not.toBe(pixels.buffer);
});
