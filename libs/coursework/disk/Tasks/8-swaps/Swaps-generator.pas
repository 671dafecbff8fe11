var
  number, n, i: integer;

begin
  ReadLn(number);
  n := 1 + Random(100);
  WriteLn(n);
  for i := 1 to n do
    Write(Random(10 * number) - 5 * number, ' ');
end.
