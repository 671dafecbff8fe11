{ Задача 1. Обведите Робота вокруг стены, закрасьте клетку с точкой и остановитесь у флажка.
  Task 1. Lead the Robot round the wall, paint the dotted cell, and stop at the flag.

  Right, Left, Up, Down, Paint }
uses Robot;

begin
  Task('Robot1.field');
  Right;
end.
