unit Plots;

{ Graphs of functions: a part of GraphABC. }

interface

uses Geometry, Tools, Shapes, GraphWindow;

type
  RealFunction = function(x: real): real;

/// Plots f from a to b in a box, whose bottom and top stand for the values `least` and `most`.
/// Строит график f от a до b в прямоугольнике; его низ и верх — значения least и most.
procedure Draw(f: RealFunction; a, b, least, most: real; x1, y1, x2, y2: integer); overload;

/// Plots f from a to b in a box, whose bottom and top stand for the values `least` and `most`.
/// Строит график f от a до b в прямоугольнике; его низ и верх — значения least и most.
procedure Draw(f: RealFunction; a, b, least, most: real; box: GRectangle); overload;

/// Plots f from a to b in the window, between the values `least` and `most`.
/// Строит график f от a до b во всё окно, между значениями least и most.
procedure Draw(f: RealFunction; a, b, least, most: real); overload;

/// Plots f from a to b, so that it fills a box.
/// Строит график f от a до b во весь прямоугольник.
procedure Draw(f: RealFunction; a, b: real; x1, y1, x2, y2: integer); overload;

/// Plots f from a to b, so that it fills a box.
/// Строит график f от a до b во весь прямоугольник.
procedure Draw(f: RealFunction; a, b: real; box: GRectangle); overload;

/// Plots f from -5 to 5, so that it fills a box.
/// Строит график f от -5 до 5 во весь прямоугольник.
procedure Draw(f: RealFunction; box: GRectangle); overload;

/// Plots f from a to b, so that it fills the window.
/// Строит график f от a до b во всё окно.
procedure Draw(f: RealFunction; a: real = -5; b: real = 5); overload;

implementation

const
  PixelsInStep = 3;
  MostSteps = 2000;
  StepTicks = 10;

function StepsAcross(x1, x2: integer): integer;
begin
  Result := Min(Max((x2 - x1) div PixelsInStep, 1), MostSteps);
end;

procedure Draw(f: RealFunction; a, b, least, most: real; x1, y1, x2, y2: integer);
var
  steps, i: integer;
  y: real;
  last, next: Point;
  wasInside: boolean;

  function PixelOf(x, y: real): Point;
  begin
    Result := Pnt(x1 + Round((x - a) / (b - a) * (x2 - x1)), y2 - Round((y - least) / (most - least) * (y2 - y1)));
  end;

begin
  SetPenColor(clBlack);
  Rectangle(x1, y1, x2 + 1, y2 + 1);
  if (a < 0) and (0 < b) then
    Line(PixelOf(0, least), PixelOf(0, most), clGray);
  if (least < 0) and (0 < most) then
    Line(PixelOf(a, 0), PixelOf(b, 0), clGray);
  steps := StepsAcross(x1, x2);
  wasInside := False;
  Charge(steps + 1, StepTicks);
  for i := 0 to steps do
  begin
    y := f(a + (b - a) * i / steps);
    if (least <= y) and (y <= most) then
    begin
      next := PixelOf(a + (b - a) * i / steps, y);
      if wasInside then
        Line(last, next, clBlue);
      last := next;
      wasInside := True;
    end
    else
      wasInside := False;
  end;
end;

procedure Draw(f: RealFunction; a, b, least, most: real; box: GRectangle);
begin
  Draw(f, a, b, least, most, box.X, box.Y, box.X + box.Width - 1, box.Y + box.Height - 1);
end;

procedure Draw(f: RealFunction; a, b, least, most: real);
begin
  Draw(f, a, b, least, most, ClientRectangle);
end;

procedure Draw(f: RealFunction; a, b: real; x1, y1, x2, y2: integer);
const
  Huge = 1e300;
var
  steps, i: integer;
  y, least, most: real;
begin
  steps := StepsAcross(x1, x2);
  least := Huge;
  most := -Huge;
  Charge(steps + 1, StepTicks);
  for i := 0 to steps do
  begin
    y := f(a + (b - a) * i / steps);
    { Infinity and NaN are left out. }
    if (Abs(y) < Huge) and (y < least) then
      least := y;
    if (Abs(y) < Huge) and (y > most) then
      most := y;
  end;
  if least = most then
    Draw(f, a, b, least - 1, most + 1, x1, y1, x2, y2)
  else
    Draw(f, a, b, least, most, x1, y1, x2, y2);
end;

procedure Draw(f: RealFunction; a, b: real; box: GRectangle);
begin
  Draw(f, a, b, box.X, box.Y, box.X + box.Width - 1, box.Y + box.Height - 1);
end;

procedure Draw(f: RealFunction; box: GRectangle);
begin
  Draw(f, -5, 5, box);
end;

procedure Draw(f: RealFunction; a, b: real);
begin
  Draw(f, a, b, ClientRectangle);
end;

end.
