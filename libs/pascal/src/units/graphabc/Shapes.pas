unit Shapes;

{ Pixels, lines and shapes: a part of GraphABC. }

interface

uses Geometry, Shades;

{ Pixels and lines }

/// Colours a pixel.
/// Закрашивает пиксель.
procedure SetPixel(x, y: integer; c: Color); external;

/// Colours a pixel.
/// Закрашивает пиксель.
procedure PutPixel(x, y: integer; c: Color); external name 'SetPixel';

/// A pixel's colour.
/// Цвет пикселя.
function GetPixel(x, y: integer): Color; external;

/// Moves the pen.
/// Переносит перо в точку.
procedure MoveTo(x, y: integer); external;

/// Moves the pen by a distance.
/// Сдвигает перо на расстояние.
procedure MoveRel(dx, dy: integer); external;

/// A line from the pen.
/// Отрезок от пера до точки.
procedure LineTo(x, y: integer); overload; external;

/// A line from the pen, in a colour.
/// Отрезок данного цвета от пера до точки.
procedure LineTo(x, y: integer; c: Color); overload; external name 'LineToInColor';

/// A line by a distance.
/// Отрезок от пера на расстояние.
procedure LineRel(dx, dy: integer); overload; external;

/// A line by a distance, in a colour.
/// Отрезок данного цвета от пера на расстояние.
procedure LineRel(dx, dy: integer; c: Color); overload; external name 'LineRelInColor';

/// A line.
/// Отрезок.
procedure Line(x1, y1, x2, y2: integer); overload; external;

/// A line in a colour.
/// Отрезок данного цвета.
procedure Line(x1, y1, x2, y2: integer; c: Color); overload; external name 'LineInColor';

/// A line between two points.
/// Отрезок между двумя точками.
procedure Line(p1, p2: Point); overload;

/// A line between two points, in a colour.
/// Отрезок данного цвета между двумя точками.
procedure Line(p1, p2: Point; c: Color); overload;

{ Shapes }

/// A rectangle.
/// Прямоугольник.
procedure Rectangle(x1, y1, x2, y2: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawRectangle(x1, y1, x2, y2: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillRectangle(x1, y1, x2, y2: integer); external;

/// A rectangle without an outline.
/// Прямоугольник без контура.
procedure FillRect(x1, y1, x2, y2: integer); external name 'FillRectangle';

/// A rectangle with round corners.
/// Прямоугольник со скруглёнными углами.
procedure RoundRect(x1, y1, x2, y2, w, h: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawRoundRect(x1, y1, x2, y2, w, h: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillRoundRect(x1, y1, x2, y2, w, h: integer); external;

/// An ellipse in a box.
/// Эллипс, вписанный в прямоугольник.
procedure Ellipse(x1, y1, x2, y2: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawEllipse(x1, y1, x2, y2: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillEllipse(x1, y1, x2, y2: integer); external;

/// A circle.
/// Круг с центром (x, y) и радиусом r.
procedure Circle(x, y, r: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawCircle(x, y, r: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillCircle(x, y, r: integer); external;

/// A sector between two angles in degrees.
/// Сектор между двумя углами в градусах.
procedure Pie(x, y, r, a1, a2: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawPie(x, y, r, a1, a2: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillPie(x, y, r, a1, a2: integer); external;

/// A segment.
/// Сегмент круга.
procedure Chord(x, y, r, a1, a2: integer); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawChord(x, y, r, a1, a2: integer); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillChord(x, y, r, a1, a2: integer); external;

/// An arc: anticlockwise from a1 to a2, or in PascalABC.NET from the smaller angle to the greater.
/// Дуга против часовой стрелки от a1 до a2, а в PascalABC.NET — от меньшего угла к большему.
procedure Arc(x, y, r, a1, a2: integer); external;

/// A polygon.
/// Многоугольник.
procedure Polygon(const points: array of Point; n: integer = MaxInt); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawPolygon(const points: array of Point; n: integer = MaxInt); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillPolygon(const points: array of Point; n: integer = MaxInt); external;

/// Joined lines.
/// Ломаная.
procedure Polyline(const points: array of Point; n: integer = MaxInt); external;

/// A smooth line through points.
/// Плавная кривая через точки.
procedure Curve(const points: array of Point; n: integer = MaxInt); external;

/// A smooth shape through points.
/// Замкнутая плавная фигура через точки.
procedure ClosedCurve(const points: array of Point; n: integer = MaxInt); external;

/// The shape's outline alone.
/// Только контур фигуры.
procedure DrawClosedCurve(const points: array of Point; n: integer = MaxInt); external;

/// The shape's inside alone.
/// Только заливка фигуры.
procedure FillClosedCurve(const points: array of Point; n: integer = MaxInt); external;

/// Fills the area of one colour around a point.
/// Заливает область одного цвета вокруг точки.
procedure FloodFill(x, y: integer; c: Color); external;

implementation

procedure Line(p1, p2: Point);
begin
  Line(p1.x, p1.y, p2.x, p2.y);
end;

procedure Line(p1, p2: Point; c: Color);
begin
  Line(p1.x, p1.y, p2.x, p2.y, c);
end;

end.
