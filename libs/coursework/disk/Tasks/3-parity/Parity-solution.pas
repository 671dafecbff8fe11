var
  a: array[1..16] of integer;
  i, j, inversions, row: integer;

begin
  for i := 1 to 16 do
    Read(a[i]);
  inversions := 0;
  for i := 1 to 16 do
  begin
    if a[i] = 0 then
      row := (i - 1) div 4 + 1;
    for j := i + 1 to 16 do
      if (a[j] <> 0) and (a[i] > a[j]) then
        Inc(inversions);
  end;
  if (inversions + row) mod 2 = 0 then
    WriteLn(inversions, ' YES')
  else
    WriteLn(inversions, ' NO');
end.
