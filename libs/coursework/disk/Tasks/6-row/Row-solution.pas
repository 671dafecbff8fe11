var
  board: array[1..15] of string;
  n, row, column, longest: integer;

procedure Walk(x, y, dx, dy: integer);
var
  count: integer;
begin
  count := 0;
  while (x >= 1) and (x <= n) and (y <= n) and (board[y][x] = 'X') do
  begin
    Inc(count);
    x := x + dx;
    y := y + dy;
  end;
  if count > longest then
    longest := count;
end;

begin
  ReadLn(n);
  for row := 1 to n do
    ReadLn(board[row]);
  longest := 0;
  for row := 1 to n do
    for column := 1 to n do
    begin
      Walk(column, row, 1, 0);
      Walk(column, row, 0, 1);
      Walk(column, row, 1, 1);
      Walk(column, row, -1, 1);
    end;
  WriteLn(longest);
end.
