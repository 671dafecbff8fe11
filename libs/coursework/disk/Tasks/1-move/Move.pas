var
  a: array[1..16] of integer;
  i, tile: integer;

begin
  for i := 1 to 16 do
    Read(a[i]);
  Read(tile);
  { … }
end.
