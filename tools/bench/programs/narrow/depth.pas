{ A recursion 50,000 deep. }
function Depth(n: integer): integer;
begin
  if n = 0 then
    Depth := 0
  else
    Depth := Depth(n - 1) + 1;
end;

var
  round, sum: integer;
begin
  sum := 0;
  for round := 1 to 3000 do
    sum := sum + Depth(50000);
  WriteLn(sum);
end.
