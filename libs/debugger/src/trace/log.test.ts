import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { fromText, runOn } from '../testing/debug.ts';
import { STRETCH, TraceLog } from './log.ts';
import { gridOf, tabSeparated, traceTable } from './table.ts';

function tableOf(log, showsConditions = true) {
  finish(log.reach(log.session.position));
  return traceTable(log.rows, { columns: log.columns, showsConditions, showsOutput: true }, 'en');
}

function linesOf(source, columns, showsConditions) {
  const session = fromText(source);
  runOn(session);
  return gridOf(tableOf(new TraceLog(session, columns), showsConditions)).map((cells) => cells.join('|'));
}

it('picks its own columns, and finishes a statement on a row of its own after a call', () => {
  const source = `var x: integer; function F(n: integer): integer; begin F := n + 1 end;
begin x := F(1); if x = 2 then Writeln(x) end.`;
  expect(linesOf(source, [])).toEqual([
    'Step|Line|Statement|n|Result|x|Condition|Output',
    '1|2|x := F(1)|1||||',
    '2|1|F := n + 1||2|||',
    '3|2|… x := F(1)|||2||',
    '4|2|if x = 2||||yes|',
    '5|2|Writeln(x)|||||2↵',
  ]);
});

it("shows an iterator's loop and the foreach over it as it shows any other, with no condition", () => {
  const source = `## function F: sequence of integer; begin for var i := 1 to 2 do yield i end;
foreach var x in F do Print(x)`;
  expect(linesOf(source, []).slice(0, 8)).toEqual([
    'Step|Line|Statement|i|x|Condition|Output',
    '1|2|foreach var x in F||||',
    '2|1|for var i := 1 to 2|1|||',
    '3|1|yield i||1||',
    '4|2|Print(x)||||1 ',
    '5|2|foreach var x in F||||',
    '6|1|for var i := 1 to 2|2|||',
    '7|1|yield i||2||',
  ]);
});

it('shows no result before a lambda has given one', () => {
  expect(linesOf('## var n := Arr(5).Count(x -> x > 3)', []).slice(0, 3)).toEqual([
    'Step|Line|Statement|x|Result|n|Condition|Output',
    '1|1|var n := Arr(5).Count(x -> x > 3)|5||||',
    '2|1|x > 3||true|||',
  ]);
});

it('fills a chosen column only where it changes, and leaves out the rows that say nothing', () => {
  const source = `var a: array[1..2] of integer; i, other: integer;
begin for i := 1 to 2 do begin other := 1; if i > 0 then a[i] := 5 end end.`;
  expect(linesOf(source, ['I', 'a[i]', 'i > 1', 'nothing'], false).slice(1)).toEqual([
    '1|2|for i := 1 to 2|1|0|||',
    '4|2|a[i] := 5||5|||',
    '5|2|for i := 1 to 2|2|0|yes||',
    '8|2|a[i] := 5||5|||',
  ]);
});

it('shows only the written cell of a long array', () => {
  const [, row] = linesOf('var g: array[1..15, 1..15] of char; begin g[7, 9] := #88 end.', []);
  expect(row).toBe("1|1|g[7, 9] := #88|[7, 9] = 'X'||");
});

const INSERTION = `type Row = array[1..2] of integer; var a: Row = (5, 2); i: integer;
procedure Sort(var b: Row); var i, x: integer;
begin x := b[2]; i := 1; while (i >= 1) and (b[i]>x) do begin b[i + 1] := b[i]; Dec(i) end end;
begin i := 7; Sort(a) end.`;

it('gives a local a column apart from its namesake, and a var parameter none beside its variable', () => {
  expect(linesOf(INSERTION, [])[0]).toBe('Step|Line|Statement|i|x|Sort.i|a|Condition|Output');
});

it("writes a condition of the program's where it is tested, and nowhere else", () => {
  expect(linesOf(INSERTION, ['b[i] > x'], false).slice(1)).toEqual(['5|3|while (i >= 1) and (b[i]>x)|yes|']);
});

it('shows only the written cell of a small grid too, and a pointer as an arrow', () => {
  const source = `type P = ^N; N = record next: P end; var m: array[1..2, 1..2] of real; q: P;
begin m[1, 2] := 0.5; New(q); q^.next := q end.`;
  expect(linesOf(source, []).join()).toMatch(/\|\[1, 2\] = 0.5\|.*\|→ \(next: →…\)\|/);
});

it('holds the last stretch of a long run, reaches back from it, and never moves the debugger', () => {
  const session = fromText('var i: integer; begin while true do Inc(i) end.');
  const log = new TraceLog(session, ['i']);
  finish(session.seek(400_000));
  expect(tableOf(log).rows).toHaveLength(STRETCH);
  finish(log.reachBack());
  const counts = tableOf(log, false).rows.map(({ step, cells }) => step / Number(cells.get('i').text));
  expect([counts.length, new Set(counts), session.position]).toEqual([STRETCH, new Set([2]), 400_000]);
  finish(session.seek(3));
  expect(tableOf(log).rows.map(({ step }) => step)).toEqual([1, 2, 3]);
});

it('rewrites its rows when input changes the future', () => {
  const session = fromText('var n: integer; begin n := 1; Readln(n); n := n * 2 end.');
  const log = new TraceLog(session, ['n']);
  const values = () => tableOf(log).rows.map(({ cells }) => cells.get('n').text);
  function enter(digit) {
    for (const code of [`Digit${digit}`, 'Enter']) session.give({ kind: 'press', code });
    runOn(session);
  }
  runOn(session);
  expect(values()).toEqual(['1']);
  enter(3);
  expect(values()).toEqual(['1', '3', '6']);
  finish(session.seek(1));
  enter(4);
  expect(values()).toEqual(['1', '4', '8']);
});

it('keeps output from becoming a formula or a new cell in a spreadsheet', () => {
  const session = fromText("begin Write('=1+1', #9); Write(-5) end.");
  runOn(session);
  const lines = tabSeparated(tableOf(new TraceLog(session, [])))
    .trimEnd()
    .split('\n');
  expect(lines.map((line) => line.split('\t').slice(4))).toEqual([['Output'], ["'=1+1 "], ['-5']]);
});
