import { expect, it } from 'vitest';
import { isBlank } from './blank.ts';

it('finds one byte that is not zero anywhere, and looks at no other', () => {
  const all = new Uint8Array(86).fill(1);
  const bytes = all.subarray(8, 85).fill(0);
  expect(isBlank(bytes)).toBe(true);
  expect([...bytes.keys()].filter((at) => isBlank(bytes.with(at, 128)))).toEqual([]);
});
