{ Matrices: a product of static ones, and the shortest paths in a dynamic one. }
const
  N = 500;
var
  a, b, c: array[1..N, 1..N] of real;
  paths: array of array of integer;
  i, j, k: integer;
  sum: real;
begin
  SetLength(paths, N, N);
  for i := 1 to N do
    for j := 1 to N do
    begin
      a[i, j] := i + j;
      b[i, j] := i - j;
      paths[i - 1, j - 1] := (i * 31 + j * 17) mod 101 + 1;
    end;
  for i := 1 to N do
    for j := 1 to N do
    begin
      sum := 0;
      for k := 1 to N do
        sum := sum + a[i, k] * b[k, j];
      c[i, j] := sum;
    end;
  for k := 0 to N - 1 do
    for i := 0 to N - 1 do
      for j := 0 to N - 1 do
        if paths[i, k] + paths[k, j] < paths[i, j] then
          paths[i, j] := paths[i, k] + paths[k, j];
  WriteLn(c[7, 9]:0:0, ' ', paths[3, 400]);
end.
