{ Заставка: ленты из бегущих отрезков. A screensaver: ribbons of running lines. }
uses GraphABC;
const
  Lines = 40;

{ Колебание от 0 до size. A swing between 0 and size. }
function Swing(time, speed: real; size: integer): integer;
begin
  Result := Round((Sin(time * speed) + 1) * size / 2);
end;

procedure DrawRibbon(time: real);
begin
  for var k := 1 to Lines do
  begin
    var t := time + k * 0.035;
    var light := 255 * k div Lines;
    SetPenColor(RGB(Swing(t, 0.3, light), Swing(t, 0.5, light), Swing(t, 0.2, light)));
    Line(Swing(t, 0.7, 639), Swing(t, 1.1, 479), Swing(t, 1.3, 639), Swing(t, 0.5, 479));
  end;
end;

begin
  Randomize;
  LockDrawing;
  var time := Random * 100;
  while True do
  begin
    ClearWindow(clBlack);
    DrawRibbon(time);
    DrawRibbon(time + 31);
    Redraw;
    time += 0.02;
    Sleep(25);
  end;
end.
