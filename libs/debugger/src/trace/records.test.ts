import { expect, it } from 'vitest';
import { fromText } from '../testing/debug.ts';
import { TraceRecords } from './records.ts';
import { Tracer } from './tracer.ts';

function trace(source, keys) {
  const { program, inputs, execution } = fromText(source, keys);
  const tracer = new Tracer(program, execution);
  const records = new TraceRecords();
  const all = [];
  for (let outcome = 'arrived'; outcome === 'arrived';) {
    tracer.begin();
    do outcome = tracer.advance(inputs);
    while (outcome === 'going');
    all.push(...records.add(tracer.vm, tracer.take()));
  }
  return { all: [...all, ...records.flush()], state: execution.process.state() };
}
const changesOf = (source, keys) =>
  trace(source, keys).all.flatMap(({ changes }) => (Object.keys(changes).length > 0 ? changes : []));

it.each([
  ['the same value again', 'var N: integer; begin N := 0 end.', [{ n: 0 }]],
  ['a counter', 'var i: byte; begin for i := 2 downto 1 do end.', [{ i: 2 }, { i: 1 }]],
  ['Readln and Inc', 'var a, b: integer; begin Readln(a, b); Inc(b) end.', [{ a: 4, b: 5 }, { b: 6 }]],
  [
    'a dynamic grid',
    'var g: array of array of byte; begin SetLength(g, 2, 1); g[1, 0] := 3 end.',
    [{ g: [[0], [0]] }, { g: [[0], [3]] }],
  ],
  [
    'strings and sets',
    "var s: string; t: set of 1..3; begin s := 'abc'; Delete(s, 1, 1); s[1] := 'x'; Include(t, 2) end.",
    [{ s: 'abc' }, { s: 'bc' }, { s: 'xc' }, { t: [2] }],
  ],
  [
    "a var parameter that is a caller's local",
    'procedure P(var x: byte); begin x := 1 end; procedure Q; var y: byte; begin P(y) end; begin Q end.',
    [{ x: 1, y: 1 }],
  ],
  [
    'a pointer to a variable',
    'var n: byte; p: ^byte; begin p := @n; p^ := 2 end.',
    [{ p: 0 }, { n: 2, p: 2 }],
  ],
  [
    'a field set by a method',
    'type T = class v: byte; procedure M; end; procedure T.M; begin v := 1 end; var o: T; begin o := T.Create; o.M end.',
    [{ o: { v: 0 } }, { o: { v: 1 }, self: { v: 1 } }],
  ],
])('reports %s', (_, source, changes) => {
  expect(changesOf(source, 'type "4 5\\n"')).toEqual(changes);
});

it('reports every variable whose state changes, in a list too', () => {
  const { all, state } = trace(`type P = ^N; N = record v: integer; next: P end; var head, q: P; i: integer;
begin
  for i := 1 to 3 do begin New(q); q^.next := head; head := q end;
  while q <> nil do begin Inc(i); q^.v := i; q := q^.next end
end.`);
  expect(Object.assign({}, ...all.map(({ changes }) => changes))).toEqual(state);
});

it('gives what follows a return to the statement that called, and keeps the order in which they began', () => {
  const { all } = trace(`var x: integer;
function F(n: integer): integer; begin
  F := n * 2
end;
begin
  x := F(1) + F(2);
  if F(x) > 9 then
    Write(F(0))
end.`);
  expect(all.map(({ step }) => step)).toEqual(all.map((_, index) => index + 1));
  expect(all.map(({ line }) => line)).toEqual([6, 3, 4, 3, 4, 7, 3, 4, 8, 3, 4, 9]);
  expect(all[0].changes).toEqual({ x: 6 });
  expect(all[0].calls.map((call) => call.arguments)).toEqual([{ n: 1 }, { n: 2 }]);
  expect([all[1].changes, all[2].changes, all[5].condition, all[8].output]).toEqual([
    { result: 2 },
    {},
    true,
    '0',
  ]);
});

it("gives each condition as the source has it, and none for a case or the library's own", () => {
  const { all } = trace(`uses SysUtils; var n: integer;
begin
  repeat Inc(n) until n = 2;
  while (n > 1) and not (n = 5) do Dec(n);
  if n = 0 then ;
  case n of 1: Write(Trim(' a')) end
end.`);
  expect(
    all.flatMap(({ line, condition }) => (condition === undefined ? [] : `${line} ${condition}`)),
  ).toEqual(['3 false', '3 true', '4 true', '4 false', '5 false']);
});
