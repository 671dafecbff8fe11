{ Стоят ли числа 1, 2, ..., n на своих местах?
  Are the numbers 1, 2, ..., n in their places? }
program Solved;
var
  a: array [1..100] of integer;
  n, k: integer;

function AllHome: boolean;
var
  k: integer;
begin
  for k := 1 to n do
    if a[k] = k then
      Result := true
    else
      Result := false;
end;

begin
  Read(n);
  for k := 1 to n do
    Read(a[k]);
  if AllHome then
    WriteLn('yes')
  else
    WriteLn('no');
end.
