{ Где стоит фишка на собранном поле?
  Where is a tile on the solved board? }
program Home;
var
  tile, row, col: integer;
begin
  ReadLn(tile);
  row := 1;
  col := tile;
  WriteLn(row, ' ', col);
end.
