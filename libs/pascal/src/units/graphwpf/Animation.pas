unit Animation;

{ Frames, each drawn unseen on a clear window and then shown whole. }
{$lazy}

interface

uses Timers;

type
  FrameHandler = procedure(dt: real);

/// Calls draw for each frame, so many times a second. It may take the frame's number, from 1.
/// Вызывает draw для каждого кадра, rate раз в секунду. Ей можно передавать номер кадра, с 1.
procedure BeginFrameBasedAnimation(draw: procedure; rate: integer := UsualRate) := Animate(frame -> draw(), rate);
procedure BeginFrameBasedAnimation(draw: procedure(frame: integer); rate: integer := UsualRate) := Animate(draw, rate);

/// Calls draw for each frame with the seconds since the one before, as OnDrawFrame does.
/// Вызывает draw для каждого кадра с числом секунд после предыдущего, как OnDrawFrame.
procedure BeginFrameBasedAnimationTime(draw: FrameHandler) := OnDrawFrame := draw;

/// Stops what BeginFrameBasedAnimation began.
/// Останавливает анимацию, начатую BeginFrameBasedAnimation.
procedure EndFrameBasedAnimation := Animate(nil, UsualRate);

/// Calls draw, and shows all that it drew at once.
/// Вызывает draw и показывает всё нарисованное разом.
procedure Redraw(draw: procedure);
begin
  LockDrawing;
  Redraws += 1;
  try
    draw();
  finally
    Redraws -= 1;
    if (Redraws = 0) and not FrameTimer.Enabled then
      UnlockDrawing;
  end;
end;

implementation

const
  UsualRate = 61;
  MillisecondsInSecond = 1000;

var
  FrameTimer: Timer;
  DrawByNumber: procedure(frame: integer);
  DrawByTime: FrameHandler;
  FrameNumber, LastFrameTime: integer;
  { How many calls of Redraw are under way }
  Redraws: integer;

procedure LockDrawing; external;
procedure UnlockDrawing; external;
procedure ShowDrawing; external;

procedure DrawFrame;
begin
  var seconds := (Milliseconds - LastFrameTime) / MillisecondsInSecond;
  LastFrameTime := Milliseconds;
  FrameNumber += 1;
  LockDrawing;
  Window.Clear;
  if DrawByNumber <> nil then
    DrawByNumber(FrameNumber)
  else
    DrawByTime(seconds);
  ShowDrawing;
end;

procedure WatchFrames;
begin
  if not FrameTimer.Enabled then
    LastFrameTime := Milliseconds;
  FrameTimer.Enabled := (DrawByNumber <> nil) or (DrawByTime <> nil);
  if not FrameTimer.Enabled then
    UnlockDrawing;
end;

procedure Animate(draw: procedure(frame: integer); rate: integer);
begin
  if rate < 1 then
    Fault('ArgumentException', $'кадров в секунду должно быть не меньше 1, а дано {rate}', $'there must be at least 1 frame a second, not {rate}');
  DrawByNumber := draw;
  FrameNumber := 0;
  FrameTimer.Interval := MillisecondsInSecond div Min(rate, UsualRate);
  WatchFrames;
end;

initialization
  FrameTimer := new Timer(MillisecondsInSecond div UsualRate, DrawFrame);
end.
