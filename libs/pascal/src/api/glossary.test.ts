import { expect, it } from 'vitest';
import { folderWithTexts } from '../testing/run.ts';
import { suggestionsAfterDot } from './dot-completion.ts';
import { ROWS } from './glossary-table.ts';
import { glossaryTopics, loadGlossary } from './glossary.ts';
import { BUILT_IN } from './members.ts';

const glossary = await loadGlossary();
const terms = [
  ...glossaryTopics().map(({ term }) => term),
  ...Object.entries(BUILT_IN).flatMap(([owner, members]) =>
    Object.keys(members).map((name) => ({ kind: 'extension', owner, name })),
  ),
];

it('has a sentence for every public type, member and extension method', () => {
  const lacking = terms.filter((term) => !glossary.describe(term));
  expect(lacking.map(({ owner = '', name }) => `${owner}.${name}`)).toEqual([]);
});

it('has no sentence that explains nothing, and no key twice', () => {
  const used = new Set(terms.map((term) => glossary.keyOf(term)));
  const keys = ROWS.flatMap(([own]) => own.split(' '));
  expect(keys.filter((key, index) => !used.has(key) || keys.indexOf(key) < index)).toEqual([]);
});

it('says each in both languages', () => {
  const cyrillic = /[а-яё]/i;
  expect(ROWS.filter((row) => row.length !== 3 || !cyrillic.test(row[1]) || cyrillic.test(row[2]))).toEqual(
    [],
  );
});

it.each([
  ['## Lst(1).Where(x -> x > 0).', 'Select', 'Turns each element into what the function gives for it.'],
  ['## Lst(1).', 'Add', 'Adds an element at the end.'],
  ['## HSet(1).', 'Add', 'Adds an element; False if it was there already.'],
  ["## 'ab'.", 'Replace', 'A new string with part in place of old.'],
  ["## 'ab'.", 'Length', 'The number of elements or characters.'],
  ['## Dict((1, 2)).', 'Keys', "The dictionary's keys."],
  ['## Math.', 'Pow', 'Raises to a power.'],
  ['## type Stack = class procedure Push; begin end; end; (new Stack).', 'Push', undefined],
  ['## type List = class Count: byte; end; (new List).', 'Count', undefined],
  ['uses Classes; var l: TStringList; begin l.', 'Clear', undefined],
])('after %j explains %s', (text, wanted, sentence) => {
  const program = { main: 'a.pas', folder: folderWithTexts({ 'a.pas': text }) };
  const offered = suggestionsAfterDot(program, { file: 'a.pas', text, offset: text.length });
  expect(glossary.describe(offered.find(({ name }) => name === wanted).term)?.en).toBe(sentence);
});
