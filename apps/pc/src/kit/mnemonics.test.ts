import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chooseMnemonics, findMnemonic } from './mnemonics.ts';

const lettersOf = (labels) => chooseMnemonics(labels).map((at, index) => labels[index][at]);

it('gives out initials first, then the starts of words, then any letter', () => {
  expect(lettersOf(['Save', 'Save As…', 'Select', 'Exit', '…'])).toEqual(['S', 'A', 'l', 'E', undefined]);
});

it('never gives one letter to two items', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(...'аАбвa B…😀') })), (labels) => {
      const letters = lettersOf(labels).flatMap((letter) => letter?.toLowerCase() ?? []);
      expect(new Set(letters).size).toBe(letters.length);
    }),
  );
});

it('finds a Russian mnemonic from an English layout, by its key', () => {
  expect(findMnemonic(['П', 'Ф'], { key: 'a', code: 'KeyA' })).toBe(1);
  expect(findMnemonic(['Ф', 'A'], { key: 'a', code: 'KeyA' })).toBe(1);
});

it("leaves alone the signs that a Mac's Option key types", () => {
  expect(findMnemonic(['F'], { key: 'ƒ', code: 'KeyF' })).toBe(-1);
});
