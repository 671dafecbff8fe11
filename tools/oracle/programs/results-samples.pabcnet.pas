//// cyrillic
begin
  var n := 0;
  foreach var c in 'Привет' do if (Ord(c) >= 1040) and (Ord(c) <= 1103) then n += 1;
  Println(n, Ord('я'), Chr(1071), 'ё' > 'я');
end.
//// own length
function Length(s: string): integer;
begin Result := -1 end;
begin
  var s := 'four';
  Println(s.Length, Length(s));
end.
//// reals
var x: integer; z: real;
begin
  writeln(7 / 2);
  x := 0; z := 1000 / x; writeln(z > 1e300, ' ', Sqrt(x - 4.0));
  writeln(Sqr(x + 50000), ' ', 2 ** 3 ** 2)
end.
//// redirect
var f: text; m: integer;
begin
  assign(f, 'data.txt'); rewrite(f); write(f, '4 6 8'); close(f);
  assign(input, 'data.txt');
  read(m); Println(m, eof(input))
end.
//// text and number
begin
  var z := 2.5;
  writeln('Max = ' + z, ' ', 3 + ' шт.', ' ', Max(1, 7, 3), ' ', StrToInt('12 '));
end.
