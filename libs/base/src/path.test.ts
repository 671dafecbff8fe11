import { expect, it } from 'vitest';
import { joinPath } from './path.ts';

it('keeps paths inside the root', () => {
  expect([joinPath('a/b', '..\\..\\..\\c'), joinPath('a', 'C:\\d\\.\\e')]).toEqual(['c', 'd/e']);
});
