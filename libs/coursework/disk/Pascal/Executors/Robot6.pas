{ Задача 6. Закрасьте всю комнату. Ни её размеры, ни место, где стоит Робот, заранее не известны.
  Task 6. Paint the whole room. Neither its size nor where the Robot stands is known beforehand.

  Right, Left, Up, Down, Paint; FreeFromRight, WallFromUp… }
uses Robot;

begin
  Task('Robot6.field');
  Paint;
end.
