{ Проверка к уроку 7: рисует поле и читает его точки.
  Её запускает сам урок, вместе с модулем ученика.

  A check for lesson 7: it draws the board, and reads its pixels.
  The lesson runs it, with the pupil's unit. }
program Squares;

uses GraphABC, Base, Grafika;

const
  Left = 20;
  Top = 50;
  Cell = 26;
  Inset = 3;

var
  WrongCells, HiddenLines: integer;

procedure Examine(row, col: integer);
var
  px, py: integer;
  wanted: color;
begin
  px := Left + (col - 1) * Cell;
  py := Top + (row - 1) * Cell;
  if Odd(row + col) then
    wanted := clWhite
  else
    wanted := clYellow;
  if (GetPixel(px + Inset, py + Inset) <> wanted)
    or (GetPixel(px + Cell div 2, py + Cell div 2) <> wanted)
    or (GetPixel(px + Cell - Inset, py + Cell - Inset) <> wanted) then
    Inc(WrongCells);
  if (GetPixel(px, py + Cell div 2) <> clSkyBlue) or (GetPixel(px + Cell div 2, py) <> clSkyBlue) then
    Inc(HiddenLines);
end;

var
  row, col: integer;
begin
  Pole;
  for row := 1 to N do
    for col := 1 to N do
      Examine(row, col);
end.
