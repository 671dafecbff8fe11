var
  a: array[1..16] of integer;
  i, tile, blank, place: integer;

begin
  for i := 1 to 16 do
    Read(a[i]);
  Read(tile);
  for i := 1 to 16 do
    if a[i] = 0 then
      blank := i
    else if a[i] = tile then
      place := i;
  if Abs((blank - 1) div 4 - (place - 1) div 4) + Abs((blank - 1) mod 4 - (place - 1) mod 4) = 1 then
  begin
    a[blank] := tile;
    a[place] := 0;
  end;
  for i := 1 to 16 do
  begin
    if a[i] = 0 then
      Write('.':3)
    else
      Write(a[i]:3);
    if i mod 4 = 0 then
      WriteLn;
  end;
end.
