unit Buttons;

{ Push buttons: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TButton = class(TControl)
    { Unless it is mrNone, a click gives the button's form this answer. }
    ModalResult: integer;
    constructor Create(AOwner: TComponent); override;
    procedure Click; override;
    property Default: boolean index wpDefault read GetBoolean write SetBoolean;
    property Cancel: boolean index wpCancel read GetBoolean write SetBoolean;
  end;

  TBitBtn = class(TButton);

  TSpeedButton = class(TButton)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

uses Forms;

constructor TButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkButton, 75, 25);
end;

procedure TButton.Click;
begin
  if (ModalResult <> mrNone) and (Outermost is TForm) then
    TForm(Outermost).ModalResult := ModalResult;
  inherited Click;
end;

constructor TSpeedButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkButton, 23, 22);
  TabStop := False;
end;

end.
