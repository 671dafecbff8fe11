import { expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { folderWithTexts } from '../testing/run.ts';

const compiled = (source, files = {}, dialect = undefined) =>
  compile('a.pas', folderWithTexts({ 'a.pas': source, ...files }), false, dialect);
const unit = (name, heading, rest = '') => `unit ${name}; interface ${heading} implementation ${rest} end.`;

it.each([
  ['begin for var i := 1 to 2 do end.', 'pabcnet', 'var'],
  ['begin Println(1) end.', 'pabcnet', 'Println'],
  ['var c: char; begin c := ReadlnChar end.', 'pabcnet', 'ReadlnChar'],
  ['var s: string; begin Write(s.Length) end.', 'pabcnet', 'Length'],
  ['var a, b: integer; begin (a, b) := (b, a) end.', 'pabcnet', ':='],
  ['var a, b: integer; begin Swap(a, b) end.', 'pabcnet', 'Swap'],
  ['begin Write(Random(1, 6)) end.', 'pabcnet', 'Random'],
  ['begin try except on System.FormatException do end end.', 'pabcnet', 'FormatException'],
  ["uses CRT; var n: integer; begin Write('n = ' + n) end.", 'pabcnet', '+'],
  ['var a: array[1..2] of byte; begin Write(a) end.', 'pabcnet', 'a'],
  ['uses GraphABC; begin Write(Window.Width) end.', 'pabcnet', 'Window'],
  ['uses GraphABC; begin Pen.Color := clRed end.', 'pabcnet', 'Pen'],
  ['uses GraphABC; begin Brush.Color := clRed end.', 'pabcnet', 'Brush'],
  ['uses GraphABC; begin SetPenColor(Color.Red) end.', 'pabcnet', 'Color'],
  ['uses GraphABC; begin FillCircle(1, 2, 3) end.', 'pabcnet', 'FillCircle'],
  ['uses GraphABC; var p: Picture; begin p := new Picture(1, 1) end.', 'pabcnet', 'new'],
  ['uses GraphABC; var x: integer; begin x += 1 end.', 'pabcnet', '+='],
  ['uses CRT, GraphABC; begin Window(1, 1, 9, 9); SetPenColor(clRed) end.', 'abc', 'GraphABC'],
  ['uses GraphABC; var c: Color; begin SetPenColor(c) end.', 'abc', 'GraphABC'],
  ['uses CRT, Graph; begin end.', 'turbo', 'Graph'],
])('takes %s for %s by "%s"', (source, dialect, text) => {
  expect(compiled(source).choice).toEqual({ dialect, by: 'guess', clue: { text, line: 1 } });
});

it.each([
  'procedure Print; begin end; begin Print end.',
  'program Print; begin end.',
  'const Println = 1; begin Write(Println) end.',
  'type Action = (save, print); begin Write(print) end.',
  'procedure Show(print: boolean); var readInteger: byte; begin if print then readInteger := 1 end; begin end.',
  'type Report = class procedure Print; end; procedure Report.Print; begin end; begin Report.Create.Print end.',
  'var r: record length: integer end; begin r.length := 1 end.',
  'procedure Swap(var a, b: byte); begin end; var x: byte; begin Swap(x, x) end.',
  "begin Write(Random(Pos('a', 'b')), Swap(1), System.Length('print')) { Println } end.",
  'uses SysUtils; begin for var i := 1 to 2 do end.',
  'uses Graphics; var b: TBitmap; begin with b.Canvas do Pen.Color := clRed end.',
])('finds no clue in %s', (source) => {
  const { choice, errors } = compiled(source);
  expect(errors).toEqual([]);
  expect(choice).toEqual({ dialect: 'delphi', by: 'default' });
});

it.each(['uses SysUtils;', '{$mode delphi}'])('keeps a number added to a text an error after %s', (start) => {
  const { choice, errors } = compiled(`${start} var n: integer; begin Write('n = ' + n) end.`);
  expect([choice.dialect, errors[0].message]).toEqual([
    'delphi',
    expect.stringContaining('the dialect pabcnet'),
  ]);
});

it('does not take a drawing for PascalABC.NET by its own names', () => {
  const source = 'uses GraphABC; var color: integer; pen: record x: integer end; begin pen.x := color end.';
  expect(compiled(source).choice.dialect).toBe('abc');
});

it("finds no clue in what the program's units declare, at any depth, or in their names", () => {
  const { choice, errors } = compiled('uses Graph; begin Show.print := 1 end.', {
    'Graph.pas': unit('Graph', 'uses Dos; var Show: Options;'),
    'Dos.pas': unit('Dos', 'type Options = record print: byte end;', 'uses Graph;'),
  });
  expect(errors).toEqual([]);
  expect(choice.by).toBe('default');
});

it.each([
  ['pabcnet', unit('Tools', '', 'begin Println(1)')],
  ['abc', unit('Tools', 'uses GraphABC;')],
])('finds %s in a unit, and names the unit', (dialect, text) => {
  const { choice } = compiled('\nuses Tools; begin end.', { 'Tools.pas': text });
  expect(choice).toEqual({ dialect, by: 'guess', clue: { text: 'Tools', line: 2 } });
});

it('finds a clue in a program that has units', () => {
  const { choice } = compiled('uses Tools; begin Println(1) end.', { 'Tools.pas': unit('Tools', '') });
  expect(choice.dialect).toBe('pabcnet');
});

it('puts the user before {$mode}, and {$mode} before the guess', () => {
  const source = '{$mode tp} begin Println(1) end.';
  expect(compiled(source).choice).toEqual({ dialect: 'turbo', by: 'directive' });
  expect(compiled(source, {}, 'abc').choice).toEqual({ dialect: 'abc', by: 'user' });
});

it.each([
  ['begin Println(1) end.', true],
  ['## Lst(1).Println', undefined],
])('compiles %s for a script that names no dialect', (source, keepsFirstRules) => {
  const { errors, choice } = compile('a.pas', folderWithTexts({ 'a.pas': source }), false, undefined, true);
  expect(errors).toEqual([]);
  expect(choice.keepsFirstRules).toBe(keepsFirstRules);
});
