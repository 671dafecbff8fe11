unit GraphWPF;

{ PascalABC.NET's later graphics window. Its parts draw; this file calls the program's event handlers. }
{$lazy}

interface

uses DotNet, Dispatcher, Styles, Keys, Palette, Geometry, Figures, Texts, Images, MainWindow, Coordinates, Plots, Animation;

type
  WheelHandler = procedure(delta: real);

var
  OnMouseDown, OnMouseUp, OnMouseMove: procedure(x, y: real; mouseButton: integer);
  OnKeyDown, OnKeyUp: procedure(k: Key);
  OnKeyPress: procedure(ch: char);

function GetOnResize: Action := ResizeHandler;
function GetOnClose: Action := CloseHandler;
function GetOnMouseWheel: WheelHandler := MouseWheelHandler;
function GetOnDrawFrame: FrameHandler := DrawByTime;

procedure SetOnResize(handler: Action);
begin
  ResizeHandler := handler;
  WatchFrame;
end;

procedure SetOnClose(handler: Action);
begin
  CloseHandler := handler;
  WatchFrame;
end;

procedure SetOnMouseWheel(handler: WheelHandler);
begin
  MouseWheelHandler := handler;
  WatchFrame;
end;

procedure SetOnDrawFrame(handler: FrameHandler);
begin
  DrawByTime := handler;
  WatchFrames;
end;

property OnResize: Action read GetOnResize write SetOnResize;
property OnClose: Action read GetOnClose write SetOnClose;
property OnMouseWheel: WheelHandler read GetOnMouseWheel write SetOnMouseWheel;
property OnDrawFrame: FrameHandler read GetOnDrawFrame write SetOnDrawFrame;

implementation

const
  { Windows counts a notch away from the user as this much. }
  WheelDelta = 120;
  NoButton = 0;

var
  ResizeHandler, CloseHandler: Action;
  MouseWheelHandler: WheelHandler;

procedure Listen(close, resize, wheel: boolean); external;

procedure WatchFrame := Listen(CloseHandler <> nil, (ResizeHandler <> nil) and not Window.IsFixedSize, MouseWheelHandler <> nil);

function HasHandlers: boolean :=
  (OnKeyDown <> nil) or (OnKeyUp <> nil) or (OnKeyPress <> nil)
  or (OnMouseDown <> nil) or (OnMouseUp <> nil) or (OnMouseMove <> nil)
  or (MouseWheelHandler <> nil) or (ResizeHandler <> nil) or (CloseHandler <> nil);

procedure CallHandlers(const input: TInput);
begin
  var place := View.PointAt(input.X, input.Y);
  case input.Kind of
    ikKeyDown:
      begin
        if OnKeyDown <> nil then
          OnKeyDown(Key(input.Key));
        if (OnKeyPress <> nil) and (input.Character <> #0) then
          OnKeyPress(input.Character);
      end;
    ikKeyUp:
      if OnKeyUp <> nil then
        OnKeyUp(Key(input.Key));
    ikMouseDown:
      if OnMouseDown <> nil then
        OnMouseDown(place.X, place.Y, input.Button);
    { A handler is told of the button that is held, and by now none is. }
    ikMouseUp:
      if OnMouseUp <> nil then
        OnMouseUp(place.X, place.Y, NoButton);
    ikMouseMove:
      if OnMouseMove <> nil then
        OnMouseMove(place.X, place.Y, input.Button);
    ikWheel:
      if MouseWheelHandler <> nil then
        MouseWheelHandler(-input.Y * WheelDelta);
    ikResize:
      begin
        Window.SetSize(input.X, input.Y);
        if ResizeHandler <> nil then
          ResizeHandler();
      end;
    ikClose:
      Window.Close;
  end;
end;

initialization
  HasInputHandlers := HasHandlers;
  HandleInput := CallHandlers;
end.
