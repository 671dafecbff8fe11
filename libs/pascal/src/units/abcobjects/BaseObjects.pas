unit BaseObjects;

{ What all the objects can do, and containers of them: a part of ABCObjects. }

interface

uses GraphABC, Figures;

type
  ContainerABC = class;

  ObjectABC = class
  private
    FFigure: integer;
    FLeft, FTop, FWidth, FHeight: integer;
    FOwner: ContainerABC;
    FVisible: boolean;
    FColor: GColor;
    FText: string;
    FTextVisible: boolean;
    FTextScale: real;
    FFontName: string;
    FFontStyle: FontStyleType;
    FFontColor: GColor;
    function TopHolder: integer;
    function Holder: integer;
    procedure Appear;
    procedure Place;
    procedure SetLeft(x: integer);
    procedure SetTop(y: integer);
    procedure SetOwner(value: ContainerABC);
    procedure SetVisible(value: boolean);
    procedure SetColor(value: GColor);
    procedure SetText(value: string);
    procedure SetTextVisible(value: boolean);
    procedure SetTextScale(value: real);
    procedure SetFontName(value: string);
    procedure SetFontStyle(value: FontStyleType);
    procedure SetFontColor(value: GColor);
    function GetPosition: Point;
    procedure SetPosition(value: Point);
    function GetCenter: Point;
    procedure SetCenter(value: Point);
    function GetNumber: integer;
    procedure SetNumber(value: integer);
    function GetRealNumber: real;
    procedure SetRealNumber(value: real);
  protected
    procedure Resize(w, h: integer);
    procedure SetWidth(w: integer); virtual;
    procedure SetHeight(h: integer); virtual;
    procedure CopyFrom(other: ObjectABC); virtual;
    procedure UseFont(size: integer; c: GColor);
    { Writes the text in the middle, as large as TextScale allows. }
    procedure DrawText(x, y: integer);
    { The same as Redraw. }
    procedure InternalDraw;
  public
    { What Move moves it by }
    dx, dy: integer;
    constructor Create(x, y, w, h: integer; c: GColor = clWhite);
    constructor Create(other: ObjectABC); virtual;
    destructor Destroy; override;
    { Draws it with GraphABC's routines, with its top left corner at (x, y). }
    procedure Draw(x, y: integer); virtual;
    { Calls Draw again. A move does not. }
    procedure Redraw; virtual;
    procedure RedrawNow;
    procedure MoveTo(x, y: integer);
    procedure MoveOn(a, b: integer);
    procedure MoveBy(a, b: integer);
    procedure Move; virtual;
    procedure Scale(factor: real); virtual;
    procedure ToFront;
    procedure ToBack;
    function Bounds: GRectangle;
    function PtInside(x, y: integer): boolean; virtual;
    function Intersect(other: ObjectABC): boolean;
    function IntersectRect(box: GRectangle): boolean;
    function Clone0: ObjectABC; virtual;
    function Clone: ObjectABC;
    property Left: integer read FLeft write SetLeft;
    property Top: integer read FTop write SetTop;
    property Width: integer read FWidth write SetWidth;
    property Height: integer read FHeight write SetHeight;
    property Owner: ContainerABC read FOwner write SetOwner;
    property Visible: boolean read FVisible write SetVisible;
    property Color: GColor read FColor write SetColor;
    property Text: string read FText write SetText;
    property TextVisible: boolean read FTextVisible write SetTextVisible;
    property TextScale: real read FTextScale write SetTextScale;
    property FontName: string read FFontName write SetFontName;
    property FontStyle: FontStyleType read FFontStyle write SetFontStyle;
    property FontColor: GColor read FFontColor write SetFontColor;
    property Position: Point read GetPosition write SetPosition;
    property Center: Point read GetCenter write SetCenter;
    property Number: integer read GetNumber write SetNumber;
    property RealNumber: real read GetRealNumber write SetRealNumber;
  end;

  { Its objects move with it, and their places count from its corner. }
  ContainerABC = class(ObjectABC)
  private
    function GetCount: integer;
    function GetObject(index: integer): ObjectABC;
    function Item(fromZero: integer): ObjectABC;
    { Makes its bounds those of its objects, which stay where they are on the screen. }
    procedure FitContents;
    procedure Stretch(across, down: real);
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y: integer);
    procedure Add(item: ObjectABC);
    procedure Remove(item: ObjectABC);
    { Takes an object out, and leaves it on the screen. }
    procedure UnLink(item: ObjectABC);
    function PtInside(x, y: integer): boolean; override;
    function Clone: ContainerABC;
    property Count: integer read GetCount;
    property Objects[index: integer]: ObjectABC read GetObject; default;
  end;

implementation

type
  ObjectABCClass = class of ObjectABC;

const
  ObjectTicks = 5;
  { A text is measured at this size, and then fitted. }
  TrialSize = 96;

var
  ObjectOfFigure: array of ObjectABC;

procedure RefuseIndex(holder, index: integer);
var
  number, range: string;
begin
  number := IntToStr(index);
  range := IntToStr(FirstIndex) + '..' + IntToStr(FirstIndex + CountHeld(holder) - 1);
  Refuse('нет объекта номер ' + number + ': есть ' + range, 'there is no object number ' + number + ', only ' + range);
end;

function ObjectIn(holder, index: integer): ObjectABC;
var
  figure: integer;
begin
  figure := IndexedFigure(holder, index);
  if figure = 0 then
    RefuseIndex(holder, index);
  Result := ObjectOfFigure[figure];
end;

{ The foremost that a point is in }
function ObjectAt(holder, x, y: integer): ObjectABC;
var
  i: integer;
begin
  Charge(CountHeld(holder), ObjectTicks);
  for i := CountHeld(holder) - 1 downto 0 do
    if ObjectOfFigure[HeldFigure(holder, i)].PtInside(x, y) then
      Exit(ObjectOfFigure[HeldFigure(holder, i)]);
  Result := nil;
end;

function Enclosing(a, b: GRectangle): GRectangle;
begin
  Result := Rect(Min(a.Left, b.Left), Min(a.Top, b.Top), Max(a.Right, b.Right), Max(a.Bottom, b.Bottom));
end;

{ ObjectABC }

function ObjectABC.TopHolder: integer;
begin
  if Self is UIElementABC then
    Result := AllControls
  else
    Result := AllFigures;
end;

function ObjectABC.Holder: integer;
begin
  if FOwner = nil then
    Result := TopHolder
  else
    Result := FOwner.FFigure;
end;

procedure ObjectABC.Appear;
begin
  FFigure := NewFigure(TopHolder);
  SetLength(ObjectOfFigure, FFigure + 1);
  ObjectOfFigure[FFigure] := Self;
end;

procedure ObjectABC.Place;
begin
  PlaceFigure(FFigure, FLeft, FTop, FWidth, FHeight, FVisible);
  if FOwner <> nil then
    FOwner.FitContents;
end;

procedure ObjectABC.SetLeft(x: integer);
begin
  MoveTo(x, FTop);
end;

procedure ObjectABC.SetTop(y: integer);
begin
  MoveTo(FLeft, y);
end;

procedure ObjectABC.SetOwner(value: ContainerABC);
begin
  if value <> nil then
    value.Add(Self)
  else if FOwner <> nil then
    FOwner.UnLink(Self);
end;

procedure ObjectABC.SetVisible(value: boolean);
begin
  FVisible := value;
  Place;
end;

procedure ObjectABC.SetColor(value: GColor);
begin
  FColor := value;
  Redraw;
end;

procedure ObjectABC.SetText(value: string);
begin
  FText := value;
  Redraw;
end;

procedure ObjectABC.SetTextVisible(value: boolean);
begin
  FTextVisible := value;
  Redraw;
end;

procedure ObjectABC.SetTextScale(value: real);
begin
  FTextScale := Min(Max(value, 0.01), 1.0);
  Redraw;
end;

procedure ObjectABC.SetFontName(value: string);
begin
  FFontName := value;
  Redraw;
end;

procedure ObjectABC.SetFontStyle(value: FontStyleType);
begin
  FFontStyle := value;
  Redraw;
end;

procedure ObjectABC.SetFontColor(value: GColor);
begin
  FFontColor := value;
  Redraw;
end;

function ObjectABC.GetPosition: Point;
begin
  Result := Pnt(FLeft, FTop);
end;

procedure ObjectABC.SetPosition(value: Point);
begin
  MoveTo(value.x, value.y);
end;

function ObjectABC.GetCenter: Point;
begin
  Result := Pnt(FLeft + FWidth div 2, FTop + FHeight div 2);
end;

procedure ObjectABC.SetCenter(value: Point);
begin
  MoveTo(value.x - FWidth div 2, value.y - FHeight div 2);
end;

function ObjectABC.GetNumber: integer;
begin
  if not TryStrToInt(FText, Result) then
    Result := 0;
end;

procedure ObjectABC.SetNumber(value: integer);
begin
  Text := IntToStr(value);
end;

function ObjectABC.GetRealNumber: real;
begin
  if not TryStrToFloat(FText, Result) then
    Result := 0;
end;

procedure ObjectABC.SetRealNumber(value: real);
begin
  Str(value:0:1, FText);
  Redraw;
end;

procedure ObjectABC.Resize(w, h: integer);
begin
  if (w < 1) or (h < 1) then
    Exit;
  FWidth := w;
  FHeight := h;
  Redraw;
end;

procedure ObjectABC.SetWidth(w: integer);
begin
  Resize(w, FHeight);
end;

procedure ObjectABC.SetHeight(h: integer);
begin
  Resize(FWidth, h);
end;

procedure ObjectABC.CopyFrom(other: ObjectABC);
begin
  FLeft := other.FLeft;
  FTop := other.FTop;
  FWidth := other.FWidth;
  FHeight := other.FHeight;
  dx := other.dx;
  dy := other.dy;
  FVisible := other.FVisible;
  FColor := other.FColor;
  FText := other.FText;
  FTextVisible := other.FTextVisible;
  FTextScale := other.FTextScale;
  FFontName := other.FFontName;
  FFontStyle := other.FFontStyle;
  FFontColor := other.FFontColor;
  Appear;
end;

procedure ObjectABC.UseFont(size: integer; c: GColor);
begin
  GraphABC.SetFontName(FFontName);
  GraphABC.SetFontStyle(FFontStyle);
  GraphABC.SetFontColor(c);
  SetFontSize(size);
end;

procedure ObjectABC.DrawText(x, y: integer);
var
  excess: real;
begin
  if not FTextVisible or (FText = '') then
    Exit;
  UseFont(TrialSize, FFontColor);
  excess := Max(TextWidth(FText) / FWidth, TextHeight(FText) / FHeight);
  SetFontSize(Max(Round(TrialSize * FTextScale / excess), 1));
  DrawTextCentered(x + FWidth div 2, y + FHeight div 2, FText);
end;

constructor ObjectABC.Create(x, y, w, h: integer; c: GColor);
begin
  FLeft := x;
  FTop := y;
  FWidth := Max(w, 1);
  FHeight := Max(h, 1);
  FColor := c;
  FVisible := True;
  FTextVisible := True;
  FTextScale := 0.8;
  FFontName := 'Arial';
  Appear;
  Redraw;
end;

constructor ObjectABC.Create(other: ObjectABC);
begin
  if not other.InheritsFrom(ClassType) then
    Refuse(ClassName + ' не сделать из ' + other.ClassName, 'a ' + ClassName + ' cannot be copied from a ' + other.ClassName);
  CopyFrom(other);
  Redraw;
  Owner := other.Owner;
end;

destructor ObjectABC.Destroy;
begin
  if FFigure = 0 then
    Exit;
  DropFigure(FFigure);
  ObjectOfFigure[FFigure] := nil;
  FFigure := 0;
  FVisible := False;
  if FOwner <> nil then
    FOwner.FitContents;
  FOwner := nil;
end;

procedure ObjectABC.Draw(x, y: integer);
begin
end;

procedure ObjectABC.Redraw;
begin
  BeginLook;
  try
    Draw(0, 0);
  finally
    EndLook(FFigure);
  end;
  Place;
end;

procedure ObjectABC.InternalDraw;
begin
  Redraw;
end;

procedure ObjectABC.RedrawNow;
begin
  Redraw;
  ShowFigures;
end;

procedure ObjectABC.MoveTo(x, y: integer);
begin
  FLeft := x;
  FTop := y;
  Place;
end;

procedure ObjectABC.MoveOn(a, b: integer);
begin
  MoveTo(FLeft + a, FTop + b);
end;

procedure ObjectABC.MoveBy(a, b: integer);
begin
  MoveOn(a, b);
end;

procedure ObjectABC.Move;
begin
  MoveOn(dx, dy);
end;

procedure ObjectABC.Scale(factor: real);
var
  h: integer;
begin
  h := Round(FHeight * factor);
  Width := Round(FWidth * factor);
  Height := h;
end;

procedure ObjectABC.ToFront;
begin
  HoldFigure(FFigure, Holder, True);
end;

procedure ObjectABC.ToBack;
begin
  HoldFigure(FFigure, Holder, False);
end;

function ObjectABC.Bounds: GRectangle;
begin
  Result := Rect(FLeft, FTop, FLeft + FWidth, FTop + FHeight);
end;

function ObjectABC.PtInside(x, y: integer): boolean;
begin
  Result := Bounds.Contains(x, y);
end;

function ObjectABC.Intersect(other: ObjectABC): boolean;
begin
  Result := FiguresOverlap(FFigure, other.FFigure);
end;

function ObjectABC.IntersectRect(box: GRectangle): boolean;
begin
  Result := Bounds.IntersectsWith(box);
end;

function ObjectABC.Clone0: ObjectABC;
begin
  Result := ObjectABCClass(ClassType).Create(Self);
end;

function ObjectABC.Clone: ObjectABC;
begin
  Result := ObjectABC(Clone0);
end;

{ ContainerABC }

function ContainerABC.GetCount: integer;
begin
  Result := CountHeld(FFigure);
end;

function ContainerABC.GetObject(index: integer): ObjectABC;
begin
  Result := ObjectIn(FFigure, index);
end;

function ContainerABC.Item(fromZero: integer): ObjectABC;
begin
  Result := ObjectOfFigure[HeldFigure(FFigure, fromZero)];
end;

procedure ContainerABC.FitContents;
var
  box: GRectangle;
  i: integer;
begin
  if Count = 0 then
    Exit;
  box := Item(0).Bounds;
  Charge(2 * Count, ObjectTicks);
  for i := 1 to Count - 1 do
    box := Enclosing(box, Item(i).Bounds);
  if (box.X <> 0) or (box.Y <> 0) then
    for i := 0 to Count - 1 do
      with Item(i) do
      begin
        Dec(FLeft, box.X);
        Dec(FTop, box.Y);
        PlaceFigure(FFigure, FLeft, FTop, FWidth, FHeight, FVisible);
      end;
  FWidth := box.Width;
  FHeight := box.Height;
  MoveOn(box.X, box.Y);
end;

procedure ContainerABC.Stretch(across, down: real);
var
  i: integer;
begin
  Charge(Count, ObjectTicks);
  for i := 0 to Count - 1 do
    with Item(i) do
    begin
      { Without an owner for a moment, it moves no other object. }
      FOwner := nil;
      MoveTo(Round(Left * across), Round(Top * down));
      if across <> 1 then
        Width := Round(Width * across);
      if down <> 1 then
        Height := Round(Height * down);
      FOwner := Self;
    end;
  FitContents;
end;

procedure ContainerABC.SetWidth(w: integer);
begin
  Stretch(w / FWidth, 1);
end;

procedure ContainerABC.SetHeight(h: integer);
begin
  Stretch(1, h / FHeight);
end;

procedure ContainerABC.CopyFrom(other: ObjectABC);
var
  twin: ObjectABC;
  i: integer;
begin
  inherited CopyFrom(other);
  Charge(ContainerABC(other).Count, ObjectTicks);
  for i := 0 to ContainerABC(other).Count - 1 do
    with ContainerABC(other).Item(i) do
    begin
      { Or else the copy would join the original's container. }
      FOwner := nil;
      twin := Clone0;
      FOwner := ContainerABC(other);
      HoldFigure(twin.FFigure, Self.FFigure, True);
      twin.FOwner := Self;
    end;
end;

constructor ContainerABC.Create(x, y: integer);
begin
  inherited Create(x, y, 1, 1);
end;

procedure ContainerABC.Add(item: ObjectABC);
var
  former: ContainerABC;
begin
  HoldFigure(item.FFigure, FFigure, True);
  former := item.FOwner;
  item.FOwner := Self;
  if former <> nil then
    former.FitContents;
  FitContents;
end;

procedure ContainerABC.Remove(item: ObjectABC);
begin
  if item.FOwner = Self then
    item.Destroy;
end;

procedure ContainerABC.UnLink(item: ObjectABC);
begin
  if item.FOwner <> Self then
    Exit;
  HoldFigure(item.FFigure, item.TopHolder, True);
  item.FOwner := nil;
  item.MoveOn(FLeft, FTop);
  FitContents;
end;

function ContainerABC.PtInside(x, y: integer): boolean;
begin
  Result := ObjectAt(FFigure, x - FLeft, y - FTop) <> nil;
end;

function ContainerABC.Clone: ContainerABC;
begin
  Result := ContainerABC(Clone0);
end;

end.
