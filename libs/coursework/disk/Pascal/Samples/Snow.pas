{ Заставка: снег на ветру. A screensaver: snow in the wind. }
uses GraphABC;
var
  flakes: array [1..300] of record x, y: real; size: integer end;
begin
  Randomize;
  for var k := 1 to High(flakes) do
    with flakes[k] do
      (x, y, size) := (Random(640), Random(480), 1 + Random(3));
  LockDrawing;
  var time := 0.0;
  while True do
  begin
    ClearWindow(clBlack);
    for var k := 1 to High(flakes) do
      with flakes[k] do
      begin
        { Близкие снежинки крупнее и быстрее. The near flakes are larger and faster. }
        x += size * (Sin(time) + Sin(time * 3 + k) / 2) / 3;
        y += size / 2;
        if y > 480 then y := -size;
        if x > 640 then x -= 640;
        if x < 0 then x += 640;
        FillRect(Round(x), Round(y), Round(x) + size, Round(y) + size);
      end;
    Redraw;
    time += 0.01;
    Sleep(25);
  end;
end.
