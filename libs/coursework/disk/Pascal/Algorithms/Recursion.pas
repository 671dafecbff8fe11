{ Подпрограммы, которые вызывают сами себя.
  Routines that call themselves. }
program Recursion;

const
  Rows = 5;
  Cols = 7;
  Plan: array [1..Rows] of string = (
    '#######',
    '#...#.#',
    '#.#.#.#',
    '#..#..#',
    '#######');

var
  a: array [1..Rows, 1..Cols] of char;
  Painted, Calls: integer;
  FirstWins: boolean;

procedure SetUp;
var
  r, c: integer;
begin
  for r := 1 to Rows do
    for c := 1 to Cols do
      a[r, c] := Plan[r][c];
end;

{ Закрашивает всё, куда можно дойти из клетки.
  Paints all that can be reached from a cell. }
procedure Fill(r, c: integer);
begin
  Calls := Calls + 1;
  if a[r, c] <> '.' then
    exit;
  a[r, c] := '*';
  Painted := Painted + 1;
  Fill(r, c + 1);
  Fill(r + 1, c);
  Fill(r, c - 1);
  Fill(r - 1, c);
end;

procedure Show;
var
  r, c: integer;
begin
  for r := 1 to Rows do
  begin
    for c := 1 to Cols do
      Write(a[r, c]);
    WriteLn;
  end;
end;

{ Выигрывает ли тот, чей сейчас ход?
  Does the player to move win? }
function Wins(sticks: integer): boolean;
var
  take: integer;
begin
  Result := false;
  for take := 1 to 2 do
    if take <= sticks then
      if not Wins(sticks - take) then
        Result := true;
end;

begin
  SetUp;
  Fill(2, 2);
  Show;
  FirstWins := Wins(4);
  WriteLn('Wins(4) = ', FirstWins);
  FirstWins := Wins(9);
  WriteLn('Wins(9) = ', FirstWins);
end.
