import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ScrollWindow } from './scroll-window.ts';

function windowOn(count, room) {
  const window = new ScrollWindow();
  window.resize(count, room);
  return window;
}

it('always shows the cell that was asked for, and only cells that exist', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.nat(40),
      fc.array(fc.nat(1e6)),
      (count, room, wishes) => {
        const window = windowOn(count, room);
        for (const place of wishes.map((wish) => wish % count)) {
          window.reveal(place);
          expect(window.places).toContain(place);
          expect(window.places.every((own) => own >= 0 && own < count)).toBe(true);
        }
      },
    ),
  );
});

it('stands still while a marker walks inside it', () => {
  const window = windowOn(100, 10);
  expect([3, 8, 9, 5].map((place) => (window.reveal(place), window.first))).toEqual([0, 0, 1, 1]);
});

it('reaches the last of a million cells on a track that a browser can hold', () => {
  const window = windowOn(1e6, 10);
  window.share = 1;
  expect(window.places.at(-1)).toBe(999_999);
  expect(window.trackEm(4) * 40).toBeLessThan(17e6);
});
