{ Угрозы и вилки в игре «четыре в ряд».
  Введите позицию: знак, строка, столбец.

  Threats and forks in four in a row.
  Type a position: mark, row, column.

  X43 X44 O33 }
program Forks;

const
  N = 7;
  Empty = '.';

var
  a: array [1..N, 1..N] of char;
  Position: string;
  ThreatCount, ForkCount: integer;

procedure SetUp;
var
  r, c, k: integer;
begin
  for r := 1 to N do
    for c := 1 to N do
      a[r, c] := Empty;
  k := 1;
  while k + 2 <= Length(Position) do
  begin
    r := StrToInt(Position[k + 1]);
    c := StrToInt(Position[k + 2]);
    a[r, c] := UpCase(Position[k]);
    k := k + 4;
  end;
end;

{ Сколько знаков mark стоит подряд за клеткой.
  How many marks follow the cell without a gap. }
function Ray(r, c, dr, dc: integer; mark: char): integer;
begin
  Result := 0;
  while (r + dr in [1..N]) and (c + dc in [1..N])
    and (a[r + dr, c + dc] = mark) do
  begin
    r := r + dr;
    c := c + dc;
    Result := Result + 1;
  end;
end;

function MakesRow(r, c, dr, dc: integer; mark: char): boolean;
begin
  Result := Ray(r, c, dr, dc, mark) + 1 + Ray(r, c, -dr, -dc, mark) >= 4;
end;

{ Выигрывает ли ход в эту клетку?
  Does a move to this cell win? }
function Wins(r, c: integer; mark: char): boolean;
begin
  Result := MakesRow(r, c, 0, 1, mark) or MakesRow(r, c, 1, 0, mark)
    or MakesRow(r, c, 1, 1, mark) or MakesRow(r, c, 1, -1, mark);
end;

{ Клетки, где mark выигрывает сразу.
  The cells where mark wins at once. }
function Threats(mark: char): integer;
var
  r, c: integer;
begin
  Result := 0;
  for r := 1 to N do
    for c := 1 to N do
      if a[r, c] = Empty then
        if Wins(r, c, mark) then
          Result := Result + 1;
end;

{ Ходы крестиков, дающие две угрозы.
  X's moves that leave two threats. }
function CountForks: integer;
var
  r, c: integer;
begin
  Result := 0;
  for r := 1 to N do
    for c := 1 to N do
      if a[r, c] = Empty then
      begin
        a[r, c] := 'X';
        if Threats('X') >= 2 then
          Result := Result + 1;
        a[r, c] := Empty;
      end;
end;

begin
  ReadLn(Position);
  while Position <> '' do
  begin
    SetUp;
    ThreatCount := Threats('X');
    WriteLn('ThreatCount = ', ThreatCount);
    { Кто выигрывает сразу, тому вилка не нужна.
      One who wins at once needs no fork. }
    ForkCount := 0;
    if ThreatCount = 0 then
      ForkCount := CountForks;
    WriteLn('ForkCount = ', ForkCount);
    ReadLn(Position);
  end;
end.
