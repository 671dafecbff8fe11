{ A try in each round of a short loop. }
var
  i, sum: integer;
begin
  sum := 0;
  for i := 1 to 60000000 do
    try
      sum := sum + i mod 3;
    finally
      Inc(sum);
    end;
  WriteLn(sum);
end.
