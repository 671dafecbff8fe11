//// characters are Unicode
begin
  var c := 'ж';
  Println(Ord(c), Ord('Ё'), Chr(1078), #1078, Ord(#200), #200, Chr(233), Succ(c), Pred(c), integer(c), char(1071), c.Code);
  Println(UpCase(c), LowCase('Ё'), UpperCase('ёжик'), UpCase('é'), 'a'#1078'b', Chr(Ord(c) - 32));
  Inc(c, 2); Println(c, Ord('€'), Ord('№'))
end.
//// ranges of characters
var seen: array['а'..'я'] of integer; vowels: set of char;
begin
  for var c := 'а' to 'е' do Write(c);
  for var c := 'я' downto 'э' do Write(c);
  vowels := ['а', 'е', 'ё', 'и', 'о']; Include(vowels, 'у');
  foreach var c in 'ёлка у дома' do
  begin
    if c in ['а'..'я'] then seen[c] += 1;
    if c in vowels then Write('+') else Write('-');
    case c of 'а'..'к': Write(1); 'ё': Write(2) else Write(0) end
  end;
  Println(seen['а'], 'ё' in ['а'..'я'])
end.
//// strings and characters agree on order
begin
  var a := 'ё'; var b := 'ж'; var s := 'ёж'; var t := 'жук';
  Println(a < b, s < t, 'ё' < 'ж', 'ёж' < 'жук', 'Ё' < 'А', 'Ёж' < 'Аист', 'Zoo' < 'apple', 'ab' < 'abc')
end.
//// text and numbers add up
begin
  var n := 3; var x := 2.5; var c := 'c'; var s := 'n=';
  Println(s + n, n + s, s + x, x + s, s + n + n, n + n + s, c + c, s + 1e20, s * 2, 2 * s, c * 3);
  s += n; s += c; Println(s, c + n, n + c)
end.
//// members mean the library's routines
function Trim(s: string): string := 'own';
function Sqrt(x: real): real := -1;
function UpperCase(s: string): string := 'own';
function StrToInt(s: string): integer := -1;
begin
  var High := 9; var s := ' 12 '; var x := 4.0; var a := new integer[3];
  Println(s.Trim, x.Sqrt, 'ab'.ToUpper, s.ToInteger, a.High, Trim(s), High)
end.
//// the library's overloads stand beside a program's own
function Max(a: string; b: integer): string := 'own';
function Length(n: integer): integer := -1;
procedure Swap(n: integer); begin Print('own') end;
function Abs(s: string): string := 'own';
begin
  var a := 1; var b := 2; Swap(a); Swap(a, b);
  Println(Max(a, b), Max('a', 5), Length(5), Length('abc'), Abs('x'), Abs(-3), a)
end.
//// text as numbers
begin
  Println(StrToInt(' 12 '), StrToInt('+5'), StrToFloat(' 2.5 '), StrToFloat('1e3'));
  try Println(StrToInt('3000000000')) except Println('no') end;
  var n, code: integer; var x: real;
  Val('12', n, code); Println(n, code); Val('1x', n, code); Println(code <> 0); Val('2.5', x, code); Println(x, code)
end.
//// Copy, Delete and Insert beyond the string
begin
  var s := 'abcdef'; Println(Copy(s, 5, 10), Copy(s, 10, 2), Copy(s, 0, 2), Pos('', s));
  Delete(s, 5, 10); Delete(s, 10, 1); Println(s); Insert('x', s, 10); Insert('y', s, 0); Println(s)
end.
//// arrays, records and sets as text
type Point = record X: integer; y: real end;
var p: Point; a: array[1..3] of integer; d: array of string; s: set of byte;
begin p.y := 0.5; a[2] := 7; s := [3]; WriteLn(p, a, s); SetLength(d, 2); d[0] := 'x'; d[1] := 'y'; WriteLn(d); Print(1); Println; Println(1, 2) end.
//// a doubled brace is a brace
begin var a := 2; Println($'{{{a}}}, {{1 {a}', Format('{{0}} {{{0}}} }}', a)) end.
