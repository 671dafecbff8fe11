unit Pictures;

{ Pictures by number, as Pascal ABC has them: a part of GraphABC. }

interface

uses Geometry, Shades;

/// Loads a BMP, PNG or JPEG and returns its number.
/// Загружает BMP, PNG или JPEG и возвращает номер рисунка.
function LoadPicture(name: string): integer; external;

/// A white picture.
/// Создаёт белый рисунок.
function CreatePicture(width, height: integer): integer; overload; external;

/// A copy of a part of the window.
/// Создаёт рисунок из части окна.
function CreatePictureFromRect(part: GRectangle): integer; external;

/// Frees a picture.
/// Уничтожает рисунок.
procedure DestroyPicture(n: integer); external;

/// Draws a picture, stretched if a size is given.
/// Выводит рисунок; если задан размер, растягивает.
procedure DrawPicture(n, x, y: integer; width: integer = 0; height: integer = 0); overload; external;

/// Draws a part of a picture.
/// Выводит часть рисунка.
procedure DrawPicture(n, x, y: integer; part: GRectangle); overload;

/// Draws a part of a picture, stretched.
/// Выводит часть рисунка, растянув её.
procedure DrawPicture(n, x, y, width, height: integer; part: GRectangle); overload; external name 'DrawPicturePart';

/// Copies a part of the picture `source` onto the picture n.
/// Копирует часть рисунка source на рисунок n.
procedure CopyRect(n: integer; place: GRectangle; source: integer; part: GRectangle);

/// Saves a picture as a BMP.
/// Сохраняет рисунок в файл BMP.
procedure SavePicture(n: integer; name: string); external;

/// A picture's width in pixels.
/// Ширина рисунка в пикселях.
function PictureWidth(n: integer): integer; external;

/// A picture's height in pixels.
/// Высота рисунка в пикселях.
function PictureHeight(n: integer): integer; external;

/// Leaves out the colour of its bottom left pixel.
/// Делает прозрачным цвет левого нижнего пикселя рисунка.
procedure SetPictureTransparent(n: integer; value: boolean); external;

/// Whether a picture has a transparent colour.
/// Есть ли у рисунка прозрачный цвет.
function PictureTransparent(n: integer): boolean; external;

/// Changes a picture's size; PascalABC.NET stretches it too.
/// Меняет размер рисунка; PascalABC.NET при этом растягивает его.
procedure SetPictureSize(n, width, height: integer); external;

/// Sends all drawing to a picture.
/// Направляет всё рисование на рисунок.
procedure SetDrawingSurface(n: integer); overload; external;

/// Sends all drawing to the window again.
/// Снова направляет рисование в окно.
procedure RestoreDrawingSurface;

implementation

const
  TheWindow = 0;

function DrawingSurface: integer; external;

procedure DrawPicture(n, x, y: integer; part: GRectangle);
begin
  DrawPicture(n, x, y, 0, 0, part);
end;

procedure CopyRect(n: integer; place: GRectangle; source: integer; part: GRectangle);
var
  before: integer;
begin
  before := DrawingSurface;
  SetDrawingSurface(n);
  try
    DrawPicture(source, place.X, place.Y, place.Width, place.Height, part);
  finally
    SetDrawingSurface(before);
  end;
end;

procedure RestoreDrawingSurface;
begin
  SetDrawingSurface(TheWindow);
end;

end.
