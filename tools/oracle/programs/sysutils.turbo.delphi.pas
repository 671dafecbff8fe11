//// FloatToStrF
uses SysUtils;
procedure Show(x: double);
begin
  WriteLn(FloatToStrF(x, ffGeneral, 4, 0), ' ', FloatToStrF(x, ffGeneral, 15, 2), ' ', FloatToStrF(x, ffExponent, 4, 2), ' ',
    FloatToStrF(x, ffExponent, 3, 0), ' ', FloatToStrF(x, ffFixed, 8, 2), ' ', FloatToStrF(x, ffFixed, 15, 0), ' ',
    FloatToStrF(x, ffFixed, 4, 3), ' ', FloatToStrF(x, ffNumber, 10, 1))
end;
begin Show(0); Show(2.5); Show(-0.125); Show(1234.5678); Show(-1234567.891); Show(0.00001234); Show(-0.001); Show(99.9999) end.
//// FormatFloat
uses SysUtils;
procedure Show(x: double);
begin
  WriteLn(FormatFloat('0', x), '|', FormatFloat('0.00', x), '|', FormatFloat('#.##', x), '|', FormatFloat('000', x), '|',
    FormatFloat('#,##0.0', x), '|', FormatFloat('0.0E+00', x), '|', FormatFloat('0.0 руб;(0.0);ноль', x), '|', FormatFloat('', x))
end;
begin Show(0); Show(0.5); Show(2.5); Show(-7.125); Show(1234567.891); Show(99.999) end.
//// Format
uses SysUtils;
var x: double; n: longint;
begin
  x := -1234.5678; n := -42;
  WriteLn(Format('[%d] [%5d] [%-5d] [%.4d] [%x] [%.4x] [%u] 100%%', [n, n, n, n, 255, 255, 7]));
  WriteLn(Format('[%s] [%6s] [%-6s] [%.2s] [%s] [%s]', ['ёжик', 'ёжик', 'ёжик', 'ёжик', '', 'я']));
  WriteLn(Format('[%f] [%.0f] [%10.3f] [%n] [%.3e] [%.6g]', [x, x, x, x, x, x]));
  WriteLn(Format('%1:s %0:s %s [%*d]', ['a', 'b', 4, 7]), Format('plain', []))
end.
//// IntToHex and BoolToStr
uses SysUtils;
var n: longint; wide: int64;
begin
  n := 255; WriteLn(IntToHex(n, 4), ' ', IntToHex(n, 1), ' ', IntToHex(n - 255, 1), ' ', IntToHex(n, 10));
  n := -1; wide := -1; WriteLn(IntToHex(n, 2), ' ', IntToHex(wide, 2), ' ', IntToHex(wide + 5000000000, 2));
  WriteLn(BoolToStr(True), ' ', BoolToStr(False), ' ', BoolToStr(True, True), ' ', BoolToStr(False, True))
end.
//// the order of strings
uses SysUtils;
procedure Compare(a, b: string);
begin WriteLn(a, ' ', b, ' ', CompareStr(a, b), ' ', CompareText(a, b), ' ', SameText(a, b)) end;
begin
  Compare('', ''); Compare('a', 'a'); Compare('a', 'd'); Compare('d', 'a'); Compare('a', 'A'); Compare('a', 'B'); Compare('_', 'a');
  Compare('ab', 'abcd'); Compare('abc', ''); Compare('ёж', 'жук'); Compare('я', 'ё'); Compare('я', 'Я')
end.
//// the routines that follow the language of the system, on Latin
uses SysUtils;
procedure Compare(a, b: string);
begin WriteLn(AnsiCompareStr(a, b) < 0, AnsiCompareStr(a, b) > 0, AnsiCompareText(a, b) < 0, AnsiCompareText(a, b) > 0) end;
begin
  WriteLn(AnsiUpperCase('Hello, 9'), AnsiLowerCase('Hello, 9'), '[', AnsiUpperCase(''), ']');
  Compare('', ''); Compare('a', 'd'); Compare('abc', 'ab'); Compare('', 'a'); WriteLn(AnsiCompareText('Word', 'wORD'))
end.
//// StringReplace and QuotedStr
uses SysUtils;
begin
  WriteLn(StringReplace('Banana', 'a', 'o', []), ' ', StringReplace('Banana', 'a', '', [rfReplaceAll]), ' ',
    StringReplace('Banana b', 'b', '$&', [rfReplaceAll, rfIgnoreCase]), ' ', StringReplace('aaa', 'aa', 'a', [rfReplaceAll]));
  WriteLn(StringReplace('abc', '', 'x', [rfReplaceAll]), StringReplace('', 'a', 'x', []), StringReplace('a.b', '.', '..', [rfReplaceAll]),
    StringReplace('колокол', 'ол', 'от', [rfReplaceAll]));
  WriteLn(QuotedStr('it''s'), QuotedStr(''), QuotedStr('ёж'))
end.
//// the parts of a path
uses SysUtils;
procedure Show(path: string);
begin WriteLn(ExtractFilePath(path), '|', ExtractFileDir(path), '|', ExtractFileName(path), '|', ExtractFileExt(path)) end;
begin Show('C:\Папка\имя.txt'); Show('a/b.c.TXT'); Show('a\b.c\d'); Show('\a'); Show('a\'); Show('a.'); Show('.git'); Show('') end.
//// folders and files
uses SysUtils;
var f: text;
begin
  WriteLn(SetCurrentDir(GetCurrentDir), SetCurrentDir('.'), SetCurrentDir('nowhere'));
  Assign(f, 'a.txt'); Rewrite(f); Close(f);
  Write(FileExists('a.txt')); Write(DeleteFile('a.txt')); Write(FileExists('a.txt')); Write(DeleteFile('a.txt'), FileExists(''))
end.
//// the parts of a moment
uses SysUtils;
procedure Show(moment: TDateTime);
var year, month, day, hour, minute, second, ms: word;
begin
  DecodeDate(moment, year, month, day); DecodeTime(moment, hour, minute, second, ms);
  WriteLn(year, ' ', month, ' ', day, ' ', hour, ' ', minute, ' ', second, ' ', ms, ' ', FormatDateTime('ddd d mmmm yyyy, hh:nn:ss.zzz am/pm', moment))
end;
begin
  Show(0); Show(38596.375); Show(36585); Show(61); Show(-1.25); Show(38717 + EncodeTime(23, 59, 59, 999));
  WriteLn(EncodeTime(0, 0, 0, 0):0:5, ' ', EncodeTime(18, 0, 0, 0):0:5)
end.
//// the clock
uses SysUtils;
var before: TDateTime;
begin
  before := Now; Sleep(20);
  WriteLn(Now > before, Frac(Date) = 0, Date <= Now, Now - Date < 1, (Time >= 0) and (Time < 1))
end.
//// moments as text, whatever the country's forms
uses SysUtils;
const Evening = 38596.75;
begin
  WriteLn(TimeToStr(Evening), ' ', DateToStr(Evening) = FormatDateTime('ddddd', Evening), DateTimeToStr(38596) = DateToStr(Evening),
    DateTimeToStr(Evening) = DateToStr(Evening) + ' ' + TimeToStr(Evening))
end.
//// Abort
uses SysUtils; begin Write('before'); Abort; Write('after') end.
