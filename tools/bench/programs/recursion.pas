{ Recursion: Fibonacci numbers by their definition, and queens by backtracking. }
const
  Size = 11;
var
  columns: array[1..Size] of boolean;
  sums: array[2..2 * Size] of boolean;
  differences: array[-Size..Size] of boolean;
  solutions, number: integer;

function Fib(n: integer): integer;
begin
  if n < 2 then
    Fib := n
  else
    Fib := Fib(n - 1) + Fib(n - 2);
end;

procedure Place(row: integer);
var
  column: integer;
begin
  if row > Size then
    Inc(solutions)
  else
    for column := 1 to Size do
      if not (columns[column] or sums[row + column] or differences[row - column]) then
      begin
        columns[column] := True;
        sums[row + column] := True;
        differences[row - column] := True;
        Place(row + 1);
        columns[column] := False;
        sums[row + column] := False;
        differences[row - column] := False;
      end;
end;

begin
  Place(1);
  number := Fib(39);
  WriteLn(number, ' ', solutions);
end.
