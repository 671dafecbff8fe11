{ Integer arithmetic: right triangles with whole sides, by trying them all. }
const
  Limit = 1300;
var
  a, b, c, count: integer;
begin
  count := 0;
  for a := 1 to Limit do
    for b := a to Limit do
      for c := b to Limit do
        if a * a + b * b = c * c then
          Inc(count);
  WriteLn(count);
end.
