uses GraphABC;

var
  n, row, column: integer;

begin
  ReadLn(n);
  SetWindowSize(20 * n, 20 * n);
  ClearWindow;
  SetBrushColor(clGreen);
  for row := 0 to n - 1 do
    for column := 0 to n - 1 do
      if (row + column) mod 2 = 0 then
        FillRect(20 * column, 20 * row, 20 * column + 20, 20 * row + 20);
end.
