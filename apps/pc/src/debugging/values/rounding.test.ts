import { expect, it } from 'vitest';
import { rounded } from './rounding.ts';

it.each([
  ['0.333333333333', '0.3333'],
  ['-123456.789', '-123456.8'],
  ['1.5', '1.5'],
  ['1234567', '1234567'],
])('writes %s in a grid as %s', (text, brief) => {
  expect(rounded(text)).toBe(brief);
});
