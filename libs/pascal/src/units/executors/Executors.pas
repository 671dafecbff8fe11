unit Executors;

{ What Robot, Drawman and Turtle share: the pace of their moves, and the verdict at the end.
  Only the library can use this unit. }

interface

const
  { The field on which a program first fails }
  WorstField = 0;

{ From 0, the slowest, to 10, which does not wait at all }
procedure SetPace(speed: integer); external;

{ Shows the move that was just made, bit by bit. }
procedure Animate;

implementation

const
  FrameMs = 20;
  FrameTicks = 1;

function MoveMs: integer; external;
procedure ShowProgress(share: real); external;
procedure GiveVerdict; external;

procedure Animate;
var
  ms, frames, i: integer;
begin
  ms := MoveMs;
  frames := (ms + FrameMs - 1) div FrameMs;
  Charge(frames, FrameTicks);
  for i := 1 to frames do
  begin
    ShowProgress(i / frames);
    Sleep(ms div frames);
  end;
end;

initialization

finalization
  GiveVerdict;
end.
