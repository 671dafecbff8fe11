unit StringGrids;

{ A table of texts: a part of Grids. }

interface

uses Classes, Forms, Grids, Widgets;

type
  TStringGrid = class(TDrawGrid)
  private
    { By row, then by column, as far as any has been set }
    FObjects: array of array of TObject;
    function GetCell(c, r: integer): string;
    procedure SetCell(c, r: integer; value: string);
    function GetObject(c, r: integer): TObject;
    procedure SetObject(c, r: integer; value: TObject);
    function GetCols(i: integer): TStrings;
    procedure SetCols(i: integer; value: TStrings);
    function GetRows(i: integer): TStrings;
    procedure SetRows(i: integer; value: TStrings);
    procedure HandleEvent(event: TEvent); override;
    procedure SwapObjects(isRow: boolean; a, b: integer);
    procedure Rearrange(isRow: boolean; source, target: integer); override;
  public
    constructor Create(AOwner: TComponent); override;
    property Cells[c, r: integer]: string read GetCell write SetCell;
    property Objects[c, r: integer]: TObject read GetObject write SetObject;
    property Cols[i: integer]: TStrings read GetCols write SetCols;
    property Rows[i: integer]: TStrings read GetRows write SetRows;
    property EditorMode: boolean index 'editorMode' read GetInteger write SetInteger;
  end;

implementation

type
  { One row or column, which always has as many lines as the grid has cells there. }
  TGridLine = class(TStrings)
  private
    FGrid: TStringGrid;
    FIsRow: boolean;
    FNumber: integer;
  protected
    function Get(i: integer): string; override;
    function GetCount: integer; override;
    procedure Put(i: integer; s: string); override;
  public
    constructor Create(grid: TStringGrid; isRow: boolean; number: integer);
    { Fills the first empty cell. }
    function Add(s: string): integer; override;
    procedure Clear; override;
    procedure Insert(i: integer; s: string); override;
    procedure Delete(i: integer); override;
    procedure Take(source: TStrings);
  end;

function NewStringGrid: TWidget; external;
function ReadCell(grid: TWidget; c, r: integer): string; external;
procedure WriteCell(grid: TWidget; c, r: integer; s: string); external;
procedure MoveCells(grid: TWidget; isRow: boolean; source, target: integer); external;

{ TGridLine }

constructor TGridLine.Create(grid: TStringGrid; isRow: boolean; number: integer);
begin
  inherited Create;
  FGrid := grid;
  FIsRow := isRow;
  FNumber := number;
end;

function TGridLine.GetCount: integer;
begin
  if FIsRow then
    Result := FGrid.ColCount
  else
    Result := FGrid.RowCount;
end;

function TGridLine.Get(i: integer): string;
begin
  if FIsRow then
    Result := FGrid.Cells[i, FNumber]
  else
    Result := FGrid.Cells[FNumber, i];
end;

procedure TGridLine.Put(i: integer; s: string);
begin
  if FIsRow then
    FGrid.Cells[i, FNumber] := s
  else
    FGrid.Cells[FNumber, i] := s;
end;

function TGridLine.Add(s: string): integer;
var
  i: integer;
begin
  for i := 0 to Count - 1 do
  begin
    Charge(1, 1);
    if Get(i) = '' then
    begin
      Put(i, s);
      Exit(i);
    end;
  end;
  Result := -1;
end;

procedure TGridLine.Clear;
begin
  Take(TStringList.Create);
end;

procedure TGridLine.Insert(i: integer; s: string);
begin
  raise EStringListError.Create('Cannot insert or delete rows from grid');
end;

procedure TGridLine.Delete(i: integer);
begin
  Insert(i, '');
end;

procedure TGridLine.Take(source: TStrings);
var
  i: integer;
begin
  Charge(Count, 1);
  for i := 0 to Count - 1 do
    if i < source.Count then
      Put(i, source[i])
    else
      Put(i, '');
end;

{ TStringGrid }

constructor TStringGrid.Create(AOwner: TComponent);
begin
  CreateGrid(AOwner, NewStringGrid);
end;

function TStringGrid.GetCell(c, r: integer): string;
begin
  Result := ReadCell(FWidget, c, r);
end;

procedure TStringGrid.SetCell(c, r: integer; value: string);
begin
  CheckCell(Min(c, r), MaxInt);
  if value <> Cells[c, r] then
    WriteCell(FWidget, c, r, value);
end;

function TStringGrid.GetObject(c, r: integer): TObject;
begin
  Result := nil;
  if (r < Length(FObjects)) and (c < Length(FObjects[r])) then
    Result := FObjects[r, c];
end;

procedure TStringGrid.SetObject(c, r: integer; value: TObject);
begin
  SetLength(FObjects, Max(Length(FObjects), r + 1));
  SetLength(FObjects[r], Max(Length(FObjects[r]), c + 1));
  FObjects[r, c] := value;
  PaintLater;
end;

{ Those of two rows, or of two columns. }
procedure TStringGrid.SwapObjects(isRow: boolean; a, b: integer);
var
  line: array of TObject;
  kept: TObject;
  r: integer;
begin
  if isRow then
  begin
    SetLength(FObjects, Max(Length(FObjects), Max(a, b) + 1));
    line := FObjects[a];
    FObjects[a] := FObjects[b];
    FObjects[b] := line;
    Exit;
  end;
  Charge(Length(FObjects), 1);
  for r := 0 to High(FObjects) do
  begin
    kept := Objects[a, r];
    Objects[a, r] := Objects[b, r];
    Objects[b, r] := kept;
  end;
end;

procedure TStringGrid.Rearrange(isRow: boolean; source, target: integer);
var
  next: integer;
begin
  inherited Rearrange(isRow, source, target);
  MoveCells(FWidget, isRow, source, target);
  if Length(FObjects) = 0 then
    Exit;
  Charge(Abs(target - source), 1);
  while source <> target do
  begin
    next := source + Sign(target - source);
    SwapObjects(isRow, source, next);
    source := next;
  end;
end;

function TStringGrid.GetCols(i: integer): TStrings;
begin
  Result := TGridLine.Create(Self, False, i);
end;

procedure TStringGrid.SetCols(i: integer; value: TStrings);
begin
  TGridLine(Cols[i]).Take(value);
end;

function TStringGrid.GetRows(i: integer): TStrings;
begin
  Result := TGridLine.Create(Self, True, i);
end;

procedure TStringGrid.SetRows(i: integer; value: TStrings);
begin
  TGridLine(Rows[i]).Take(value);
end;

procedure TStringGrid.HandleEvent(event: TEvent);
begin
  if event.Kind <> ekChange then
    inherited HandleEvent(event)
  else if Assigned(OnSetEditText) then
    OnSetEditText(Self, event.X, event.Y, Cells[event.X, event.Y]);
end;

end.
