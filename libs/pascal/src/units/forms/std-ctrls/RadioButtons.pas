unit RadioButtons;

{ One choice among its neighbours: a part of Forms. }

interface

uses Classes, CheckBoxes, Widgets;

type
  TRadioButton = class(TMarkControl)
  private
    procedure SetChecked(value: boolean); override;
  public
    constructor Create(AOwner: TComponent); override;
  end;

implementation

constructor TRadioButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('radio'), 113, 17);
end;

{ Being chosen is a click; being cleared is not. }
procedure TRadioButton.SetChecked(value: boolean);
begin
  if value = Checked then
    Exit;
  SetInteger('checked', Ord(value));
  if value then
    Click;
end;

end.
