{ Сколько комнат на плане? Введите число строк и сам план:
  # - стена, точка - пол. По краю всегда идёт стена.

  How many rooms has a plan? Type the number of rows, then the plan:
  # is a wall and a dot is floor. There is always a wall all round. }
program Rooms;
var
  a: array [1..20] of string;
  n, row, col, count: integer;

procedure Fill(r, c: integer);
begin
  { Закрасьте комнату. Paint the room. }
end;

begin
  ReadLn(n);
  for row := 1 to n do
    ReadLn(a[row]);
  count := 0;
  for row := 1 to n do
    for col := 1 to Length(a[row]) do
      if a[row][col] = '.' then
      begin
        count := count + 1;
        Fill(row, col);
      end;
  WriteLn(count);
end.
