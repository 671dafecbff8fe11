{ Задача 3. Закрасьте весь коридор и остановитесь в его конце. Длина коридора на разных полях
  разная.
  Task 3. Paint the whole corridor and stop at its end. Its length differs from field to field.

  Right, Left, Up, Down, Paint; FreeFromRight, WallFromUp… }
uses Robot;

begin
  Task('Robot3.field');
  Paint;
  Right;
end.
