{ Задача 9. Обведите четыре ёлки, поднимите перо и вернитесь в точку (0, 0). Одну ёлку пусть рисует
  процедура.
  Task 9. Trace the four fir trees, lift the pen, and go back to (0, 0). Let a procedure draw one
  tree.

  PenDown, PenUp, ToPoint(x, y), OnVector(dx, dy) }
uses Drawman;

begin
  Task('Drawman2.field');
  ToPoint(3, 1);
  PenDown;
  OnVector(0, 1);
end.
