unit UpDowns;

{ Two arrows that count, often in an edit beside them: a part of ComCtrls. }

interface

uses Classes, Forms, Widgets;

type
  TUDBtnType = (btNext, btPrev);
  TUDOrientation = (udHorizontal, udVertical);
  TUDClickEvent = procedure(Sender: TObject; Button: TUDBtnType) of object;
  TUDChangingEvent = procedure(Sender: TObject; var AllowChange: boolean) of object;

  TUpDown = class(TControl)
  private
    FPosition: integer;
    FAssociate: TControl;
    function GetPosition: integer;
    procedure SetPosition(value: integer);
    procedure SetAssociate(value: TControl);
    procedure Step(direction: integer);
    procedure HandleEvent(event: TEvent); override;
  public
    Min, Max, Increment: integer;
    Wrap: boolean;
    OnClick: TUDClickEvent;
    OnChanging: TUDChangingEvent;
    constructor Create(AOwner: TComponent); override;
    property Position: integer read GetPosition write SetPosition;
    { The control whose text is the position }
    property Associate: TControl read FAssociate write SetAssociate;
    property Orientation: TUDOrientation index 'isVertical' read GetInteger write SetInteger;
  end;

implementation

uses SysUtils;

function NewUpDown: TWidget; external;

function Bounded(value, least, most: integer): integer;
begin
  Result := Max(Min(value, most), least);
end;

constructor TUpDown.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewUpDown, 17, 25);
  Max := 100;
  Increment := 1;
end;

function TUpDown.GetPosition: integer;
begin
  if Associate <> nil then
    FPosition := Bounded(StrToIntDef(Associate.Caption, FPosition), Min, Max);
  Result := FPosition;
end;

procedure TUpDown.SetPosition(value: integer);
begin
  FPosition := Bounded(value, Min, Max);
  if Associate <> nil then
    Associate.Caption := IntToStr(FPosition);
end;

procedure TUpDown.SetAssociate(value: TControl);
begin
  FAssociate := value;
  if value = nil then
    Exit;
  SetBounds(value.Left + value.Width, value.Top, Width, value.Height);
  Position := FPosition;
end;

procedure TUpDown.Step(direction: integer);
var
  wanted: integer;
  allowed: boolean;
begin
  allowed := True;
  if Assigned(OnChanging) then
    OnChanging(Self, allowed);
  if not allowed then
    Exit;
  wanted := Position + direction * Increment;
  if Wrap and (wanted > Max) then
    wanted := Min
  else if Wrap and (wanted < Min) then
    wanted := Max;
  Position := wanted;
  if Assigned(OnClick) then
    OnClick(Self, TUDBtnType(Ord(direction < 0)));
end;

procedure TUpDown.HandleEvent(event: TEvent);
begin
  if event.Kind = ekScroll then
    Step(event.X)
  else
    inherited HandleEvent(event);
end;

end.
