{ A table of a million lines. }
var
  i: integer;
begin
  for i := 1 to 1000000 do
    WriteLn(i, ' ', i mod 77);
end.
