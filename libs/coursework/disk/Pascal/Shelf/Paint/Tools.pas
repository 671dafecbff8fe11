{ Какой след оставляет каждый инструмент. The trace that each tool leaves. }
unit Tools;

interface

uses
  Types, Graphics;

type
  TTool = (tlPencil, tlBrush, tlEraser, tlFill, tlSpray, tlPicker, tlLine, tlText, tlRectangle, tlEllipse);
  TThickness = 1..4;
  { Только контур; контур и заливка вторым цветом; только заливка.
    An outline alone; an outline filled with the second colour; a filling alone. }
  TFilling = (flOutline, flBoth, flSolid);

  { Одно движение, от нажатия кнопки до отпускания. One movement, from the button's press to its release. }
  TStroke = record
    tool: TTool;
    thickness: TThickness;
    filling: TFilling;
    ink, paper: TColor;
    start, last: TPoint;
  end;

const
  { Пока фигуру тянут, она каждый раз рисуется заново. While a figure is dragged, it is drawn anew each time. }
  Figures = [tlLine, tlRectangle, tlEllipse];
  ToolsWithThickness = [tlBrush, tlEraser, tlSpray] + Figures;
  ToolsWithFilling = [tlRectangle, tlEllipse];
  LineWidths: array[TThickness] of integer = (1, 2, 4, 7);

{ Ведёт инструмент в следующую точку. Takes the tool to its next point. }
procedure DrawStroke(canvas: TCanvas; var stroke: TStroke; next: TPoint);
{ Ближайшая точка, с которой выйдет квадрат, круг или линия под углом, кратным 45 градусам.
  The nearest point that gives a square, a circle, or a line at a multiple of 45 degrees. }
function Straightened(const stroke: TStroke; next: TPoint): TPoint;
procedure DrawWords(canvas: TCanvas; corner: TPoint; words: string; font: TFont);

implementation

uses
  Math;

const
  BrushWidths: array[TThickness] of integer = (3, 6, 10, 16);
  EraserSides: array[TThickness] of integer = (4, 8, 16, 28);
  SprayRadii: array[TThickness] of integer = (5, 9, 14, 22);

{ LineTo не рисует последнюю точку, поэтому её ставим сами. LineTo leaves out the last point, so we put it there ourselves. }
procedure DrawLine(canvas: TCanvas; a, b: TPoint; width: integer; color: TColor);
begin
  canvas.Pen.Color := color;
  canvas.Pen.Width := width;
  canvas.MoveTo(a.X, a.Y);
  canvas.LineTo(b.X, b.Y);
  canvas.Pixels[b.X, b.Y] := color;
end;

{ Мышь прыгает через много точек, а ластик должен пройти их все. The mouse jumps over many points, and the eraser must pass them all. }
procedure Rub(canvas: TCanvas; a, b: TPoint; side: integer; color: TColor);
var
  steps, i, x, y: integer;
begin
  canvas.Brush.Color := color;
  steps := Max(1, Max(Abs(b.X - a.X), Abs(b.Y - a.Y)));
  for i := 0 to steps do
  begin
    x := a.X + Round((b.X - a.X) * i / steps);
    y := a.Y + Round((b.Y - a.Y) * i / steps);
    canvas.FillRect(Bounds(x - side div 2, y - side div 2, side, side));
  end;
end;

procedure Spray(canvas: TCanvas; centre: TPoint; radius: integer; color: TColor);
var
  i, dx, dy: integer;
begin
  for i := 1 to 2 * radius do
  begin
    dx := Random(2 * radius + 1) - radius;
    dy := Random(2 * radius + 1) - radius;
    if Sqr(dx) + Sqr(dy) <= Sqr(radius) then
      canvas.Pixels[centre.X + dx, centre.Y + dy] := color;
  end;
end;

procedure Fill(canvas: TCanvas; place: TPoint; color: TColor);
begin
  canvas.Brush.Color := color;
  canvas.FloodFill(place.X, place.Y, canvas.Pixels[place.X, place.Y], fsSurface);
end;

procedure DrawFigure(canvas: TCanvas; const stroke: TStroke; corner: TPoint);
var
  box: TRect;
begin
  box := Rect(Min(stroke.start.X, corner.X), Min(stroke.start.Y, corner.Y),
    Max(stroke.start.X, corner.X) + 1, Max(stroke.start.Y, corner.Y) + 1);
  canvas.Pen.Color := stroke.ink;
  canvas.Pen.Width := LineWidths[stroke.thickness];
  case stroke.filling of
    flOutline: canvas.Brush.Style := bsClear;
    flBoth: canvas.Brush.Color := stroke.paper;
    flSolid: canvas.Brush.Color := stroke.ink;
  end;
  if stroke.tool = tlRectangle then
    canvas.Rectangle(box)
  else
    canvas.Ellipse(box);
end;

procedure DrawStroke(canvas: TCanvas; var stroke: TStroke; next: TPoint);
begin
  case stroke.tool of
    tlPencil: DrawLine(canvas, stroke.last, next, 1, stroke.ink);
    tlBrush: DrawLine(canvas, stroke.last, next, BrushWidths[stroke.thickness], stroke.ink);
    tlEraser: Rub(canvas, stroke.last, next, EraserSides[stroke.thickness], stroke.paper);
    tlFill: Fill(canvas, next, stroke.ink);
    tlSpray: Spray(canvas, next, SprayRadii[stroke.thickness], stroke.ink);
    tlLine: DrawLine(canvas, stroke.start, next, LineWidths[stroke.thickness], stroke.ink);
    tlRectangle, tlEllipse: DrawFigure(canvas, stroke, next);
  end;
  stroke.last := next;
end;

function Straightened(const stroke: TStroke; next: TPoint): TPoint;
var
  dx, dy, side: integer;
begin
  dx := next.X - stroke.start.X;
  dy := next.Y - stroke.start.Y;
  side := Max(Abs(dx), Abs(dy));
  if (stroke.tool = tlLine) and (Abs(dx) > 2 * Abs(dy)) then
    Result := Point(next.X, stroke.start.Y)
  else if (stroke.tool = tlLine) and (Abs(dy) > 2 * Abs(dx)) then
    Result := Point(stroke.start.X, next.Y)
  else
    Result := Point(stroke.start.X + IfThen(dx < 0, -side, side), stroke.start.Y + IfThen(dy < 0, -side, side));
end;

procedure DrawWords(canvas: TCanvas; corner: TPoint; words: string; font: TFont);
begin
  canvas.Font := font;
  canvas.Brush.Style := bsClear;
  canvas.TextOut(corner.X, corner.Y, words);
end;

end.
