var
  a: array[1..16] of integer;
  i, placed: integer;

begin
  for i := 1 to 16 do
    Read(a[i]);
  placed := 0;
  for i := 1 to 15 do
    if a[i] = i then
      Inc(placed);
  WriteLn(placed * 100 / 15:0:2);
end.
