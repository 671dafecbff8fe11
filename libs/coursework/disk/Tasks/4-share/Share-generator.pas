var
  a: array[1..16] of integer;
  i, j: integer;

begin
  for i := 1 to 16 do
  begin
    j := Random(i) + 1;
    a[i] := a[j];
    a[j] := i - 1;
  end;
  for i := 1 to 16 do
  begin
    Write(a[i]:3);
    if i mod 4 = 0 then
      WriteLn;
  end;
end.
