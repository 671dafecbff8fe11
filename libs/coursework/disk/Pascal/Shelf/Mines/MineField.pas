{ Правила игры. Об окне и о мыши здесь ничего не известно.
  The rules of the game. They know nothing of the window or the mouse. }
unit MineField;

interface

uses
  Types;

const
  MinSide = 9;
  MaxColumns = 30;
  MaxRows = 24;
  MinMines = 10;
  MaxSeconds = 999;

type
  TFieldSize = record
    columns, rows, mines: integer;
  end;

  TCover = (cvClosed, cvFlag, cvDoubt, cvOpen);
  TCell = record
    hasMine: boolean;
    minesAround: integer;
    cover: TCover;
  end;

  TStage = (stReady, stPlaying, stWon, stLost);

  TMineField = class
  private
    function Around(x, y: integer): TRect;
    function FlagsAround(x, y: integer): integer;
    procedure PutMine(x, y: integer);
    procedure LayMines(safeX, safeY: integer);
    procedure Open(x, y: integer);
    procedure OpenAround(x, y: integer);
    procedure Win;
  public
    size: TFieldSize;
    cells: array of array of TCell;
    stage: TStage;
    flags, opened, seconds: integer;
    procedure Start(newSize: TFieldSize);
    function Has(x, y: integer): boolean;
    function IsOver: boolean;
    procedure Dig(x, y: integer);
    procedure Mark(x, y: integer; withDoubts: boolean);
    procedure Tick;
  end;

{ Ближайший размер, с которым можно играть. The nearest size that can be played. }
function AllowedSize(columns, rows, mines: integer): TFieldSize;

implementation

uses
  Math;

function AllowedSize(columns, rows, mines: integer): TFieldSize;
begin
  Result.columns := EnsureRange(columns, MinSide, MaxColumns);
  Result.rows := EnsureRange(rows, MinSide, MaxRows);
  Result.mines := EnsureRange(mines, MinMines, (Result.columns - 1) * (Result.rows - 1));
end;

procedure TMineField.Start(newSize: TFieldSize);
begin
  size := newSize;
  cells := nil;
  SetLength(cells, size.columns, size.rows);
  stage := stReady;
  flags := 0;
  opened := 0;
  seconds := 0;
end;

function TMineField.Has(x, y: integer): boolean;
begin
  Result := (x >= 0) and (x < size.columns) and (y >= 0) and (y < size.rows);
end;

function TMineField.IsOver: boolean;
begin
  Result := stage in [stWon, stLost];
end;

{ Клетка и её соседи; у края поля их меньше. A cell and its neighbours, of which an edge has fewer. }
function TMineField.Around(x, y: integer): TRect;
begin
  Result := Rect(Max(x - 1, 0), Max(y - 1, 0), Min(x + 1, size.columns - 1), Min(y + 1, size.rows - 1));
end;

function TMineField.FlagsAround(x, y: integer): integer;
var
  area: TRect;
  i, j: integer;
begin
  Result := 0;
  area := Around(x, y);
  for i := area.Left to area.Right do
    for j := area.Top to area.Bottom do
      if cells[i, j].cover = cvFlag then
        Inc(Result);
end;

procedure TMineField.PutMine(x, y: integer);
var
  area: TRect;
  i, j: integer;
begin
  cells[x, y].hasMine := True;
  area := Around(x, y);
  for i := area.Left to area.Right do
    for j := area.Top to area.Bottom do
      Inc(cells[i, j].minesAround);
end;

{ Мины ставятся после первого хода и не рядом с ним, поэтому он всегда открывает поляну.
  The mines are laid after the first move and away from it, so it always opens a clearing. }
procedure TMineField.LayMines(safeX, safeY: integer);
var
  i, x, y: integer;
begin
  for i := 1 to size.mines do
  begin
    repeat
      x := Random(size.columns);
      y := Random(size.rows);
    until not cells[x, y].hasMine and ((Abs(x - safeX) > 1) or (Abs(y - safeY) > 1));
    PutMine(x, y);
  end;
end;

{ Пустая клетка открывает соседей, а те - своих: это рекурсия.
  An empty cell opens its neighbours, and they open theirs: this is recursion. }
procedure TMineField.Open(x, y: integer);
begin
  cells[x, y].cover := cvOpen;
  if cells[x, y].hasMine then
    stage := stLost
  else
  begin
    Inc(opened);
    if cells[x, y].minesAround = 0 then
      OpenAround(x, y);
  end;
end;

procedure TMineField.OpenAround(x, y: integer);
var
  area: TRect;
  i, j: integer;
begin
  area := Around(x, y);
  for i := area.Left to area.Right do
    for j := area.Top to area.Bottom do
      if cells[i, j].cover in [cvClosed, cvDoubt] then
        Open(i, j);
end;

procedure TMineField.Win;
var
  x, y: integer;
begin
  stage := stWon;
  flags := size.mines;
  for x := 0 to size.columns - 1 do
    for y := 0 to size.rows - 1 do
      if cells[x, y].hasMine then
        cells[x, y].cover := cvFlag;
end;

{ Открывает клетку. У открытого числа, вокруг которого столько же флажков, открывает остальных соседей.
  Opens a cell. For an open number with as many flags around it, opens its other neighbours. }
procedure TMineField.Dig(x, y: integer);
begin
  if IsOver or not Has(x, y) or (cells[x, y].cover = cvFlag) then
    Exit;
  if stage = stReady then
  begin
    LayMines(x, y);
    stage := stPlaying;
    seconds := 1;
  end;
  if cells[x, y].cover <> cvOpen then
    Open(x, y)
  else if FlagsAround(x, y) = cells[x, y].minesAround then
    OpenAround(x, y);
  if (stage = stPlaying) and (opened = size.columns * size.rows - size.mines) then
    Win;
end;

{ По кругу: флажок, знак вопроса, ничего. In turn: a flag, a question mark, nothing. }
procedure TMineField.Mark(x, y: integer; withDoubts: boolean);
begin
  if IsOver or not Has(x, y) then
    Exit;
  case cells[x, y].cover of
    cvClosed:
      begin
        cells[x, y].cover := cvFlag;
        Inc(flags);
      end;
    cvFlag:
      begin
        if withDoubts then
          cells[x, y].cover := cvDoubt
        else
          cells[x, y].cover := cvClosed;
        Dec(flags);
      end;
    cvDoubt: cells[x, y].cover := cvClosed;
  end;
end;

procedure TMineField.Tick;
begin
  if (stage = stPlaying) and (seconds < MaxSeconds) then
    Inc(seconds);
end;

end.
