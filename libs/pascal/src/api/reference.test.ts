import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { compile, folderOfDisk, libraryRoutines, suggestionsAt } from '../index.ts';
import { libraryReference } from './reference.ts';

it('describes each routine in both languages', () => {
  for (const { description } of libraryRoutines()) {
    expect(description.ru).toMatch(/[а-яё]/i);
    expect(description.en).not.toMatch(/[а-яё]/i);
  }
});

it('keeps the reference page current', () =>
  expect(libraryReference()).toMatchFileSnapshot('../../../../docs/pascal-reference.md'));

it("lists a class's parent and its public members, but not its private ones", () => {
  const row = libraryReference()
    .split('\n')
    .find((line) => line.startsWith('- `TStringGrid = class(TDrawGrid)`'));
  expect(row).toContain('Cells');
  expect(row).not.toContain('GetCell');
});

it("gives a library routine's description, and the place of the user's own", () => {
  const source = 'uses CRT;\n\nprocedure Greet(n: integer);\nbegin end;\nbegin end.';
  const compiled = compile('a.pas', folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }])));
  const named = (wanted) => suggestionsAt(compiled, 'a.pas', 5).find(({ name }) => name === wanted);
  expect(named('ClrScr')).toMatchObject({ description: { ru: 'Очищает текстовое окно.' }, place: undefined });
  expect(named('Greet')).toMatchObject({
    heading: 'procedure Greet(n: integer)',
    place: { file: 'a.pas', line: 3, column: 11 },
  });
});
