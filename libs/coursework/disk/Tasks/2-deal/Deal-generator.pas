var
  i: integer;

begin
  for i := 1 to 16 do
  begin
    Write(Random(16):3);
    if i mod 4 = 0 then
      WriteLn;
  end;
end.
