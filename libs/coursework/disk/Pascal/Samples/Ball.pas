{ Таймер двигает мяч, щелчок переносит его. A timer moves the ball; a click puts it elsewhere. }
uses GraphABC, Timers;
var
  x := 100;
  y := 100;
  dx := 4;
  dy := 3;

procedure Step;
begin
  x += dx;
  y += dy;
  if (x < 20) or (x > WindowWidth - 20) then dx := Sign(WindowWidth / 2 - x) * 4;
  if (y < 20) or (y > WindowHeight - 20) then dy := Sign(WindowHeight / 2 - y) * 3;
  ClearWindow(clMidnightBlue);
  Brush.Color := clGold;
  Circle(x, y, 20);
  Redraw;
end;

procedure Click(mx, my, button: integer);
begin
  (x, y) := (mx, my);
end;

begin
  LockDrawing;
  OnMouseDown := Click;
  var clock := new Timer(20, Step);
  clock.Start;
end.
