{ Заставка: полёт среди звёзд. The screensaver: a flight through the stars. }
uses GraphABC;
var
  stars: array [1..200] of record x, y, z: real end;
begin
  Randomize;
  LockDrawing;
  while True do
  begin
    ClearWindow(clBlack);
    for var k := 1 to High(stars) do
      with stars[k] do
      begin
        z -= 0.008;
        if z < 0.02 then
          (x, y, z) := (Random - 0.5, Random - 0.5, 0.1 + Random);
        var size := Ord(z < 0.6) + Ord(z < 0.3) + 1;
        var (px, py) := (320 + Round(x / z * 320), 240 + Round(y / z * 240));
        FillRect(px, py, px + size, py + size);
      end;
    Redraw;
    Sleep(20);
  end;
end.
