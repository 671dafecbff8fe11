unit GraphWindow;

{ The window: a part of GraphABC. }

interface

uses Geometry, Shades;

const
  ScreenWidth = 1024;
  ScreenHeight = 768;
  ScreenScale = 1.0;
  ScreenSize: record
    Width, Height: integer;
  end = (Width: ScreenWidth; Height: ScreenHeight);
  DefaultWindowWidth = 640;
  DefaultWindowHeight = 480;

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

/// The window's width in pixels.
/// Ширина окна в пикселях.
function WindowWidth: integer; external;

/// The window's height in pixels.
/// Высота окна в пикселях.
function WindowHeight: integer; external;

/// The width of the drawing, which fills the window.
/// Ширина рисунка, который занимает всё окно.
function GraphBoxWidth: integer; external name 'WindowWidth';

/// The height of the drawing, which fills the window.
/// Высота рисунка, который занимает всё окно.
function GraphBoxHeight: integer; external name 'WindowHeight';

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

/// Sets the size, and fills the window with a colour that the brush keeps.
/// Задаёт размер окна и закрашивает его цветом, который остаётся у кисти.
procedure InitWindow(left, top, width, height: integer; background: Color = clWhite);

/// The whole window as a rectangle.
/// Всё окно как прямоугольник.
function ClientRectangle: GRectangle;

/// Notes the place only: the desktop places the window.
/// Только запоминает место: окно ставит рабочий стол.
procedure CenterWindow;

/// Notes the place only: the desktop places the window.
/// Только запоминает место: окно ставит рабочий стол.
procedure SetWindowPos(left, top: integer);

/// Notes the place only: the desktop places the window.
/// Только запоминает место: окно ставит рабочий стол.
procedure SetWindowLeft(left: integer);

/// Notes the place only: the desktop places the window.
/// Только запоминает место: окно ставит рабочий стол.
procedure SetWindowTop(top: integer);

/// The place that was noted.
/// Запомненное место окна.
function WindowLeft: integer;

/// The place that was noted.
/// Запомненное место окна.
function WindowTop: integer;

/// Accepted and ignored: the desktop places and frames the window.
/// Ничего не делает: место и рамку окну даёт рабочий стол.
procedure MinimizeWindow;

/// Gives a maximized window its former size.
/// Возвращает растянутому окну прежний размер.
procedure NormalizeWindow;

/// Makes the window 1024×700.
/// Растягивает окно до 1024×700.
procedure MaximizeWindow;

/// Whether the user is kept from resizing a window that has OnResize.
/// Запрещает менять размер окна, у которого есть OnResize.
procedure SetWindowIsFixedSize(fixed: boolean);

/// Whether the size was fixed.
/// Запрещено ли менять размер окна.
function WindowIsFixedSize: boolean;

/// Notes the wish only: nothing is smoothed.
/// Только запоминает выбор: сглаживания нет.
procedure SetSmoothing(smooth: boolean);

/// Notes the wish only: nothing is smoothed.
/// Только запоминает выбор: сглаживания нет.
procedure SetSmoothingOn;

/// Notes the wish only: nothing is smoothed.
/// Только запоминает выбор: сглаживания нет.
procedure SetSmoothingOff;

/// Whether smoothing was wished for.
/// Было ли выбрано сглаживание.
function SmoothingIsOn: boolean;

/// Accepted and ignored: a handler never breaks into a drawing call.
/// Ничего не делает: обработчик и так не прерывает рисование.
procedure LockGraphics;

/// Accepted and ignored: a handler never breaks into a drawing call.
/// Ничего не делает: обработчик и так не прерывает рисование.
procedure UnlockGraphics;

/// Hides drawing until Redraw.
/// Скрывает рисование до вызова Redraw.
procedure LockDrawing; external;

/// Shows drawing at once again.
/// Снова показывает рисование сразу.
procedure UnlockDrawing; external;

/// Shows what was drawn.
/// Показывает нарисованное.
procedure Redraw; external;

/// Shows what was drawn.
/// Показывает нарисованное.
procedure FullRedraw; external name 'Redraw';

/// Moves Write and Read out of the drawing, to a console under it.
/// Переносит ввод и вывод из рисунка в консоль под ним.
procedure SetConsoleIO; external;

/// Brings Write and Read back into the drawing.
/// Возвращает ввод и вывод в рисунок.
procedure SetGraphABCIO; external;

/// Saves the window as a BMP.
/// Сохраняет окно в файл BMP.
procedure SaveWindow(name: string); external;

/// Draws a picture file in the corner; in PascalABC.NET the window takes its size.
/// Выводит картинку из файла в угол окна; в PascalABC.NET окно принимает её размер.
procedure LoadWindow(name: string); external;

/// Tiles the window with a picture file.
/// Заполняет окно картинкой из файла, как плиткой.
procedure FillWindow(name: string); external;

type
  GraphABCWindow = class
    procedure Clear(c: Color = clWhite);
    procedure SetSize(w, h: integer);
    procedure SetPos(l, t: integer);
    procedure Init(l, t, w, h: integer; background: Color = clWhite);
    procedure CenterOnScreen;
    procedure Minimize;
    procedure Maximize;
    procedure Normalize;
    procedure Save(name: string);
    procedure Load(name: string);
    procedure Fill(name: string);
    procedure Close;
    function Center: Point;
    property Left: integer read WindowLeft write SetWindowLeft;
    property Top: integer read WindowTop write SetWindowTop;
    property Width: integer read WindowWidth write SetWindowWidth;
    property Height: integer read WindowHeight write SetWindowHeight;
    property Title: string read WindowTitle write SetWindowTitle;
    property Caption: string read WindowTitle write SetWindowTitle;
    property IsFixedSize: boolean read WindowIsFixedSize write SetWindowIsFixedSize;
  end;

var
  Window: GraphABCWindow;
  { Accepted and ignored: the window and its buffer are one. }
  DrawInBuffer: boolean = True;

implementation

const
  MaximizedHeight = 700;

var
  Place: Point;
  { Before it was maximized }
  NormalSize: Point;
  IsFixed, IsRough: boolean;

procedure OpenWindow; external;
procedure WatchFrame; forward;

procedure InitWindow(left, top, width, height: integer; background: Color);
begin
  SetWindowPos(left, top);
  SetWindowSize(width, height);
  SetBrushColor(background);
  FillRectangle(0, 0, width, height);
end;

function ClientRectangle: GRectangle;
begin
  Result := Rect(0, 0, WindowWidth, WindowHeight);
end;

procedure CenterWindow;
begin
  SetWindowPos((ScreenWidth - WindowWidth) div 2, (ScreenHeight - WindowHeight) div 2);
end;

procedure SetWindowPos(left, top: integer);
begin
  Place := Pnt(left, top);
end;

procedure SetWindowLeft(left: integer);
begin
  Place.x := left;
end;

procedure SetWindowTop(top: integer);
begin
  Place.y := top;
end;

function WindowLeft: integer;
begin
  Result := Place.x;
end;

function WindowTop: integer;
begin
  Result := Place.y;
end;

procedure MinimizeWindow;
begin
end;

procedure NormalizeWindow;
begin
  if NormalSize.x > 0 then
    SetWindowSize(NormalSize.x, NormalSize.y);
  NormalSize := Pnt(0, 0);
end;

procedure MaximizeWindow;
begin
  if NormalSize.x = 0 then
    NormalSize := Pnt(WindowWidth, WindowHeight);
  SetWindowSize(ScreenWidth, MaximizedHeight);
end;

procedure SetWindowIsFixedSize(fixed: boolean);
begin
  IsFixed := fixed;
  WatchFrame;
end;

function WindowIsFixedSize: boolean;
begin
  Result := IsFixed;
end;

procedure SetSmoothing(smooth: boolean);
begin
  IsRough := not smooth;
end;

procedure SetSmoothingOn;
begin
  IsRough := False;
end;

procedure SetSmoothingOff;
begin
  IsRough := True;
end;

function SmoothingIsOn: boolean;
begin
  Result := not IsRough;
end;

procedure LockGraphics;
begin
end;

procedure UnlockGraphics;
begin
end;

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
  SetWindowPos(l, t);
end;

procedure GraphABCWindow.Init(l, t, w, h: integer; background: Color);
begin
  InitWindow(l, t, w, h, background);
end;

procedure GraphABCWindow.CenterOnScreen;
begin
  CenterWindow;
end;

procedure GraphABCWindow.Minimize;
begin
  MinimizeWindow;
end;

procedure GraphABCWindow.Maximize;
begin
  MaximizeWindow;
end;

procedure GraphABCWindow.Normalize;
begin
  NormalizeWindow;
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

function GraphABCWindow.Center: Point;
begin
  Result := WindowCenter;
end;

initialization
  OpenWindow;
  Window := GraphABCWindow.Create;
end.
