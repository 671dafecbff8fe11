unit Boards;

{ Boards for games: a part of ABCObjects. }

interface

uses GraphABC, Figures, BaseObjects, ShapeObjects;

type
  { A grid of cells. }
  BoardABC = class(BoundedObjectABC)
  private
    FDimX: integer;
    FDimY: integer;
    FCellSizeX: integer;
    FCellSizeY: integer;
    procedure SetDimX(value: integer);
    procedure SetDimY(value: integer);
    procedure SetCellSizeX(value: integer);
    procedure SetCellSizeY(value: integer);
    procedure FitCells;
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor = clWhite);
    procedure Draw(x, y: integer); override;
    function Clone: BoardABC;
    property DimX: integer read FDimX write SetDimX;
    property DimY: integer read FDimY write SetDimY;
    property CellSizeX: integer read FCellSizeX write SetCellSizeX;
    property CellSizeY: integer read FCellSizeY write SetCellSizeY;
  end;

  { Each cell may hold an object, whose dx and dy then tell its column and row, from 1. }
  ObjectBoardABC = class(BoardABC)
  private
    FCells: array of ObjectABC;
    function CellIndex(x, y: integer): integer;
    function GetObject(x, y: integer): ObjectABC;
    procedure SetObject(x, y: integer; item: ObjectABC);
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    procedure DestroyObject(x, y: integer);
    procedure SwapObjects(x1, y1, x2, y2: integer);
    procedure CreateRectangleABC(x, y, w, h: integer; c: GColor);
    function GetRectangle(x, y: integer): RectangleABC;
    function Clone: ObjectBoardABC;
    property Items[x, y: integer]: ObjectABC read GetObject write SetObject; default;
  end;

implementation

const
  MostCells = 1000;

function CellsIn(side: integer): integer;
begin
  if (side < 1) or (side > MostCells) then
    Refuse('у доски бывает от 1 до 1000 клеток в ряд, а не ' + IntToStr(side),
      'a board has 1 to 1000 cells a side, not ' + IntToStr(side));
  Result := side;
end;

{ BoardABC }

procedure BoardABC.SetDimX(value: integer);
begin
  FDimX := CellsIn(value);
  FitCells;
end;

procedure BoardABC.SetDimY(value: integer);
begin
  FDimY := CellsIn(value);
  FitCells;
end;

procedure BoardABC.SetCellSizeX(value: integer);
begin
  FCellSizeX := value;
  FitCells;
end;

procedure BoardABC.SetCellSizeY(value: integer);
begin
  FCellSizeY := value;
  FitCells;
end;

procedure BoardABC.FitCells;
begin
  Resize(FDimX * FCellSizeX + 1, FDimY * FCellSizeY + 1);
end;

procedure BoardABC.CopyFrom(other: ObjectABC);
begin
  FDimX := BoardABC(other).FDimX;
  FDimY := BoardABC(other).FDimY;
  FCellSizeX := BoardABC(other).FCellSizeX;
  FCellSizeY := BoardABC(other).FCellSizeY;
  inherited CopyFrom(other);
end;

constructor BoardABC.Create(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor);
begin
  FDimX := CellsIn(columns);
  FDimY := CellsIn(rows);
  FCellSizeX := cellWidth;
  FCellSizeY := cellHeight;
  inherited Create(x, y, columns * cellWidth + 1, rows * cellHeight + 1, c);
end;

procedure BoardABC.Draw(x, y: integer);
var
  i: integer;
begin
  SetDrawSettings;
  FillRectangle(x, y, x + Width, y + Height);
  Charge(FDimX + FDimY + 2, ObjectTicks);
  for i := 0 to FDimX do
    Line(x + i * FCellSizeX, y, x + i * FCellSizeX, y + Height - 1);
  for i := 0 to FDimY do
    Line(x, y + i * FCellSizeY, x + Width - 1, y + i * FCellSizeY);
end;

function BoardABC.Clone: BoardABC;
begin
  Result := BoardABC(Clone0);
end;

{ ObjectBoardABC }

function ObjectBoardABC.CellIndex(x, y: integer): integer;
begin
  if (x < 1) or (x > DimX) or (y < 1) or (y > DimY) then
    Refuse('на доске нет клетки [' + IntToStr(x) + ', ' + IntToStr(y) + ']',
      'the board has no cell [' + IntToStr(x) + ', ' + IntToStr(y) + ']');
  if Length(FCells) <> DimX * DimY then
    SetLength(FCells, DimX * DimY);
  Result := (y - 1) * DimX + x - 1;
end;

function ObjectBoardABC.GetObject(x, y: integer): ObjectABC;
var
  index: integer;
begin
  index := CellIndex(x, y);
  Result := FCells[index];
end;

procedure ObjectBoardABC.SetObject(x, y: integer; item: ObjectABC);
var
  index: integer;
begin
  index := CellIndex(x, y);
  FCells[index] := item;
  if item = nil then
    Exit;
  item.dx := x;
  item.dy := y;
  item.Center := Pnt(Left + (x - 1) * CellSizeX + CellSizeX div 2, Top + (y - 1) * CellSizeY + CellSizeY div 2);
end;

procedure ObjectBoardABC.CopyFrom(other: ObjectABC);
var
  i: integer;
begin
  inherited CopyFrom(other);
  FCells := Copy(ObjectBoardABC(other).FCells, 0, MaxInt);
  Charge(Length(FCells), ObjectTicks);
  for i := 0 to High(FCells) do
    if FCells[i] <> nil then
      FCells[i] := FCells[i].Clone0;
end;

procedure ObjectBoardABC.DestroyObject(x, y: integer);
begin
  Items[x, y].Free;
  Items[x, y] := nil;
end;

procedure ObjectBoardABC.SwapObjects(x1, y1, x2, y2: integer);
var
  first: ObjectABC;
begin
  first := Items[x1, y1];
  Items[x1, y1] := Items[x2, y2];
  Items[x2, y2] := first;
end;

procedure ObjectBoardABC.CreateRectangleABC(x, y, w, h: integer; c: GColor);
begin
  Items[x, y] := RectangleABC.Create(0, 0, w, h, c);
end;

function ObjectBoardABC.GetRectangle(x, y: integer): RectangleABC;
begin
  Result := RectangleABC(Items[x, y]);
end;

function ObjectBoardABC.Clone: ObjectBoardABC;
begin
  Result := ObjectBoardABC(Clone0);
end;

end.
