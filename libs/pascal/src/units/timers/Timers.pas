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
  public
    constructor Create(interval: integer; handler: TTimerProc);
    procedure Start;
    procedure Stop;
    property Enabled: boolean read FEnabled write SetEnabled;
    property Interval: integer read FInterval write SetInterval;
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
  FEnabled := value;
  SetTimer(FNumber, FInterval, FEnabled);
end;

procedure Timer.SetInterval(value: integer);
begin
  FInterval := value;
  SetEnabled(FEnabled);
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
