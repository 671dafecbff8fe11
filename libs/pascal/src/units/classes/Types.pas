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

/// Whether a point is inside; the right and the bottom edges are not.
/// Лежит ли точка внутри; правая и нижняя границы не в счёт.
function PtInRect(const r: TRect; const p: TPoint): boolean;
/// Whether it holds no point.
/// Пуст ли прямоугольник.
function IsRectEmpty(const r: TRect): boolean;
/// Whether two rectangles are the same.
/// Совпадают ли два прямоугольника.
function EqualRect(const a, b: TRect): boolean;
/// What two rectangles share, and whether they share anything.
/// Общая часть двух прямоугольников, и есть ли она.
function IntersectRect(var common: TRect; const a, b: TRect): boolean;
/// Moves a rectangle.
/// Сдвигает прямоугольник.
function OffsetRect(var r: TRect; dx, dy: integer): boolean;
/// Moves every side outwards.
/// Раздвигает стороны прямоугольника.
function InflateRect(var r: TRect; dx, dy: integer): boolean;

implementation

function PtInRect(const r: TRect; const p: TPoint): boolean;
begin
  Result := (p.X >= r.Left) and (p.X < r.Right) and (p.Y >= r.Top) and (p.Y < r.Bottom);
end;

function IsRectEmpty(const r: TRect): boolean;
begin
  Result := (r.Right <= r.Left) or (r.Bottom <= r.Top);
end;

function EqualRect(const a, b: TRect): boolean;
begin
  Result := (a.Left = b.Left) and (a.Top = b.Top) and (a.Right = b.Right) and (a.Bottom = b.Bottom);
end;

function IntersectRect(var common: TRect; const a, b: TRect): boolean;
begin
  common := Rect(Max(a.Left, b.Left), Max(a.Top, b.Top), Min(a.Right, b.Right), Min(a.Bottom, b.Bottom));
  Result := not IsRectEmpty(common);
  if not Result then
    common := Rect(0, 0, 0, 0);
end;

function OffsetRect(var r: TRect; dx, dy: integer): boolean;
begin
  r := Rect(r.Left + dx, r.Top + dy, r.Right + dx, r.Bottom + dy);
  Result := True;
end;

function InflateRect(var r: TRect; dx, dy: integer): boolean;
begin
  r := Rect(r.Left - dx, r.Top - dy, r.Right + dx, r.Bottom + dy);
  Result := True;
end;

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
