import { expect, it } from 'vitest';
import { wrapText } from './wrap-text.ts';

it('breaks a line before an opening bracket, never after it', () => {
  expect(wrapText('(j >= 1) and (b[j] > x)', 14)).toEqual(['(j >= 1) and', '(b[j] > x)']);
  expect(wrapText('IsWinning(position)', 14)).toEqual(['IsWinning', '(position)']);
});

it('cuts a word after a sign rather than between two letters', () => {
  expect(wrapText('total:=price*quantity+delivery', 14)).toEqual(['total:=price*', 'quantity+', 'delivery']);
  expect(wrapText('Sravnenie_S_Etalonom', 14)).toEqual(['Sravnenie_S_', 'Etalonom']);
});
