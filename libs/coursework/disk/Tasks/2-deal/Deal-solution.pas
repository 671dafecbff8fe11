var
  seen: array[0..15] of boolean;
  i, tile, missing: integer;

begin
  for i := 1 to 16 do
  begin
    Read(tile);
    seen[tile] := True;
  end;
  missing := 0;
  for i := 0 to 15 do
    if not seen[i] then
    begin
      Write(i, ' ');
      Inc(missing);
    end;
  if missing = 0 then
    WriteLn('OK');
end.
