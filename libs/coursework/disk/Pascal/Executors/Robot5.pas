{ Задача 5. Перелезьте через забор и встаньте точно напротив того места, где стояли. Высота забора
  неизвестна: считайте шаги.
  Task 5. Climb over the fence and stand right across from where you stood. Its height is not known,
  so count the steps.

  Right, Left, Up, Down, Paint; FreeFromRight, WallFromUp… }
uses Robot;

begin
  Task('Robot5.field');
  Up;
end.
