unit Images;

{ Pixels, and pictures from files. }
{$lazy}

interface

type
  { A negative scale mirrors the picture. }
  Bitmap = class
  private
    fileName: string;
    ownSize: Size;
  public
    ScaleX: real := 1;
    ScaleY: real := 1;
    constructor(fileName: string) := (Self.fileName, ownSize) := (fileName, SizeOfFile(fileName));
    { Each is named for the axis that the picture turns about. }
    procedure FlipHorizontal := ScaleY := -ScaleY;
    procedure FlipVertical := ScaleX := -ScaleX;

    function Clone: Bitmap;
    begin
      Result := new Bitmap(fileName);
      (Result.ScaleX, Result.ScaleY) := (ScaleX, ScaleY);
    end;
  end;

/// Paints one pixel.
/// Закрашивает один пиксель.
procedure SetPixel(x, y: real; c: Color) := PaintPixel(x, y, InkOf(c));

/// Paints w by h pixels, each in the colour that f gives for its column and row.
/// Закрашивает w на h пикселей; цвет каждого даёт f по его столбцу и строке.
procedure SetPixels(x, y: real; w, h: integer; f: (integer, integer) -> Color);
begin
  for var column := 0 to w - 1 do
    for var row := 0 to h - 1 do
      SetPixel(x + column, y + row, f(column, row));
end;

/// Paints the pixels of a matrix, or of a part of it. Its first index goes across.
/// Рисует пиксели из матрицы или из её части. Первый индекс идёт по горизонтали.
procedure DrawPixels(x, y: real; pixels: array [,] of Color) :=
  DrawPixels(x, y, pixels, 0, 0, Length(pixels, 0), Length(pixels, 1));
procedure DrawPixels(x, y: real; pixels: array [,] of Color; px, py, pw, ph: integer) :=
  SetPixels(x, y, pw, ph, (column, row) -> pixels[px + column, py + row]);

/// Draws a picture, at its own size or stretched to w by h.
/// Рисует картинку в её размере или растянутой до w на h.
procedure DrawImage(x, y: real; fileName: string) := DrawImage(x, y, new Bitmap(fileName));
procedure DrawImage(x, y, w, h: real; fileName: string) := DrawImage(x, y, w, h, new Bitmap(fileName));
procedure DrawImage(x, y: real; b: Bitmap) :=
  DrawImage(x, y, b.ownSize.Width * Abs(b.ScaleX), b.ownSize.Height * Abs(b.ScaleY), b);
procedure DrawImage(x, y, w, h: real; b: Bitmap) := PaintFile(b.fileName, Rect(x, y, w, h), b.ScaleX < 0, b.ScaleY < 0);

/// The same as DrawImage without a size.
/// То же, что DrawImage без размера.
procedure DrawImageUnscaled(x, y: real; fileName: string) := DrawImage(x, y, fileName);

/// The width of the picture in a file.
/// Ширина картинки в файле.
function ImageWidth(fileName: string): integer := Round(SizeOfFile(fileName).Width);

/// The height of the picture in a file.
/// Высота картинки в файле.
function ImageHeight(fileName: string): integer := Round(SizeOfFile(fileName).Height);

/// The width and height of the picture in a file.
/// Ширина и высота картинки в файле.
function ImageSize(fileName: string): (integer, integer) := (ImageWidth(fileName), ImageHeight(fileName));

implementation

procedure PaintPixel(x, y: real; ink: integer); external;
procedure PaintFile(name: string; box: GRect; flipsX, flipsY: boolean); external;
function SizeOfFile(name: string): Size; external;

end.
