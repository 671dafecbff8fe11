import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

const late = (declarations, last) =>
  `${declarations} var i, n: integer; begin for i := 1 to 3000 do begin Inc(n); if i = 3000 then begin\n${last} end end end.`;

it.each([
  ['var a: array[-5..5] of byte;', 'a[i - 3006] := 1', 'index -6 is outside -5..5'],
  ['var a: array[0..5] of byte;', 'n := a[int64(i) * 4294967296]', 'index 12884901888000 is outside 0..5'],
  ['var a: array of real;', 'a[0] := i', 'index 0, but there are no elements'],
  ['var p: ^integer;', 'n := p^', 'access through nil: the object or variable was never created'],
  [
    'type T = array[0..99999999] of byte; var b: byte; p: ^T;',
    'p := @b; p^[i * 30000] := 1',
    'a pointer leads outside the memory',
  ],
  ['var s: string;', "s := 'abc'; n := Ord(s[i])", 'index 3000 is outside 1..3'],
])('fails as the interpreter does: %s %s', (declarations, last, cause) => {
  expect(compiledOutput(late(declarations, last))).toBe(`2: ${cause}`);
});

it('follows a wild pointer as the interpreter does, up to the last byte of the memory', () => {
  const source = `var p: ^int64; b: byte; sum: int64; i: integer;
    begin p := @b; for i := 1 to 10000000 do begin\nsum := sum or p^ and 0; p := Pointer(PByte(p) + 1) end end.`;
  expect(compiledOutput(source)).toBe('3: a pointer leads outside the memory');
});

it('keeps the upper bytes of characters through copies, new frames and a growing memory', () => {
  const source = `type Pair = record a, b: char end;
    function Swapped(p: Pair): Pair; begin var q: Pair; if q.a <> #0 then Print('stale'); q.a := p.b; q.b := p.a; Result := q end;
    begin var all := new List<Pair>; var p: Pair;
    for var i := 1 to 20000 do begin p.a := Chr(i < 5000 ? 65 : 1040 + i mod 32); all.Add(Swapped(p)) end;
    Print(all[0].b, all[5023].b, all.Count(x -> x.b = 'Я')) end.`;
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe('A А 469 ');
});

it.each([
  ['a character', "a.name[1] := 'Я'"],
  ['a short string', "a.name := 'Я' + k"],
  ['an insertion', "Insert('Я', a.name, 1)"],
])('copies the upper bytes at once after %s has started them', (_, widening) => {
  const source = `type Tag = record name: string[9] end; var a, b: Tag; wide := 0;
    begin a.name := 'x'; for var k := 1 to 3000 do begin if k = 2000 then ${widening}; b := a;
    if b.name[1] = 'Я' then wide += 1 end; Print(wide) end.`;
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe('1001 ');
});

it('leaves an index past the edge to the host once Turbo Pascal is let to use it again and again', () => {
  const source = `uses Graph; var a: array[1..8] of integer; i, j, sum: integer;
    begin for i := 1 to 8 do a[i] := i; for j := 1 to 400 do for i := 1 to 80 do if i < 10 then sum := sum + a[i]; Write(sum) end.`;
  expect(compiledOutput(source, { dialect: 'turbo' })).toBe('14400');
});

it('makes, copies and clears short arrays as the interpreter does', () => {
  const source = `## var total := 0; for var i := 0 to 2999 do begin
    var a := new integer[i mod 5 = 0 ? 0 : i mod 40]; var b := Arr(i, 2, 3); var c := Copy(b); var d := |'я', 'b'|; c[0] := 1;
    var pair: (integer, real); total += a.Length + b[0] - i + c.Sum + Ord(d[0] = 'я') + pair[0] end; Print(total > 21000)`;
  expect(compiledOutput(source)).toBe('True ');
});

it('puts each block where the interpreter does, through many collections', () => {
  const source = `type PNode = ^TNode; TNode = record next: PNode; hash: int64; name: string end;
    function Made(next: PNode; hash: int64): PNode; begin New(Result); Result^.next := next; Result^.hash := hash; Result^.name := Chr(65 + hash and 7) end;
    var list: PNode; i, j: integer; hash: int64;
    begin for i := 1 to 30000 do begin
      for j := 1 to 5 do hash := hash * 6364136223846793005 + 1;
      if i mod 100 = 0 then list := nil; list := Made(Made(list, hash), i) end;
    Write(list^.hash) end.`;
  expect(compiledOutput(source)).toBe('30000');
});
