{ Задача 10. Обведите звезду. Каждая её линия — 300 шагов, а за все пять поворотов Черепаха
  обернётся ровно два раза.
  Task 10. Trace the star. Each line is 300 steps long, and the five turns add up to two full
  circles.

  Down, Up, Forw(n), Turn(degrees) }
uses Turtle;

begin
  Task('Turtle1.field');
  Down;
  Forw(300);
end.
