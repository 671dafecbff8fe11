{ A recursion 500,000 deep, with a local array: its stack takes 64 MB. }
var
  round: integer;
  total: int64;

function Sum(n: integer): int64;
var
  near: array[0..7] of integer;
  i: integer;
begin
  for i := 0 to 7 do
    near[i] := n + i + round;
  if n = 0 then Sum := 0
  else Sum := Sum(n - 1) + near[n mod 8];
end;

begin
  for round := 1 to 100 do
    total := total + Sum(500000);
  WriteLn(total);
end.
