{ div and mod: numbers with exactly four divisors whose digits sum to an even number. }
function DigitSum(n: integer): integer;
begin
  Result := 0;
  while n > 0 do
  begin
    Result := Result + n mod 10;
    n := n div 10;
  end;
end;

var
  n, d, divisors, found: integer;
begin
  found := 0;
  for n := 1000000 to 1150000 do
  begin
    divisors := 0;
    for d := 1 to Trunc(Sqrt(n)) do
      if n mod d = 0 then
        if d = n div d then
          divisors := divisors + 1
        else
          divisors := divisors + 2;
    if (divisors = 4) and (DigitSum(n) mod 2 = 0) then
      Inc(found);
  end;
  WriteLn(found);
end.
