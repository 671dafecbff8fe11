import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstDifference } from './compare.ts';

const WORDS = { isExact: false };
const EXACT = { isExact: true };
const NEAR = { isExact: false, tolerance: 0.001 };

function marked(expected, actual, comparison) {
  const difference = firstDifference(expected, actual, comparison);
  const bracketed = (text, { start, end }) =>
    `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
  return difference && `${bracketed(expected, difference.expected)} ${bracketed(actual, difference.actual)}`;
}

it.each([
  ['1 2', '1\r\n\t2 \n', WORDS, undefined],
  ['5', '15', WORDS, '[5] [15]'],
  ['1 2', '12', WORDS, '[1] 2 [12]'],
  ['1 2', '1', WORDS, '1 [2] 1[]'],
  ['1', '1 2', WORDS, '1[] 1 [2]'],
  ['yes', 'YES', WORDS, '[yes] [YES]'],
  ['1.0', '1', WORDS, '[1.0] [1]'],
  ['й', 'и\u0306', WORDS, undefined],
  [' 1\n2', ' 1  \r\n2\n\n', EXACT, undefined],
  ['1 2', '1  2', EXACT, '1[ ]2 1[  ]2'],
  ['1\n2', '1 2', EXACT, '1[\n]2 1[ ]2'],
  ['0.1 x', '1.01E-0001 x', NEAR, undefined],
  ['3,14', '3.1405', NEAR, undefined],
  ['0.1', '0.102', NEAR, '[0.1] [0.102]'],
  ['0', 'NaN', NEAR, '[0] [NaN]'],
  ['0', '0x0', NEAR, '[0] [0x0]'],
  ['1000000000000000001', '1000000000000000000', NEAR, '[1000000000000000001] [1000000000000000000]'],
])('compares %j with %j', (expected, actual, comparison, result) =>
  expect(marked(expected, actual, comparison)).toBe(result),
);

it('finds a difference just when the words differ', () => {
  const text = fc.string({ unit: fc.constantFrom('1', '2', ' ', '\n'), maxLength: 5 });
  const words = (each) => each.trim().split(/\s+/).join();
  fc.assert(
    fc.property(text, text, (a, b) => !firstDifference(a, b, WORDS) === (words(a) === words(b))),
    { numRuns: 500 },
  );
});
