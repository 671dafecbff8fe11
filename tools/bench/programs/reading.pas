{ Reading a million numbers: the pairs whose sum 37 divides. }
var
  remainders: array[0..36] of integer;
  n, i, x: integer;
  pairs: int64;
begin
  Assign(Input, 'numbers.txt');
  Reset(Input);
  ReadLn(n);
  pairs := 0;
  for i := 1 to n do
  begin
    ReadLn(x);
    pairs := pairs + remainders[(37 - x mod 37) mod 37];
    Inc(remainders[x mod 37]);
  end;
  WriteLn(pairs);
end.
