unit Spin;

{ An edit for a whole number, with two arrows. }

interface

uses Classes, Forms, Widgets;

type
  { While MinValue and MaxValue are equal, any number will do. }
  TSpinEdit = class(TCustomEdit)
  private
    function Bounded(number: integer): integer;
    function GetValue: integer;
    procedure SetValue(number: integer);
    procedure HandleEvent(event: TEvent); override;
  public
    MinValue, MaxValue, Increment: integer;
    constructor Create(AOwner: TComponent); override;
    property Value: integer read GetValue write SetValue;
    property EditorEnabled: boolean index 'editorEnabled' read GetInteger write SetInteger;
  end;

implementation

uses SysUtils;

function NewSpinEdit: TWidget; external;

constructor TSpinEdit.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewSpinEdit, 121, 22);
  Increment := 1;
  Text := '0';
end;

function TSpinEdit.Bounded(number: integer): integer;
begin
  if MinValue = MaxValue then
    Result := number
  else
    Result := Max(Min(number, MaxValue), MinValue);
end;

function TSpinEdit.GetValue: integer;
begin
  Result := StrToIntDef(Text, MinValue);
end;

procedure TSpinEdit.SetValue(number: integer);
begin
  Text := IntToStr(Bounded(number));
end;

{ What has been typed is brought within the bounds when the focus leaves. }
procedure TSpinEdit.HandleEvent(event: TEvent);
begin
  if event.Kind = ekScroll then
    Value := Value + event.X * Increment
  else if (event.Kind = ekExit) and (Value <> Bounded(Value)) then
    Value := Value;
  inherited HandleEvent(event);
end;

end.
