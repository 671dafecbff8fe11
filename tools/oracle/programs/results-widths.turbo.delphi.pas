//// Hi and Lo halve their argument's type
var b: byte; i: integer; w: word; l: longint; q: int64; s: shortint; m: smallint;
begin
  b := $AB; i := $1234; w := $ABCD; l := $12345678; q := $123456789ABCDEF0; s := -2; m := -2;
  WriteLn(Hi(b), ' ', Lo(b), ' ', Hi(i), ' ', Lo(i), ' ', Hi(w), ' ', Lo(w), ' ', Hi(l), ' ', Lo(l));
  WriteLn(Hi(q), ' ', Lo(q), ' ', Hi(s), ' ', Lo(s), ' ', Hi(m), ' ', Lo(m));
  l := -2; WriteLn(Hi(l), ' ', Lo(l))
end.
//// Hi and Lo of constants
begin WriteLn(Hi($1234), ' ', Lo($1234), ' ', Hi($ABCD), ' ', Hi($12345678), ' ', Lo($12345678), ' ', Hi(200), ' ', Lo(200), ' ', Hi(100), ' ', Lo(100)) end.
//// Swap exchanges the halves
var i: integer; w: word; l: longint; m: smallint; b: byte;
begin
  i := $1234; w := $ABCD; l := $12345678; m := $12F0; b := $12;
  WriteLn(Swap(i), ' ', Swap(w), ' ', Swap(l), ' ', Swap(m), ' ', Swap(b), ' ', Swap($1234))
end.
//// sizes and bounds
type Pair = record a, b: integer end; Row = array[1..10] of integer; Colour = (red, green);
var i: integer; s: string[20];
begin
  WriteLn(SizeOf(integer), ' ', SizeOf(i), ' ', SizeOf(longint), ' ', SizeOf(word), ' ', SizeOf(Pair), ' ', SizeOf(Row));
  WriteLn(SizeOf(s), ' ', SizeOf(char), ' ', SizeOf(boolean), ' ', SizeOf(Colour), ' ', SizeOf(real), ' ', SizeOf(MaxInt));
  WriteLn(MaxInt, ' ', MaxLongInt, ' ', Low(integer), ' ', High(integer), ' ', High(i))
end.
//// an integer wraps when it is stored < "40000"
var i, k, f, code: integer;
begin
  i := MaxInt; Inc(i); WriteLn(i); i := 200; WriteLn(i * i); i := i * i; WriteLn(i);
  f := 1; for k := 1 to 8 do f := f * k; WriteLn(f);
  Read(i); WriteLn(i); i := Round(70000.0 + k - k); WriteLn(i); k := 300; WriteLn(integer(k * k), ' ', Sqr(k));
  i := -1; WriteLn(i shr 1, ' ', i shl 15, ' ', not i, ' ', word(i));
  Val('123', i, code); WriteLn(i, ' ', code)
end.
//// how long a string grows
var s: string; k: integer;
function Twice(t: string): string; begin Twice := t + t end;
begin
  s := ''; for k := 1 to 300 do s := s + 'x'; WriteLn(Length(s), ' ', Length(Twice(s)));
  Insert('abc', s, 2); WriteLn(Length(s), ' ', Copy(s, 1, 5))
end.
//// a short string keeps its length in character 0
var s: string[10];
begin s := 'abcdef'; WriteLn(Ord(s[0])); s[0] := #3; WriteLn(s); Dec(s[0]); WriteLn(s, Length(s)) end.
//// a file of integers
var f: file of integer; bytes: file of byte; i: integer;
begin
  Assign(f, 'a.dat'); Rewrite(f); i := -2; Write(f, i, i); Close(f);
  Assign(bytes, 'a.dat'); Reset(bytes); WriteLn(FileSize(bytes))
end.
//// strings and characters agree on order
var a, b: char; s, t: string;
begin
  a := 'ё'; b := 'ж'; s := 'ёж'; t := 'жук';
  WriteLn(a < b, s < t, 'ё' < 'ж', 'ёж' < 'жук', 'Ё' < 'А', 'Ёж' < 'Аист', a < t, 'z' < s, Ord(a), ' ', Ord(b))
end.
