{ Рисунок из линий и текста. A picture of lines and text. }
program House;
uses GraphABC;
var
  k: integer;
begin
  SetPenWidth(2);
  SetPenColor(clMaroon);
  Rectangle(220, 220, 420, 380);
  Line(200, 220, 440, 220);
  Line(200, 220, 320, 120);
  Line(320, 120, 440, 220);
  FloodFill(320, 180, clRed);
  SetPenColor(clOrange);
  for k := 0 to 11 do
  begin
    Line(540, 90, 540 + Round(60 * Cos(k * Pi / 6)), 90 + Round(60 * Sin(k * Pi / 6)));
    Sleep(100);
  end;
  SetFontSize(16);
  TextOut(280, 400, 'Мой дом');
end.
