unit Consoles;

{ The basics of .NET's Console, Environment and Thread. }
{$lazy}

interface

type
  ConsoleColor = ConsoleInk;
  ConsoleKey = ConsoleKeyCode;

  ConsoleKeyInfo = record
    KeyChar: char;
    Key: ConsoleKey;
  end;

  Console = class
    static procedure Write<T>(value: T) := System.Write(value);
    static procedure Write(pattern: string; first: object; params others: array of object) := WriteFormat(pattern, |first| + others);
    static procedure WriteLine := Writeln;
    static procedure WriteLine<T>(value: T) := Writeln(value);
    static procedure WriteLine(pattern: string; first: object; params others: array of object) := WritelnFormat(pattern, |first| + others);
    static function ReadLine: string := ReadlnString;
    static function Read: integer := Eof ? -1 : Ord(ReadChar);
    static procedure Clear := Cls;
    static procedure SetCursorPosition(left, top: integer) := MoveCursor(left + 1, top + 1);
    static procedure ResetColor := (ForegroundColor, BackgroundColor) := (ConsoleColor.Gray, ConsoleColor.Black);
    static property ForegroundColor: ConsoleColor read ConsoleColor(InksOfConsole mod InkCount) write SetInk(Ord(value));
    static property BackgroundColor: ConsoleColor read ConsoleColor(InksOfConsole div InkCount) write SetPaper(Ord(value));
    static property CursorLeft: integer read CursorColumn - 1 write SetCursorPosition(value, CursorTop);
    static property CursorTop: integer read CursorRow - 1 write SetCursorPosition(CursorLeft, value);
    static property CursorVisible: boolean write ShowCursorIf(value);
    static property Title: string write SetConsoleTitle(value);
    static property WindowWidth: integer read ConsoleColumns();
    static property WindowHeight: integer read ConsoleRows();
    static property KeyAvailable: boolean read IsKeyWaiting();

    static function ReadKey(isHidden: boolean := False): ConsoleKeyInfo;
    begin
      Result.KeyChar := NextKey;
      Result.Key := Result.KeyChar = #0 ? ConsoleKey(Ord(NextKey)) : ConsoleKey(Ord(UpCase(Result.KeyChar)));
      if not isHidden and (Result.KeyChar >= ' ') then
        System.Write(Result.KeyChar);
    end;
  end;

  Environment = class
    const NewLine = System.NewLine;
    static function TickCount: integer := Milliseconds;
    static procedure &Exit(code: integer) := Halt(code);
  end;

  Thread = class
    static procedure Sleep(ms: integer) := System.Sleep(ms);
  end;

implementation

const
  InkCount = 16;

type
  ConsoleInk = (Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White);

  ConsoleKeyCode = (Backspace = 8, Tab = 9, Enter = 13, Escape = 27, Spacebar = 32,
    PageUp, PageDown, &End, Home, LeftArrow, UpArrow, RightArrow, DownArrow, D0 = 48, D1, D2, D3, D4, D5, D6, D7, D8, D9);

procedure MoveCursor(x, y: integer); external name 'GotoXY';
function CursorColumn: integer; external name 'WhereX';
function CursorRow: integer; external name 'WhereY';
function ConsoleColumns: integer; external name 'WindowWidth';
function ConsoleRows: integer; external name 'WindowHeight';
function InksOfConsole: byte; external name 'GetTextAttr';
procedure SetInk(color: integer); external name 'TextColor';
procedure SetPaper(color: integer); external name 'TextBackground';
procedure SetConsoleTitle(title: string); external name 'SetWindowTitle';
procedure ShowTheCursor; external name 'ShowCursor';
procedure HideTheCursor; external name 'HideCursor';
function IsKeyWaiting: boolean; external name 'KeyPressed';
function NextKey: char; external name 'ReadKey';

procedure ShowCursorIf(isVisible: boolean) := if isVisible then ShowTheCursor else HideTheCursor;

end.
