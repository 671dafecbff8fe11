{ Где в ряду из n чисел впервые встречается x?
  Where does x first occur in a row of n numbers? }
program First;
var
  a: array [1..100] of integer;
  n, k, x: integer;

function Find(x: integer): integer;
var
  k: integer;
begin
  Result := 1;
  for k := 1 to n do
    if a[k] = x then
      Result := k;
end;

begin
  Read(n);
  for k := 1 to n do
    Read(a[k]);
  Read(x);
  WriteLn(Find(x));
end.
