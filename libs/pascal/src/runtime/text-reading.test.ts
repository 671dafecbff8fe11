import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseWhole } from '../values/number-parsing.ts';
import { readPlainInteger, readWord } from './text-reading.ts';

function sourceOf(text) {
  return {
    text,
    position: 0,
    fill() {
      return this.position < text.length;
    },
    mustWait: () => false,
  };
}

it('reads a plain integer as the general way does, or else takes nothing', () => {
  const piece = fc.constantFrom(
    '0',
    '7',
    '32767',
    '999999999',
    '-',
    '+',
    '$',
    ' ',
    '\t',
    '\r\n',
    '\u00a0',
    '\x1a',
    '.',
  );
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const [quick, general] = [0, 1].map(() => sourceOf(pieces.join('')));
    const value = readPlainInteger(quick, -32768, 32767);
    const expected =
      value === undefined ? [undefined, 0] : [Number(parseWhole(readWord(general))), general.position];
    expect([value, quick.position]).toEqual(expected);
  });
  fc.assert(property, { numRuns: 2000 });
  expect(['\r\n -12 3', '32768'].map((text) => readPlainInteger(sourceOf(text), -32768, 32767))).toEqual([
    -12,
    undefined,
  ]);
});
