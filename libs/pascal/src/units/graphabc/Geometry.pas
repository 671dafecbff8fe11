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
