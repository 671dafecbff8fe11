unit ShapeObjects;

{ Rectangles, ellipses, polygons and stars: a part of ABCObjects. }

interface

uses GraphABC, Figures, BaseObjects;

type
  { It has a border and an inside. }
  BoundedObjectABC = class(ObjectABC)
  private
    FBorderColor: GColor;
    FBorderWidth: integer;
    FFilled: boolean;
    FBordered: boolean;
    procedure SetBorderColor(value: GColor);
    procedure SetBorderWidth(value: integer);
    procedure SetFilled(value: boolean);
    procedure SetBordered(value: boolean);
  protected
    procedure CopyFrom(other: ObjectABC); override;
    procedure SetDrawSettings;
    { The border lies within the bounds, however wide it is. }
    procedure DrawBox(x, y, cornerWidth, cornerHeight: integer);
  public
    constructor Create(x, y, w, h: integer; c: GColor = clWhite);
    property BorderColor: GColor read FBorderColor write SetBorderColor;
    property BorderWidth: integer read FBorderWidth write SetBorderWidth;
    property Filled: boolean read FFilled write SetFilled;
    property Bordered: boolean read FBordered write SetBordered;
  end;

  RectangleABC = class(BoundedObjectABC)
  public
    procedure Draw(x, y: integer); override;
    function Clone: RectangleABC;
  end;

  SquareABC = class(RectangleABC)
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
  public
    constructor Create(x, y, side: integer; c: GColor = clWhite);
    function Clone: SquareABC;
  end;

  { It lies over the other objects, and is not among Objects. }
  UIElementABC = class(RectangleABC)
  end;

  EllipseABC = class(BoundedObjectABC)
  public
    procedure Draw(x, y: integer); override;
    function Clone: EllipseABC;
  end;

  CircleABC = class(EllipseABC)
  private
    function GetRadius: integer;
    procedure SetRadius(value: integer);
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
  public
    constructor Create(x, y, r: integer; c: GColor = clWhite);
    function Clone: CircleABC;
    property Radius: integer read GetRadius write SetRadius;
  end;

  RoundRectABC = class(BoundedObjectABC)
  private
    FRadius: integer;
    procedure SetRadius(value: integer);
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y, w, h, r: integer; c: GColor = clWhite);
    procedure Draw(x, y: integer); override;
    function Clone: RoundRectABC;
    property Radius: integer read FRadius write SetRadius;
  end;

  RoundSquareABC = class(RoundRectABC)
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
  public
    constructor Create(x, y, side, r: integer; c: GColor = clWhite);
    function Clone: RoundSquareABC;
  end;

  { At an angle of 0, a corner points up. }
  RegularPolygonABC = class(BoundedObjectABC)
  private
    FCount: integer;
    FAngle: real;
    function GetRadius: integer;
    procedure SetRadius(value: integer);
    procedure SetCount(value: integer);
    procedure SetAngle(value: real);
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
    procedure CopyFrom(other: ObjectABC); override;
    { The corners are at two distances from the centre, by turns. }
    procedure DrawCorners(x, y, corners: integer; even, odd: real);
  public
    constructor Create(x, y, r, corners: integer; c: GColor = clWhite);
    procedure Draw(x, y: integer); override;
    function PtInside(x, y: integer): boolean; override;
    function Clone: RegularPolygonABC;
    property Radius: integer read GetRadius write SetRadius;
    property Count: integer read FCount write SetCount;
    property Angle: real read FAngle write SetAngle;
  end;

  StarABC = class(RegularPolygonABC)
  private
    { The inner radius, as a share of the outer one }
    FInnerShare: real;
    function GetInternalRadius: integer;
    procedure SetInternalRadius(value: integer);
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y, r, innerRadius, rays: integer; c: GColor = clWhite);
    procedure Draw(x, y: integer); override;
    function Clone: StarABC;
    property InternalRadius: integer read GetInternalRadius write SetInternalRadius;
  end;

implementation

const
  FewestCorners = 3;
  MostCorners = 500;

{ A round shape has a pixel in its very middle. }
function OddSide(side: integer): integer;
begin
  Result := side - 1 + side mod 2;
end;

{ BoundedObjectABC }

procedure BoundedObjectABC.SetBorderColor(value: GColor);
begin
  FBorderColor := value;
  Redraw;
end;

procedure BoundedObjectABC.SetBorderWidth(value: integer);
begin
  FBorderWidth := value;
  Redraw;
end;

procedure BoundedObjectABC.SetFilled(value: boolean);
begin
  FFilled := value;
  Redraw;
end;

procedure BoundedObjectABC.SetBordered(value: boolean);
begin
  FBordered := value;
  Redraw;
end;

procedure BoundedObjectABC.CopyFrom(other: ObjectABC);
begin
  FBorderColor := BoundedObjectABC(other).FBorderColor;
  FBorderWidth := BoundedObjectABC(other).FBorderWidth;
  FFilled := BoundedObjectABC(other).FFilled;
  FBordered := BoundedObjectABC(other).FBordered;
  inherited CopyFrom(other);
end;

procedure BoundedObjectABC.SetDrawSettings;
begin
  SetPenColor(FBorderColor);
  SetPenWidth(Max(FBorderWidth, 1));
  SetPenStyle(psSolid);
  if not FBordered then
    SetPenStyle(psClear);
  SetBrushColor(Color);
  SetBrushStyle(bsSolid);
  if not FFilled then
    SetBrushStyle(bsClear);
end;

procedure BoundedObjectABC.DrawBox(x, y, cornerWidth, cornerHeight: integer);
var
  inset: integer;
begin
  SetDrawSettings;
  inset := FBorderWidth div 2;
  RoundRect(x + inset, y + inset, x + Width - inset, y + Height - inset, cornerWidth, cornerHeight);
  DrawText(x, y);
end;

constructor BoundedObjectABC.Create(x, y, w, h: integer; c: GColor);
begin
  FBorderWidth := 1;
  FFilled := True;
  FBordered := True;
  inherited Create(x, y, w, h, c);
end;

{ RectangleABC }

procedure RectangleABC.Draw(x, y: integer);
begin
  DrawBox(x, y, 0, 0);
end;

function RectangleABC.Clone: RectangleABC;
begin
  Result := RectangleABC(Clone0);
end;

{ SquareABC }

procedure SquareABC.SetWidth(w: integer);
begin
  Resize(w, w);
end;

procedure SquareABC.SetHeight(h: integer);
begin
  SetWidth(h);
end;

constructor SquareABC.Create(x, y, side: integer; c: GColor);
begin
  inherited Create(x, y, side, side, c);
end;

function SquareABC.Clone: SquareABC;
begin
  Result := SquareABC(Clone0);
end;

{ EllipseABC }

procedure EllipseABC.Draw(x, y: integer);
begin
  DrawBox(x, y, Width, Height);
end;

function EllipseABC.Clone: EllipseABC;
begin
  Result := EllipseABC(Clone0);
end;

{ CircleABC }

procedure CircleABC.SetWidth(w: integer);
begin
  Resize(OddSide(w), OddSide(w));
end;

procedure CircleABC.SetHeight(h: integer);
begin
  SetWidth(h);
end;

function CircleABC.GetRadius: integer;
begin
  Result := Width div 2;
end;

procedure CircleABC.SetRadius(value: integer);
begin
  MoveOn(Radius - value, Radius - value);
  Width := 2 * value + 1;
end;

constructor CircleABC.Create(x, y, r: integer; c: GColor);
begin
  inherited Create(x - r, y - r, 2 * r + 1, 2 * r + 1, c);
end;

function CircleABC.Clone: CircleABC;
begin
  Result := CircleABC(Clone0);
end;

{ RoundRectABC }

procedure RoundRectABC.SetRadius(value: integer);
begin
  FRadius := Min(value, Min(Width, Height) div 2);
  Redraw;
end;

procedure RoundRectABC.CopyFrom(other: ObjectABC);
begin
  FRadius := RoundRectABC(other).FRadius;
  inherited CopyFrom(other);
end;

constructor RoundRectABC.Create(x, y, w, h, r: integer; c: GColor);
begin
  FRadius := r;
  inherited Create(x, y, w, h, c);
end;

procedure RoundRectABC.Draw(x, y: integer);
begin
  DrawBox(x, y, 2 * FRadius, 2 * FRadius);
end;

function RoundRectABC.Clone: RoundRectABC;
begin
  Result := RoundRectABC(Clone0);
end;

{ RoundSquareABC }

procedure RoundSquareABC.SetWidth(w: integer);
begin
  Resize(w, w);
end;

procedure RoundSquareABC.SetHeight(h: integer);
begin
  SetWidth(h);
end;

constructor RoundSquareABC.Create(x, y, side, r: integer; c: GColor);
begin
  inherited Create(x, y, side, side, r, c);
end;

function RoundSquareABC.Clone: RoundSquareABC;
begin
  Result := RoundSquareABC(Clone0);
end;

{ RegularPolygonABC }

procedure RegularPolygonABC.SetWidth(w: integer);
begin
  Resize(OddSide(w), OddSide(w));
end;

procedure RegularPolygonABC.SetHeight(h: integer);
begin
  SetWidth(h);
end;

function RegularPolygonABC.GetRadius: integer;
begin
  Result := Width div 2;
end;

procedure RegularPolygonABC.SetRadius(value: integer);
begin
  MoveOn(Radius - value, Radius - value);
  Width := 2 * value + 1;
end;

procedure RegularPolygonABC.SetCount(value: integer);
begin
  FCount := Min(Max(value, FewestCorners), MostCorners);
  Redraw;
end;

procedure RegularPolygonABC.SetAngle(value: real);
begin
  FAngle := value;
  Redraw;
end;

procedure RegularPolygonABC.CopyFrom(other: ObjectABC);
begin
  FCount := RegularPolygonABC(other).FCount;
  FAngle := RegularPolygonABC(other).FAngle;
  inherited CopyFrom(other);
end;

procedure RegularPolygonABC.DrawCorners(x, y, corners: integer; even, odd: real);
var
  points: array of Point;
  turn, reach: real;
  i: integer;
begin
  SetLength(points, corners);
  Charge(corners, ObjectTicks);
  for i := 0 to corners - 1 do
  begin
    turn := DegToRad(FAngle + 360 * i / corners);
    reach := even;
    if i mod 2 = 1 then
      reach := odd;
    points[i] := Pnt(x + Radius + Round(reach * Sin(turn)), y + Radius - Round(reach * Cos(turn)));
  end;
  SetDrawSettings;
  Polygon(points);
  DrawText(x, y);
end;

constructor RegularPolygonABC.Create(x, y, r, corners: integer; c: GColor);
begin
  FCount := Min(Max(corners, FewestCorners), MostCorners);
  inherited Create(x - r, y - r, 2 * r + 1, 2 * r + 1, c);
end;

procedure RegularPolygonABC.Draw(x, y: integer);
begin
  DrawCorners(x, y, FCount, Radius - BorderWidth div 2, Radius - BorderWidth div 2);
end;

function RegularPolygonABC.PtInside(x, y: integer): boolean;
begin
  Result := inherited PtInside(x, y) and FigureCovers(FFigure, x - Left, y - Top);
end;

function RegularPolygonABC.Clone: RegularPolygonABC;
begin
  Result := RegularPolygonABC(Clone0);
end;

{ StarABC }

function StarABC.GetInternalRadius: integer;
begin
  Result := Round(Radius * FInnerShare);
end;

procedure StarABC.SetInternalRadius(value: integer);
begin
  if value <= Radius then
    FInnerShare := value / Max(Radius, 1);
  Redraw;
end;

procedure StarABC.CopyFrom(other: ObjectABC);
begin
  FInnerShare := StarABC(other).FInnerShare;
  inherited CopyFrom(other);
end;

constructor StarABC.Create(x, y, r, innerRadius, rays: integer; c: GColor);
begin
  FInnerShare := Min(r, innerRadius) / Max(Max(r, innerRadius), 1);
  inherited Create(x, y, Max(r, innerRadius), rays, c);
end;

procedure StarABC.Draw(x, y: integer);
begin
  DrawCorners(x, y, 2 * Count, Radius - BorderWidth, (Radius - BorderWidth) * FInnerShare);
end;

function StarABC.Clone: StarABC;
begin
  Result := StarABC(Clone0);
end;

end.
