{ Правила игры. Этот модуль ничего не рисует. }
unit Base;

interface

const
  N = 15;       { сторона поля }
  Nuzhno = 4;   { сколько знаков в ряд нужно для победы }

  Pusto = 0;
  Krestik = 1;
  Nolik = 2;

  Nikto = 0;    { итог: Nikto, Krestik, Nolik или Nichya }
  Nichya = 3;

var
  a: array [1..N, 1..N] of integer;   { a[строка, столбец] }
  i: integer;                         { номер хода }
  x, y: integer;                      { клетка под курсором }
  Itog: integer;
  RyadX, RyadY, RyadDx, RyadDy: integer;   { победный ряд }

procedure Ochistka;
function ChejHod: integer;
procedure Pobeditel;
function PoslednijHod: integer;

implementation

procedure Ochistka;
var
  row, col: integer;
begin
  for row := 1 to N do
    for col := 1 to N do
      a[row, col] := Pusto;
  i := 1;
  x := (N + 1) div 2;
  y := x;
  Itog := Nikto;
end;

{ Нечётный ход делают крестики, чётный - нолики. }
function ChejHod: integer;
begin
  if Odd(i) then
    ChejHod := Krestik
  else
    ChejHod := Nolik;
end;

{ Начинается ли в клетке ряд, идущий с шагом dx, dy? }
procedure Ryad(col, row, dx, dy: integer);
var
  k: integer;
begin
  for k := 1 to Nuzhno - 1 do
  begin
    if not (col + k * dx in [1..N]) or not (row + k * dy in [1..N]) then
      exit;
    if a[row + k * dy, col + k * dx] <> a[row, col] then
      exit;
  end;
  Itog := a[row, col];
  RyadX := col;
  RyadY := row;
  RyadDx := dx;
  RyadDy := dy;
end;

{ Два цикла просматривают каждую клетку поля. }
procedure Pobeditel;
var
  row, col: integer;
begin
  for row := 1 to N do
    for col := 1 to N do
      if a[row, col] <> Pusto then
      begin
        Ryad(col, row, 1, 0);
        Ryad(col, row, 0, 1);
        Ryad(col, row, 1, 1);
        Ryad(col, row, -1, 1);
      end;
  if (Itog = Nikto) and (i > N * N) then
    Itog := Nichya;
end;

{ Сколько таких же знаков стоит подряд от курсора в одну сторону. }
function Luch(dx, dy: integer): integer;
var
  k: integer;
begin
  k := 1;
  while (x + k * dx in [1..N]) and (y + k * dy in [1..N])
    and (a[y + k * dy, x + k * dx] = a[y, x]) do
    k := k + 1;
  Luch := k - 1;
end;

{ Самый длинный ряд через клетку под курсором: для сравнения с Pobeditel. }
function PoslednijHod: integer;
begin
  PoslednijHod := 1 + Max(Max(Luch(1, 0) + Luch(-1, 0), Luch(0, 1) + Luch(0, -1)),
    Max(Luch(1, 1) + Luch(-1, -1), Luch(1, -1) + Luch(-1, 1)));
end;

end.
