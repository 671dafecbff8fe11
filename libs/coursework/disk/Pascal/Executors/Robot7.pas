{ Задача 7. Найдите в лабиринте закрашенную клетку и остановитесь на ней. Подсказка: идите, не
  отрывая правой руки от стены.
  Task 7. Find the painted cell in the maze and stop on it. A hint: walk with your right hand on the
  wall.

  Right, Left, Up, Down, Paint; FreeFromRight, WallFromUp…, CellIsPainted }
uses Robot;

begin
  Task('Robot7.field');
  if FreeFromRight then
    Right;
end.
