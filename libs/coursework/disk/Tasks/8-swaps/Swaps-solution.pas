var
  a: array[1..100] of integer;
  n, i, last, kept, swaps: integer;

begin
  Read(n);
  for i := 1 to n do
    Read(a[i]);
  swaps := 0;
  for last := n downto 2 do
    for i := 1 to last - 1 do
      if a[i] > a[i + 1] then
      begin
        kept := a[i];
        a[i] := a[i + 1];
        a[i + 1] := kept;
        Inc(swaps);
      end;
  for i := 1 to n do
    Write(a[i], ' ');
  WriteLn;
  WriteLn(swaps);
end.
