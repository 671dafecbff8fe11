{ В какой столбец поля попадает точка x?
  Which column of the board is the point x in? }
program Column;
const
  N = 15;
  Left = 20;
  Cell = 26;
var
  x, col: integer;
begin
  ReadLn(x);
  col := x div Cell;
  WriteLn(col);
end.
