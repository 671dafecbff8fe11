//// searching in a string
##
var s := 'мама мыла раму';
Println(s.Contains('мыл'), s.Contains('я'), s.Contains(''), s.StartsWith('мам'), s.StartsWith('а'), s.EndsWith('му'), s.EndsWith(s + s));
Println(s.IndexOf('м'), s.IndexOf('ма', 1), s.IndexOf('м', 3), s.IndexOf('ра', 0, 11), s.IndexOf('ра', 0, 12), s.IndexOf(''), s.IndexOf('х'));
Println(s.LastIndexOf('м'), s.LastIndexOf('ма'), s.LastIndexOf('м', 6), s.LastIndexOf('ма', 2), s.LastIndexOf('хх'));
Println(s.IndexOfAny(|'ы', 'л'|), s.IndexOfAny(|'а'|, 2), s.LastIndexOfAny(|'ы', 'л'|), s.CountOf('м'));
Println('aaaa'.IndicesOf('aa'), 'aaaa'.IndicesOf('aa', True), LastPos('ма', s), LastPos('м', s, 4), LastPos('', s), LastPos('м', s, 99));
//// parts of a string
##
var s := 'abcdef';
Println(s.Substring(2), s.Substring(1, 3), s.Substring(6).Length, s.Left(2), s.Left(9), s.Left(-1), s.Right(2), s.Right(9), s.Right(-1));
Println(s.Insert(2, '--'), s.Remove(4), s.Remove(1, 2), s.Remove('cd', 'a'), s.Inverse, s.ToCharArray, s.ToCharArray(1, 2));
Println(s.Replace('cd', ''), s.Replace('a', 'b'), 'aaaaa'.Replace('aa', 'b'), 'aaaaa'.Replace('a', 'bb', 2), s.Replace('b', '$&'));
Println(s.PadLeft(8), s.PadRight(8, '.'), s.PadLeft(2, '0'), 'Яz'.ToUpperInvariant, 'Яz'.ToLowerInvariant, 'Яz'.ToUpper);
Writeln('[', (#9' a b '#10).Trim, '][', ' a '.TrimStart, '][', ' a '.TrimEnd, '][', '0,10,'.Trim('0', ','), '][', '000'.TrimStart('0'), ']');
Println(('ab' * 3000).Replace('a', 'xy', 2999).Right(5), ('ab' * 3000 + ',c').Split(',')[1], 'a--b-'.Split(|'-', '--', ''|, System.StringSplitOptions.None));
var long := 'ab' * 5000 + 'c';
Println(long.Inverse.Left(4), long.Inverse.Inverse = long, long.Replace('ba', 'x').Length, long.LastIndexOf('a'));
//// a part that is not there
##
procedure Attempt(action: () -> string);
begin
  try Print(action()) except on e: System.ArgumentException do Print('refused') end;
end;
Attempt(() -> 'abc'.Substring(4)); Attempt(() -> 'abc'.Substring(1, 3)); Attempt(() -> 'abc'.Substring(-1));
Attempt(() -> 'abc'.Remove(2, 2)); Attempt(() -> 'abc'.Insert(4, 'x')); Attempt(() -> 'abc'.Replace('', 'x'));
Attempt(() -> 'abc'.PadLeft(-1)); Attempt(() -> 'abc'.IndexOf('a', 4).ToString);
//// splitting
##
uses System;
var s := ' a,b;;c  d ';
Println(s.Split, s.Split(','), s.Split(',', ';'), s.Split(|';', ' '|, StringSplitOptions.RemoveEmptyEntries), ''.Split(',').Length);
Println(s.Split(|';'|, 2), s.Split(|' '|, 2, StringSplitOptions.RemoveEmptyEntries), s.Split(|';;', ',b'|, StringSplitOptions.None));
Println(s.ToWords, s.ToWords(',', ';'), s.ToWords(',; '), 'Да, «нет»-нет!'.ToWords(AllDelimiters), ('a'#9'b c').ToWords.Length);
Println(' 1 -2  +3'.ToIntegers, '1 2 3'.ToIntegers[1], '1.5 2'.ToReals);
//// the routines of the type string
##
Println(string.Empty.Length, string.IsNullOrEmpty(''), string.IsNullOrWhiteSpace(' '#9), string.IsNullOrEmpty(' '));
Println(string.Join('-', 'a', 'bc'), string.Join(', ', Arr(1, 2)), string.Join('', Lst('a', 'b')), string.Join('+', 1, 'x', 2.5), string.Join('/', 'a b'.ToWords));
Println(string.Concat('a', 1), string.Concat(Seq(1, 2)), string.Copy('ab'), string.Equals('ab', 'ab'));
Println(string.Compare('a', 'B'), string.Compare('ab', 'AB', True), string.CompareOrdinal('a', 'B'), 'b'.CompareTo('a'));
Println(new string('-', 3), new string(|'a', 'b'|), new string(|'a', 'b', 'c'|, 1, 2), 'bb'.Between('c', 'a'), 'd'.InRange('a', 'c'));
//// characters
##
foreach var c in 'aЁ7 ,+½'#9 do
  Println(c.IsDigit, c.IsLetter, c.IsLower, c.IsUpper, char.IsNumber(c), char.IsLetterOrDigit(c), char.IsPunctuation(c),
    char.IsSeparator(c), char.IsSymbol(c), char.IsControl(c), char.IsWhiteSpace(c));
var c := 'b';
Println(c.Pred, c.Succ, c.Code, c.ToUpper, '7'.ToDigit, char.ToUpper('я'), char.ToLower('Я'), char.Parse('x'), char.GetNumericValue('3'), char.GetNumericValue(c));
Println(char.IsDigit('a1', 1), char.IsLetter('a1', 1), ChrUnicode(1103), OrdUnicode('я'), ChrAnsi(255), OrdAnsi('Ё'), c.InRange('a', 'z'));
Println(c.ToDigit);
//// numbers out of strings
##
var (n, x, from, wide) := (0, 0.0, 1, int64(0));
Println('12'.ToInteger, 'xx'.ToInteger(-1), '77'.ToInteger(-1), '1.5'.ToReal, 'xx'.ToReal(0.5), '12'.IsInteger, '1.5'.IsInteger, '1.5'.IsReal, 'xx'.IsReal);
Println('34'.TryToInteger(n), n, '2.5'.TryToReal(x), x, StrToReal('1e2'), TryStrToReal('3', x), x, TryStrToInt64('5000000000', wide), wide);
var s := ' 12+34 word 2.5 7 x 8 y ';
Print(s.ReadInteger(from), from, s.ReadInteger(from), s.ReadWord(from), s.ReadReal(from)); from += 1;
var start := 4; Println(ReadIntegerFromString(s, start), ReadRealFromString(s, from));
Println(ReadWordFromString(s, from), TryReadIntegerFromString(s, from, n), n, TryReadRealFromString(s, from, x), StringIsEmpty(s, from));
//// StringBuilder
##
var b := new StringBuilder;
b.Append('ab').Append(12).Append('c').Append('-', 2).Append(|'x', 'y'|).AppendLine.AppendLine('z').AppendFormat('{0:f1}', 2.55);
Println(b, b.Length, b[0], b.ToString(1, 2));
b := 'hello';
b += '!';
b[0] := 'J';
Println(b.Insert(1, 5).Remove(2, 1).Replace('l', 'LL').ToString);
b.Length := 2;
Println(b.ToString, b.Clear.Length, (new StringBuilder(100)).Length, new StringBuilder('x'));
//// composite formats
##
Println(Format('{1}{0}{{{1}}} {0,4}|{0,-4}|{2,6}', 1, 'a', True), string.Format('no holes'), $'{5,3}|{''x'',-3}|{2.5,6:f2}|{7:d3}');
WriteFormat('{0:f1} {1:x} {2} ', 2.25, 255, 'a'); WritelnFormat('{0,5:f0}|{1:d3}|{2:e1}', int64(1234), byte(7), single(1.5));
WritelnFormat('{0:d2} {1:d2} {2:d2} {3:d2}', word(1), longword(2), 3bi, 'x');
foreach var pattern in |'{1}', '{', '}', '{a}', '{0:q}', '{0:d}'| do
  try Print(Format(pattern, 1.5)) except on e: System.FormatException do Print('refused') end;
//// standard formats
##
var formats := 'f f0 F3 n n0 e e0 E2 g G3 g1 p p0 c c0'.ToWords;
foreach var x in |0, 1, -0.004, 0.5, 2.5, 2.675, -1234.5678, 999.9996, 1e15, 123456789012345678.0, 1.5e-7, 0.0001, 1 / 0| do
  (formats + 'r g17 e16'.ToWords).Select(format -> x.ToString(format)).Println;
foreach var n in |0, 7, -255, 1234567, MaxInt| do
  (formats + 'd D5 x X4'.ToWords).Select(format -> n.ToString(format)).Println;
Println(int64(-1).ToString('x'), MaxUInt64.ToString('n0'), single(0.1).ToString('f9'), single(0.1).ToString('r'), Pi.ToString(3));
Println(255bi.ToString('X'), (-255bi).ToString('x'), 5bi.ToString('x3'), (10bi ** 25).ToString('n0'), 12bi.ToString('d4'));
//// custom formats
##
var formats := '0|#|000|0.00|#.##|0.0#|#,##0.0|0,|0,,.0|0%|0.0e+0|00.0E-00|#e0|0.0;(0.0)|0;-0;zero|(##) #-#|.00|0 ''шт.''|\#0 руб|0;;z'.Split('|');
foreach var x in |0, 5, -0.04, 0.456, -12.5, 999.996, 1234567.891| do
  formats.Select(format -> x.ToString(format)).Println('|');
Println(42.ToString('00000'), $'{-7:000} {1234567:### ### ###}');
