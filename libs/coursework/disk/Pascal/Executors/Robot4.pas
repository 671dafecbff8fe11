{ Задача 4. Пройдите коридор до конца и закрасьте каждую открытую нишу над ним.
  Task 4. Walk to the end of the corridor, and paint every open niche above it.

  Right, Left, Up, Down, Paint; FreeFromRight, WallFromUp… }
uses Robot;

begin
  Task('Robot4.field');
  while FreeFromRight do
    Right;
end.
