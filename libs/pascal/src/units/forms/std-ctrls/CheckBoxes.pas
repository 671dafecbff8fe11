unit CheckBoxes;

{ A tick: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TCheckBoxState = (cbUnchecked, cbChecked, cbGrayed);

  { What a tick and a radio button share }
  TMarkControl = class(TControl)
  private
    function GetChecked: boolean;
    procedure SetChecked(value: boolean); virtual; abstract;
    function GetAlignment: TAlignment;
    procedure SetAlignment(value: TAlignment);
  public
    property Checked: boolean read GetChecked write SetChecked;
    { The side on which the caption stands }
    property Alignment: TAlignment read GetAlignment write SetAlignment;
    property WordWrap: boolean index 'wordWrap' read GetInteger write SetInteger;
  end;

  TCheckBox = class(TMarkControl)
  private
    procedure SetChecked(value: boolean); override;
    function GetState: TCheckBoxState;
    procedure SetState(value: TCheckBoxState);
  public
    constructor Create(AOwner: TComponent); override;
    property State: TCheckBoxState read GetState write SetState;
    property AllowGrayed: boolean index 'allowGrayed' read GetInteger write SetInteger;
  end;

implementation

{ TMarkControl }

function TMarkControl.GetChecked: boolean;
begin
  Result := GetInteger('checked') <> 0;
end;

function TMarkControl.GetAlignment: TAlignment;
begin
  Result := TAlignment(1 - GetInteger('isMarkRight'));
end;

procedure TMarkControl.SetAlignment(value: TAlignment);
begin
  SetInteger('isMarkRight', Ord(value = taLeftJustify));
end;

{ TCheckBox }

constructor TCheckBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('checkbox'), 97, 17);
end;

procedure TCheckBox.SetChecked(value: boolean);
begin
  State := TCheckBoxState(Ord(value));
end;

function TCheckBox.GetState: TCheckBoxState;
begin
  if GetInteger('isGrayed') <> 0 then
    Result := cbGrayed
  else
    Result := TCheckBoxState(Ord(Checked));
end;

{ As in Delphi, a change that the program makes is a click too. }
procedure TCheckBox.SetState(value: TCheckBoxState);
begin
  if value = State then
    Exit;
  SetInteger('isGrayed', Ord(value = cbGrayed));
  SetInteger('checked', Ord(value = cbChecked));
  Click;
end;

end.
