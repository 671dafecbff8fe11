{ Задача 2. Закрасьте клетки с точками и дойдите до флажка. Повторы поручите циклу for.
  Task 2. Paint the dotted cells and reach the flag. Leave the repeating to a for loop.

  Right, Left, Up, Down, Paint }
uses Robot;

begin
  Task('Robot2.field');
  Paint;
  Up;
end.
