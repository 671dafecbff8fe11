import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WINDOWS_1251 } from '../../values/characters.ts';
import { upperCase } from '../system/letter-case.ts';
import { compareStr } from '../system/strings.ts';
import { compareCaseless } from './caseless.ts';

it('orders any two strings as their capitals are ordered', () => {
  const dialect = { characters: WINDOWS_1251, traits: {} };
  const text = fc.string({ unit: fc.constantFrom(...'aAbЁёжЖéÿßŉ_𐐨𐐀'), maxLength: 4 });
  const holds = fc.property(text, text, (a, b) => {
    expect(compareCaseless(dialect, a, b)).toBe(compareStr(dialect, upperCase(a), upperCase(b)));
  });
  fc.assert(holds, { numRuns: 2000 });
});
