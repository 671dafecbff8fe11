{ A large array of booleans: the sieve of Eratosthenes. }
const
  Last = 2000000;
var
  isPrime: array[2..Last] of boolean;
  i, j, count, round: integer;
begin
  for round := 1 to 50 do
  begin
    count := 0;
    for i := 2 to Last do
      isPrime[i] := True;
    for i := 2 to Last do
      if isPrime[i] then
      begin
        Inc(count);
        j := i + i;
        while j <= Last do
        begin
          isPrime[j] := False;
          j := j + i;
        end;
      end;
  end;
  WriteLn(count);
end.
