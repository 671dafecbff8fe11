unit GraphABC;

{ Pascal ABC's graphics window. Its parts draw; this file calls the program's event handlers. }

interface

uses Colors, VirtualKeys, Geometry, Shades, Tools, Shapes, Texts, GraphWindow, StatusBars, Pictures,
  PictureObjects, Coordinates, Plots, SoundPlayers, Dispatcher;

var
  OnMouseDown, OnMouseUp, OnMouseMove: procedure(x, y, mouseButton: integer);
  OnKeyDown, OnKeyUp: procedure(key: integer);
  OnKeyPress: procedure(ch: char);
  { Accepted and never called: the desktop keeps the picture. }
  RedrawProc: procedure;

function GetOnResize: TTimerProc;
procedure SetOnResize(handler: TTimerProc);
function GetOnClose: TTimerProc;
procedure SetOnClose(handler: TTimerProc);

property OnResize: TTimerProc read GetOnResize write SetOnResize;
property OnClose: TTimerProc read GetOnClose write SetOnClose;

implementation

var
  ResizeHandler, CloseHandler: TTimerProc;

procedure ListenToFrame(close, resize: boolean); external;
function AwaitsFrame: boolean; external;

procedure WatchFrame;
begin
  ListenToFrame(Assigned(CloseHandler), Assigned(ResizeHandler) and not IsFixed);
end;

function GetOnResize: TTimerProc;
begin
  Result := ResizeHandler;
end;

procedure SetOnResize(handler: TTimerProc);
begin
  ResizeHandler := handler;
  WatchFrame;
end;

function GetOnClose: TTimerProc;
begin
  Result := CloseHandler;
end;

procedure SetOnClose(handler: TTimerProc);
begin
  CloseHandler := handler;
  WatchFrame;
end;

function HasHandlers: boolean;
begin
  Result := Assigned(OnKeyDown) or Assigned(OnKeyUp) or Assigned(OnKeyPress)
    or Assigned(OnMouseDown) or Assigned(OnMouseUp) or Assigned(OnMouseMove)
    or Assigned(TakeForButton) or AwaitsFrame;
end;

procedure CallHandlers(const input: TInput);
begin
  if Assigned(TakeForButton) and TakeForButton(input) then
    Exit;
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
    ikResize:
      begin
        SetWindowSize(input.X, input.Y);
        if Assigned(ResizeHandler) then
          ResizeHandler();
      end;
    ikClose:
      begin
        if Assigned(CloseHandler) then
          CloseHandler();
        CloseWindow;
      end;
  end;
end;

initialization
  HasInputHandlers := HasHandlers;
  HandleInput := CallHandlers;
end.
