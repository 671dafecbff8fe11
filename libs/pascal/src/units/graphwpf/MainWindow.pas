unit MainWindow;

{ The window. The desktop places it, so Left and Top are only remembered. }
{$lazy}

interface

type
  WindowType = class
  private
    isFixed: boolean;
    { Before it was maximized }
    normalSize: Size;

    procedure SetFixed(value: boolean);
    begin
      isFixed := value;
      WatchFrame;
    end;

    procedure SetWidth(value: real) := SetSize(value, Height);
    procedure SetHeight(value: real) := SetSize(Width, value);
    procedure SetTitle(value: string) := SetWindowCaption(value);
  public
    Left, Top: real;
    property Width: real read WindowWidth() write SetWidth;
    property Height: real read WindowHeight() write SetHeight;
    property Title: string read WindowCaption() write SetTitle;
    property Caption: string read WindowCaption() write SetTitle;
    property IsFixedSize: boolean read isFixed write SetFixed;
    function Center: Point := Pnt(Width / 2, Height / 2);
    function ClientRect: GRect := Rect(0, 0, Width, Height);
    function RandomPoint(margin: real := 0): Point := Pnt(Random(margin, Width - margin), Random(margin, Height - margin));
    procedure SetSize(w, h: real) := SetWindowSize(Round(w), Round(h));
    procedure SetPos(x, y: real) := (Left, Top) := (x, y);
    procedure CenterOnScreen := SetPos((ScreenWidth - Width) / 2, (ScreenHeight - Height) / 2);
    procedure Clear := Clear(Colors.White);

    { Its time passes first, while the old picture still shows, so that a loop of Clear and drawing does not flicker. }
    procedure Clear(c: Color);
    begin
      Sleep(ClearMilliseconds);
      { Within the library, a run can pause only at a round of a loop. }
      loop 1 do;
      ClearWindow(InkOf(c));
    end;

    procedure Save(fileName: string) := SaveWindow(fileName);
    procedure Load(fileName: string) := InPixels(() -> DrawImage(0, 0, fileName));

    procedure Close;
    begin
      var handler := CloseHandler;
      OnClose := nil;
      if handler <> nil then
        handler();
      CloseWindow;
    end;

    procedure Maximize;
    begin
      if normalSize.Width = 0 then
        normalSize := new Size(Width, Height);
      SetSize(ScreenWidth, MaximizedHeight);
    end;

    procedure Normalize;
    begin
      if normalSize.Width > 0 then
        SetSize(normalSize.Width, normalSize.Height);
      normalSize := new Size(0, 0);
    end;
  end;

var
  { With no panels beside the drawing, these are one object. }
  Window, GraphWindow: WindowType;

/// A random point of the window, no nearer to its edge than margin.
/// Случайная точка окна, не ближе margin к его краю.
function RandomPoint(margin: real := 0): Point := Window.RandomPoint(margin);

/// An array of n random points of the window.
/// Массив из n случайных точек окна.
function RandomPoints(n: integer; margin: real := 0): array of Point := ArrGen(n, i -> RandomPoint(margin));

implementation

const
  FirstWidth = 800;
  FirstHeight = 600;
  ClearMilliseconds = 1;
  ScreenWidth = 1024;
  ScreenHeight = 768;
  MaximizedHeight = 700;

procedure OpenConsole; external;
procedure CloseWindow; external;
procedure ClearWindow(ink: integer); external;
procedure SaveWindow(name: string); external;
procedure SetWindowSize(width, height: integer); external;
function WindowWidth: integer; external;
function WindowHeight: integer; external;
procedure SetWindowCaption(title: string); external;
function WindowCaption: string; external;

initialization
  Window := new WindowType;
  GraphWindow := Window;
  Window.SetSize(FirstWidth, FirstHeight);
  OpenConsole;
end.
