//// Swap, Min, Max and Sign
begin
  var (a, b) := (1, -2); Swap(a, b); Println(a, b);
  var (s, t) := ('ёж', ''); Swap(s, t); Println(s, t);
  Println(Min(a, b), Max(a, b), Min(2.5, b), Max(a, -2.5), Min(4, 2, 3), Max(1, 7, 3, 9, 8), Max(a, 5000000000));
  Println(Sign(a), Sign(0), Sign(0.001), Sign(-0.0))
end.
//// Floor, Ceil and Round to decimals
begin
  for var i := -5 to 5 do Print(Floor(i / 2), Ceil(i / 2));
  WriteLn;
  Println(Round(2.345, 2), Round(2.5, 0), Round(0.125, 2), Round(-0.375, 2), Round(1234.5678, 1), Round(1e300, 15))
end.
//// Round to a negative count of decimals
begin var n := -1; Write('before'); Write(Round(1234.5, n)) end.
//// Floor beyond 32 bits
begin var x := -3e9; Write('before'); Write(Floor(x)) end.
//// Round of NaN
begin var x := -1.0; Write('before'); Write(Round(Sqrt(x))) end.
//// Sign of NaN
begin var x := -1.0; Write('before'); Write(Sign(Sqrt(x))) end.
//// Min and Max of NaN
begin var x := -1.0; Println(Min(Sqrt(x), 1), Min(1, Sqrt(x)), Max(Sqrt(x), 1), Max(1, Sqrt(x))) end.
//// angles and logarithms
begin
  for var i := -2 to 2 do
  begin
    var x := i / 2;
    WriteLn(Tan(x):14:10, ArcSin(x):14:10, ArcCos(x):14:10, DegToRad(i * 45):14:10, RadToDeg(x):16:10);
    WriteLn(Sinh(x):14:10, Cosh(x):14:10, Tanh(x):14:10, Log(i + 3):14:10, Log2(i + 3):14:10, Log10(i + 3):14:10, LogN(3, i + 3):14:10)
  end;
  var two := 2.0;
  Println(ArcSin(two), ArcCos(-two), Log(-two), Log10(two - 2), Log2(two - 2), LogN(1, two), Exp(1000 * two), Log10(1000), Log2(8))
end.
//// Power
begin
  var (two, zero) := (2.0, 0.0);
  Println(Power(two, 10), Power(two, -2), Power(-two, 3), Power(9, 0.5), Power(zero, 0), Power(zero, -1), Power(-8, 1 / 3), Power(two, 5000))
end.
//// Random between bounds, in either order
var seen: array[-2..2] of boolean;
begin
  var isInside := True;
  loop 2000 do
  begin
    seen[Random(2, -2)] := True;
    var x := Random(2.5, 1.5);
    if (x < 1.5) or (x >= 2.5) then isInside := False
  end;
  for var i := -2 to 2 do Print(seen[i]);
  Println(isInside, Random(7, 7))
end.
//// Random below zero
begin var n := -5; Write('before'); n := Random(n); Write('after') end.
//// the letter case of Latin and Cyrillic
begin
  var s := 'Hello, Ёжик 9 ß';
  Println(UpperCase(s), LowerCase(s), UpperCase('я'), LowerCase('Ё'), LowCase('Q'), LowCase('Я'), LowCase('1'), UpCase('ß'))
end.
//// Trim, TrimLeft and TrimRight
procedure Show(s: string); begin Println(Length(Trim(s)), Length(TrimLeft(s)), Length(TrimRight(s))) end;
begin Show('  a б '); Show(''); Show('   '); Show(#9'a'#13#10); Show(#1'a'#27) end.
//// PosEx, ReverseString, LeftStr and RightStr
begin
  var s := 'колокол';
  for var n := 0 to 8 do Println(PosEx('ол', s, n + 1), LeftStr(s, n), RightStr(s, n));
  Println(PosEx('', s), ReverseString('ёжик!'), ReverseString(''))
end.
//// LeftStr of a negative count
begin var n := -1; Write('before'); Write(LeftStr('abc', n)) end.
//// RightStr of a negative count
begin var n := -1; Write('before'); Write(RightStr('abc', n)) end.
//// IntToStr and FloatToStr
procedure Show(x: real); begin Print(FloatToStr(x)) end;
begin
  Println(IntToStr(0), IntToStr(-12), IntToStr(5000000000));
  Show(0); Show(-2.5); Show(100); Show(1 / 3); Show(0.1 + 0.2); Show(1e14); Show(1e15); Show(0.0001); Show(0.00001); Show(-1.5e-10); Show(1e100)
end.
//// texts as integers
procedure Show(s: string);
begin
  var n := 7;
  if TryStrToInt(s, n) then Println(s, n, StrToInt(s), StrToInt64(s)) else Println(s, 'no', n)
end;
begin
  Show('12'); Show('-12'); Show('+12'); Show(' 12 '); Show(''); Show('-'); Show('1 2'); Show('1.0'); Show('007');
  Show('$ff'); Show('0x1F'); Show('2147483647'); Show('2147483648'); Show('пять')
end.
//// texts as reals
procedure Show(s: string);
begin
  var x := 7.0;
  if TryStrToFloat(s, x) then Println(s, x, StrToFloat(s)) else Println(s, 'no', x)
end;
begin Show('1.5'); Show('-1.5'); Show(' 2 '); Show('.5'); Show('5.'); Show('1e3'); Show(''); Show('1,5'); Show('1e'); Show('пять') end.
//// StrToFloat of a comma
begin Write('before'); Write(StrToFloat('1,5')) end.
//// StrToInt of a word
begin Write('before'); Write(StrToInt('пять')) end.
//// Format
begin
  WriteLn(Format('{0} и {1}, {0}', 1, 'два'), Format('[{0,5}][{0,-5}]', 42), Format(' {0:f2} {1}', 3.14159, True));
  WriteLn(Format('{{{0}}} {1:f0} {2,8:F3}', 'x', 2.5, -1.0), Format('{0}', 0.5))
end.
//// Sleep, Milliseconds and Assert
begin var before := Milliseconds; Sleep(30); Assert(before >= 0); WriteLn(Milliseconds - before >= 25) end.
//// what SysUtils has elsewhere
begin
  Println(CompareStr('a', 'a'), CompareStr('a', 'd'), CompareStr('я', 'а'), CompareStr('ab', 'abcd'), CompareStr('ё', 'ж'));
  Println(ExtractFileName('a/b.c.txt'), ExtractFileExt('a/b.c.txt'), ExtractFileExt('a.b/c'), ExtractFileExt('.git'));
  Println(ExtractFileDir('/a/b.txt'), Length(ExtractFilePath('/a/b.txt')));
  Println(SetCurrentDir(GetCurrentDir), SetCurrentDir('nowhere'), DeleteFile('nothing.txt'))
end.
