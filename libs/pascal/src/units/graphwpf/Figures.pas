unit Figures;

{ The pen, the brush, and what they draw. }
{$lazy}

interface

type
  BrushType = class
    Color: GColor := Colors.White;
  end;

  PenType = class
  private
    place: Point;
  public
    Color: GColor := Colors.Black;
    Width: real := 1;
    RoundCap: boolean;
    property X: real read place.X;
    property Y: real read place.Y;
  end;

  { The size of an arrow's head, in pixels. }
  Parameters = class
    static ArrowSizeAlong: real := 8;
    static ArrowSizeAcross: real := 3.2;
  end;

var
  Brush: BrushType;
  Pen: PenType;

/// A line, in the pen's colour or in c.
/// Отрезок цветом пера или цветом c.
procedure Line(x, y, x1, y1: real) := Line(Pnt(x, y), Pnt(x1, y1));
procedure Line(x, y, x1, y1: real; c: Color) := Line(Pnt(x, y), Pnt(x1, y1), c);
procedure Line(p, p1: Point) := Line(p, p1, Pen.Color);
procedure Line(p, p1: Point; c: Color) := PaintLine(p, p1, Outline(c));

/// A line for each pair of points.
/// По отрезку на каждую пару точек.
procedure Lines(ends: array of (Point, Point)) := Lines(ends, Pen.Color);
procedure Lines(ends: array of (Point, Point); c: Color) := foreach var pair in ends do Line(pair[0], pair[1], c);

/// A line with a head at its second end.
/// Отрезок со стрелкой на втором конце.
procedure Arrow(x, y, x1, y1: real) := Arrow(Pnt(x, y), Pnt(x1, y1));
procedure Arrow(x, y, x1, y1: real; c: Color) := Arrow(Pnt(x, y), Pnt(x1, y1), c);
procedure Arrow(p, p1: Point) := Arrow(p, p1, Pen.Color);

procedure Arrow(p, p1: Point; c: Color);
begin
  Line(p, p1, c);
  if p = p1 then
    exit;
  var onePixel := (p1 - p).Norm / View.Scale;
  var neck := p1 - onePixel * Parameters.ArrowSizeAlong;
  var wing := onePixel.Ortog * Parameters.ArrowSizeAcross;
  PaintPath(|p1, neck + wing, neck - wing|, True, LookOf(c, c));
end;

/// Moves the pen to a point.
/// Переносит перо в точку.
procedure MoveTo(x, y: real) := Pen.place := Pnt(x, y);

/// Draws a line from the pen to a point, and leaves the pen there.
/// Проводит отрезок от пера до точки и оставляет перо в ней.
procedure LineTo(x, y: real);
begin
  Line(Pen.X, Pen.Y, x, y);
  MoveTo(x, y);
end;

/// Moves the pen by a vector.
/// Сдвигает перо на вектор.
procedure MoveRel(dx, dy: real) := MoveTo(Pen.X + dx, Pen.Y + dy);

/// Moves the pen by a vector, drawing a line.
/// Сдвигает перо на вектор, проводя отрезок.
procedure LineRel(dx, dy: real) := LineTo(Pen.X + dx, Pen.Y + dy);

/// The same as MoveRel.
/// То же, что MoveRel.
procedure MoveBy(dx, dy: real) := MoveRel(dx, dy);

/// The same as LineRel.
/// То же, что LineRel.
procedure LineBy(dx, dy: real) := LineRel(dx, dy);

/// The same as MoveRel.
/// То же, что MoveRel.
procedure MoveOn(dx, dy: real) := MoveRel(dx, dy);

/// The same as LineRel.
/// То же, что LineRel.
procedure LineOn(dx, dy: real) := LineRel(dx, dy);

/// A broken line through the points.
/// Ломаная через данные точки.
procedure PolyLine(points: array of Point) := PolyLine(points, Pen.Color);
procedure PolyLine(points: array of Point; c: Color) := PaintPath(points, False, Outline(c));

/// An arc between two angles, in degrees anticlockwise from three o'clock.
/// Дуга между двумя углами, в градусах против часовой стрелки от направления вправо.
procedure Arc(x, y, r, angle1, angle2: real) := Arc(Pnt(x, y), r, angle1, angle2);
procedure Arc(x, y, r, angle1, angle2: real; c: Color) := Arc(Pnt(x, y), r, angle1, angle2, c);
procedure Arc(p: Point; r, angle1, angle2: real) := Arc(p, r, angle1, angle2, Pen.Color);
procedure Arc(p: Point; r, angle1, angle2: real; c: Color) := PaintArc(p, r, angle1, angle2, False, Outline(c));

/// A rectangle by its corner, width and height, filled with the brush or with c, and outlined with the pen.
/// Прямоугольник по углу, ширине и высоте: заливка кистью или цветом c, контур пером.
procedure Rectangle(x, y, w, h: real) := PaintBox(Rect(x, y, w, h), False, Whole(Brush.Color));
procedure Rectangle(x, y, w, h: real; c: Color) := PaintBox(Rect(x, y, w, h), False, Whole(c));

/// The outline of a rectangle by its corner, width and height, in the pen's colour or in c.
/// Контур прямоугольника цветом пера или цветом c.
procedure DrawRectangle(x, y, w, h: real) := PaintBox(Rect(x, y, w, h), False, Outline(Pen.Color));
procedure DrawRectangle(x, y, w, h: real; c: Color) := PaintBox(Rect(x, y, w, h), False, Outline(c));

/// The inside of a rectangle by its corner, width and height, in the brush's colour or in c.
/// Заливка прямоугольника цветом кисти или цветом c.
procedure FillRectangle(x, y, w, h: real) := PaintBox(Rect(x, y, w, h), False, Inside(Brush.Color));
procedure FillRectangle(x, y, w, h: real; c: Color) := PaintBox(Rect(x, y, w, h), False, Inside(c));

/// An ellipse by its centre and radii, filled with the brush or with c, and outlined with the pen.
/// Эллипс по центру и радиусам: заливка кистью или цветом c, контур пером.
procedure Ellipse(x, y, rx, ry: real) := PaintOval(x, y, rx, ry, Whole(Brush.Color));
procedure Ellipse(x, y, rx, ry: real; c: Color) := PaintOval(x, y, rx, ry, Whole(c));
procedure Ellipse(p: Point; rx, ry: real) := PaintOval(p.X, p.Y, rx, ry, Whole(Brush.Color));
procedure Ellipse(p: Point; rx, ry: real; c: Color) := PaintOval(p.X, p.Y, rx, ry, Whole(c));

/// The outline of an ellipse by its centre and radii, in the pen's colour or in c.
/// Контур эллипса цветом пера или цветом c.
procedure DrawEllipse(x, y, rx, ry: real) := PaintOval(x, y, rx, ry, Outline(Pen.Color));
procedure DrawEllipse(x, y, rx, ry: real; c: Color) := PaintOval(x, y, rx, ry, Outline(c));
procedure DrawEllipse(p: Point; rx, ry: real) := PaintOval(p.X, p.Y, rx, ry, Outline(Pen.Color));
procedure DrawEllipse(p: Point; rx, ry: real; c: Color) := PaintOval(p.X, p.Y, rx, ry, Outline(c));

/// The inside of an ellipse by its centre and radii, in the brush's colour or in c.
/// Заливка эллипса цветом кисти или цветом c.
procedure FillEllipse(x, y, rx, ry: real) := PaintOval(x, y, rx, ry, Inside(Brush.Color));
procedure FillEllipse(x, y, rx, ry: real; c: Color) := PaintOval(x, y, rx, ry, Inside(c));
procedure FillEllipse(p: Point; rx, ry: real) := PaintOval(p.X, p.Y, rx, ry, Inside(Brush.Color));
procedure FillEllipse(p: Point; rx, ry: real; c: Color) := PaintOval(p.X, p.Y, rx, ry, Inside(c));

/// A circle, filled with the brush or with c, and outlined with the pen.
/// Круг: заливка кистью или цветом c, контур пером.
procedure Circle(x, y, r: real) := PaintOval(x, y, r, r, Whole(Brush.Color));
procedure Circle(x, y, r: real; c: Color) := PaintOval(x, y, r, r, Whole(c));
procedure Circle(p: Point; r: real) := PaintOval(p.X, p.Y, r, r, Whole(Brush.Color));
procedure Circle(p: Point; r: real; c: Color) := PaintOval(p.X, p.Y, r, r, Whole(c));

/// The outline of a circle, in the pen's colour or in c.
/// Контур круга цветом пера или цветом c.
procedure DrawCircle(x, y, r: real) := PaintOval(x, y, r, r, Outline(Pen.Color));
procedure DrawCircle(x, y, r: real; c: Color) := PaintOval(x, y, r, r, Outline(c));
procedure DrawCircle(p: Point; r: real) := PaintOval(p.X, p.Y, r, r, Outline(Pen.Color));
procedure DrawCircle(p: Point; r: real; c: Color) := PaintOval(p.X, p.Y, r, r, Outline(c));

/// The inside of a circle, in the brush's colour or in c.
/// Заливка круга цветом кисти или цветом c.
procedure FillCircle(x, y, r: real) := PaintOval(x, y, r, r, Inside(Brush.Color));
procedure FillCircle(x, y, r: real; c: Color) := PaintOval(x, y, r, r, Inside(c));
procedure FillCircle(p: Point; r: real) := PaintOval(p.X, p.Y, r, r, Inside(Brush.Color));
procedure FillCircle(p: Point; r: real; c: Color) := PaintOval(p.X, p.Y, r, r, Inside(c));

/// A sector between two angles in degrees, filled with the brush or with c, and outlined with the pen.
/// Сектор между двумя углами в градусах: заливка кистью или цветом c, контур пером.
procedure Sector(x, y, r, angle1, angle2: real) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Whole(Brush.Color));
procedure Sector(x, y, r, angle1, angle2: real; c: Color) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Whole(c));

/// The outline of a sector between two angles in degrees, in the pen's colour or in c.
/// Контур сектора цветом пера или цветом c.
procedure DrawSector(x, y, r, angle1, angle2: real) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Outline(Pen.Color));
procedure DrawSector(x, y, r, angle1, angle2: real; c: Color) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Outline(c));

/// The inside of a sector between two angles in degrees, in the brush's colour or in c.
/// Заливка сектора цветом кисти или цветом c.
procedure FillSector(x, y, r, angle1, angle2: real) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Inside(Brush.Color));
procedure FillSector(x, y, r, angle1, angle2: real; c: Color) := PaintArc(Pnt(x, y), r, angle1, angle2, True, Inside(c));

/// A polygon, filled with the brush or with c, and outlined with the pen.
/// Многоугольник: заливка кистью или цветом c, контур пером.
procedure Polygon(points: array of Point) := PaintPath(points, True, Whole(Brush.Color));
procedure Polygon(points: array of Point; c: Color) := PaintPath(points, True, Whole(c));

/// The outline of a polygon, in the pen's colour or in c.
/// Контур многоугольника цветом пера или цветом c.
procedure DrawPolygon(points: array of Point) := PaintPath(points, True, Outline(Pen.Color));
procedure DrawPolygon(points: array of Point; c: Color) := PaintPath(points, True, Outline(c));

/// The inside of a polygon, in the brush's colour or in c.
/// Заливка многоугольника цветом кисти или цветом c.
procedure FillPolygon(points: array of Point) := PaintPath(points, True, Inside(Brush.Color));
procedure FillPolygon(points: array of Point; c: Color) := PaintPath(points, True, Inside(c));

/// The same as Sector.
/// То же, что Sector.
procedure Pie(x, y, r, angle1, angle2: real) := Sector(x, y, r, angle1, angle2);
procedure Pie(x, y, r, angle1, angle2: real; c: Color) := Sector(x, y, r, angle1, angle2, c);

implementation

type
  { How one figure is drawn. }
  Look = record
    Fill, Stroke: integer;
    Width: real;
    HasRoundCap: boolean;
  end;

procedure PaintBox(box: GRect; isRound: boolean; how: Look); external;
procedure PaintArc(centre: Point; radius, angle1, angle2: real; isSector: boolean; how: Look); external;
procedure PaintLine(start, finish: Point; how: Look); external;
procedure PaintPath(const points: array of Point; isClosed: boolean; how: Look); external;

function LookOf(fill, stroke: Color): Look;
begin
  Result.Fill := InkOf(fill);
  Result.Stroke := InkOf(stroke);
  Result.Width := Pen.Width;
  Result.HasRoundCap := Pen.RoundCap;
end;

function Whole(fill: Color): Look := LookOf(fill, Pen.Color);
function Outline(stroke: Color): Look := LookOf(EmptyColor, stroke);
function Inside(fill: Color): Look := LookOf(fill, EmptyColor);

procedure PaintOval(x, y, rx, ry: real; how: Look) := PaintBox(Rect(x - rx, y - ry, 2 * rx, 2 * ry), True, how);

initialization
  Brush := new BrushType;
  Pen := new PenType;
end.
