{ Таблица рекордов: n результатов, от большего к меньшему.
  A table of records: n scores, from the highest to the lowest. }
program Records;
var
  a: array [1..100] of integer;
  n, k, j, spare: integer;
begin
  Read(n);
  for k := 1 to n do
    Read(a[k]);
  { Сортируйте здесь. Sort here. }
  for k := 1 to n do
    Write(a[k], ' ');
  WriteLn;
end.
