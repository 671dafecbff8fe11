unit ABCButtons;

{ Buttons among the objects of ABCObjects. A press on one does not reach OnMouseDown. }

interface

uses GraphABC, ABCObjects, Dispatcher;

type
  ButtonABC = class(UIElementABC)
  public
    OnClick: procedure;
    OnClickExt: procedure(sender: ButtonABC);
    constructor Create(x, y, w, h: integer; caption: string; c: GColor = clWhite);
    constructor Create(x, y, w: integer; caption: string; c: GColor = clWhite);
    procedure Draw(x, y: integer); override;
    { A hidden button cannot be pressed, nor does it shield another. }
    function PtInside(x, y: integer): boolean; override;
  end;

implementation

const
  UsualHeight = 30;
  CornerSize = 10;
  LeftButton = 1;

var
  Pressed: ButtonABC;

{ ButtonABC }

constructor ButtonABC.Create(x, y, w, h: integer; caption: string; c: GColor);
begin
  inherited Create(x, y, w, h, c);
  TextScale := 0.7;
  Text := caption;
end;

constructor ButtonABC.Create(x, y, w: integer; caption: string; c: GColor);
begin
  Create(x, y, w, UsualHeight, caption, c);
end;

procedure ButtonABC.Draw(x, y: integer);
begin
  DrawBox(x, y, CornerSize, CornerSize);
end;

function ButtonABC.PtInside(x, y: integer): boolean;
begin
  Result := Visible and inherited PtInside(x, y);
end;

function ButtonAt(x, y: integer): ButtonABC;
begin
  Result := nil;
  if UIElementUnderPoint(x, y) is ButtonABC then
    Result := ButtonABC(UIElementUnderPoint(x, y));
end;

procedure Release(x, y: integer);
var
  button: ButtonABC;
begin
  button := Pressed;
  Pressed := nil;
  button.MoveOn(-1, -1);
  if ButtonAt(x, y) <> button then
    Exit;
  if Assigned(button.OnClick) then
    button.OnClick();
  if Assigned(button.OnClickExt) then
    button.OnClickExt(button);
end;

function Take(const input: TInput): boolean;
begin
  Result := False;
  if input.Button <> LeftButton then
    Exit;
  if (input.Kind = ikMouseDown) and (Pressed = nil) then
  begin
    Pressed := ButtonAt(input.X, input.Y);
    Result := Pressed <> nil;
    if Result then
      Pressed.MoveOn(1, 1);
  end
  else if (input.Kind = ikMouseUp) and (Pressed <> nil) then
  begin
    Result := True;
    Release(input.X, input.Y);
  end;
end;

initialization
  TakeForButton := Take;
end.
