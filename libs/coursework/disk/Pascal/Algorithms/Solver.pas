{ Кратчайшее решение пятнашек: IDA*.
  Введите 16 чисел, пустая клетка - 0.

  The Fifteen's shortest solution, by IDA*.
  Type 16 numbers, with 0 for the blank. }
program Solver;

const
  { вверх, вниз, влево, вправо / up, down, left, right }
  StepRow: array [1..4] of integer = (-1, 1, 0, 0);
  StepCol: array [1..4] of integer = (0, 0, -1, 1);
  Back: array [1..4] of integer = (2, 1, 4, 3);

var
  a: array [1..4, 1..4] of integer;
  Row, Col: integer;   { пустая клетка / the blank }
  Limit: integer;      { длина пути / the path's length }
  Visited: integer;    { позиции / positions seen }
  Path: string;

procedure ReadBoard;
var
  r, c: integer;
begin
  for r := 1 to 4 do
    for c := 1 to 4 do
    begin
      Read(a[r, c]);
      if a[r, c] = 0 then
      begin
        Row := r;
        Col := c;
      end;
    end;
end;

{ Сумма расстояний фишек до дома.
  The sum of the tiles' distances from home. }
function Estimate: integer;
var
  r, c, home: integer;
begin
  Result := 0;
  for r := 1 to 4 do
    for c := 1 to 4 do
      if a[r, c] <> 0 then
      begin
        home := a[r, c] - 1;
        Result := Result
          + Abs(home div 4 + 1 - r)
          + Abs(home mod 4 + 1 - c);
      end;
end;

function CanMove(d: integer): boolean;
begin
  Result := (Row + StepRow[d] in [1..4])
    and (Col + StepCol[d] in [1..4]);
end;

{ Пустая клетка делает шаг в сторону d.
  The blank takes a step in direction d. }
procedure MoveBlank(d: integer);
begin
  a[Row, Col] := a[Row + StepRow[d], Col + StepCol[d]];
  Row := Row + StepRow[d];
  Col := Col + StepCol[d];
  a[Row, Col] := 0;
end;

{ Дописывает фишку этого хода в начало пути.
  Puts this move's tile at the start of the path. }
procedure Remember(d: integer);
begin
  Path := IntToStr(a[Row + StepRow[d], Col + StepCol[d]]) + ' ' + Path;
end;

{ Можно ли собрать поле за left ходов?
  Can the board be solved in left moves? }
function Search(left: integer): boolean;
var
  d, need: integer;
begin
  Visited := Visited + 1;
  need := Estimate;
  Result := need = 0;
  if Result or (need > left) then
    exit;
  for d := 1 to 4 do
    if CanMove(d) then
    begin
      MoveBlank(d);
      Result := Search(left - 1);
      MoveBlank(Back[d]);
      if Result then
      begin
        Remember(d);
        exit;
      end;
    end;
end;

procedure Solve;
begin
  Limit := Estimate;
  while not Search(Limit) do
    Limit := Limit + 2;
end;

begin
  ReadBoard;
  Solve;
  WriteLn('Limit = ', Limit);
  WriteLn('Visited = ', Visited);
  WriteLn('Path = ', Path);
end.
