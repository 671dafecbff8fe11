{ Выполните (F9), поменяйте числа и выполните снова.
  Run it (F9), change the numbers, and run it again. }
program Flower;
uses GraphABC;
const
  Seeds = 400;
  Turn = 137.5;
var
  k, x, y: integer;
begin
  for k := 1 to Seeds do
  begin
    x := 320 + Round(11 * Sqrt(k) * Cos(DegToRad(k * Turn)));
    y := 240 + Round(11 * Sqrt(k) * Sin(DegToRad(k * Turn)));
    SetBrushColor(RGB(255, 240 * k div Seeds, 40));
    Circle(x, y, 5 + 5 * k div Seeds);
    Sleep(5);
  end;
end.
