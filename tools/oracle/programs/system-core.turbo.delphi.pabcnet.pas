//// Inc, Dec, Succ and Pred
type Day = (Mon, Tue, Wed);
var i: integer; b: byte; c: char; d: Day;
begin
  i := -1; Inc(i); Write(i, ' '); Inc(i, -5); Write(i, ' '); Dec(i); Write(i, ' '); Dec(i, -10); WriteLn(i);
  b := 255; Inc(b); Write(b, ' '); Dec(b, 2); WriteLn(b);
  c := 'а'; Inc(c); Write(c); Inc(c, 3); Write(c); Dec(c); WriteLn(c, Succ(c), Pred(c));
  d := Mon; Inc(d); WriteLn(Ord(d), Ord(Succ(d)), Ord(Pred(d)));
  WriteLn(Succ(i), ' ', Pred(-i), ' ', Succ(False), ' ', Pred(True))
end.
//// Ord, Chr, Low and High
type Day = (Mon, Tue, Wed);
var fixed: array[-2..5] of integer; grown: array of integer; i: integer;
begin
  WriteLn(Ord('A'), ' ', Ord('я'), ' ', Ord('ё'), ' ', Ord(True), ' ', Ord(Wed), ' ', Ord(-7));
  i := Ord('Я'); WriteLn(Chr(65), Chr(i), Chr(i + 1), Ord(Chr(0)));
  WriteLn(Low(fixed), ' ', High(fixed));
  SetLength(grown, 0); Write(Low(grown), ' ', High(grown), ' ');
  SetLength(grown, 3); WriteLn(Low(grown), ' ', High(grown))
end.
//// Abs, Sqr and Odd
var i: integer; x: real;
begin
  for i := -3 to 2 do Write(Abs(i), ' ', Sqr(i), ' ', Odd(i), '; ');
  x := -1.5; i := 300;
  WriteLn(Abs(x):0:2, ' ', Sqr(x):0:2, ' ', Sqr(i))
end.
//// Break, Continue and Exit
var i, j: integer;
procedure Count(last: integer);
var n: integer;
begin for n := 1 to 9 do begin if n > last then Exit; Write(n) end; Write('all') end;
begin
  for i := 1 to 3 do
    for j := 1 to 9 do begin if j = i then Continue; if j > 3 then Break; Write(i, j, ' ') end;
  i := 0;
  while i < 2 do begin Inc(i); if i < 5 then Continue; Write('never') end;
  Count(0); Count(3); Count(9);
  Exit;
  Write('never')
end.
//// Length, SetLength and Concat
var s: string; a: array of integer; table: array of array of integer;
begin
  s := ''; Write(Length(s), ' '); s := Concat('ёж', '', 'ик', '!'); WriteLn(s, Length(s));
  SetLength(s, 2); Write(s, ' '); SetLength(s, 4); Write(Length(s), ' '); SetLength(s, 0); WriteLn('[', s, ']');
  SetLength(a, 2); a[1] := 7; SetLength(a, 4); WriteLn(Length(a), a[1], a[3]);
  SetLength(a, 1); SetLength(a, 2); WriteLn(a[1]);
  SetLength(table, 2); SetLength(table[1], 3); WriteLn(Length(table), Length(table[1]))
end.
//// SetLength below zero
var a: array of integer; n: integer; begin n := -1; Write('before'); SetLength(a, n); Write('after') end.
//// Copy, Delete and Insert around the ends
var s: string; at, count: integer;
begin
  for at := -1 to 5 do
  begin
    for count := -1 to 4 do
    begin
      s := 'ёжик'; Write(Copy(s, at, count), '/'); Delete(s, at, count); Write(s, ' ')
    end;
    s := 'ёжик'; Insert('<>', s, at); WriteLn(s)
  end;
  s := ''; Delete(s, 1, 1); Insert('', s, 1); WriteLn('[', s, Copy(s, 1, 1), ']')
end.
//// Pos and UpCase
var s, empty: string; i: integer;
begin
  s := 'колокол'; empty := '';
  WriteLn(Pos('кол', s), Pos('л', s), Pos('Кол', s), Pos(empty, s), Pos(s, empty), Pos(s + s, s), Pos(s, s));
  WriteLn(Pos('кол', s, 2), Pos('кол', s, 5), Pos('кол', s, 6), Pos('кол', s, 99));
  s := 'azAZ09_яёЯ';
  for i := 1 to Length(s) do Write(UpCase(s[i]))
end.
//// StringOfChar
begin WriteLn(StringOfChar('я', 3), '[', StringOfChar('x', 0), ']') end.
//// StringOfChar of a negative count
var n: integer; begin n := -1; Write('before'); WriteLn(Length(StringOfChar('x', n))) end.
//// Pos from before the start
var n: integer; begin n := 0; WriteLn(Pos('a', 'banana', n), Pos('a', 'banana', n - 1)) end.
//// Include and Exclude
var s: set of byte; i: integer;
begin
  s := []; Include(s, 3); Include(s, 3); Include(s, 0); Include(s, 255); Exclude(s, 3); Exclude(s, 7);
  for i := 0 to 255 do if i in s then Write(i, ' ')
end.
//// New, Dispose and SizeOf
type Link = ^Node; Node = record value: integer; next: Link end;
var first, other: Link;
begin
  New(first); first^.value := 1; New(first^.next); other := first^.next; other^.value := 2;
  WriteLn(first^.value, first^.next^.value, first = other);
  Dispose(other); Dispose(first);
  WriteLn(SizeOf(byte), SizeOf(word), SizeOf(integer), SizeOf(longint), SizeOf(int64), SizeOf(real), SizeOf(single), SizeOf(boolean), SizeOf(char))
end.
//// Str
var s: string; i: integer; x: real;
begin
  i := -42; x := 3.14159;
  Str(i, s); WriteLn('[', s, ']'); Str(i:6, s); WriteLn('[', s, ']'); Str(i:1, s); WriteLn('[', s, ']');
  Str(x:0:2, s); WriteLn('[', s, ']'); Str(-x:8:3, s); WriteLn('[', s, ']'); Str(x:0:0, s); WriteLn('[', s, ']');
  Str(x, s); WriteLn('[', s, ']')
end.
//// Val
procedure Whole(s: string);
var n: longint; code: integer;
begin n := 7; Val(s, n, code); WriteLn('[', s, '] ', n, ' ', code) end;
procedure Fraction(s: string);
var x: real; code: integer;
begin x := 7; Val(s, x, code); WriteLn('[', s, '] ', x:0:2, ' ', code) end;
begin
  Whole('12'); Whole('-12'); Whole('+12'); Whole(' 12'); Whole('12 '); Whole(''); Whole('-'); Whole('12x');
  Whole('1.5'); Whole('$1F'); Whole('007'); Whole('пять');
  Fraction('1.5'); Fraction('-1e2'); Fraction('.5'); Fraction('5.'); Fraction('1,5'); Fraction(' 2');
  Fraction('2 '); Fraction(''); Fraction('1.5x')
end.
//// Round, Trunc, Int and Frac at halves
var i: integer; x: real;
begin
  for i := -7 to 7 do
  begin
    x := i / 2;
    WriteLn(x:0:1, ' ', Round(x), ' ', Trunc(x), ' ', Int(x + 10):0:1, ' ', Int(x - 10):0:1, ' ', Frac(x + 0.125):0:3)
  end;
  x := 0.49999999999999994; WriteLn(Round(x), Round(-x), Trunc(-x))
end.
//// Round beyond 32 bits
var x: real; begin x := 3e9; Write('before'); WriteLn(Round(x)) end.
//// Trunc beyond 64 bits
var x: real; begin x := 1e19; Write('before'); WriteLn(Trunc(x)) end.
//// Sqrt, Sin, Cos, ArcTan, Exp and Ln
var i: integer; x: real;
begin
  for i := 1 to 6 do
  begin
    x := i * i / 4 - 3;
    WriteLn(Sqrt(Abs(x)):0:10, ' ', Sin(x):0:10, ' ', Cos(x):0:10, ' ', ArcTan(x):0:10, ' ', Exp(x):0:10, ' ', Ln(x + 3):0:10)
  end
end.
//// Sqrt below zero
var x: real; begin x := -1; Write('before'); WriteLn(Sqrt(x)) end.
//// Ln of zero
var x: real; begin x := 0; Write('before'); WriteLn(Ln(x)) end.
//// Random stays in its range and reaches all of it
var seen: array[0..5] of boolean; i: integer; x: real; isInside: boolean;
begin
  Randomize;
  isInside := True;
  for i := 1 to 2000 do
  begin
    seen[Random(6)] := True;
    x := Random;
    if (x < 0) or (x >= 1) then isInside := False
  end;
  for i := 0 to 5 do Write(seen[i], ' ');
  WriteLn(isInside, Random(1), Random(0))
end.
//// ParamCount and ParamStr
begin WriteLn(ParamCount, ParamStr(0) <> '') end.
