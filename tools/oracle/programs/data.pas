//// enumerations
type Day = (Mon, Tue, Wed); var d: Day; begin for d := Low(Day) to High(Day) do Write(d, Ord(d), ' '); WriteLn(Succ(Mon), Day(2), Mon < Wed, Tue:5, '|') end.
//// arrays indexed by other types
type Hue = (Red, Green); var a: array[Hue, boolean, 'a'..'b'] of integer; begin a[Green, True, 'b'] := 7; WriteLn(a[Green][True]['b'], a[Red, False, 'a']) end.
//// negative bounds
var a: array[-2..2] of integer; i: integer; begin for i := Low(a) to High(a) do a[i] := i * i; for i in a do Write(i) end.
//// arrays are values
type T = array[1..3] of string; var a, b: T; begin a[1] := 'x'; b := a; b[1] := 'y'; WriteLn(a[1], b[1]) end.
//// large arrays are values
type T = array[1..500] of integer; var a, b: T; procedure Spoil(x: T); begin x[500] := 0 end; begin a[500] := 9; b := a; Spoil(b); WriteLn(b[500]) end.
//// rows of a matrix
type Row = array[1..2] of integer; var m: array[1..2] of Row; t: Row;
begin m[1, 1] := 1; m[2, 2] := 4; t := m[1]; m[1] := m[2]; m[2] := t; WriteLn(m[1, 2], m[2, 1]) end.
//// typed constants
type P = record x, y: integer end; const Ps: array[1..2] of P = ((x: 1; y: 2), (x: 3; y: 4)); G: array[0..1, 0..1] of char = (('a', 'b'), ('c', 'd'));
begin WriteLn(Ps[2].x, Ps[1].y, G[1, 0]) end.
//// a typed constant keeps its value
{$J+} procedure Count; const n: integer = 0; begin Inc(n); Write(n) end; begin Count; Count; Count end.
//// initialised variables
var n: integer = 5; s: string = 'go'; a: array[1..2] of real = (1, 2.5); begin WriteLn(n, s, a[2]:4:1) end.
//// records are values
type R = record n: integer; inner: record s: string end end; var a, b: R; begin a.inner.s := 'a'; b := a; b.inner.s := 'b'; WriteLn(a.inner.s, b.inner.s) end.
//// with
type R = record x, y: integer end; var a: array[1..2] of R; i, x: integer; begin i := 1; x := 9; with a[i] do begin i := 2; x := 5; y := x + 1 end; WriteLn(a[1].y, a[2].y, x) end.
//// with several records
var a: record x, y: integer end; b: record y: integer end; begin with a, b do begin x := 1; y := 2 end; WriteLn(a.x, a.y, b.y) end.
//// variant records
type Shape = record case round: boolean of True: (r: integer); False: (w, h: integer) end; var s: Shape;
begin s.round := False; s.w := 2; s.h := 3; if not s.round then WriteLn(s.w * s.h) end.
//// set operators
var a, b: set of 1..9; procedure Show(s: integer); begin Write(s) end; var i: integer;
begin a := [1..4]; b := [3, 4, 7]; for i in a + b do Show(i); Write(' '); for i in a * b do Show(i); Write(' '); for i in a - b do Show(i) end.
//// set comparisons
var a: set of char; begin a := ['a', 'b']; WriteLn(a = ['b', 'a'], a <> [], a <= ['a'..'z'], a >= ['c'], 'c' in a) end.
//// Include and Exclude
type Hue = (Red, Green, Blue); var s: set of Hue; h: Hue; begin s := []; Include(s, Blue); Include(s, Red); Exclude(s, Blue); for h := Red to Blue do Write(h in s) end.
//// a sieve in a set
var s: set of byte; i, j: integer; begin s := [2..100]; for i := 2 to 100 do if i in s then begin Write(i, ' '); for j := 2 to 100 div i do s := s - [i * j] end end.
//// sets from variables
const Vowels = ['a', 'e']; var a, b: byte; s: set of byte; begin a := 3; b := 5; s := [a..b, 7]; WriteLn(4 in s, 6 in s, 7 in s, 'e' in Vowels) end.
//// dynamic arrays share until resized
var a, b: array of integer; begin SetLength(a, 2); b := a; b[0] := 1; Write(a[0]); SetLength(b, 3); b[0] := 2; WriteLn(a[0], b[2], High(b), Length(a)) end.
//// an empty dynamic array
var a: array of string; begin Write(Length(a), High(a), a = nil); SetLength(a, 1); Write('[', a[0], ']'); a := nil; WriteLn(Length(a)) end.
//// a jagged array
var t: array of array of integer; i, j: integer;
begin SetLength(t, 6); for i := 0 to 5 do begin SetLength(t[i], i + 1); for j := 0 to i do
  if (j = 0) or (j = i) then t[i, j] := 1 else t[i, j] := t[i - 1, j - 1] + t[i - 1][j] end; for j in t[5] do Write(j, ' ') end.
//// SetLength in two dimensions
var m: array of array of real; begin SetLength(m, 2, 3); m[1, 2] := 1.5; WriteLn(Length(m[0]), m[0, 2]:4:1, m[1, 2]:4:1) end.
//// Copy of a dynamic array
var a, b: array of integer; begin a := [1, 2, 3, 4]; b := Copy(a, 1, 2); b[0] := 9; WriteLn(Length(b), a[1], b[1], Length(Copy(a))) end.
//// a growing array of records
type R = record n: integer; s: string end; var a: array of R; i: integer;
begin for i := 1 to 300 do begin SetLength(a, i); a[i - 1].n := i; a[i - 1].s := Chr(65 + i mod 26) end; WriteLn(a[0].s, a[150].s, a[299].n) end.
//// a linked list
type P = ^Node; Node = record v: integer; next: P end; var head, q: P; i: integer;
begin for i := 1 to 4 do begin New(q); q^.v := i; q^.next := head; head := q end; while head <> nil do begin q := head; Write(q.v); head := q^.next; Dispose(q) end end.
//// a search tree
type P = ^Node; Node = record v: integer; l, r: P end; var root: P; i: integer;
procedure Add(var t: P; v: integer); begin if t = nil then begin New(t); t^.v := v; t^.l := nil; t^.r := nil end else if v < t^.v then Add(t^.l, v) else Add(t^.r, v) end;
procedure Walk(t: P); begin if Assigned(t) then begin Walk(t^.l); Write(t^.v, ' '); Walk(t^.r) end end;
begin for i := 1 to 10 do Add(root, i * 7 mod 11); Walk(root) end.
//// live data survives heavy allocation
type P = ^Node; Node = record s: string; next: P; a: array of integer end; var keep, q: P; i, sum: integer;
begin for i := 1 to 50000 do begin New(q); SetLength(q^.a, 1 + i mod 9); q^.a[0] := i; q^.s := 'x';
  if i mod 100 = 0 then begin q^.next := keep; keep := q end else Dispose(q) end;
  while keep <> nil do begin sum := sum + keep^.a[0] + Length(keep^.s); keep := keep^.next end; WriteLn(sum) end.
//// addresses
var a: array[1..3] of integer; p: ^integer; u: pointer; begin p := @a[2]; p^ := 5; Inc(p^); u := p; WriteLn(a[2], u = @a[2], u = nil) end.
//// a pointer to an array
type T = array[1..3] of string; var p: ^T; begin New(p); p^[2] := 'in'; WriteLn(p^[2]); Dispose(p) end.
//// FillChar
var a: array[1..3] of word; f: array[1..2] of boolean; i: array[1..2] of integer;
begin FillChar(a, SizeOf(a), 1); FillChar(f, SizeOf(f), True); FillChar(i, SizeOf(i), 255); WriteLn(a[3], f[2], i[1]) end.
//// quicksort
var a: array[0..19] of integer; i: integer;
procedure Sort(l, r: integer); var i, j, m, t: integer; begin i := l; j := r; m := a[(l + r) div 2];
  repeat while a[i] < m do Inc(i); while a[j] > m do Dec(j); if i <= j then begin t := a[i]; a[i] := a[j]; a[j] := t; Inc(i); Dec(j) end until i > j;
  if l < j then Sort(l, j); if i < r then Sort(i, r) end;
begin for i := 0 to 19 do a[i] := i * 37 mod 23; Sort(0, 19); for i in a do Write(i:3) end.
//// a long factorial
var d: array[0..99] of byte; n, i, carry, top: integer;
begin d[0] := 1; for n := 2 to 50 do begin carry := 0; for i := 0 to 99 do begin carry := carry + d[i] * n; d[i] := carry mod 10; carry := carry div 10; if d[i] > 0 then top := i end end;
  for i := top downto 0 do Write(d[i]) end.
