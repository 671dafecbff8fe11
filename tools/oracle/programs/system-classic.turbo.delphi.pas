//// Lo and Hi
var w: word; begin w := $1234; WriteLn(Lo(w), ' ', Hi(w)); w := 255; WriteLn(Lo(w), ' ', Hi(w)) end.
//// Low and High of types
type Day = (Mon, Tue, Wed); Digit = 1..9;
begin WriteLn(Low(integer), ' ', High(integer), ' ', High(byte), ' ', Ord(High(Day)), Low(Digit), High(Digit), Ord(High(char))) end.
//// Assigned and FillChar
var p: ^integer; a: array[1..3] of word; marks: array[1..3] of boolean; line: array[1..3] of char;
begin
  p := nil; Write(Assigned(p)); New(p); WriteLn(Assigned(p));
  FillChar(a, SizeOf(a), 1); FillChar(a, 3, 0); FillChar(a, 0, 9); WriteLn(a[1], ' ', a[2], ' ', a[3]);
  FillChar(marks, SizeOf(marks), True); FillChar(line, SizeOf(line), 'я'); WriteLn(marks[3], line[2])
end.
//// Copy of a dynamic array
var a, b: array of integer; at, i: integer;
begin
  SetLength(a, 3); for i := 0 to 2 do a[i] := i + 1;
  for at := -1 to 3 do begin b := Copy(a, at, 2); for i := 0 to High(b) do Write(b[i]); Write('|') end;
  b := Copy(a); b[0] := 9; WriteLn(a[0])
end.
//// Assert
{$C+} uses SysUtils; begin Assert(1 < 2); Assert(2 < 3, 'order'); Write('held'); Assert(ParamCount > 0, 'none'); Write('never') end.
//// a parameter that was not given
begin WriteLn('[', ParamStr(1), ']') end.
//// RandSeed repeats a stream
var a, b: longint;
begin RandSeed := 5; a := Random(30000); RandSeed := 5; b := Random(30000); WriteLn(a = b) end.
//// the letter case of Latin and Cyrillic
uses SysUtils;
var s: string;
begin s := 'Hello, Ёжик 9'; WriteLn(UpCase(s), UpperCase(s), LowerCase(s), LowerCase('Q'), LowerCase('Я'), '[', UpperCase(''), ']') end.
//// Trim, TrimLeft and TrimRight
uses SysUtils;
procedure Show(s: string);
begin WriteLn(Length(Trim(s)), ' ', Length(TrimLeft(s)), ' ', Length(TrimRight(s))) end;
begin Show('  a б '); Show(''); Show('   '); Show(#9'a'#13#10); Show(#0#1'a'#27); Show(#160'a'#160) end.
//// PosEx, ReverseString, LeftStr, RightStr and DupeString
uses StrUtils;
var s: string; n: integer;
begin
  s := 'колокол';
  for n := -1 to 8 do WriteLn(PosEx('ол', s, n), ' ', LeftStr(s, n), '|', RightStr(s, n), '|', DupeString('аб', n));
  WriteLn(PosEx('', s, 1), ReverseString('ёжик!'), '[', ReverseString(''), ']')
end.
//// IntToStr and FloatToStr
uses SysUtils;
procedure Show(x: real); begin Write(FloatToStr(x), ' ') end;
begin
  WriteLn(IntToStr(0), IntToStr(-12), ' ', IntToStr(High(int64)), IntToStr(Low(int64)));
  Show(0); Show(-2.5); Show(100); Show(1 / 3); Show(0.1 + 0.2); Show(1e14); Show(1e15); Show(123456789012345678.0);
  Show(0.0001); Show(0.00001); Show(0.000001); Show(-1.5e-10); Show(1e100)
end.
//// texts as integers
uses SysUtils;
procedure Show(s: string);
var n: longint;
begin
  Write('[', s, '] ', StrToIntDef(s, -7));
  if TryStrToInt(s, n) then Write(' ', n, ' ', StrToInt(s), ' ', StrToInt64(s));
  WriteLn
end;
begin
  Show('12'); Show('-12'); Show('+12'); Show(' 12'); Show('12 '); Show(''); Show('-'); Show('1 2'); Show('1.0'); Show('007');
  Show('$ff'); Show('0x1F'); Show('-$10'); Show('$FFFFFFFF'); Show('%101'); Show('&17'); Show('x1F');
  Show('2147483647'); Show('-2147483648'); Show('100000'); Show('пять');
  WriteLn(StrToInt64('9223372036854775807'), StrToInt64('-9223372036854775808'))
end.
//// texts as reals
uses SysUtils;
procedure Show(s: string);
var x: double;
begin
  Write('[', s, '] ', StrToFloatDef(s, -7):0:3);
  if TryStrToFloat(s, x) then Write(' ', x:0:3, ' ', StrToFloat(s):0:3);
  WriteLn
end;
begin
  Show('1.5'); Show('-1.5'); Show('+2'); Show(' 2 '); Show('.5'); Show('5.'); Show('1e3'); Show('1.5E-2'); Show('');
  Show('1.2.3'); Show('1 000'); Show('$10'); Show('пять')
end.
//// StrToInt of a word
uses SysUtils; begin Write('before'); Write(StrToInt('пять')) end.
//// StrToInt64 beyond its range
uses SysUtils; begin Write('before'); Write(StrToInt64('9223372036854775808')) end.
//// StrToFloat of nothing
uses SysUtils; begin Write('before'); Write(StrToFloat('')) end.
//// Sleep and GetTickCount
uses SysUtils;
var before: int64;
begin before := GetTickCount; Sleep(0); Sleep(30); WriteLn(GetTickCount - before >= 25) end.
