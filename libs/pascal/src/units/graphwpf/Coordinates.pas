unit Coordinates;

{ Where the origin is, how long a unit is, and which way the y axis points. }
{$lazy}

interface

/// Clears the window and shows x from x1 to x2, with y going up: from yMin, or with 0 in the middle.
/// Очищает окно и показывает x от x1 до x2; ось y идёт вверх: от yMin или с нулём посередине.
procedure SetMathematicCoords(x1: real := -10; x2: real := 10; drawsGrid: boolean := True) :=
  SetMathematicCoords(x1, x2, -(x2 - x1) * Window.Height / Window.Width / 2, drawsGrid);

procedure SetMathematicCoords(x1, x2, yMin: real; drawsGrid: boolean := True);
begin
  if not (x1 < x2) then
    Fault('ArgumentException', $'x1 должно быть меньше x2, а даны {x1} и {x2}', $'x1 must be less than x2, but they are {x1} and {x2}');
  var scale := Window.Width / (x2 - x1);
  ChangeView(new Viewpoint(Pnt(-x1 * scale, Window.Height + yMin * scale), scale, True));
  if drawsGrid then
    DrawGrid;
end;

/// Clears the window and makes y go down again, from an origin given in pixels.
/// Очищает окно и снова направляет ось y вниз; начало координат задаётся в пикселях.
procedure SetStandardCoords(scale: real := 1; x0: real := 0; y0: real := 0);
begin
  if not (scale > 0) then
    Fault('ArgumentException', $'масштаб должен быть больше 0, а дан {scale}', $'the scale must be above 0, but is {scale}');
  ChangeView(new Viewpoint(Pnt(x0, y0), scale, False));
end;

/// SetStandardCoords at a scale of 1: lines are always sharp here.
/// SetStandardCoords с масштабом 1: линии здесь всегда чёткие.
procedure SetStandardCoordsSharpLines(x0: real := 0; y0: real := 0) := SetStandardCoords(1, x0, y0);

/// Draws the axes and a line at each whole x and y, in mathematical coordinates.
/// Рисует оси и линии через целые x и y в математических координатах.
procedure DrawGrid;
begin
  if not View.IsMathematical then
    Fault('InvalidOperationException', 'перед DrawGrid нужен вызов SetMathematicCoords', 'DrawGrid needs SetMathematicCoords first');
  var spacing := 1.0;
  while spacing * View.Scale < NarrowestCell do
    spacing *= 10;
  foreach var x in Multiples(spacing, XMin, XMax) do
    Line(x, YMin, x, YMax, Colors.LightGray);
  foreach var y in Multiples(spacing, YMin, YMax) do
    Line(XMin, y, XMax, y, Colors.LightGray);
  Line(XMin, 0, XMax, 0);
  Line(0, YMin, 0, YMax);
end;

/// The x of the window's left edge.
/// Координата x левого края окна.
function XMin: real := (0 - View.Origin.X) / View.Scale;

/// The x of the window's right edge.
/// Координата x правого края окна.
function XMax: real := (Window.Width - View.Origin.X) / View.Scale;

/// The mathematical y of the window's bottom edge.
/// Математическая координата y нижнего края окна.
function YMin: real := (View.Origin.Y - Window.Height) / View.Scale;

/// The mathematical y of the window's top edge.
/// Математическая координата y верхнего края окна.
function YMax: real := View.Origin.Y / View.Scale;

implementation

const
  { In pixels. A closer grid would be a grey sheet. }
  NarrowestCell = 3;
  { No window has more pixels along a side. }
  MostSamples = 4096;

type
  Viewpoint = record
    { In pixels }
    Origin: Point;
    Scale: real;
    IsMathematical: boolean;
    constructor(origin: Point; scale: real; isMathematical: boolean) :=
      (Self.Origin, Self.Scale, Self.IsMathematical) := (origin, scale, isMathematical);
    function ScaleDown: real := IsMathematical ? -Scale : Scale;
    function PointAt(x, y: integer): Point := Pnt((x - Origin.X) / Scale, (y - Origin.Y) / ScaleDown);
  end;

var
  View: Viewpoint;

procedure Fault(className, ru, en: string); external;
procedure SetMatrix(xx, xy, yx, yy, x, y: real); external;

function PixelView: Viewpoint := new Viewpoint(Pnt(0, 0), 1, False);

procedure UseView(next: Viewpoint);
begin
  View := next;
  SetMatrix(View.Scale, 0, 0, View.ScaleDown, View.Origin.X, View.Origin.Y);
end;

{ In mathematical coordinates the pen's width is in their units, but it looks as wide as it did. }
procedure ChangeView(next: Viewpoint);
begin
  Window.Clear;
  if View.IsMathematical then
    Pen.Width *= View.Scale;
  UseView(next);
  if View.IsMathematical then
    Pen.Width /= View.Scale;
end;

procedure InPixels(draw: procedure);
begin
  var (before, width) := (View, Pen.Width);
  UseView(PixelView);
  Pen.Width *= before.Scale;
  try
    draw();
  finally
    UseView(before);
    Pen.Width := width;
  end;
end;

function Multiples(spacing, low, high: real): sequence of real;
const
  { So that rounding loses neither end. }
  Slack = 1e-9;
begin
  var first := Int(low / spacing);
  if first < low / spacing - Slack then
    first += 1;
  { So far out, reals no longer tell one multiple from the next. }
  var count := first + 1 > first ? MostSamples : 0;
  Result := SeqGen(count, i -> first + i).TakeWhile(n -> n <= high / spacing + Slack).Select(n -> n * spacing);
end;

initialization
  View := PixelView;
end.
