var
  a: array[1..100] of integer;
  n, i: integer;

begin
  Read(n);
  for i := 1 to n do
    Read(a[i]);
  { … }
end.
