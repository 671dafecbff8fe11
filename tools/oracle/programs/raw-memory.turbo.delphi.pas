//// untyped parameters
type TBytes = array[0..99] of byte;
var a: array[1..4] of word; w: word; l: longint; s: string[9];
function Total(const x; size: word): longint;
var i: word; t: longint;
begin t := 0; for i := 0 to size - 1 do t := t + TBytes(x)[i]; Total := t end;
procedure Exchange(var x, y; size: word);
var p: TBytes absolute x; q: TBytes absolute y; i: word; b: byte;
begin for i := 0 to size - 1 do begin b := p[i]; p[i] := q[i]; q[i] := b end end;
procedure Wipe(var x; size: word); begin FillChar(x, size, 1) end;
procedure PassOn(var x); begin Wipe(x, 2); Inc(word(x)) end;
begin
  w := $0102; l := -1; writeln(Total(w, 2), ' ', Total(l, 4));
  a[1] := 1; a[2] := 2; a[3] := 3; a[4] := 4; Exchange(a[1], a[3], 4); writeln(a[1], a[2], a[3], a[4]);
  PassOn(w); writeln(w);
  s := 'abcd'; Exchange(s[1], s[3], 2); writeln(s)
end.
//// move and fill
var a: array[1..8] of byte; i: integer; s, t: string; c: array[1..5] of char; m: array[1..2, 1..2] of integer;
procedure Show; var i: integer; begin for i := 1 to 8 do write(a[i]); writeln end;
begin
  for i := 1 to 8 do a[i] := i;
  Move(a[1], a[3], 4); Show; Move(a[4], a[1], 4); Show; Move(a[1], a[2], 0); FillChar(a[2], 3, 9); Show;
  s := 'привет'; t := '......'; Move(s[2], t[3], 3); writeln(t, ' ', s);
  FillChar(t[2], 2, '*'); writeln(t);
  Move(s[1], c, 5); writeln(c); c := 'hello'; Move(c, s[2], 5); writeln(s);
  FillChar(m[1, 1], SizeOf(m), 255); writeln(m[2, 2])
end.
//// variants
type
  TNumber = record case byte of 0: (whole: longint); 1: (low, high: word); 2: (bytes: array[0..3] of byte) end;
  TShape = record
    name: string[3];
    case kind: (circle, box) of
      circle: (radius: longint);
      box: (width: word; case boolean of true: (height: word); false: (a, b: byte))
  end;
  THalves = record lo, hi: byte end;
var n: TNumber; s, t: TShape; f: file of TShape; w: word;
begin
  n.whole := $01020304; writeln(n.low, ' ', n.high, ' ', n.bytes[3], ' ', SizeOf(n), ' ', SizeOf(s));
  s.name := 'box'; s.kind := box; s.width := 1; s.a := 2; s.b := 1; writeln(s.height, ' ', s.radius);
  assign(f, 's.dat'); rewrite(f); write(f, s); reset(f); read(f, t); close(f); writeln(t.name, t.radius);
  w := $1234; THalves(w).hi := 1; writeln(w, ' ', THalves(w).lo, ' ', longint(n))
end.
//// absolute
var s: string[20]; size: byte absolute s; l: longint; halves: array[0..1] of word absolute l;
function Low8(x: word): byte; var b: byte absolute x; begin Low8 := b end;
begin s := 'hello'; writeln(size); size := 2; writeln(s); l := 65537; Inc(halves[1]); writeln(l, ' ', Low8(513)) end.
//// pointers
type TRow = array[1..1000] of longint; PWord = ^word;
var row: ^TRow; p: pointer; w: PWord; b: ^byte; i: integer; l: longint;
begin
  GetMem(row, 5 * SizeOf(longint)); for i := 1 to 5 do row^[i] := i * i;
  GetMem(p, 20); Move(row^, p^, 20); FreeMem(row, 20);
  w := p; Inc(w, 4); writeln(w^, ' ', TRow(p^)[5]); Dec(w, 2); writeln(w^); FreeMem(p, 20);
  l := $0A0B; b := @l; writeln(b^, ' ', PWord(b)^); b := Addr(l); Inc(b); writeln(b^)
end.
//// an array of one element over a longer block
type Row = array[1..1] of longint; PRow = ^Row; Rows = array[0..0] of PRow;
  Counted = record count: longint; items: array[0..0] of word end;
var m: ^Rows; c: ^Counted; i, j, sum: integer;
begin
  GetMem(m, 3 * SizeOf(PRow));
  for i := 0 to 2 do begin GetMem(m^[i], 4 * SizeOf(longint)); for j := 1 to 4 do m^[i]^[j] := i * 10 + j end;
  sum := 0;
  for i := 0 to 2 do for j := 1 to 4 do Inc(sum, m^[i]^[j] * j);
  GetMem(c, SizeOf(Counted) + 20);
  with c^ do for i := 0 to 9 do items[i] := i * i;
  i := 7;
  WriteLn(sum, ' ', c^.items[i], ' ', c^.items[0])
end.
//// gaps between fields
type Header = record sign: array[0..1] of char; size: longint; flag: byte; width: word end;
var h: Header; raw: array[0..15] of byte; i: integer;
begin
  for i := 0 to 15 do raw[i] := i;
  Move(raw, h, SizeOf(h));
  WriteLn(SizeOf(h), ' ', h.size, ' ', h.flag, ' ', h.width)
end.
//// InOutRes
var f: text; seen: integer;
begin
  {$I-} Assign(f, 'none.txt'); Reset(f); seen := InOutRes + InOutRes;
  InOutRes := 0; WriteLn(seen, ' ', IOResult);
  InOutRes := 5; seen := IOResult; WriteLn(seen)
end.
//// pchar
const greeting: PChar = 'hello';
var p, q: PChar; buffer: array[0..9] of char; s: string;
function Count(p: PChar): integer; var q: PChar; begin q := p; while q^ <> #0 do Inc(q); Count := q - p end;
begin
  p := greeting; q := p + 2; writeln(q, ' ', p[1], ' ', Count(p), ' ', q > p, ' ', (q - 1)^);
  buffer := 'abc'; p := buffer; p[1] := 'X'; writeln(p, ' ', Count(buffer), ' ', Count('four'));
  SetString(s, p, 2); writeln(s); p := @buffer[2]; writeln(p)
end.
//// blocks
var f: file; a: array[1..300] of byte; i: integer; n: word; s: string[5];
begin
  for i := 1 to 300 do a[i] := i mod 256;
  assign(f, 'b.bin'); rewrite(f); BlockWrite(f, a, 2, n); writeln(n, ' ', FileSize(f)); close(f);
  reset(f, 100); writeln(FileSize(f)); BlockRead(f, a, 3, n); writeln(n); close(f);
  reset(f, 1); Seek(f, 64); s := '.....'; BlockRead(f, s[2], 3); writeln(s, FilePos(f), Eof(f));
  Seek(f, 250); {$I-} BlockRead(f, a, 10); {$I+} writeln(IOResult); close(f)
end.
//// the console by no name
var f: text;
begin assign(f, ''); rewrite(f); writeln(f, 'here'); close(f) end.
//// control characters and old brackets
var a: array(.1..2.) of integer;
begin a(.2.) := Ord(^G); writeln(a[2], ' ', Length('a'^M^J'b'), ' ', Ord(^[)) end.
//// comp and currency
var c: comp; m: currency;
begin c := 2.6; m := 1.23456; writeln(c:0:0, ' ', m * 2:0:5); c := c / 2; writeln(c:0:0) end.

//// casts on the left
type TSuit = (clubs, hearts); PByte = ^byte;
var c: char; b: byte; s: TSuit; i: smallint; p: pointer; a: array[1..2] of byte;
procedure Twice(var x: byte); begin x := x * 2 end;
begin
  byte(c) := 33; Inc(byte(c)); Twice(byte(c)); char(b) := 'a'; byte(s) := 1; word(i) := 65535;
  a[2] := 9; p := @a; Inc(PByte(p)); writeln(c, b, Ord(s), i, PByte(p)^)
end.
