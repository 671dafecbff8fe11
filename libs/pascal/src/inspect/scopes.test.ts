import { expect, it } from 'vitest';
import { pausedVm } from '../testing/pause.ts';
import { originalOf, partAt } from './parts.ts';
import { callsOf, globalsOf } from './scopes.ts';

const written = (values) => values.map(({ name, text }) => `${name}=${text}`);
const only = (declaration, statements) =>
  globalsOf(pausedVm(`${declaration} begin ${statements}\nend. {here}`))[0];

it.each([
  ['var v: real;', 'v := 0.1 + 0.2', 'simple', '0.3', []],
  ['var v: char;', 'v := #13', 'simple', '#13', []],
  ['var v: string;', "v := 'я''' + #9", 'string', "'я'''#9", ["1='я'", "2=''''", '3=#9']],
  ['var v: set of 1..9;', 'v := [1..3, 9]', 'set', '[1..3, 9]', ['=1', '=2', '=3', '=9']],
  [
    "var v: array['a'..'b'] of boolean;",
    "v['b'] := true",
    'array',
    '[false, true]',
    ["'a'=false", "'b'=true"],
  ],
  [
    'var v: array[(up, down)] of (red, blue);',
    'v[down] := blue',
    'array',
    '[red, blue]',
    ['up=red', 'down=blue'],
  ],
  ['var v: array of array of byte;', 'SetLength(v, 2, 1)', 'array', '[[0], [0]]', ['0=[0]', '1=[0]']],
  [
    'var v: record Id: int64; At: ^byte end;',
    'v.Id := High(int64)',
    'record',
    '(Id: 9223372036854775807; At: nil)',
    ['Id=9223372036854775807', 'At=nil'],
  ],
])('unfolds %s', (declaration, statements, shape, text, children) => {
  const value = only(declaration, statements);
  expect([value.shape, value.text, written(value.children)]).toEqual([shape, text, children]);
});

it('reaches any of a million cells without reading the rest', () => {
  const grid = only('var v: array[1..1000, 0..999] of integer;', 'v[1000, 998] := 7');
  const cell = grid.child(999).child(998);
  expect([grid.count, cell.path, cell.type, cell.number]).toEqual([1000, 'v[1000, 998]', 'integer', 7]);
  expect(grid.type).toBe('array [1..1000, 0..999] of integer');
  expect(grid.text.length).toBeLessThan(100);
  expect(partAt(grid, cell.extent.address).map(({ path }) => path)).toEqual(['v', 'v[1000]', 'v[1000, 998]']);
});

it.each([
  ['a large dictionary', 'Dictionary', '', 29_999, 'v[-30000]'],
  ['a dictionary with a gap', 'Dictionary', 'v.Remove(-2);', 499, 'v[-501]'],
  ['a sorted dictionary', 'SortedDictionary', '', 499, 'v[-29501]'],
])('finds the entry that holds a byte in %s', (_, kind, then, place, path) => {
  const table = only(
    `{$mode pabcnet} var v := new ${kind}<integer, integer>;`,
    `for var key := 1 to 30000 do v[-key] := key; ${then}`,
  );
  const entry = table.child(place);
  expect(partAt(table, entry.extent.address).map((part) => part.path)).toEqual(['v', path]);
});

it('follows pointers, and knows a ring by its identity', () => {
  const head = only(
    'type P = ^T; T = record x: integer; next: P end; var head: P;',
    'New(head); New(head^.next); head^.next^.x := 2; head^.next^.next := head',
  );
  const second = head.target.child(1).target;
  expect([second.child(0).path, second.child(0).text]).toEqual(['head^.next^.x', '2']);
  expect(second.child(1).target.identity).toBe(head.target.identity);
  expect(second.identity).not.toBe(head.target.identity);
});

it('knows a pointer to what has been disposed of', () => {
  const pair = only('var v: array[1..2] of ^integer;', 'New(v[1]); New(v[2]); Dispose(v[1])');
  expect(pair.children.map(({ isDangling }) => isDangling)).toEqual([true, false]);
});

it('shows the name of a file', () => {
  const files = only('var v: array[1..2] of text;', "Assign(v[1], 'in.txt')");
  expect(written(files.children)).toEqual(["1=text 'in.txt'", '2=?']);
});

it('shows an object with the fields of its real class', () => {
  const { target } = only(
    'type TA = class a: integer end; TB = class(TA) b: string end; var v: TA;',
    'v := TB.Create; v.a := 4',
  );
  expect([target.type, written(target.children)]).toEqual(['TB', ['a=4', "b=''"]]);
});

it('does not follow a pointer that leads nowhere', () => {
  const declaration = 'var v: record case boolean of true: (p: ^integer); false: (n: integer) end;';
  expect(only(declaration, 'v.n := -5').child(0).target).toBeUndefined();
});

it("hides controls, but not a form's own data", () => {
  const vm = pausedVm(`uses Forms, StdCtrls;
    type TGame = class(TForm) Go: TButton; score: integer end;
    var game: TGame; plain: TForm; buttons: array[1..2] of TButton;
    begin game := TGame.Create(nil)
    end. {here}`);
  const [game, ...rest] = globalsOf(vm);
  expect([written(game.target.children), rest]).toEqual([['score=0'], []]);
});

it('gives every frame its own locals, and no result before there is one', () => {
  const vm = pausedVm(
    `function Fact(n: integer): integer;
    begin if n = 1 then Fact := 1 else Fact := n * Fact(n - 1)
    end; {here}
    begin Fact(3); Fact(3) end.`,
    4,
  );
  expect([...callsOf(vm)].map((call) => [call.isRoutine, ...written(call.variables())])).toEqual([
    [true, 'n=1', 'Result=1'],
    [true, 'n=2', 'Result=?'],
    [true, 'n=3', 'Result=?'],
    [false],
  ]);
});

it('knows what a var parameter and an open array stand for', () => {
  const vm = pausedVm(`var g: array of array of record x, y: integer end; a: array[1..2] of byte;
    procedure P(var n: integer; const v: array of byte; k: integer); begin
    end; {here}
    begin SetLength(g, 3, 3); P(g[2, 1].y, a, 0) end.`);
  const [call] = callsOf(vm);
  expect(call.variables().map((own) => [own.isAlias, originalOf(own, globalsOf(vm)).at(-1)?.path])).toEqual([
    [true, 'g[2, 1].y'],
    [true, 'a'],
    [false, undefined],
  ]);
});

it.each([
  ['for var i := 1 to 3 do', 'i=2'],
  ['foreach var i in |1, 2, 3| do', 'i=2'],
])("shows a loop's own variable at its heading, and not that of the loop before: %s", (heading, shown) => {
  const loops = `for var i := 1 to 9 do Sleep(0);\n${heading} {here}\nSleep(0);\nfor var i := 7 to 8 do Sleep(0)`;
  expect(written(globalsOf(pausedVm(`begin ${loops} end.`, 3)))).toEqual([shown]);
  const [call] = callsOf(pausedVm(`procedure P; begin ${loops} end; begin P end.`, 3));
  expect(written(call.variables())).toEqual([shown]);
});
