{ Сколько шагов до дома фишке в клетке row, col?
  How many steps from home is the tile at row, col? }
program Distance;

function Steps(tile, row, col: integer): integer;
begin
  Result := Abs(tile - ((row - 1) * 4 + col));
end;

var
  tile, row, col: integer;
begin
  ReadLn(tile, row, col);
  WriteLn(Steps(tile, row, col));
end.
