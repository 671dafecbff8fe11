import { describe, expect, it } from 'vitest';
import { pausedVm } from '../testing/pause.ts';
import { runSource } from '../testing/run.ts';
import { markersAt } from './markers.ts';
import { callsOf, globalsOf } from './scopes.ts';
import { jsonOf } from './statement-effects.ts';
import { watch } from './watch.ts';

const vm = pausedVm(`##
type Tree = record kids: List<Tree>; more: array of Tree; end;
type Square = class public auto property Side: real := 2; end;
function Noisy: sequence of integer; begin Print('walked'); yield 1 end;
var l := Lst(5, 6, 7);
var d := Dict(('x', 0), ('a', 1), ('b', 2)); d.Remove('x');
var far := Dict(((1, 2), LstStr('one')));
var sorted := SSet(3, 1, 2);
var hashed := HSet('pq', 'rs');
var st := new Stack<integer>(l);
var q := new Queue<integer>(l); q.Dequeue;
var chain := LLst(1, 2);
var wide: set of integer := [1000, -5];
var t := (1, 'one');
var pairs := |t|;
var o: object := 2.5;
var maybe: integer? := nil;
var big := BigInteger.Pow(10, 20);
var builder := new StringBuilder('ab');
var r := 1..3;
var lazy := Noisy.Where(x -> x > 0);
var none: List<integer> := nil;
var ring := new List<object>; ring.Add(ring);
var wood: Tree; wood.kids := new List<Tree>; wood.kids.Add(wood);
var sq := new Square;
var i := 1;
Print(l[i]) {here}`);

const global = (name) => globalsOf(vm).find((datum) => datum.name === name);

it.each([
  ['l', '[5, 6, 7]', [5, 6, 7]],
  ['d', "{'a': 1, 'b': 2}", { a: 1, b: 2 }],
  ['far', "{(1, 2): ['one']}", [[[1, 2], ['one']]]],
  ['sorted', '{1, 2, 3}', [1, 2, 3]],
  ['hashed', "{'pq', 'rs'}", ['pq', 'rs']],
  ['st', '[7, 6, 5]', [7, 6, 5]],
  ['q', '[6, 7]', [6, 7]],
  ['chain', '[1, 2]', [1, 2]],
  ['wide', '{-5, 1000}', [-5, 1000]],
  ['t', "(1, 'one')", [1, 'one']],
  ['pairs', "[(1, 'one')]", [[1, 'one']]],
  ['o', '2.5', 2.5],
  ['maybe', 'nil', null],
  ['big', '100000000000000000000', '100000000000000000000'],
  ['builder', "'ab'", 'ab'],
  ['r', '1..3', { low: 1, high: 3 }],
  ['lazy', 'sequence of integer', 'sequence of integer'],
  ['none', 'nil', null],
])('shows %s as %s', (name, text, json) => {
  expect(global(name).text).toBe(text);
  expect(watch(vm, name, 'en').text).toBe(text);
  expect(jsonOf(vm, global(name))).toEqual(json);
});

it('never walks a lazy sequence', () => {
  expect(global('lazy')).toMatchObject({ kind: 'lazy', count: 0 });
  expect(watch(vm, 'lazy.Count', 'en').error.en).toContain('computed when walked');
  expect(vm.machine.console.transcript).toBe('');
});

it('comes to an end in a list that holds itself', () => {
  expect(global('ring').text).toBe('[…]');
  expect(jsonOf(vm, global('ring'))).toEqual(['TObject']);
  expect(watch(vm, 'ring', 'en').text).toMatch(/^\[\[\[.*…/);
  expect(global('wood')).toMatchObject({
    text: '(kids: [(kids: …; more: [])]; more: [])',
    holdsReferences: false,
  });
});

it('shows an auto property under its own name', () => {
  expect(global('sq').target.text).toBe('(Side: 2)');
  expect(jsonOf(vm, global('sq'))).toEqual({ side: 2 });
});

it('gives each element a path that a watch takes', () => {
  const parts = ['l', 'd', 'far', 'sorted', 'st', 'q', 'chain', 'wide', 't'].flatMap(
    (name) => global(name).children,
  );
  expect(parts.map(({ path }) => watch(vm, path, 'en').value?.identity)).toEqual(
    parts.map(({ identity }) => identity),
  );
});

it('marks the place in a list that a variable stands for', () => {
  expect(markersAt(vm)).toEqual([{ name: 'i', array: global('l').identity, dimension: 0, place: 1 }]);
});

it.each([
  ['l[i] + l[^1]', '13'],
  ['l.Count() * d.Count', '6'],
  ["d['b']", '2'],
  ['far[(1, 2)][0].Length', '3'],
  ['t[0] + pairs[0].Item1', '2'],
  ["('rs' in hashed) and (4 not in sorted) and d.ContainsKey('a') and wide.Contains(-5)", 'true'],
  ['st.Peek - q.Peek', '1'],
  ['(l.Count > 3) and (l[3] > 0)', 'false'],
  ['l[3]', '⚠ index 3 is outside 0..2'],
  ["d['x']", '⚠ the dictionary has no such key'],
])('watches %s', (source, text) => {
  expect(watch(vm, source, 'en').text).toBe(text);
});

it.each([
  'none[0]',
  'none.Count',
  'l.Sum',
  'l.Add(1)',
  'l[1:]',
  'l.Where(x -> x > 0)',
  'big + 1',
  'Noisy',
  '(1, 2)',
  'new List<real>',
])('refuses to watch %s', (source) => {
  expect(watch(vm, source, 'en').error).toBeDefined();
  expect(global('l').count).toBe(3);
});

it.each([
  'l.Sum',
  'l.Sum()',
  'l[1:]',
  'l?[1:9]',
  "'abc'[1:]",
  'l.Where(x -> x > 0)',
  'l.First + 1',
  'i.IsEven',
])('says that %s would have to run code', (source) =>
  expect(watch(vm, source, 'en').error.en).toContain('a watch runs no code'),
);

it("still suggests a method for a watch's misspelt one", () => {
  expect(watch(vm, 'l.Coutn', 'en').error.en).toContain('"Count"');
});

const shown = (paused) =>
  [...callsOf(paused)].map((call) =>
    [call.name, ...call.variables().map(({ name, text }) => `${name}=${text}`)].join(' '),
  );

describe('a lambda', () => {
  const source = `function Above(limit, unused: integer): integer -> boolean;
    begin
      Result := x ->
        x > limit {here}
    end;
    begin Arr(4).Where(Above(3, 0)).Print end.`;

  it('goes by its text, and shows what it has captured from a call that has returned', () => {
    const paused = pausedVm(source);
    expect(shown(paused)).toEqual(['(x -> x > limit) x=4 Result=? limit=3', 'a.pas']);
    expect(watch(paused, 'x - limit', 'en').text).toBe('1');
    expect(watch(paused, 'unused', 'en').error.en).toBe('"unused" is gone: the lambda did not capture it');
  });

  it('lets a watch see the rest of a routine that is still running', () => {
    const paused = pausedVm(`procedure P(k: integer); begin Arr(4).ForEach(x ->
      Print(x)) {here}
      end; begin P(9) end.`);
    expect(watch(paused, 'k + x', 'en').text).toBe('13');
  });

  it('shows the variables of the round that made it, and the parts of an unpacked parameter', () => {
    const paused = pausedVm(`## var all := new List<((integer, integer)) -> integer>;
      foreach var p in |1, 2| do all.Add(\\(a, b) ->
        a + p); {here}
      Print(all[0]((5, 6)))`);
    expect(shown(paused)[0]).toBe('(\\(a, b) -> a + p) Result=? a=5 b=6 p=1');
  });

  it('is named in the report of an error, with its values', () => {
    const { details } = runSource(`procedure P(l: List<integer>; k: integer);
      begin l.Select(x ->
        x div k).Print end;
      begin P(Lst(1, 2), 0) end.`).process.failure;
    expect(details.slice(1, 4).map(({ en }) => en)).toEqual([
      'where x = 1, k = 0',
      'in (x -> x div k)(x = 1), a.pas:3',
      'in P(l = [1, 2], k = 0), a.pas:2',
    ]);
  });
});

it("shows an iterator's parameters and variables as they are after a yield", () => {
  const source = `function Down(from, unused: integer): sequence of integer;
    begin
      var sum := 0;
      for var i := from downto 1 do begin sum += i;
        yield sum end {here}
    end;
    begin Down(5, 8).Print end.`;
  const paused = pausedVm(source, 2);
  expect(shown(paused)).toEqual(['Down from=5 unused=8 sum=9 i=4', 'a.pas']);
  expect([...callsOf(paused)][0].parameterCount).toBe(2);
  expect(watch(paused, 'sum + i', 'en').text).toBe('13');
});

it('names a lambda inside an interpolated string, and quotes its line in an error', () => {
  const line = "Print($'sum {Arr(1).Sum(x -> x div k)}')";
  const { details } = runSource(`## var k := 0;\n${line}`).process.failure;
  expect(details.slice(0, 3).map(({ en }) => en)).toEqual([
    line,
    'where x = 1, k = 0',
    'in (x -> x div k)(x = 1), a.pas:2',
  ]);
});
