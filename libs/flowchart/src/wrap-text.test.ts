import { expect, it } from 'vitest';
import { wrapText } from './wrap-text.ts';

it('breaks a line before an opening bracket, never after it', () => {
  expect(wrapText('(j >= 1) and (b[j] > x)', 14)).toEqual(['(j >= 1) and', '(b[j] > x)']);
  expect(wrapText('IsWinning(position)', 14)).toEqual(['IsWinning', '(position)']);
});
