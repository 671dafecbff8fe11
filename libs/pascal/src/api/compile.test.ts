import { expect, it } from 'vitest';
import { folderWithTexts } from '../testing/run.ts';
import { compile } from './compile.ts';

const choiceFor = (text, dialect) =>
  compile('a.pas', folderWithTexts({ 'a.pas': text }), false, dialect).choice;

it.each([
  ['## Print(1', '##', 1],
  ["###\nPr('open", '###', 1],
  ['// a\n{ b } (* c\n*) ## var := ', '##', 3],
])('takes %j for PascalABC.NET, though it does not parse', (source, text, line) => {
  expect(choiceFor(source)).toEqual({ dialect: 'pabcnet', by: 'guess', clue: { text, line } });
});

it("takes no ## from a comment or from further on, and keeps the user's choice", () => {
  expect(choiceFor('// ##\nbegin ## (').by).toBe('default');
  expect(choiceFor('## Print(1', 'turbo').dialect).toBe('turbo');
});
