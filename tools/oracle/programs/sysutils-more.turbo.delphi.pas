//// the decimal separator
uses SysUtils;
var x: double;
begin
  DecimalSeparator := ','; ThousandSeparator := ' ';
  WriteLn(FloatToStr(1.5), '|', Format('%.2f. %n, %g', [0.5, 12345.678, 2.25]), '|', FormatFloat('#,##0.0" r."', 1234.56));
  WriteLn(FloatToStrF(1234.5, ffNumber, 8, 2), '|', StrToFloat('2,5'):0:1, '|', TryStrToFloat('2.5', x), '|', DecimalSeparator);
  DecimalSeparator := '.'; WriteLn(StrToFloatDef('2,5', -1):0:1, '|', FloatToStr(StrToFloat('2.5')))
end.
//// money, truth and wide integers
uses SysUtils;
var n: int64;
begin
  WriteLn(CurrToStr(StrToCurr('1.23456')), ' ', CurrToStrF(2.5, ffFixed, 2), ' ', FormatCurr('0.000', 7));
  WriteLn(TryStrToInt64('5000000000', n), n, StrToInt64Def('x', -1), StrToBool('true'), StrToBool('0'), StrToBool('-1'));
  WriteLn(StrToBool('perhaps'))
end.
//// dates
uses SysUtils;
var d: TDateTime;
begin
  DateSeparator := '.'; ShortDateFormat := 'dd/mm/yyyy'; LongTimeFormat := 'hh:nn:ss';
  d := EncodeDate(2004, 1, 31); WriteLn(d:0:0, ' ', DayOfWeek(d), ' ', DateToStr(IncMonth(d)), ' ', DateTimeToStr(IncMonth(d + 0.5, -14)));
  WriteLn(IsLeapYear(1900), IsLeapYear(2000), TryEncodeDate(2005, 2, 29, d), TryEncodeDate(2005, 13, 1, d), CurrentYear >= 2005, MonthDays[true][2]);
  WriteLn(StrToDate('1.9.2005'):0:0, ' ', TimeToStr(StrToTime('7:05 pm')), ' ', StrToDateTime('01.01.1900 06:00:00'):0:2, ' ', StrToDateDef('31.4.2005', 1):0:0);
  WriteLn(TryStrToDate('x', d), TryStrToTime('24:00', d), TryStrToDateTime('1.1.2000 25:00', d));
  ShortDateFormat := 'yyyy/m/d'; DateSeparator := '-'; TimeSeparator := '_'; WriteLn(DateTimeToStr(StrToDate('2005-12-3') + 0.25));
  WriteLn(EncodeDate(2005, 0, 1))
end.
//// DateUtils' spans
uses SysUtils, DateUtils;
var a, b: TDateTime;
begin
  a := EncodeDateTime(2004, 2, 29, 13, 14, 15, 16); b := EncodeDateTime(2007, 9, 1, 1, 2, 3, 4);
  WriteLn(IsInLeapYear(a), IsInLeapYear(b), DaySpan(a, b):12:4, YearSpan(b, a):8:4, SecondSpan(a, b):14:2)
end.

//// DateUtils
uses SysUtils, DateUtils;
var a, b: TDateTime; y, m, d, h, n, s, ms: word;
procedure Show(t: TDateTime); begin Write(FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', t), '; ') end;
begin
  a := EncodeDateTime(2004, 2, 29, 13, 14, 15, 16); b := EncodeDateTime(2007, 9, 1, 1, 2, 3, 4);
  WriteLn(YearOf(a), MonthOf(a), DayOf(a), HourOf(a), MinuteOf(a), SecondOf(a), MilliSecondOf(a), ' ', DayOfTheWeek(a), ' ', DayOfTheYear(b));
  DecodeDateTime(b, y, m, d, h, n, s, ms); WriteLn(y, m, d, h, n, s, ms);
  WriteLn(DaysInAMonth(2005, 2), DaysInMonth(a), DaysInAYear(2005), DaysInYear(a), IsValidDate(2005, 4, 31));
  Show(DateOf(a)); Show(TimeOf(a)); Show(StartOfTheMonth(a)); Show(EndOfTheMonth(a)); WriteLn;
  Show(IncYear(a)); Show(IncWeek(a, -1)); Show(IncDay(a)); Show(IncHour(a, 11)); Show(IncMinute(a, 50)); Show(IncSecond(a, -16)); Show(IncMilliSecond(a)); WriteLn;
  Show(IncHour(EncodeDateTime(1812, 9, 7, 20, 0, 0, 0), 6)); WriteLn;
  WriteLn(YearsBetween(a, b), ' ', MonthsBetween(b, a), ' ', WeeksBetween(a, b), ' ', DaysBetween(a, b), ' ', HoursBetween(a, b));
  WriteLn(MinutesBetween(a, b), ' ', SecondsBetween(a, b), ' ', MilliSecondsBetween(a, b));
  WriteLn(CompareDate(a, b), CompareDateTime(a, DateOf(a)), SameDate(a, DateOf(a)), Tomorrow - Today:2:0, Today - Yesterday:2:0)
end.
//// StrUtils
uses SysUtils, StrUtils;
begin
  WriteLn(AnsiPos('c', 'abc'), AnsiSameStr('a', 'A'), AnsiSameText('a', 'A'), AnsiQuotedStr('a"b', '"'), IsDelimiter(',;', 'a;', 2), LastDelimiter(',;', 'a,b;c'));
  WriteLn(MidStr('abcde', 2, 3), StuffString('abcde', 2, 3, '-'), AnsiReverseString('abc'), AnsiReplaceStr('aAa', 'a', 'x'), AnsiReplaceText('aAa', 'a', 'x'));
  WriteLn(AnsiContainsStr('abc', 'B'), AnsiContainsText('abc', 'B'), AnsiStartsStr('A', 'abc'), AnsiStartsText('A', 'abc'), AnsiEndsStr('bc', 'abc'), AnsiEndsText('xabc', 'ABC'));
  WriteLn(AnsiIndexStr('b', ['a', 'b']), AnsiIndexText('B', ['b']), AnsiMatchStr('B', ['b']), AnsiMatchText('B', ['b']), IfThen(true, 'yes', 'no'), IfThen(false, 'yes'), RandomFrom(['one', 'one']))
end.
//// later StrUtils
uses SysUtils, StrUtils, Types;
var parts: TStringDynArray; i: integer;
begin
  WriteLn(AnsiLeftStr('abc', 2), AnsiRightStr('abc', 5), AnsiMidStr('abcde', 2, 3), SameStr('a', 'A'), CharInSet('b', ['a'..'c']));
  WriteLn(ReplaceStr('aAa', 'a', 'x'), ReplaceText('aAa', 'a', 'x'), ContainsStr('abc', 'B'), ContainsText('abc', 'B'));
  WriteLn(StartsStr('A', 'abc'), StartsText('A', 'abc'), EndsStr('bc', 'abc'), EndsText('BC', 'abc'));
  WriteLn(IndexStr('B', ['a', 'b']), IndexText('B', ['a', 'b']), MatchStr('B', ['b']), MatchText('B', ['b']));
  parts := SplitString('a,,bc,', ',');
  for i := 0 to High(parts) do Write('<', parts[i], '>')
end.
//// files by handle
uses SysUtils;
var h: longint; a: array[1..5] of char;
begin
  WriteLn(ChangeFileExt('a.b.txt', '.bak'), ' ', ChangeFileExt('name', '.x'), ' ', ExcludeTrailingPathDelimiter('a/'), ' ', FileOpen('none', fmOpenRead));
  a := 'hello'; h := FileCreate('a.bin'); WriteLn(FileWrite(h, a, 5)); FileClose(h);
  WriteLn(RenameFile('a.bin', 'b.bin'), RenameFile('a.bin', 'c.bin'));
  h := FileOpen('b.bin', fmOpenRead or fmShareDenyNone); WriteLn(FileSeek(h, -2, 2), FileRead(h, a, 5), a); FileClose(h); WriteLn(FileRead(h, a, 1))
end.
//// more of Math
uses Math;
var s, c, least: float; q, r: word; a: array[1..4] of double;
begin
  WriteLn(Sec(1):0:6, Csc(1):9:6, ArcSinh(-2):10:6, ArcCosh(2):9:6, ArcTanh(0.5):9:6, Math.Floor(2.5):2);
  SinCos(1, s, c); DivMod(17, 5, q, r); WriteLn(s:0:4, c:7:4, q:2, r:2, SimpleRoundTo(2.5, 0):4:1, SimpleRoundTo(-1.255001):6:2, CompareValue(1.0, 2.0):3);
  least := Infinity; WriteLn(IsInfinite(least), IsInfinite(MaxDouble), IsNan(1.0), 5 < least, NegInfinity < -MaxDouble);
  a[1] := 1; a[2] := 2; a[3] := 4; a[4] := 9; WriteLn(SumOfSquares(a):0:1, Norm(a):8:4, Variance(a):8:4, StdDev(a):7:4, RandG(3, 0):4:1)
end.
//// a text's buffer, and RunError
var f: text; buffer: array[1..64] of byte;
begin assign(f, 'a.txt'); SetTextBuf(f, buffer); writeln(FileMode, 1.e-3:6:3); RunError(201); writeln('not here') end.

//// folders and searches
uses SysUtils;
var f: text; found: TSearchRec; here: string; total: longint;
procedure Make(name: string); begin Assign(f, name); Rewrite(f); Write(f, name); Close(f) end;
begin
  MkDir('data'); {$I-} MkDir('data'); {$I+} WriteLn(IOResult <> 0, DirectoryExists('data'), DirectoryExists('none'));
  Make('data/a.txt'); Make('data/bb.txt'); Make('data/c.dat'); total := 0;
  if FindFirst('data/*.txt', faAnyFile, found) = 0 then repeat total := total + found.Size * 10 + Length(found.Name) until FindNext(found) <> 0;
  FindClose(found); WriteLn(total, FindFirst('data/c*', faAnyFile, found), found.Name, FindFirst('*.none', faAnyFile, found) = 0);
  WriteLn(RemoveDir('data'), CreateDir('more'), ForceDirectories('more'), RemoveDir('more')); MkDir('more'); RmDir('more');
  GetDir(0, here); ChDir(here); {$I-} ChDir('none'); {$I+} WriteLn(IOResult <> 0)
end.
//// exit procedures
var saved: pointer;
procedure Second; begin WriteLn('second ', ExitCode) end;
procedure First; begin ExitProc := saved; WriteLn('first') end;
begin ExitProc := @Second; saved := ExitProc; ExitProc := @First; WriteLn('main'); Halt(2); WriteLn('not here') end.
//// an exit procedure without Halt
procedure Last; begin WriteLn('last') end;
begin ExitProc := @Last; WriteLn('main') end.
//// texts that end in #0
uses SysUtils;
var a, b: array[0..19] of char; p: PChar;
begin
  StrPCopy(a, 'one'); StrCat(a, 'Two'); StrLCat(a, 'three', 8); StrCopy(b, a); WriteLn(StrPas(b), StrLen(a), StrEnd(a) - StrScan(a, 'T'));
  StrECopy(StrECopy(b, 'x'), 'yx'); WriteLn(StrRScan(b, 'x') - StrPos(b, 'y'), StrUpper(b), StrLower(a)); StrLCopy(b, a, 2); StrMove(a, 'ON', 2);
  WriteLn(StrComp(a, b) < 0, StrIComp(a, b) > 0, StrLComp(a, b, 2) = 0, StrLIComp(a, b, 2) = 0); p := StrNew(a); WriteLn(p); StrDispose(p)
end.
