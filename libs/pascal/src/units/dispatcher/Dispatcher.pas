unit Dispatcher;

{ Calls the handlers of GraphABC, GraphWPF and Timers, and keeps the program alive while it has any.
  Only the library can use this unit. }

interface

type
  TTimerProc = procedure;

  TInputKind = (ikNone, ikKeyDown, ikKeyUp, ikMouseDown, ikMouseUp, ikMouseMove, ikResize, ikClose, ikWheel);
  TInput = record
    Kind: TInputKind;
    Key: integer;
    Character: char;
    { The mouse's place, or the window's new size. For the wheel, Y is its notches towards the user. }
    X, Y: integer;
    { 1 for the left button, 2 for the right one, 0 for neither }
    Button: integer;
  end;

var
  { By the timer's number }
  TimerProcs: array of TTimerProc;
  HasInputHandlers: function: boolean;
  HandleInput: procedure(const input: TInput);
  { ABCButtons sees each input first, and tells whether a button took it. }
  TakeForButton: function(const input: TInput): boolean;

procedure SetTimer(number, ms: integer; running: boolean); external;

implementation

const
  NoTimer = -1;

{ The routine that breaks into the program when there is input, or a timer is due. }
procedure SetDispatcher(dispatch: TTimerProc); external;
procedure EndDispatch; external;
function TakeInput: TInput; external;
function TakeDueTimer: integer; external;
function TimersRunning: boolean; external;
procedure AwaitDispatch; external;

function Listening: boolean;
begin
  Result := Assigned(HasInputHandlers) and HasInputHandlers();
end;

procedure DispatchInput;
var
  input: TInput;
begin
  while Listening do
  begin
    input := TakeInput;
    if input.Kind = ikNone then
      Exit;
    HandleInput(input);
  end;
end;

procedure DispatchTimer;
var
  number: integer;
begin
  number := TakeDueTimer;
  if (number <> NoTimer) and Assigned(TimerProcs[number]) then
    TimerProcs[number]();
end;

procedure Dispatch;
begin
  try
    DispatchInput;
    DispatchTimer;
  finally
    EndDispatch;
  end;
end;

initialization
  SetDispatcher(Dispatch);

finalization
  if Listening then
    Dispatch;
  while Listening or TimersRunning do
    AwaitDispatch;
end.
