unit Graph;

{ Turbo Pascal's graphics, the BGI. Its drivers and fonts are built in, so no file is needed. }

interface

uses Monitor;

const
  { What GraphResult gives }
  grOk = 0;
  grNoInitGraph = -1;
  grNotDetected = -2;
  grFileNotFound = -3;
  grInvalidDriver = -4;
  grNoLoadMem = -5;
  grNoScanMem = -6;
  grNoFloodMem = -7;
  grFontNotFound = -8;
  grNoFontMem = -9;
  grInvalidMode = -10;
  grError = -11;
  grIOerror = -12;
  grInvalidFont = -13;
  grInvalidFontNum = -14;
  grInvalidVersion = -18;

  { Drivers }
  CurrentDriver = -128;
  Detect = 0;
  CGA = 1;
  MCGA = 2;
  EGA = 3;
  EGA64 = 4;
  EGAMono = 5;
  IBM8514 = 6;
  HercMono = 7;
  ATT400 = 8;
  VGA = 9;
  PC3270 = 10;

  { Their modes }
  CGAC0 = 0;
  CGAC1 = 1;
  CGAC2 = 2;
  CGAC3 = 3;
  CGAHi = 4;
  MCGAC0 = 0;
  MCGAC1 = 1;
  MCGAC2 = 2;
  MCGAC3 = 3;
  MCGAMed = 4;
  MCGAHi = 5;
  EGALo = 0;
  EGAHi = 1;
  EGA64Lo = 0;
  EGA64Hi = 1;
  HercMonoHi = 0;
  ATT400C0 = 0;
  ATT400C1 = 1;
  ATT400C2 = 2;
  ATT400C3 = 3;
  ATT400Med = 4;
  ATT400Hi = 5;
  VGALo = 0;
  VGAMed = 1;
  VGAHi = 2;
  PC3270Hi = 0;
  IBM8514Lo = 0;
  IBM8514Hi = 1;
  EGAMonoHi = 3;

  { Colours }
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  MaxColors = 15;

  { The same among the EGA's sixty-four, for SetPalette }
  EGABlack = 0;
  EGABlue = 1;
  EGAGreen = 2;
  EGACyan = 3;
  EGARed = 4;
  EGAMagenta = 5;
  EGABrown = 20;
  EGALightGray = 7;
  EGADarkGray = 56;
  EGALightBlue = 57;
  EGALightGreen = 58;
  EGALightCyan = 59;
  EGALightRed = 60;
  EGALightMagenta = 61;
  EGAYellow = 62;
  EGAWhite = 63;

  { Lines }
  SolidLn = 0;
  DottedLn = 1;
  CenterLn = 2;
  DashedLn = 3;
  UserBitLn = 4;
  NormWidth = 1;
  ThickWidth = 3;

  { Fills }
  EmptyFill = 0;
  SolidFill = 1;
  LineFill = 2;
  LtSlashFill = 3;
  SlashFill = 4;
  BkSlashFill = 5;
  LtBkSlashFill = 6;
  HatchFill = 7;
  XHatchFill = 8;
  InterleaveFill = 9;
  WideDotFill = 10;
  CloseDotFill = 11;
  UserFill = 12;

  { Text. The fonts 5 to 10 have no names. }
  DefaultFont = 0;
  TriplexFont = 1;
  SmallFont = 2;
  SansSerifFont = 3;
  GothicFont = 4;
  HorizDir = 0;
  VertDir = 1;
  UserCharSize = 0;
  LeftText = 0;
  CenterText = 1;
  RightText = 2;
  BottomText = 0;
  TopText = 2;

  { For PutImage and SetWriteMode }
  NormalPut = 0;
  CopyPut = 0;
  XORPut = 1;
  OrPut = 2;
  AndPut = 3;
  NotPut = 4;

  { For SetViewPort and Bar3D }
  ClipOn = True;
  ClipOff = False;
  TopOn = True;
  TopOff = False;

type
  PointType = record
    X, Y: smallint;
  end;
  ViewPortType = record
    x1, y1, x2, y2: smallint;
    Clip: boolean;
  end;
  PaletteType = record
    Size: byte;
    Colors: array[0..MaxColors] of shortint;
  end;
  LineSettingsType = record
    LineStyle, Pattern, Thickness: word;
  end;
  FillSettingsType = record
    Pattern, Color: word;
  end;
  FillPatternType = array[1..8] of byte;
  TextSettingsType = record
    Font, Direction, CharSize, Horiz, Vert: word;
  end;
  ArcCoordsType = record
    X, Y, Xstart, Ystart, Xend, Yend: smallint;
  end;

var
  { They may be set, but are never called. }
  GraphGetMemPtr, GraphFreeMemPtr: pointer;

{ Modes }

/// Switches to graphics. With Detect that is 640×480 in 16 colours; the path is not used.
/// Включает графику. С Detect это 640×480 и 16 цветов; путь не нужен.
procedure InitGraph(var driver, mode: smallint; path: string); external;

/// Ends graphics, and returns to the text screen.
/// Выключает графику и возвращает текстовый экран.
procedure CloseGraph; external;

/// Returns to the text screen until SetGraphMode.
/// Возвращает текстовый экран до вызова SetGraphMode.
procedure RestoreCrtMode; external;

/// Starts a mode of the driver, with a blank screen and the first settings.
/// Включает режим драйвера: экран чист, настройки исходные.
procedure SetGraphMode(mode: smallint); external;

/// The number of the mode.
/// Номер режима.
function GetGraphMode: smallint; external;

/// Gives VGA and VGAHi.
/// Даёт VGA и VGAHi.
procedure DetectGraph(var driver, mode: smallint); external;

/// The number of the driver's last mode.
/// Номер последнего режима драйвера.
function GetMaxMode: smallint; external;

/// The numbers of a driver's modes; -1 if there is no such driver.
/// Номера режимов драйвера; -1, если такого драйвера нет.
procedure GetModeRange(driver: smallint; var first, last: smallint); external;

/// A mode's size and colours, in words.
/// Размер и число цветов режима.
function GetModeName(mode: smallint): string; external;

/// The driver's name.
/// Имя драйвера.
function GetDriverName: string; external;

/// The last column of pixels.
/// Последний столбец пикселей.
function GetMaxX: smallint; external;

/// The last row of pixels.
/// Последняя строка пикселей.
function GetMaxY: smallint; external;

/// Puts back the first colours, styles, font and viewport.
/// Возвращает исходные цвета, стили, шрифт и окно.
procedure GraphDefaults; external;

/// The code of the last error, or grOk. Reading it clears it.
/// Код последней ошибки или grOk. Чтение сбрасывает его.
function GraphResult: smallint; external;

/// That code in words.
/// Этот код словами.
function GraphErrorMsg(code: smallint): string; external;

/// A driver's number for InitGraph: 256 colours, or 16 if the name has 16 in it.
/// Номер драйвера для InitGraph: 256 цветов или 16, если в имени есть 16.
function InstallUserDriver(name: string; detector: pointer): smallint;

/// Succeeds, since every driver is built in.
/// Всегда успешна: все драйверы встроены.
function RegisterBGIdriver(driver: pointer): smallint;

/// Succeeds, since every font is built in.
/// Всегда успешна: все шрифты встроены.
function RegisterBGIfont(font: pointer): smallint;

/// Has no effect, since fills need no buffer.
/// Ничего не меняет: заливке не нужен буфер.
procedure SetGraphBufSize(size: word);

{ The screen }

/// Clears the screen.
/// Очищает экран.
procedure ClearDevice; external;

/// Moves the origin to a window's corner, and may confine drawing to it.
/// Переносит начало координат в угол окна и может ограничить им рисование.
procedure SetViewPort(x1, y1, x2, y2: smallint; clip: boolean); external;

/// That window.
/// Это окно.
procedure GetViewSettings(var viewPort: ViewPortType); external;

/// Clears that window.
/// Очищает это окно.
procedure ClearViewPort; external;

/// The page to draw on, 0 to 3.
/// Страница для рисования, от 0 до 3.
procedure SetActivePage(page: word); external;

/// The page to show.
/// Страница, которую видно.
procedure SetVisualPage(page: word); external;

/// A pixel's width and height, in proportion.
/// Отношение ширины пикселя к высоте.
procedure GetAspectRatio(var x, y: word); external;

/// Changes that proportion for circles.
/// Меняет это отношение для окружностей.
procedure SetAspectRatio(x, y: word); external;

{ Colours }

/// The colour of lines and text.
/// Цвет линий и текста.
procedure SetColor(color: word); external;

/// That colour.
/// Этот цвет.
function GetColor: word; external;

/// Recolours the background: every pixel of colour 0.
/// Перекрашивает фон: все пиксели цвета 0.
procedure SetBkColor(color: word); external;

/// The background's colour.
/// Цвет фона.
function GetBkColor: word; external;

/// The number of the last colour.
/// Номер последнего цвета.
function GetMaxColor: word; external;

/// Shows a colour as one of the EGA's 64, in all that is drawn.
/// Заменяет цвет одним из 64 цветов EGA во всём рисунке.
procedure SetPalette(color: word; entry: shortint); external;

/// The same for all colours, from a PaletteType; -1 leaves one as it is.
/// То же для всех цветов из PaletteType; -1 оставляет цвет прежним.
procedure SetAllPalette(var palette);

/// The palette.
/// Палитра.
procedure GetPalette(var palette: PaletteType);

/// The palette that the mode starts with.
/// Исходная палитра режима.
procedure GetDefaultPalette(var palette: PaletteType);

/// The number of colours.
/// Число цветов.
function GetPaletteSize: smallint;

/// Mixes an entry of the palette from parts of 0 to 63.
/// Смешивает цвет палитры из долей от 0 до 63.
procedure SetRGBPalette(entry, red, green, blue: smallint); external;

{ Points and lines }

/// Colours a pixel.
/// Закрашивает пиксель.
procedure PutPixel(x, y: smallint; color: word); external;

/// A pixel's colour.
/// Цвет пикселя.
function GetPixel(x, y: smallint): word; external;

/// Moves the pen.
/// Переносит перо.
procedure MoveTo(x, y: smallint); external;

/// Moves the pen by so much.
/// Сдвигает перо.
procedure MoveRel(dx, dy: smallint); external;

/// The pen's x.
/// Координата x пера.
function GetX: smallint; external;

/// The pen's y.
/// Координата y пера.
function GetY: smallint; external;

/// A line, with both ends.
/// Отрезок с обоими концами.
procedure Line(x1, y1, x2, y2: smallint); external;

/// A line from the pen to a point.
/// Отрезок от пера до точки.
procedure LineTo(x, y: smallint); external;

/// A line from the pen, by so much.
/// Отрезок от пера на заданный сдвиг.
procedure LineRel(dx, dy: smallint); external;

/// The outline of a rectangle.
/// Контур прямоугольника.
procedure Rectangle(x1, y1, x2, y2: smallint); external;

/// Joins an array of PointType by lines.
/// Соединяет отрезками массив точек PointType.
procedure DrawPoly(count: word; var points); external;

/// Dashes and thickness, 1 or 3. The pattern is for UserBitLn.
/// Штрих и толщина, 1 или 3. Шаблон нужен для UserBitLn.
procedure SetLineStyle(style, pattern, thickness: word); external;

/// That style.
/// Этот стиль.
procedure GetLineSettings(var settings: LineSettingsType); external;

/// With XORPut, a line drawn twice disappears.
/// С XORPut линия, проведённая дважды, исчезает.
procedure SetWriteMode(mode: smallint); external;

{ Curves. Angles are in degrees, anticlockwise from three o'clock. }

/// A circle.
/// Окружность.
procedure Circle(x, y: smallint; radius: word); external;

/// An arc of a circle.
/// Дуга окружности.
procedure Arc(x, y: smallint; start, finish, radius: word); external;

/// An arc of an ellipse; from 0 to 360, all of it.
/// Дуга эллипса; от 0 до 360 — весь эллипс.
procedure Ellipse(x, y: smallint; start, finish, radiusX, radiusY: word); external;

/// The centre and the ends of the last arc.
/// Центр и концы последней дуги.
procedure GetArcCoords(var coords: ArcCoordsType); external;

{ Fills }

/// The pattern and the colour of fills.
/// Узор и цвет заливки.
procedure SetFillStyle(pattern, color: word); external;

/// That pattern and colour.
/// Эти узор и цвет.
procedure GetFillSettings(var settings: FillSettingsType); external;

/// Fills with your own pattern of 8×8 bits.
/// Заливает своим узором из 8×8 бит.
procedure SetFillPattern(pattern: FillPatternType; color: word);

/// Your own pattern.
/// Свой узор.
procedure GetFillPattern(var pattern: FillPatternType);

/// A filled rectangle without an outline.
/// Закрашенный прямоугольник без контура.
procedure Bar(x1, y1, x2, y2: smallint); external;

/// A box with a filled front.
/// Параллелепипед с закрашенной передней гранью.
procedure Bar3D(x1, y1, x2, y2: smallint; depth: word; top: boolean); external;

/// A filled polygon, from an array of PointType.
/// Закрашенный многоугольник из массива точек PointType.
procedure FillPoly(count: word; var points); external;

/// A filled ellipse.
/// Закрашенный эллипс.
procedure FillEllipse(x, y: smallint; radiusX, radiusY: word); external;

/// A filled sector of a circle, from the smaller angle to the larger.
/// Закрашенный сектор круга, от меньшего угла к большему.
procedure PieSlice(x, y: smallint; start, finish, radius: word); external;

/// The same of an ellipse.
/// То же для эллипса.
procedure Sector(x, y: smallint; start, finish, radiusX, radiusY: word); external;

/// Fills from a point up to a border of that colour.
/// Заливает от точки до границы заданного цвета.
procedure FloodFill(x, y: smallint; border: word); external;

{ Images }

/// The bytes that GetImage needs; 0 from 64 KB up.
/// Сколько байт нужно для GetImage; 0, если 64 КБ или больше.
function ImageSize(x1, y1, x2, y2: smallint): word; external;

/// Copies a part of the screen into memory.
/// Копирует часть экрана в память.
procedure GetImage(x1, y1, x2, y2: smallint; var image); external;

/// Draws it again. With XORPut, an image put twice disappears.
/// Выводит её снова. С XORPut картинка, выведенная дважды, исчезает.
procedure PutImage(x, y: smallint; var image; operation: word); external;

{ Text }

/// Writes at the pen.
/// Пишет от пера.
procedure OutText(s: string); external;

/// Writes at a point.
/// Пишет от точки.
procedure OutTextXY(x, y: smallint; s: string); external;

/// The font, 0 to 10, its direction, and its size, 1 to 10.
/// Шрифт от 0 до 10, направление и размер от 1 до 10.
procedure SetTextStyle(font, direction, size: word); external;

/// Which part of a text comes at the point.
/// Какая часть текста приходится на точку.
procedure SetTextJustify(horizontal, vertical: word); external;

/// Stretches a stroked font by two fractions.
/// Растягивает штриховой шрифт в заданных отношениях.
procedure SetUserCharSize(multiplyX, divideX, multiplyY, divideY: word); external;

/// The font and the justification.
/// Шрифт и выравнивание.
procedure GetTextSettings(var settings: TextSettingsType); external;

/// A text's width in pixels.
/// Ширина текста в пикселях.
function TextWidth(s: string): word; external;

/// A text's height in pixels.
/// Высота текста в пикселях.
function TextHeight(s: string): word; external;

/// The number of the built-in font of that name, or else of TriplexFont.
/// Номер встроенного шрифта с таким именем, а иначе — TriplexFont.
function InstallUserFont(name: string): smallint; external;

implementation

const
  { SetAllPalette leaves such a colour as it is. }
  Unchanged = -1;

function UserDriver(name: string): smallint; external;
function PaletteEntry(color: word): shortint; external;
function DefaultPaletteEntry(color: word): shortint; external;
procedure SetUserPattern(const rows: array of byte); external;
function UserPatternRow(row: integer): byte; external;

function InstallUserDriver(name: string; detector: pointer): smallint;
begin
  Result := UserDriver(name);
end;

function RegisterBGIdriver(driver: pointer): smallint;
begin
  Result := grOk;
end;

function RegisterBGIfont(font: pointer): smallint;
begin
  Result := grOk;
end;

procedure SetGraphBufSize(size: word);
begin
end;

function GetPaletteSize: smallint;
begin
  Result := GetMaxColor + 1;
end;

procedure SetAllPalette(var palette);
var
  color: integer;
begin
  Charge(MaxColors + 1, 10);
  with PaletteType(palette) do
    for color := 0 to Min(Size - 1, MaxColors) do
      if Colors[color] <> Unchanged then
        SetPalette(color, Colors[color]);
end;

procedure GetPalette(var palette: PaletteType);
var
  color: integer;
begin
  Charge(MaxColors + 1, 1);
  palette.Size := Min(GetPaletteSize, MaxColors + 1);
  for color := 0 to palette.Size - 1 do
    palette.Colors[color] := PaletteEntry(color);
end;

procedure GetDefaultPalette(var palette: PaletteType);
var
  color: integer;
begin
  Charge(MaxColors + 1, 1);
  palette.Size := Min(GetPaletteSize, MaxColors + 1);
  for color := 0 to palette.Size - 1 do
    palette.Colors[color] := DefaultPaletteEntry(color);
end;

procedure SetFillPattern(pattern: FillPatternType; color: word);
begin
  SetUserPattern(pattern);
  SetFillStyle(UserFill, color);
end;

procedure GetFillPattern(var pattern: FillPatternType);
var
  row: integer;
begin
  Charge(Length(pattern), 1);
  for row := Low(pattern) to High(pattern) do
    pattern[row] := UserPatternRow(row - Low(pattern));
end;

end.
