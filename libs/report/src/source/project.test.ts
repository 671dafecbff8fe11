import { CompileError } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { draftOf, figuresOf, linesOf, rowsOf } from '../testing/projects.ts';

const unit = (name, uses = '') =>
  `unit ${name}; interface ${uses} implementation procedure In${name}; begin end; end.`;
const filesOf = (draft) => rowsOf(draft, 'Files').map(([name]) => name);

it('takes the units that a program reaches and its included files, as the folder spells them', () => {
  const draft = draftOf({
    'Main.pas': '{ The game }\nuses crt, one; {$I extra.inc} begin end.',
    'One.pas': unit('One', 'uses Two;'),
    'Two.pas': unit('Two'),
    'Unused.pas': unit('Unused'),
    'Extra.inc': '{ helps }\nprocedure Extra; begin end;',
  });
  expect(filesOf(draft)).toEqual(['Main.pas', 'One.pas', 'Two.pas', 'Extra.inc']);
  expect(rowsOf(draft, 'Files')[0]).toEqual(['Main.pas', '2', 'The game']);
  expect(rowsOf(draft, 'Routines')).toContainEqual(['procedure Extra', 'helps', '4']);
});

it('has a Delphi project’s form after its unit, without the pictures’ bytes', () => {
  const hex = `    ${'0A'.repeat(32)}\n`;
  const draft = draftOf({
    'P.dpr': "program P; uses Forms, U in 'U.pas'; begin Application.CreateForm(TF, F); Application.Run end.",
    'U.pas':
      'unit U; interface uses Forms; type TF = class(TForm) end; var F: TF; implementation {$R *.dfm} end.',
    'U.dfm': `object F: TF\n  Icon.Data = {\n${hex.repeat(3)}  00}\nend`,
  });
  expect(filesOf(draft)).toEqual(['P.dpr', 'U.pas', 'U.dfm']);
  expect(linesOf(draft).slice(-4)).toEqual(['2    Icon.Data = {', '       …', '6    00}', '7  end']);
  expect(figuresOf(draft).at(-1).caption).toContain('window after its start');
});

it('reports on a program that parses but does not compile, past a unit that is missing or broken', () => {
  const draft = draftOf({
    'Main.pas': 'uses Absent, Broken, Own; var n: TUnknown; begin n := m end.',
    'Broken.pas': 'unit Broken; interface procedure',
    'Own.pas': unit('Own'),
  });
  expect(filesOf(draft)).toEqual(['Main.pas', 'Broken.pas', 'Own.pas']);
  expect(rowsOf(draft, 'Variables')).toEqual([['n', 'TUnknown', '']]);
  expect(figuresOf(draft)).toHaveLength(2);
  expect(draft.errors.map(({ file }) => file)).toContain('Broken.pas');
  expect(draft.warnings[0].en).toContain('the program does not compile');
});

it('does without an included file that is missing', () => {
  expect(figuresOf(draftOf('{$I lost.inc} begin Writeln end.'))).toHaveLength(1);
});

it('refuses a main file that does not parse', () => {
  expect(() => draftOf('begin if end.')).toThrow(CompileError);
});

it.each([
  ['Windows-1251', [0xf1, 0xf2, 0xee, 0xf0, 0xee, 0xed, 0xe0]],
  ['CP866', [0xe1, 0xe2, 0xae, 0xe0, 0xae, 0xad, 0xa0]],
])('reads %s', (_, word) => {
  const bytes = Uint8Array.from([
    ...Buffer.from('var a: byte; { '),
    ...word,
    ...Buffer.from(' }\r\nbegin end.'),
  ]);
  expect(rowsOf(draftOf({ 'Main.pas': bytes }), 'Variables')).toEqual([['a', 'byte', 'сторона']]);
});
