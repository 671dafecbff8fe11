import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { compile, folderOfDisk, libraryRoutines, suggestionsAt } from '../index.ts';
import { RUSSIAN } from './russian.ts';

it('has a Russian text for each description, and none to spare', () => {
  const english = new Set(libraryRoutines().map(({ description }) => description.en));
  expect(Object.keys(RUSSIAN).sort()).toEqual([...english].sort());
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
