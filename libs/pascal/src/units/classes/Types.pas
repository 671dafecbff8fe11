unit Types;

{ Points and rectangles: a part of Classes. }

interface

type
  TPoint = record
    X, Y: integer;
  end;

  TRect = record
    Left, Top, Right, Bottom: integer;
  end;

/// A point.
/// Точка.
function Point(x, y: integer): TPoint;

/// A rectangle.
/// Прямоугольник.
function Rect(left, top, right, bottom: integer): TRect;

/// A rectangle by its size.
/// Прямоугольник по углу и размеру.
function Bounds(left, top, width, height: integer): TRect;

implementation

function Point(x, y: integer): TPoint;
begin
  Result.X := x;
  Result.Y := y;
end;

function Rect(left, top, right, bottom: integer): TRect;
begin
  Result.Left := left;
  Result.Top := top;
  Result.Right := right;
  Result.Bottom := bottom;
end;

function Bounds(left, top, width, height: integer): TRect;
begin
  Result := Rect(left, top, left + width, top + height);
end;

end.
