unit GraphABC;

{ Pascal ABC's graphics window: a pen, a brush and a font, shapes, pictures and event handlers. }

interface

uses Colors, VirtualKeys, Dispatcher;

type
  Color = integer;
  ColorType = integer;
  Point = record
    x, y: integer;
  end;

const
  fsNormal = 0;
  fsBold = 1;
  fsItalic = 2;
  fsUnderline = 4;
  fsBoldItalic = fsBold + fsItalic;
  fsBoldUnderline = fsBold + fsUnderline;
  fsItalicUnderline = fsItalic + fsUnderline;
  fsBoldItalicUnderline = fsBold + fsItalic + fsUnderline;

  ScreenWidth = 1024;
  ScreenHeight = 768;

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
procedure LineRel(dx, dy: integer); external;

/// A line.
/// Отрезок.
procedure Line(x1, y1, x2, y2: integer); overload; external;

/// A line in a colour.
/// Отрезок данного цвета.
procedure Line(x1, y1, x2, y2: integer; c: Color); overload; external name 'LineInColor';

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
procedure FillRect(x1, y1, x2, y2: integer); external;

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

/// An arc, anticlockwise.
/// Дуга, против часовой стрелки.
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

/// Fills the area of one colour around a point.
/// Заливает область одного цвета вокруг точки.
procedure FloodFill(x, y: integer; c: Color); external;

/// A point.
/// Точка.
function Pnt(x, y: integer): Point; external;

{ Text }

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: string); overload; external;

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: integer); overload; external name 'IntegerOut';

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: real); overload; external name 'RealOut';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: string); overload; external name 'TextInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: string); overload; external name 'TextAround';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: integer); overload; external name 'IntegerInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: integer); overload; external name 'IntegerAround';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: real); overload; external name 'RealInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: real); overload; external name 'RealAround';

/// A text's width in pixels.
/// Ширина текста в пикселях.
function TextWidth(s: string): integer; external;

/// A text's height in pixels.
/// Высота текста в пикселях.
function TextHeight(s: string): integer; external;

{ The pen, the brush and the font }

/// The pen's column.
/// Координата x пера.
function PenX: integer; external;

/// The pen's row.
/// Координата y пера.
function PenY: integer; external;

/// The pen's color.
/// Цвет пера.
procedure SetPenColor(value: Color); external;

/// The pen's color.
/// Цвет пера.
function PenColor: Color; external;

/// The pen's width.
/// Толщина пера.
procedure SetPenWidth(value: integer); external;

/// The pen's width.
/// Толщина пера.
function PenWidth: integer; external;

/// The pen's style.
/// Стиль пера.
procedure SetPenStyle(value: integer); external;

/// The pen's style.
/// Стиль пера.
function PenStyle: integer; external;

/// The brush's color.
/// Цвет кисти.
procedure SetBrushColor(value: Color); external;

/// The brush's color.
/// Цвет кисти.
function BrushColor: Color; external;

/// The brush's style.
/// Стиль кисти.
procedure SetBrushStyle(value: integer); external;

/// The brush's style.
/// Стиль кисти.
function BrushStyle: integer; external;

/// The font's color.
/// Цвет шрифта.
procedure SetFontColor(value: Color); external;

/// The font's color.
/// Цвет шрифта.
function FontColor: Color; external;

/// The font's size.
/// Размер шрифта.
procedure SetFontSize(value: integer); external;

/// The font's size.
/// Размер шрифта.
function FontSize: integer; external;

/// The font's style.
/// Начертание шрифта.
procedure SetFontStyle(value: integer); external;

/// The font's style.
/// Начертание шрифта.
function FontStyle: integer; external;

/// The font's name.
/// Название шрифта.
procedure SetFontName(value: string); external;

/// The font's name.
/// Название шрифта.
function FontName: string; external;

{ Colours }

/// A colour from its parts, each 0 to 255.
/// Цвет из красной, зелёной и синей частей, от 0 до 255 каждая.
function RGB(red, green, blue: integer): Color; external;

/// A colour with opacity, 0 to 255.
/// Цвет с непрозрачностью от 0 до 255.
function ARGB(alpha, red, green, blue: integer): Color; overload; external;

/// The same as RGB.
/// То же, что RGB.
function ARGB(red, green, blue: integer): Color; overload; external name 'RGB';

/// A part of a colour.
/// Одна из частей цвета.
function GetRed(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetRValue(c: Color): integer; external name 'GetRed';

/// A part of a colour.
/// Одна из частей цвета.
function GetGreen(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetGValue(c: Color): integer; external name 'GetGreen';

/// A part of a colour.
/// Одна из частей цвета.
function GetBlue(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetBValue(c: Color): integer; external name 'GetBlue';

/// A shade of one part.
/// Оттенок одной из частей цвета.
function RedColor(level: byte): Color; external;

/// A shade of one part.
/// Оттенок одной из частей цвета.
function GreenColor(level: byte): Color; external;

/// A shade of one part.
/// Оттенок одной из частей цвета.
function BlueColor(level: byte): Color; external;

/// A shade of grey.
/// Оттенок серого.
function GrayColor(level: byte): Color; external;

/// A random colour.
/// Случайный цвет.
function clRandom: Color; external;

{ The window }

/// Wipes the window.
/// Очищает окно.
procedure ClearWindow(c: Color = clWhite); external;

/// Resizes the picture, which starts at 640×480.
/// Меняет размер окна; сначала он 640×480.
procedure SetWindowSize(width, height: integer); external;

/// Changes the window's width alone.
/// Меняет только ширину окна.
procedure SetWindowWidth(width: integer); external;

/// Changes the window's height alone.
/// Меняет только высоту окна.
procedure SetWindowHeight(height: integer); external;

/// Makes the window 1024×700.
/// Растягивает окно до 1024×700.
procedure MaximizeWindow; external;

/// The window's width in pixels.
/// Ширина окна в пикселях.
function WindowWidth: integer; external;

/// The window's height in pixels.
/// Высота окна в пикселях.
function WindowHeight: integer; external;

/// The window's middle.
/// Середина окна.
function WindowCenter: Point; external;

/// Names the window.
/// Задаёт заголовок окна.
procedure SetWindowCaption(title: string); external;

/// Names the window.
/// Задаёт заголовок окна.
procedure SetWindowTitle(title: string); external name 'SetWindowCaption';

/// The window's name.
/// Заголовок окна.
function WindowCaption: string; external;

/// The window's name.
/// Заголовок окна.
function WindowTitle: string; external name 'WindowCaption';

/// Ends the program.
/// Завершает программу.
procedure CloseWindow; external;

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure CenterWindow;

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure SetWindowPos(left, top: integer);

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure SetWindowLeft(left: integer);

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure SetWindowTop(top: integer);

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure SetWindowIsFixedSize(fixed: boolean);

/// Accepted and ignored: nothing is smoothed.
/// Ничего не делает: сглаживания нет.
procedure SetSmoothing(smooth: boolean);

/// Accepted and ignored: nothing is smoothed.
/// Ничего не делает: сглаживания нет.
procedure SetSmoothingOn;

/// Accepted and ignored: nothing is smoothed.
/// Ничего не делает: сглаживания нет.
procedure SetSmoothingOff;

/// Hides drawing until Redraw.
/// Скрывает рисование до вызова Redraw.
procedure LockDrawing; external;

/// Shows drawing at once again.
/// Снова показывает рисование сразу.
procedure UnlockDrawing; external;

/// Shows what was drawn.
/// Показывает нарисованное.
procedure Redraw; external;

/// Saves the window as a BMP.
/// Сохраняет окно в файл BMP.
procedure SaveWindow(name: string); external;

/// Draws a picture file in the corner; in PascalABC.NET the window takes its size.
/// Выводит картинку из файла в угол окна; в PascalABC.NET окно принимает её размер.
procedure LoadWindow(name: string); external;

/// Tiles the window with a picture file.
/// Заполняет окно картинкой из файла, как плиткой.
procedure FillWindow(name: string); external;

{ Pictures }

/// Loads a BMP, PNG or JPEG and returns its number.
/// Загружает BMP, PNG или JPEG и возвращает номер рисунка.
function LoadPicture(name: string): integer; external;

/// A white picture.
/// Создаёт белый рисунок.
function CreatePicture(width, height: integer): integer; external;

/// Frees a picture.
/// Уничтожает рисунок.
procedure DestroyPicture(n: integer); external;

/// Draws a picture, stretched if a size is given.
/// Выводит рисунок; если задан размер, растягивает.
procedure DrawPicture(n, x, y: integer; width: integer = 0; height: integer = 0); external;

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

{ The same as objects, as PascalABC.NET has them }

type
  GraphABCPen = class
    property Color: Color read PenColor write SetPenColor;
    property Width: integer read PenWidth write SetPenWidth;
    property Style: integer read PenStyle write SetPenStyle;
    property X: integer read PenX;
    property Y: integer read PenY;
  end;

  GraphABCBrush = class
    property Color: Color read BrushColor write SetBrushColor;
    property Style: integer read BrushStyle write SetBrushStyle;
  end;

  GraphABCFont = class
    property Color: Color read FontColor write SetFontColor;
    property Size: integer read FontSize write SetFontSize;
    property Style: integer read FontStyle write SetFontStyle;
    property Name: string read FontName write SetFontName;
  end;

  GraphABCWindow = class
    IsFixedSize: boolean;
    Left, Top: integer;
    procedure Clear(c: Color = clWhite);
    procedure SetSize(w, h: integer);
    procedure SetPos(l, t: integer);
    procedure CenterOnScreen;
    procedure Maximize;
    procedure Save(name: string);
    procedure Load(name: string);
    procedure Fill(name: string);
    procedure Close;
    property Width: integer read WindowWidth write SetWindowWidth;
    property Height: integer read WindowHeight write SetWindowHeight;
    property Title: string read WindowTitle write SetWindowTitle;
    property Caption: string read WindowTitle write SetWindowTitle;
    property Center: Point read WindowCenter;
  end;

  Picture = class
  private
    FNumber: integer;
    function GetWidth: integer;
    function GetHeight: integer;
    function GetTransparent: boolean;
    procedure SetTransparent(value: boolean);
    procedure SetTransparentColor(c: Color);
  public
    constructor Create(name: string); overload;
    constructor Create(w, h: integer); overload;
    destructor Destroy; override;
    procedure Draw(x, y: integer; w: integer = 0; h: integer = 0);
    procedure Save(name: string);
    procedure Load(name: string);
    procedure Clear(c: Color = clWhite);
    function GetPixel(x, y: integer): Color;
    procedure SetPixel(x, y: integer; c: Color);
    property Width: integer read GetWidth;
    property Height: integer read GetHeight;
    property Transparent: boolean read GetTransparent write SetTransparent;
    property TransparentColor: Color write SetTransparentColor;
  end;

var
  Pen: GraphABCPen;
  Brush: GraphABCBrush;
  Font: GraphABCFont;
  Window: GraphABCWindow;

  OnMouseDown, OnMouseUp, OnMouseMove: procedure(x, y, mouseButton: integer);
  OnKeyDown, OnKeyUp: procedure(key: integer);
  OnKeyPress: procedure(ch: char);
  OnResize, OnClose: procedure;

implementation

procedure OpenWindow; external;
function PicturePixel(n, x, y: integer): Color; external;
procedure SetPicturePixel(n, x, y: integer; c: Color); external;
procedure SetPictureTransparentColor(n: integer; c: Color); external;
procedure ClearPicture(n: integer; c: Color); external;
procedure ReloadPicture(n: integer; name: string); external;

{ Accepted and ignored }

procedure CenterWindow;
begin
end;

procedure SetWindowPos(left, top: integer);
begin
end;

procedure SetWindowLeft(left: integer);
begin
end;

procedure SetWindowTop(top: integer);
begin
end;

procedure SetWindowIsFixedSize(fixed: boolean);
begin
end;

procedure SetSmoothing(smooth: boolean);
begin
end;

procedure SetSmoothingOn;
begin
end;

procedure SetSmoothingOff;
begin
end;

{ GraphABCWindow }

procedure GraphABCWindow.Clear(c: Color);
begin
  ClearWindow(c);
end;

procedure GraphABCWindow.SetSize(w, h: integer);
begin
  SetWindowSize(w, h);
end;

procedure GraphABCWindow.SetPos(l, t: integer);
begin
  Left := l;
  Top := t;
end;

procedure GraphABCWindow.CenterOnScreen;
begin
  CenterWindow;
end;

procedure GraphABCWindow.Maximize;
begin
  MaximizeWindow;
end;

procedure GraphABCWindow.Save(name: string);
begin
  SaveWindow(name);
end;

procedure GraphABCWindow.Load(name: string);
begin
  LoadWindow(name);
end;

procedure GraphABCWindow.Fill(name: string);
begin
  FillWindow(name);
end;

procedure GraphABCWindow.Close;
begin
  CloseWindow;
end;

{ Picture }

constructor Picture.Create(name: string);
begin
  FNumber := LoadPicture(name);
end;

constructor Picture.Create(w, h: integer);
begin
  FNumber := CreatePicture(w, h);
end;

destructor Picture.Destroy;
begin
  DestroyPicture(FNumber);
end;

function Picture.GetWidth: integer;
begin
  Result := PictureWidth(FNumber);
end;

function Picture.GetHeight: integer;
begin
  Result := PictureHeight(FNumber);
end;

function Picture.GetTransparent: boolean;
begin
  Result := PictureTransparent(FNumber);
end;

procedure Picture.SetTransparent(value: boolean);
begin
  SetPictureTransparent(FNumber, value);
end;

procedure Picture.SetTransparentColor(c: Color);
begin
  SetPictureTransparentColor(FNumber, c);
end;

procedure Picture.Draw(x, y, w, h: integer);
begin
  DrawPicture(FNumber, x, y, w, h);
end;

procedure Picture.Save(name: string);
begin
  SavePicture(FNumber, name);
end;

procedure Picture.Load(name: string);
begin
  ReloadPicture(FNumber, name);
end;

procedure Picture.Clear(c: Color);
begin
  ClearPicture(FNumber, c);
end;

function Picture.GetPixel(x, y: integer): Color;
begin
  Result := PicturePixel(FNumber, x, y);
end;

procedure Picture.SetPixel(x, y: integer; c: Color);
begin
  SetPicturePixel(FNumber, x, y, c);
end;

{ Events }

function HasHandlers: boolean;
begin
  Result := Assigned(OnKeyDown) or Assigned(OnKeyUp) or Assigned(OnKeyPress)
    or Assigned(OnMouseDown) or Assigned(OnMouseUp) or Assigned(OnMouseMove);
end;

procedure CallHandlers(const input: TInput);
begin
  case input.Kind of
    ikKeyDown:
      begin
        if Assigned(OnKeyDown) then
          OnKeyDown(input.Key);
        if Assigned(OnKeyPress) and (input.Character <> #0) then
          OnKeyPress(input.Character);
      end;
    ikKeyUp:
      if Assigned(OnKeyUp) then
        OnKeyUp(input.Key);
    ikMouseDown:
      if Assigned(OnMouseDown) then
        OnMouseDown(input.X, input.Y, input.Button);
    ikMouseUp:
      if Assigned(OnMouseUp) then
        OnMouseUp(input.X, input.Y, input.Button);
    ikMouseMove:
      if Assigned(OnMouseMove) then
        OnMouseMove(input.X, input.Y, input.Button);
  end;
end;

initialization
  OpenWindow;
  Pen := GraphABCPen.Create;
  Brush := GraphABCBrush.Create;
  Font := GraphABCFont.Create;
  Window := GraphABCWindow.Create;
  HasInputHandlers := HasHandlers;
  HandleInput := CallHandlers;
end.
