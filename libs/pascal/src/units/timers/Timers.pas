unit Timers;

{ Calls a procedure again and again, every so many milliseconds. }

interface

uses Dispatcher;

type
  Timer = class
  private
    FNumber: integer;
    FInterval: integer;
    FEnabled: boolean;
    procedure SetEnabled(value: boolean);
    procedure SetInterval(value: integer);
    function GetHandler: TTimerProc;
    procedure SetHandler(handler: TTimerProc);
  public
    constructor Create(interval: integer; handler: TTimerProc = nil);
    procedure Start;
    procedure Stop;
    property Enabled: boolean read FEnabled write SetEnabled;
    property Interval: integer read FInterval write SetInterval;
    property TimerProc: TTimerProc read GetHandler write SetHandler;
    property OnTimer: TTimerProc read GetHandler write SetHandler;
  end;

/// Starts a new timer and returns its number.
/// Запускает новый таймер и возвращает его номер.
function CreateTimer(interval: integer; handler: TTimerProc): integer;

/// Starts a timer again, by its number.
/// Снова запускает таймер с данным номером.
procedure StartTimer(number: integer);

/// Stops a timer, by its number.
/// Останавливает таймер с данным номером.
procedure StopTimer(number: integer);

/// Starts a new timer and returns it as an object.
/// Запускает новый таймер и возвращает его как объект.
function CreateTimerAndStart(interval: integer; handler: TTimerProc): Timer;

implementation

var
  AllTimers: array of Timer;

constructor Timer.Create(interval: integer; handler: TTimerProc);
begin
  FNumber := Length(AllTimers);
  SetLength(AllTimers, FNumber + 1);
  SetLength(TimerProcs, FNumber + 1);
  AllTimers[FNumber] := Self;
  TimerProcs[FNumber] := handler;
  SetInterval(interval);
end;

procedure Timer.SetEnabled(value: boolean);
begin
  { Starting a running timer must not put its next beat off. }
  if value = FEnabled then
    Exit;
  FEnabled := value;
  SetTimer(FNumber, FInterval, FEnabled);
end;

procedure Timer.SetInterval(value: integer);
begin
  FInterval := value;
  SetTimer(FNumber, FInterval, FEnabled);
end;

function Timer.GetHandler: TTimerProc;
begin
  Result := TimerProcs[FNumber];
end;

procedure Timer.SetHandler(handler: TTimerProc);
begin
  TimerProcs[FNumber] := handler;
end;

procedure Timer.Start;
begin
  SetEnabled(True);
end;

procedure Timer.Stop;
begin
  SetEnabled(False);
end;

function CreateTimer(interval: integer; handler: TTimerProc): integer;
begin
  Result := CreateTimerAndStart(interval, handler).FNumber;
end;

procedure StartTimer(number: integer);
begin
  AllTimers[number].Start;
end;

procedure StopTimer(number: integer);
begin
  AllTimers[number].Stop;
end;

function CreateTimerAndStart(interval: integer; handler: TTimerProc): Timer;
begin
  Result := Timer.Create(interval, handler);
  Result.Start;
end;

end.
