var
  board: array[1..15] of string;
  n, row: integer;

begin
  ReadLn(n);
  for row := 1 to n do
    ReadLn(board[row]);
  { … }
end.
