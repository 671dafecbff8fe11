//// an array parameter is a reference, and a static array is copied
type Row = array[1..2] of integer;
procedure Change(d: array of integer; r: Row); begin d[0] := 9; r[1] := 9; SetLength(d, 5) end;
var d, e: array of integer; r: Row;
begin SetLength(d, 2); Change(d, r); e := d; e[1] := 4; Println(d, r, Length(d)); SetLength(e, 3); e[0] := 1; Println(d, e) end.
//// a counter after its loop
var i: integer; c: char;
begin
  for i := 1 to 3 do ; Print(i); for i := 3 downto 1 do ; Print(i); for i := 7 to 1 do ; Print(i);
  for i := 1 to 9 do if i = 4 then break; Print(i); for c := 'a' to 'c' do ; Print(c)
end.
//// a short string is cut
var s: string[3]; t: string;
begin s := 'abcdef'; t := s + s; Println(s, t, Length(s)); loop 300 do t += 'x'; Println(t.Length) end.
//// small types wrap when they are stored
var b: byte; w: word; m: smallint; r: 1..5; n: integer; q: int64;
begin n := 70000; b := n; w := n; m := n; r := n - 69993; q := 5000000000; n := q; Println(b, w, m, r, n); b := 255; Inc(b); Println(b) end.
//// the types that var infers
begin
  var b: byte := 200; var q: int64 := 1;
  var sum := b + b; var half := 7 / 7; var big := q + 1; var least := Min(b, 300); var size := Abs(-b); var code := Ord('a');
  sum *= 10000000; big *= 10000000000; least *= 20000000; size *= 20000000; half /= 4; Println(sum, half, big, least, size, code)
end.
//// signs, powers and precedence
begin var a := 7; var b := -2; Println(-a mod 4, a div b, a mod b, -a shr 1, not a and 15, a / b, Abs(b) ** 3, Odd(b + 1), Sqr(b), Sqr(1.5)) end.
//// Str and Format
begin
  var s: string; Str(2.5, s); Print(s); Str(7, s); Print(s); Str(Pi:6:2, s); Println(s);
  Println(Format('{0} {1,5} {2:f2} {0,-3}|', 1, 'ab', 2.345), $'{1 / 4} {true} {s}')
end.
//// enumerations and booleans
type Day = (mon, tue, wed);
begin var d := tue; Println(d, Ord(d), Succ(d), Pred(d), d < wed, Ord(true), false < true, Day(2), true xor true) end.
//// an integer with decimals
begin var n := 5; WriteLn(n / 1:6:2, Sqrt(n):8:3, Round(Sqrt(n)):3, n * 1.0:5, 1 / 3:5) end.
//// sets as text
begin var s: set of char := ['b']; var none: set of integer; WriteLn(s, none, [5] * [5, 6]) end.
