{ Сколько в строке клеток, где крестики выигрывают сразу?
  How many cells of a line win at once for X? }
program Gaps;
var
  s: string;
  k, count: integer;

function HasFour: boolean;
begin
  Result := Pos('XXXX', s) > 0;
end;

begin
  ReadLn(s);
  count := 0;
  for k := 1 to Length(s) do
    if s[k] = '.' then
      count := count + 1;
  WriteLn(count);
end.
