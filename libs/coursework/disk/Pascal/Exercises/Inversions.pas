{ Сколько инверсий в ряду из n чисел?
  How many inversions has a row of n numbers? }
program Inversions;
var
  a: array [1..100] of integer;
  n, k, j, count: integer;
begin
  Read(n);
  for k := 1 to n do
    Read(a[k]);
  count := 0;
  for k := 1 to n - 1 do
    if a[k] > a[k + 1] then
      count := count + 1;
  WriteLn(count);
end.
