unit Texts;

{ Fonts and text. }
{$lazy}

interface

type
  FontOptions = class
  private
    function Twin: FontOptions;
    begin
      Result := new FontOptions;
      (Result.Color, Result.Name, Result.Size, Result.Style) := (Color, Name, Size, Style);
    end;

  public
    Color: GColor := Colors.Black;
    Name: string := 'Arial';
    { In pixels }
    Size: real := 14;
    Style: FontStyle;

    function WithColor(c: GColor): FontOptions;
    begin
      Result := Twin;
      Result.Color := c;
    end;

    function WithName(name: string): FontOptions;
    begin
      Result := Twin;
      Result.Name := name;
    end;

    function WithSize(size: real): FontOptions;
    begin
      Result := Twin;
      Result.Size := size;
    end;

    function WithStyle(style: FontStyle): FontOptions;
    begin
      Result := Twin;
      Result.Style := style;
    end;
  end;

var
  Font: FontOptions;

/// Writes any value in a rectangle, turned by an angle in degrees.
/// Выводит любое значение в прямоугольнике, с поворотом на угол в градусах.
procedure DrawText(x, y, w, h: real; text: object; align: Alignment := Center; angle: real := 0) :=
  DrawText(x, y, w, h, text, Font, align, angle);
procedure DrawText(x, y, w, h: real; text: object; c: Color; align: Alignment := Center; angle: real := 0) :=
  DrawText(x, y, w, h, text, Font.WithColor(c), align, angle);
procedure DrawText(x, y, w, h: real; text: object; f: FontOptions; align: Alignment := Center; angle: real := 0) :=
  PaintLabel(Rect(x, y, w, h), text.ToString, FaceOf(f), align, angle);
procedure DrawText(r: GRect; text: object; align: Alignment := Center; angle: real := 0) :=
  DrawText(r.X, r.Y, r.Width, r.Height, text, align, angle);
procedure DrawText(r: GRect; text: object; c: Color; align: Alignment := Center; angle: real := 0) :=
  DrawText(r.X, r.Y, r.Width, r.Height, text, c, align, angle);

/// Writes any value at a point; align tells which part of the text lies there.
/// Выводит любое значение у точки; align говорит, какое место текста в неё попадёт.
procedure TextOut(x, y: real; text: object; align: Alignment := LeftTop; angle: real := 0) :=
  DrawText(x, y, 0, 0, text, align, angle);
procedure TextOut(x, y: real; text: object; c: Color; align: Alignment := LeftTop; angle: real := 0) :=
  DrawText(x, y, 0, 0, text, c, align, angle);
procedure TextOut(x, y: real; text: object; f: FontOptions; align: Alignment := LeftTop; angle: real := 0) :=
  DrawText(x, y, 0, 0, text, f, align, angle);
procedure TextOut(p: Point; text: object; align: Alignment := LeftTop; angle: real := 0) :=
  TextOut(p.X, p.Y, text, align, angle);
procedure TextOut(p: Point; text: object; c: Color; align: Alignment := LeftTop; angle: real := 0) :=
  TextOut(p.X, p.Y, text, c, align, angle);
procedure TextOut(p: Point; text: object; f: FontOptions; align: Alignment := LeftTop; angle: real := 0) :=
  TextOut(p.X, p.Y, text, f, align, angle);

/// The width and height of a text, in pixels.
/// Ширина и высота текста в пикселях.
function TextSize(text: string): Size := TextSize(text, Font);
function TextSize(text: string; f: FontOptions): Size := SizeOfLabel(text, FaceOf(f));

/// The width of a text, in pixels.
/// Ширина текста в пикселях.
function TextWidth(text: string): real := TextSize(text).Width;
function TextWidth(text: string; f: FontOptions): real := TextSize(text, f).Width;

/// The height of a text, in pixels.
/// Высота текста в пикселях.
function TextHeight(text: string): real := TextSize(text).Height;
function TextHeight(text: string; f: FontOptions): real := TextSize(text, f).Height;

implementation

type
  Face = record
    Name: string;
    Size: real;
    Style: FontStyle;
    Ink: integer;
  end;

procedure PaintLabel(box: GRect; text: string; how: Face; align: Alignment; angle: real); external;
function SizeOfLabel(text: string; how: Face): Size; external;

function FaceOf(f: FontOptions): Face;
begin
  Result.Name := f.Name;
  Result.Size := f.Size;
  Result.Style := f.Style;
  Result.Ink := InkOf(f.Color);
end;

initialization
  Font := new FontOptions;
end.
