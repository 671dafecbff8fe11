import { deepCopy } from 'pc2005/machine';
import { watch } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { Debugger } from './debugger.ts';
import { History } from './history.ts';
import { fromText } from './testing/debug.ts';

const MEGABYTE = 2 ** 20;
const STIRRING = `var a: array[0..299999] of integer; i: integer;
  begin while True do for i := 0 to 299999 do a[i] := a[i] + i end.`;
const ON_AND_ON = Object.assign(() => false, { landmarks: () => [] });

function withBudget(text, bytes) {
  const { program, header } = fromText(text);
  return new Debugger(program, header, [], new History(bytes));
}

it('keeps within its budget, with a snapshot close behind a stopped run and others all the way', () => {
  const session = withBudget(STIRRING, 14 * MEGABYTE);
  finish(session.forward(ON_AND_ON, 10_000));
  const { history, position } = session;
  expect(history.bytes).toBeLessThanOrEqual(14 * MEGABYTE);
  expect(position - history.before(position - 1).steps).toBeLessThan(position / 20);
  expect(history.before(position / 2).steps).toBeGreaterThan(0);
});

it('keeps nothing that is larger than its budget, and still goes back', () => {
  const session = withBudget(STIRRING, MEGABYTE);
  for (const position of [700_000, 699_999]) finish(session.seek(position));
  expect(session.history.before(Infinity)).toBeUndefined();
  expect(session.position).toBe(699_999);
});

it('leaves a snapshot just short of where a seek ends', () => {
  const session = fromText(STIRRING);
  finish(session.seek(1_000_000));
  expect(1_000_000 - session.history.before(999_999).steps).toBeLessThanOrEqual(5001);
});

it('still finds and forgets snapshots by a test of their runs, as the first release did', () => {
  const session = fromText(STIRRING);
  for (const position of [100_000, 200_000]) finish(session.seek(position));
  const { history } = session;
  const found = history.latest(({ steps }) => steps < 100_000);
  expect([found.steps, found.process.state().a[7]]).toEqual([history.before(100_000).steps, 7]);
  history.forget(({ steps }) => steps > 100_000);
  expect(history.latest(() => true).steps).toBe(found.steps);
});

it.each([
  ['narrow', "'z'"],
  ['wide', "'√'"],
])('restores %s characters and strings into the memory that compiled code has used', (_, letter) => {
  const text = `{$mode pabcnet} var c: array[0..1199999] of char; i, round, sum: integer; s: string; grown: array of integer;
    begin
      c[0] := ${letter};
      for round := 1 to 4 do begin
        s := IntToStr(round * 1111) + 'abc';
        if round = 4 then SetLength(grown, 500000);
        for i := 0 to 1199999 do begin sum := (sum + Ord(c[i]) + Ord(s[i mod 7 + 1])) mod 9973; c[i] := s[i mod 7 + 1] end;
        c[round] := ${letter}
      end;
      WriteLn(sum)
    end.`;
  const session = fromText(text);
  finish(session.forward(ON_AND_ON));
  const { transcript } = session.execution.machine.console;
  finish(session.seek(9_000_000));
  const { bytes, upperBytes } = deepCopy(session.vm.ram).value;
  const { buffer } = session.vm.ram.bytes;
  for (const position of [5_000_000, 9_000_000]) finish(session.seek(position));
  const { ram } = session.vm;
  expect(ram.bytes.buffer === buffer).toBe(true);
  expect(Buffer.compare(ram.upperBytes ?? bytes, upperBytes ?? bytes)).toBe(0);
  expect(Buffer.compare(ram.bytes.subarray(0, 1_200_000), bytes.subarray(0, 1_200_000))).toBe(0);
  finish(session.seek(5_000_000));
  session.history.forgetFrom(5_000_000);
  finish(session.forward(ON_AND_ON));
  expect(session.execution.machine.console.transcript).toBe(transcript);
});

it('keeps the latest snapshot when there is room for only one', () => {
  const session = withBudget(STIRRING, 3 * MEGABYTE);
  for (const position of [1_000_000, 3_000_000]) finish(session.seek(position));
  const { history } = session;
  expect([history.before(Infinity).steps, history.before(2_000_000)]).toEqual([2_994_999, undefined]);
  expect(history.bytes).toBeLessThanOrEqual(3 * MEGABYTE);
  finish(session.seek(2_999_999));
  expect(session.execution.process.state().a[7]).toBe(35);
});

it('finds the memory for a large snapshot a few megabytes at a time', () => {
  const session = fromText(`var a: array[0..4999999] of integer; i: integer;
    begin FillChar(a, SizeOf(a), 7); while True do Inc(i) end.`);
  let most = 0;
  let last = 0;
  for (const seeking = session.seek(100_000); !seeking.next().done; last = session.history.bytes)
    most = Math.max(most, session.history.bytes - last);
  expect(Math.max(most, session.history.bytes - last)).toBeLessThan(10 * MEGABYTE);
  expect(session.history.before(Infinity).writtenBytes).toBeGreaterThan(19 * MEGABYTE);
});

it('restores many strings over those of a later and of an earlier moment', () => {
  const text = `uses SysUtils; var a: array[1..150000] of string; i, round: integer;
    begin for round := 1 to 3 do for i := 1 to 150000 do a[i] := IntToStr(round) + '-' + IntToStr(i) end.`;
  const session = fromText(text);
  const after = (position) => {
    finish(session.seek(position));
    return ['a[1]', 'a[99999]', 'a[150000]']
      .map((source) => watch(session.vm, source, 'en').value.text)
      .join();
  };
  expect([850_000, 550_000, 549_999, 250_000, 850_000].map(after)).toEqual([
    "'3-1','3-99999','2-150000'",
    "'2-1','2-99999','1-150000'",
    "'2-1','2-99999','1-150000'",
    "'1-1','1-99999',''",
    "'3-1','3-99999','2-150000'",
  ]);
});

it('gives a copy of its own that the debugger does not write over', () => {
  const session = fromText(STIRRING);
  finish(session.seek(1_000_000));
  const copy = finish(session.copyBefore(1_000_000));
  for (const position of [3_000_000, 999_999, 2_000_000]) finish(session.seek(position));
  expect([copy.steps, copy.process.state().a[7]]).toEqual([994_999, 14]);
});

it('comes to rest just past a new snapshot, with its last statement observed', () => {
  const session = fromText(STIRRING);
  finish(session.forward(ON_AND_ON, 333));
  const stopped = session.position;
  expect(finish(session.comeToRest(ON_AND_ON))).toBe(false);
  expect([session.history.before(session.position - 1).steps, session.position - stopped]).toEqual([
    stopped,
    10_000,
  ]);
  expect(session.done.line).toBe(2);
});
