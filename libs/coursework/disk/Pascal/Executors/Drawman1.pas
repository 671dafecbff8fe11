{ Задача 8. Обведите домик с окном, поднимите перо и вернитесь в точку (0, 0).
  Task 8. Trace the house with its window, lift the pen, and go back to (0, 0).

  PenDown, PenUp, ToPoint(x, y), OnVector(dx, dy) }
uses Drawman;

begin
  Task('Drawman1.field');
  ToPoint(2, 1);
  PenDown;
  OnVector(6, 0);
end.
