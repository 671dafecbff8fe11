unit CheckBoxes;

{ Ticks and radio buttons: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TCheckBox = class(TControl)
  private
    function GetChecked: boolean;
    procedure SetChecked(value: boolean);
  public
    constructor Create(AOwner: TComponent); override;
    property Checked: boolean read GetChecked write SetChecked;
  end;

  TRadioButton = class(TCheckBox)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

constructor TCheckBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkCheckBox, 97, 17);
end;

function TCheckBox.GetChecked: boolean;
begin
  Result := ReadChecked(FWidget);
end;

procedure TCheckBox.SetChecked(value: boolean);
begin
  if value = Checked then
    Exit;
  WriteChecked(FWidget, value);
  Click;
end;

constructor TRadioButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkRadio, 113, 17);
end;

end.
