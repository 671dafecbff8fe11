import { describe, expect, it } from 'vitest';
import { outputOf, runSource } from '../testing/run.ts';

/** Makes enough garbage, of blocks and of strings, for several collections. */
const CHURN = `procedure Churn;
  var i: integer; a: array of int64; s: string;
  begin for i := 1 to 300 do begin a := nil; SetLength(a, 500); FillChar(a[0], 8, 255); s := StringOfChar('#', 2000 + i) end end;`;

describe('the collector', () => {
  it('does not let the environments of one call after another keep each other alive', () => {
    const run = runSource('## Print(Range(1, 20000).Count(n -> n.ToString.Sum(c -> c.ToDigit) = 30))');
    expect(run.machine.console.transcript).toBe('204 ');
    expect(run.process.vm.ram.bytes.length).toBeLessThan(1_000_000);
  });

  it('gives out large blocks that are clear, in old memory and in new', () => {
    const source = `var a, last: array of int64; size, i, dirty: integer;
      begin size := 3000; while size < 400000 do begin
        last := a; a := nil; SetLength(a, size);
        for i := 0 to size - 1 do if a[i] <> 0 then Inc(dirty);
        FillChar(a[0], 8 * size, 1); size := size * 3 div 2 end; Write(dirty) end.`;
    expect(outputOf(source)).toBe('0');
  });

  it.each([
    [
      'a list of records with strings',
      `type P = ^R; R = record s: string; next: P end; var head, q: P; i: integer; ${CHURN}
      begin for i := 1 to 3 do begin New(q); Str(i * 11, q^.s); q^.next := head; head := q; Churn end;
      q := head; head := nil; while q <> nil do begin Churn; Write(q^.s); q := q^.next end end.`,
      '332211',
    ],
    [
      "a packed record's references, which lie off the grid",
      `type R = packed record b: byte; s: string; a: array of integer end; var p: ^R; ${CHURN}
      begin New(p); Str(12, p^.s); SetLength(p^.a, 2); p^.a[1] := 7; Churn; Write(p^.s, p^.a[1]) end.`,
      '127',
    ],
    [
      'an array of strings alone, and one of records with a string and an array',
      `var names: array of string; rows: array of record s: string; a: array of byte end; ${CHURN}
      begin SetLength(names, 2); SetLength(rows, 1); Str(15, names[1]); Str(16, rows[0].s);
      SetLength(rows[0].a, 1); rows[0].a[0] := 7; Churn; Write(names[1], rows[0].s, rows[0].a[0]) end.`,
      '15167',
    ],
    [
      'an array that only a var parameter points into',
      `var a: array of integer; ${CHURN} procedure P(var x: integer); begin a := nil; Churn; Write(x) end;
      begin SetLength(a, 900); a[800] := 5; P(a[800]) end.`,
      '5',
    ],
    [
      'an object that is kept as an integer',
      `type T = class s: string end; var tag: integer; ${CHURN}
      procedure Make; var o: T; begin o := T.Create; Str(42, o.s); tag := integer(o) end;
      begin Make; Churn; Write(T(tag).s) end.`,
      '42',
    ],
    [
      'the halves of an expression, and a wide integer and a set, across a call',
      `var n: int64; c: set of char; ${CHURN} function F(k: integer): string; begin Churn; Str(k, Result) end;
      begin n := 3000000000; n := n * n; c := ['a'..Chr(99)]; Write(F(1) + F(2) + F(3), ' ', n, 'b' in c) end.`,
      '123 9000000000000000000TRUE',
    ],
    [
      'the strings of frames in every segment of a deep stack',
      `${CHURN} function Down(n: integer): integer; var s: string;
      begin Str(n, s); if n = 0 then begin Churn; Exit(0) end; Result := Down(n - 1) + Length(s) end;
      begin Write(Down(9999)) end.`,
      '38889',
    ],
    [
      'characters beyond the code page, in bytes',
      `var a: array of char; s: string[5]; ${CHURN}
      begin SetLength(a, 1); s := 'π√'; a[0] := s[2]; Churn; SetLength(a, 50000); Write(s, a[0], Ord(a[1])) end.`,
      'π√√0',
    ],
  ])('keeps %s', (_, source, output) => expect(outputOf(source)).toBe(output));

  it('does not go through the strings that are kept each time that small blocks fill the heap', () => {
    const { vm } = runSource(`var kept: array[1..1000] of string; p: ^real; i: integer;
      begin for i := 1 to 1000 do kept[i] := IntToStr(i); for i := 1 to 1000000 do New(p) end.`).process;
    expect([vm.halted, vm.ram.handles.sweeps]).toEqual([true, 1]);
  });

  it("leaves a memory of 64 MB of blocks, and their garbage, within the debugger's history", () => {
    const { vm } = runSource(`var rows: array[0..63] of array of byte; i: integer;
      begin for i := 0 to 299 do begin rows[i mod 64] := nil; SetLength(rows[i mod 64], 1000000) end end.`).process;
    expect([vm.halted, Math.round(vm.ram.bytes.length / 2 ** 20)]).toEqual([true, 170]);
  });

  it('reuses what a program has dropped', () => {
    const { vm } = runSource(`var i: integer; ${CHURN} begin for i := 1 to 50 do Churn end.`).process;
    expect([vm.halted, vm.ram.bytes.length < 2 ** 20, vm.ram.handles.count < 1000]).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe('the one limit on memory', () => {
  const failureOf = (source) => {
    const run = runSource(source);
    run.settle(60_000);
    const { line, phrase } = run.process.failure;
    return `${line}: ${phrase.en}`;
  };

  it.each([
    [
      'the strings of an endless recursion',
      "procedure Gen(s: string);\nbegin if Pos('b', s) = 0 then Gen(s + 'a') end;\nbegin Gen('') end.",
    ],
    [
      'many strings',
      "var a: array[1..100000] of string; s: string; i: integer;\nbegin for i := 1 to 100000 do begin s := s + 'x'; a[i] := UpperCase(s) end end.",
    ],
    [
      'the heap',
      'type P = ^R; R = record next: P; a: array[1..9000] of real end; var h, q: P;\nbegin try repeat New(q); q^.next := h; h := q until False except end end.',
    ],
    [
      'pictures beside data',
      'uses GraphABC; var a: array of byte;\nbegin SetLength(a, 170000000); CreatePicture(4000, 4000); CreatePicture(100, 100) end.',
    ],
    [
      'open files',
      "var f: array[1..900] of text; i: integer; s: string;\nbegin s := StringOfChar('x', 4000000); for i := 1 to 900 do begin Rewrite(f[i], IntToStr(i)); Write(f[i], s) end end.",
    ],
  ])('covers %s', (_, source) => expect(failureOf(source)).toBe('2: out of memory: the limit is 200 MB'));

  it('lets a program use nearly all of it', () => {
    const source =
      'var a: array of real; begin SetLength(a, 24000000); a[High(a)] := 1; Write(a[High(a)]:0:0) end.';
    expect(outputOf(source)).toBe('1');
  });

  it('lets a routine with a few locals recurse a million deep', () => {
    const source = `function Sum(n: integer): int64; var a, b, c: integer;
      begin if n = 0 then Sum := 0 else Sum := n + Sum(n - 1) end; begin Write(Sum(1000000)) end.`;
    expect(outputOf(source)).toBe('500000500000');
  });

  it('cuts the state short where many variables share one long string', () => {
    const { process } = runSource(
      "var a: array[1..1000] of string; i: integer; begin a[1] := StringOfChar('x', 5000000); for i := 2 to 1000 do a[i] := a[1] end.",
    );
    expect(process.state().a).toHaveLength(7);
  });
});

it('does not take each search in a string that was built by appending for a new string', () => {
  const source = `var s: string; i, place: integer; begin for i := 1 to 20000 do s := s + 'abcdeabcde';
    for i := 1 to 300 do place := Pos('a', s, place + 1); Write(place) end.`;
  const { machine, process } = runSource(source);
  expect(machine.console.transcript).toBe('1496');
  expect(process.vm.ram.handles.sweeps).toBeLessThan(30);
});
