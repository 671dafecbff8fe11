{ Reals: the area of the Mandelbrot set, and an integral by trapezoids. }
function Curve(x: real): real;
begin
  Curve := Sqrt(1 + x * x) / (2 + x);
end;

const
  Side = 700;
  Strips = 20000000;
var
  row, column, steps, inside, i: integer;
  x, y, next, sum: real;
begin
  inside := 0;
  for row := 0 to Side - 1 do
    for column := 0 to Side - 1 do
    begin
      x := 0;
      y := 0;
      steps := 0;
      while (steps < 400) and (x * x + y * y <= 4) do
      begin
        next := x * x - y * y + 3 * column / Side - 2;
        y := 2 * x * y + 3 * row / Side - 1.5;
        x := next;
        Inc(steps);
      end;
      if steps = 400 then
        Inc(inside);
    end;
  sum := (Curve(0) + Curve(1)) / 2;
  for i := 1 to Strips - 1 do
    sum := sum + Curve(i / Strips);
  WriteLn(9 * inside / Side / Side:0:2, ' ', sum / Strips:0:6);
end.
