program Sum;

var
  a: array[1..10] of Integer;
  n, i, total: Integer;

procedure AddUp;
begin
  total := 0;
  for i := 1 to n do
    total := total + a[i];
end;

begin
  Read(n);
  for i := 1 to n do
    Read(a[i]);
  AddUp;
  WriteLn(total);
end.
