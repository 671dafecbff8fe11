{ int64: the longest Collatz chain, and a hash of all their lengths. }
var
  n, hash: int64;
  start, steps, best, bestStart: integer;
begin
  best := 0;
  hash := 1;
  for start := 1 to 1000000 do
  begin
    n := start;
    steps := 0;
    while n <> 1 do
    begin
      if n mod 2 = 0 then
        n := n div 2
      else
        n := 3 * n + 1;
      Inc(steps);
    end;
    hash := (hash * 1000003 + steps) mod 9000000000059;
    if steps > best then
    begin
      best := steps;
      bestStart := start;
    end;
  end;
  WriteLn(bestStart, ' ', best, ' ', hash);
end.
