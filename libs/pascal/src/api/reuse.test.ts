import { expect, it } from 'vitest';
import { folderWithTexts } from '../testing/run.ts';
import { compileOrReuse } from './reuse.ts';

const FILES = { 'a.pas': 'uses B, Math; begin end.', 'b.pas': 'unit B; interface implementation end.' };
const compiled = (files, ...options) => compileOrReuse('a.pas', folderWithTexts(files), ...options);

it('gives the same result for the same files, wherever they lie', () =>
  expect(compiled(FILES) === compiled({ ...FILES, 'data.txt': '1' })).toBe(true));

it.each([
  ['a unit has changed', { ...FILES, 'b.pas': 'unit B; interface implementation end. ' }, []],
  ['a unit has come to hide one of the library', { ...FILES, 'math.pas': 'unit Math; end.' }, []],
  ['the debugger asks', FILES, [true]],
  ['the dialect is another', FILES, [false, 'turbo']],
])('compiles again when %s', (_, files, options) => {
  const first = compiled(FILES);
  // A matcher would walk both results, which are huge.
  expect(compiled(files, ...options) === first).toBe(false);
});
