unit Geometry;

{ Points and rectangles: a part of GraphABC. }

interface

type
  Point = record
    x, y: integer;
  end;

  { What .NET calls System.Drawing.Rectangle }
  GRectangle = record
    X, Y, Width, Height: integer;
    constructor Create(left, top, w, h: integer);
    function Right: integer;
    function Bottom: integer;
    function Contains(column, row: integer): boolean; overload;
    function Contains(p: Point): boolean; overload;
    function IntersectsWith(other: GRectangle): boolean;
    procedure Offset(dx, dy: integer);
    property Left: integer read X;
    property Top: integer read Y;
  end;

/// A point.
/// Точка.
function Pnt(x, y: integer): Point; external;

/// A point.
/// Точка.
function PointF(x, y: integer): Point; external name 'Pnt';

/// A rectangle, by two corners.
/// Прямоугольник по двум углам.
function Rect(x1, y1, x2, y2: integer): GRectangle;

/// A rectangle, by two corners.
/// Прямоугольник по двум углам.
function RectF(x1, y1, x2, y2: integer): GRectangle;

implementation

constructor GRectangle.Create(left, top, w, h: integer);
begin
  X := left;
  Y := top;
  Width := w;
  Height := h;
end;

function GRectangle.Right: integer;
begin
  Result := X + Width;
end;

function GRectangle.Bottom: integer;
begin
  Result := Y + Height;
end;

function GRectangle.Contains(column, row: integer): boolean;
begin
  Result := (X <= column) and (column < Right) and (Y <= row) and (row < Bottom);
end;

function GRectangle.Contains(p: Point): boolean;
begin
  Result := Contains(p.x, p.y);
end;

function GRectangle.IntersectsWith(other: GRectangle): boolean;
begin
  Result := (X < other.Right) and (other.X < Right) and (Y < other.Bottom) and (other.Y < Bottom);
end;

procedure GRectangle.Offset(dx, dy: integer);
begin
  Inc(X, dx);
  Inc(Y, dy);
end;

function Rect(x1, y1, x2, y2: integer): GRectangle;
begin
  Result.X := x1;
  Result.Y := y1;
  Result.Width := x2 - x1;
  Result.Height := y2 - y1;
end;

function RectF(x1, y1, x2, y2: integer): GRectangle;
begin
  Result := Rect(x1, y1, x2, y2);
end;

end.
