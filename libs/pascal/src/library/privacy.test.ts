import { expect, it } from 'vitest';
import { compile, suggestionsAt } from '../index.ts';
import { errorsOf, folderWithTexts, outputOf, runSource } from '../testing/run.ts';
import { UNITS } from './catalogue.ts';
import { libraryUnit } from './library.ts';
import { unitSummaries } from './summaries.ts';

const EVERY_UNIT = `uses ${unitSummaries()
  .filter(({ isImplied }) => !isImplied)
  .map(({ name }) => name)
  .join(', ')};`;
const treeOf = ({ name, isPrivate }) => libraryUnit((isPrivate ? `<${name}>` : name).toLowerCase()).tree;

function namesIn(declarations) {
  return declarations.flatMap((declaration) => {
    if (declaration.kind === 'types') return declaration.types.map(({ name }) => name.text);
    if (declaration.owner) return [];
    return (declaration.names ?? [declaration.name]).map(({ text }) => text);
  });
}

function offered(source, line, path) {
  const compiled = compile('a.pas', folderWithTexts({ 'a.pas': source }));
  return new Set(suggestionsAt(compiled, 'a.pas', line, path).map(({ name }) => name.toLowerCase()));
}

/** A lazy unit describes a routine once, for all its overloads, and a method not at all. */
const isPublic = ({ kind, description, name }) => kind !== 'routine' || description || name.switches.lazy;

it('gives a program no name of any unit but its public types, values and described routines', () => {
  const publicUnits = UNITS.filter(({ name }) => unitSummaries().some((unit) => unit.name === name));
  const publicNames = new Set(
    publicUnits.flatMap((unit) => namesIn(treeOf(unit).interface.declarations.filter(isPublic))),
  );
  const internal = UNITS.map(treeOf)
    .flatMap((tree) => namesIn([...tree.interface.declarations, ...tree.implementation.declarations]))
    .filter((name) => !publicNames.has(name));
  const known = offered(`${EVERY_UNIT} begin end.`, 1);
  expect(internal).toEqual(expect.arrayContaining(['ReadText', 'GetTextAttr', 'TimerProcs', 'OpenWindow']));
  expect(known).toContain('showmessage');
  expect(internal.filter((name) => known.has(name.toLowerCase()))).toEqual([]);
});

it.each([
  ['uses Forms; begin WriteLn(ReadText(99)) end.', 'unknown name "ReadText"'],
  ['uses Forms; begin WriteLn(Forms.NewForm = nil) end.', 'unknown name "NewForm"'],
  ['begin WriteLn(GetRandSeed) end.', 'unknown name "GetRandSeed"'],
  ['## MergeSort(|1|, 1, (a, b) -> 0)', 'unknown name "MergeSort"'],
  ['## Println(Lst(1).size)', 'List<integer> has no method "size"'],
  ['## uses DotNet;', 'there is no unit DotNet'],
  ['begin SetTextAttr(1) end.', 'unknown name "SetTextAttr"'],
  ['uses GraphABC; begin HandleInput := nil end.', 'unknown name "HandleInput"'],
  ['uses GraphABC, Dispatcher; begin end.', 'there is no unit Dispatcher'],
  ['uses Forms, Widgets; begin end.', 'there is no unit Widgets'],
  [
    'uses Classes; begin TList.Create.FCount := 9 end.',
    'TList has no member "FCount"; did you mean "Count"?',
  ],
  ['uses Classes; begin with TList.Create do FCount := 9 end.', 'unknown name "FCount"'],
  [
    'uses Classes; type T = class(TList) property N: integer write FCount; end; begin end.',
    'unknown name "FCount"',
  ],
  [
    "uses Classes; type T = class(TStrings) procedure Push(n: byte); begin end; end; begin T.Create.Push('ab') end.",
    'expected byte',
  ],
])('refuses %s', (source, error) => expect(errorsOf(source)[0]).toContain(error));

it("gives a program's own external routine no native", () =>
  expect(
    runSource("function Sqrt(x: real): real; external name 'Sqrt'; begin Sqrt(4) end.").process.failure.phrase
      .en,
  ).toBe('not supported: calling the external routine Sqrt'));

it('offers no private member, after a dot or inside a method', () => {
  const source =
    'uses Forms;\ntype T = class(TForm) procedure P; end; var f: T;\nprocedure T.P; begin end;\nbegin end.';
  for (const known of [offered(source, 3), offered(source, 4, ['f'])]) {
    expect(known).toContain('caption');
    expect(['fwidget', 'fname', 'loadform', 'fire', 'getinteger'].filter((name) => known.has(name))).toEqual(
      [],
    );
  }
});

it('gives a form file no private name', () => {
  const unit = 'unit A; interface uses Forms; type TF = class(TForm) end; implementation {$R *.dfm} end.';
  expect(errorsOf(unit, { 'a.dfm': 'object F: TF\nTag = NewSurface\nend' })[0]).toContain(
    'unknown name "NewSurface"',
  );
});

it("lets a program have its own unit by a private unit's name", () => {
  const own = "unit Dispatcher; interface const Whose = 'mine'; implementation end.";
  expect(outputOf('uses GraphABC, Dispatcher; begin Write(Whose) end.', { 'Dispatcher.pas': own })).toBe(
    'mine',
  );
});

it("shows all of Forms under each of Delphi's names for its parts", () => {
  const [all, ...others] = 'Forms Graphics Controls StdCtrls ExtCtrls Dialogs Buttons'
    .split(' ')
    .map((name) =>
      [...offered(`uses ${name}; begin end.`, 1)].filter((known) => known !== name.toLowerCase()),
    );
  expect(all).toEqual(
    expect.arrayContaining(['tform', 'tcanvas', 'tmemo', 'ttimer', 'showmessage', 'clred']),
  );
  for (const names of others) expect(names).toEqual(all);
});
