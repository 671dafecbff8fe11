unit Plots;

{ The graph of a function, with a grid and numbers along its sides. }
{$lazy}

interface

/// Plots f from a to b, or from -5 to 5, in a rectangle of pixels or the whole window. Without min and max, all its values fit.
/// Строит график f от a до b или от -5 до 5 в прямоугольнике (в пикселях) или во всём окне. Без min и max видны все значения.
procedure DrawGraph(f: real -> real; title: string := '') := DrawGraph(f, Window.ClientRect, title);
procedure DrawGraph(f: real -> real; r: GRect; title: string := '') := DrawGraph(f, -UsualReach, UsualReach, r, title);
procedure DrawGraph(f: real -> real; a, b: real; title: string := '') := DrawGraph(f, a, b, Window.ClientRect, title);
procedure DrawGraph(f: real -> real; a, b, x, y, w, h: real; title: string := '') := DrawGraph(f, a, b, Rect(x, y, w, h), title);

procedure DrawGraph(f: real -> real; a, b: real; r: GRect; title: string := '');
begin
  var values := PartitionPoints(a, b, SamplesIn(r)).Select(f).Where(y -> IsFinite(y)).ToArray;
  var (least, most) := values.Length > 0 ? (values.Min, values.Max) : (0.0, 0.0);
  if least = most then
    (least, most) := (least - 1, most + 1);
  DrawGraph(f, a, b, least, most, r, title);
end;

procedure DrawGraph(f: real -> real; a, b, min, max: real; title: string := '') :=
  DrawGraph(f, a, b, min, max, Window.ClientRect, title);
procedure DrawGraph(f: real -> real; a, b, min, max, x, y, w, h: real; title: string := '') :=
  DrawGraph(f, a, b, min, max, Rect(x, y, w, h), title);
procedure DrawGraph(f: real -> real; a, b, min, max: real; r: GRect; title: string := '') :=
  DrawGraph(f, a, b, min, max, r, 0, 0, title);
procedure DrawGraph(f: real -> real; a, b, min, max, x, y, w, h, xTicks, yTicks: real; title: string := '') :=
  DrawGraph(f, a, b, min, max, Rect(x, y, w, h), xTicks, yTicks, title);

procedure DrawGraph(f: real -> real; a, b, min, max: real; r: GRect; xTicks, yTicks: real; title: string := '');
begin
  var chart := new Plot(new Axis(a, b, xTicks), new Axis(min, max, yTicks));
  InPixels(() -> chart.Draw(f, r, title));
end;

implementation

const
  UsualReach = 5;
  { In pixels }
  PlotMargin = 6;
  RoomForX = 56;
  RoomForY = 32;

type
  Axis = class
    Low, High, Spacing: real;

    constructor(low, high, spacing: real);
    begin
      if not ((low < high) and IsFinite(high - low)) then
        Fault('ArgumentException', $'у графика нет отрезка от {low} до {high}', $'a graph cannot range from {low} to {high}');
      (Self.Low, Self.High, Self.Spacing) := (low, high, spacing);
    end;

    { Unless the program gave a spacing that can be seen, it is 1, 2 or 5 times a power of ten. }
    procedure FitTo(pixels, room: real);
    begin
      var onePixel := (High - Low) / Min(Max(pixels, room), MostSamples);
      if IsFinite(Spacing) and (Spacing > onePixel * NarrowestCell) then
        exit;
      var decade := Power(10, Floor(Log10(onePixel * room)));
      Spacing := decade * |1, 2, 5, 10|.First(times -> (times = 10) or (decade * times >= onePixel * room));
    end;

    function Marks: sequence of real := Multiples(Spacing, Low, High);
    function Share(value: real): real := (value - Low) / (High - Low);
    function Holds(value: real): boolean := (value >= Low) and (value <= High);
  end;

  Plot = class
    Across, Up: Axis;
    Field: GRect;
    constructor(across, up: Axis) := (Self.Across, Self.Up) := (across, up);
    function Place(x, y: real): Point := Pnt(Field.Left + Across.Share(x) * Field.Width, Field.Bottom - Up.Share(y) * Field.Height);

    procedure LayOut(r: GRect; hasTitle: boolean);
    begin
      var lineHeight := TextHeight('0');
      Field.Y := r.Top + PlotMargin + (hasTitle ? lineHeight + PlotMargin : lineHeight / 2);
      Field.Height := r.Bottom - 2 * PlotMargin - lineHeight - Field.Y;
      Up.FitTo(Field.Height, Max(RoomForY, 2 * lineHeight));
      Field.X := r.Left + 2 * PlotMargin + Up.Marks.Aggregate(0.0, (widest, y) -> Max(widest, TextWidth(MarkText(y))));
      Field.Width := r.Right - PlotMargin - TextWidth('0.00') / 2 - Field.X;
      Across.FitTo(Field.Width, Max(RoomForX, TextWidth('-00.00')));
    end;

    procedure DrawMarks;
    begin
      foreach var x in Across.Marks do
      begin
        Line(Place(x, Up.Low), Place(x, Up.High), Colors.LightGray);
        TextOut(Place(x, Up.Low) + Vect(0, PlotMargin), MarkText(x), CenterTop);
      end;
      foreach var y in Up.Marks do
      begin
        Line(Place(Across.Low, y), Place(Across.High, y), Colors.LightGray);
        TextOut(Place(Across.Low, y) - Vect(PlotMargin, 0), MarkText(y), RightCenter);
      end;
      if Across.Holds(0) then
        Line(Place(0, Up.Low), Place(0, Up.High), Colors.Gray);
      if Up.Holds(0) then
        Line(Place(Across.Low, 0), Place(Across.High, 0), Colors.Gray);
    end;

    { The curve breaks where the function has no value, or leaves the field. }
    procedure DrawCurve(f: real -> real);
    begin
      var points := PartitionPoints(Across.Low, Across.High, SamplesIn(Field)).Select(x -> Pnt(x, f(x))).ToArray;
      for var i := 1 to points.Length - 1 do
      begin
        var (p, q) := (points[i - 1], points[i]);
        if IsFinite(p.Y) and IsFinite(q.Y) and (Up.Holds(p.Y) or Up.Holds(q.Y)) then
          Line(Place(p.X, Min(Max(p.Y, Up.Low), Up.High)), Place(q.X, Min(Max(q.Y, Up.Low), Up.High)), Colors.Black);
      end;
    end;

    procedure Draw(f: real -> real; r: GRect; title: string);
    begin
      FillRectangle(r.X, r.Y, r.Width, r.Height, Colors.White);
      LayOut(r, title <> '');
      if not ((Field.Width > 0) and (Field.Height > 0)) then
        exit;
      TextOut(Field.X + Field.Width / 2, r.Top + PlotMargin, title, CenterTop);
      DrawMarks;
      DrawRectangle(Field.X, Field.Y, Field.Width, Field.Height, Colors.Black);
      var hadRoundCap := Pen.RoundCap;
      Pen.RoundCap := True;
      DrawCurve(f);
      Pen.RoundCap := hadRoundCap;
    end;
  end;

function IsFinite(x: real): boolean := x - x = 0;
function SamplesIn(r: GRect): integer := Round(Min(Max(r.Width, 1), MostSamples));

{ Without the tail that a multiple of 0.1 gets. }
function MarkText(value: real): string := Abs(value) < 1e9 ? Round(value, 6).ToString : value.ToString;

end.
