var
  n: int64;

begin
  ReadLn(n);
  { … }
end.
