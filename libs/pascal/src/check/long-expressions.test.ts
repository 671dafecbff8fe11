import { expect, it } from 'vitest';
import { outputOf } from '../testing/run.ts';

const TERMS = 5000;
const chain = (term, operator) => Array(TERMS).fill(term).join(` ${operator} `);

it.each([
  ['a sum of constants', chain('1', '+'), '5000'],
  ['a sum of variables', chain('n', '+'), '10000'],
  ['a difference of products', chain('n * n', '-'), '-19992'],
  ['a sum of reals', `${chain('x', '+')}:0:1`, '2500.0'],
  ['a join of strings', `Length(${chain('s', '+')})`, '10000'],
  ['a conjunction', chain('(n > 1)', 'and'), 'TRUE'],
  ['a disjunction that stops early', `(n = 2) or ${chain('(1 div (n - 2) > 0)', 'or')}`, 'TRUE'],
])('takes %s of 5,000 terms, which is long but not nested', (_, expression, output) => {
  const source = `var n: integer; x: real; s: string; begin n := 2; x := 0.5; s := 'ab'; Write(${expression}) end.`;
  expect(outputOf(source)).toBe(output);
});
