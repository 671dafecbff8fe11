unit Grids;

{ A table whose cells the program paints. }

interface

uses Classes, Forms, Widgets;

type
  TGridOption = (goFixedVertLine, goFixedHorzLine, goVertLine, goHorzLine, goRangeSelect, goDrawFocusSelected,
    goRowSizing, goColSizing, goRowMoving, goColMoving, goEditing, goTabs, goRowSelect, goAlwaysShowEditor,
    goThumbTracking);
  TGridOptions = set of TGridOption;
  TGridDrawState = set of (gdSelected, gdFocused, gdFixed);
  TGridCoord = TPoint;
  TGridRect = TRect;
  TDrawCellEvent = procedure(Sender: TObject; ACol, ARow: Longint; Rect: TRect; State: TGridDrawState) of object;
  TSelectCellEvent = procedure(Sender: TObject; ACol, ARow: Longint; var CanSelect: boolean) of object;
  TSetEditEvent = procedure(Sender: TObject; ACol, ARow: Longint; const Value: string) of object;

  TDrawGrid = class(TCustomControl)
  private
    FOptions: TGridOptions;
    FOnDrawCell: TDrawCellEvent;
    procedure CreateGrid(AOwner: TComponent; widget: TWidget);
    function Background: TColor; override;
    procedure SetOptions(value: TGridOptions);
    procedure SetOnDrawCell(value: TDrawCellEvent);
    procedure SetFixed(which: string; value: integer);
    function GetColWidth(i: integer): integer;
    procedure SetColWidth(i, value: integer);
    function GetRowHeight(i: integer): integer;
    procedure SetRowHeight(i, value: integer);
    function GetCol: integer;
    procedure SetCol(value: integer);
    function GetRow: integer;
    procedure SetRow(value: integer);
    function GetSelection: TGridRect;
    procedure SetSelection(value: TGridRect);
    function TakesCell(c, r: integer): boolean;
    procedure GoToCell(c, r: integer);
    procedure PaintCell(c, r: integer);
    procedure HandleEvent(event: TEvent); override;
    procedure Rearrange(isRow: boolean; source, target: integer); virtual;
  protected
    procedure Paint; override;
    procedure MoveColumn(FromIndex, ToIndex: Longint);
    procedure MoveRow(FromIndex, ToIndex: Longint);
    { As in Delphi, these move it to the end and then lessen the count. }
    procedure DeleteColumn(ACol: Longint); virtual;
    procedure DeleteRow(ARow: Longint); virtual;
  public
    OnSelectCell: TSelectCellEvent;
    OnSetEditText: TSetEditEvent;
    constructor Create(AOwner: TComponent); override;
    { Empty for a cell that is out of view. }
    function CellRect(c, r: integer): TRect;
    { Both are -1 outside the cells. }
    function MouseCoord(x, y: integer): TGridCoord;
    procedure MouseToCell(x, y: integer; var c, r: Longint);
    property ColCount: integer index 'columns.count' read GetInteger write SetInteger;
    property RowCount: integer index 'rows.count' read GetInteger write SetInteger;
    property FixedCols: integer index 'columns.fixed' read GetInteger write SetFixed;
    property FixedRows: integer index 'rows.fixed' read GetInteger write SetFixed;
    property DefaultColWidth: integer index 'columns.usualSize' read GetInteger write SetInteger;
    property DefaultRowHeight: integer index 'rows.usualSize' read GetInteger write SetInteger;
    property ColWidths[i: integer]: integer read GetColWidth write SetColWidth;
    property RowHeights[i: integer]: integer read GetRowHeight write SetRowHeight;
    property LeftCol: integer index 'columns.first' read GetInteger write SetInteger;
    property TopRow: integer index 'rows.first' read GetInteger write SetInteger;
    property GridWidth: integer index 'columns.length' read GetInteger;
    property GridHeight: integer index 'rows.length' read GetInteger;
    property Col: integer read GetCol write SetCol;
    property Row: integer read GetRow write SetRow;
    property Selection: TGridRect read GetSelection write SetSelection;
    property Options: TGridOptions read FOptions write SetOptions;
    property FixedColor: TColor index 'fixedColor' read GetInteger write SetInteger;
    property GridLineWidth: integer index 'gridLineWidth' read GetInteger write SetInteger;
    property ScrollBars: TScrollStyle index 'scrollBars' read GetInteger write SetInteger;
    property BorderStyle: TBorderStyle index 'hasBorder' read GetInteger write SetInteger;
    property DefaultDrawing: boolean index 'defaultDrawing' read GetInteger write SetInteger;
    property OnDrawCell: TDrawCellEvent read FOnDrawCell write SetOnDrawCell;
  end;

  TCustomGrid = TDrawGrid;

implementation

function NewDrawGrid: TWidget; external;
function UnpaintedColor: TColor; external;
procedure WriteOptions(grid: TWidget; options: TGridOptions); external;
function BandSize(grid: TWidget; isRow: boolean; i: integer): integer; external;
procedure SizeBand(grid: TWidget; isRow: boolean; i, size: integer); external;
procedure MoveBand(grid: TWidget; isRow: boolean; source, target: integer); external;
{ The column or the row that is at a place among those in view, or -1. }
function BandInView(grid: TWidget; isRow: boolean; place: integer): integer; external;
function BoxOfCell(grid: TWidget; c, r: integer): TRect; external;
function CellAtPixel(grid: TWidget; x, y: integer): TPoint; external;
function IsCellSelected(grid: TWidget; c, r: integer): boolean; external;
procedure MoveToCell(grid: TWidget; c, r: integer); external;

procedure CheckCell(i, count: integer);
begin
  if (i < 0) or (i >= count) then
    raise ERangeError.Create('Grid index out of range');
end;

constructor TDrawGrid.Create(AOwner: TComponent);
begin
  CreateGrid(AOwner, NewDrawGrid);
end;

procedure TDrawGrid.CreateGrid(AOwner: TComponent; widget: TWidget);
begin
  CreateWidget(AOwner, widget, 320, 120);
  Options := [goFixedVertLine, goFixedHorzLine, goVertLine, goHorzLine, goRangeSelect];
end;

function TDrawGrid.Background: TColor;
begin
  Result := UnpaintedColor;
end;

procedure TDrawGrid.SetOptions(value: TGridOptions);
begin
  FOptions := value;
  WriteOptions(FWidget, value);
end;

procedure TDrawGrid.SetOnDrawCell(value: TDrawCellEvent);
begin
  FOnDrawCell := value;
  SetInteger('isOwnerDrawn', Ord(Assigned(value)));
end;

{ As in Delphi, the first cell that is not fixed becomes the chosen one. }
procedure TDrawGrid.SetFixed(which: string; value: integer);
begin
  if value = GetInteger(which) then
    Exit;
  SetInteger(which, value);
  MoveToCell(FWidget, FixedCols, FixedRows);
end;

function TDrawGrid.GetColWidth(i: integer): integer;
begin
  Result := BandSize(FWidget, False, i);
end;

procedure TDrawGrid.SetColWidth(i, value: integer);
begin
  CheckCell(i, ColCount);
  SizeBand(FWidget, False, i, value);
end;

function TDrawGrid.GetRowHeight(i: integer): integer;
begin
  Result := BandSize(FWidget, True, i);
end;

procedure TDrawGrid.SetRowHeight(i, value: integer);
begin
  CheckCell(i, RowCount);
  SizeBand(FWidget, True, i, value);
end;

function TDrawGrid.GetCol: integer;
begin
  Result := GetInteger('columns.current');
end;

procedure TDrawGrid.SetCol(value: integer);
begin
  CheckCell(value, ColCount);
  GoToCell(value, Row);
end;

function TDrawGrid.GetRow: integer;
begin
  Result := GetInteger('rows.current');
end;

procedure TDrawGrid.SetRow(value: integer);
begin
  CheckCell(value, RowCount);
  GoToCell(Col, value);
end;

function TDrawGrid.GetSelection: TGridRect;
var
  other: TPoint;
begin
  other := Point(GetInteger('columns.anchor'), GetInteger('rows.anchor'));
  Result := Rect(Min(Col, other.X), Min(Row, other.Y), Max(Col, other.X), Max(Row, other.Y));
end;

{ A selection outside the grid is the usual way to show none. }
procedure TDrawGrid.SetSelection(value: TGridRect);
begin
  MoveToCell(FWidget, value.Left, value.Top);
  SetInteger('columns.anchor', value.Right);
  SetInteger('rows.anchor', value.Bottom);
  SetInteger('hidesSelection', Ord((value.Left < 0) or (value.Top < 0)));
end;

procedure TDrawGrid.Rearrange(isRow: boolean; source, target: integer);
begin
  MoveBand(FWidget, isRow, source, target);
end;

procedure TDrawGrid.MoveColumn(FromIndex, ToIndex: Longint);
begin
  CheckCell(FromIndex, ColCount);
  CheckCell(ToIndex, ColCount);
  Rearrange(False, FromIndex, ToIndex);
end;

procedure TDrawGrid.MoveRow(FromIndex, ToIndex: Longint);
begin
  CheckCell(FromIndex, RowCount);
  CheckCell(ToIndex, RowCount);
  Rearrange(True, FromIndex, ToIndex);
end;

procedure TDrawGrid.DeleteColumn(ACol: Longint);
begin
  MoveColumn(ACol, ColCount - 1);
  ColCount := ColCount - 1;
end;

procedure TDrawGrid.DeleteRow(ARow: Longint);
begin
  MoveRow(ARow, RowCount - 1);
  RowCount := RowCount - 1;
end;

function TDrawGrid.CellRect(c, r: integer): TRect;
begin
  Result := BoxOfCell(FWidget, c, r);
end;

function TDrawGrid.MouseCoord(x, y: integer): TGridCoord;
begin
  Result := CellAtPixel(FWidget, x, y);
end;

procedure TDrawGrid.MouseToCell(x, y: integer; var c, r: Longint);
var
  cell: TGridCoord;
begin
  cell := MouseCoord(x, y);
  c := cell.X;
  r := cell.Y;
end;

{ Goes to a cell unless OnSelectCell forbids it. }
function TDrawGrid.TakesCell(c, r: integer): boolean;
begin
  Result := True;
  if Assigned(OnSelectCell) then
    OnSelectCell(Self, c, r, Result);
  if Result then
    MoveToCell(FWidget, c, r);
end;

{ Any move but the mouse's is a click at once. }
procedure TDrawGrid.GoToCell(c, r: integer);
begin
  if ((c <> Col) or (r <> Row)) and TakesCell(c, r) then
    Click;
end;

{ The handler finds the canvas set up for the cell, as the grid itself has drawn it. }
procedure TDrawGrid.PaintCell(c, r: integer);
var
  state: TGridDrawState;
begin
  state := [];
  if (c < FixedCols) or (r < FixedRows) then
    state := [gdFixed]
  else if IsCellSelected(FWidget, c, r) then
    state := [gdSelected];
  if Focused and (c = Col) and (r = Row) then
    state := state + [gdFocused];
  if DefaultDrawing then
  begin
    Canvas.Font := Font;
    Canvas.Brush.Color := Color;
    if gdFixed in state then
      Canvas.Brush.Color := FixedColor
    else if (gdSelected in state) and (not (gdFocused in state) or (Options * [goDrawFocusSelected, goRowSelect] <> [])) then
    begin
      Canvas.Brush.Color := clHighlight;
      Canvas.Font.Color := clHighlightText;
    end;
  end;
  OnDrawCell(Self, c, r, CellRect(c, r), state);
end;

procedure TDrawGrid.Paint;
var
  across, down: integer;
begin
  down := 0;
  while Assigned(OnDrawCell) and (BandInView(FWidget, True, down) >= 0) do
  begin
    across := 0;
    while BandInView(FWidget, False, across) >= 0 do
    begin
      Charge(1, 1);
      PaintCell(BandInView(FWidget, False, across), BandInView(FWidget, True, down));
      Inc(across);
    end;
    Inc(down);
  end;
  { What the handler has changed in the grid must not have it called for ever. }
  Validate;
end;

procedure TDrawGrid.HandleEvent(event: TEvent);
begin
  case event.Kind of
    ekSelect: TakesCell(event.X, event.Y);
    ekGoto: GoToCell(event.X, event.Y);
  else
    inherited HandleEvent(event);
  end;
end;

end.
