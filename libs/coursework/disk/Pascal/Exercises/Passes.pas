{ Пузырёк, который считает свои проходы.
  A bubble sort that counts its passes. }
program Passes;
var
  a: array [1..100] of integer;
  n, k, j, spare, count: integer;
  swapped: boolean;
begin
  Read(n);
  for k := 1 to n do
    Read(a[k]);
  count := 0;
  repeat
    count := count + 1;
    for j := 1 to n - 1 do
      if a[j] > a[j + 1] then
      begin
        spare := a[j];
        a[j] := a[j + 1];
        a[j + 1] := spare;
      end;
  until count = n;
  for k := 1 to n do
    Write(a[k], ' ');
  WriteLn;
  WriteLn(count);
end.
