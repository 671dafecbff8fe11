unit Labels;

{ Text that the user cannot change: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TLabel = class(TControl)
    constructor Create(AOwner: TComponent); override;
    property Alignment: TAlignment index wpAlignment read GetAlignment write SetAlignment;
    property AutoSize: boolean index wpAutoSize read GetBoolean write SetBoolean;
    property WordWrap: boolean index wpWordWrap read GetBoolean write SetBoolean;
    property Transparent: boolean index wpTransparent read GetBoolean write SetBoolean;
  end;

  TStaticText = class(TLabel);

implementation

constructor TLabel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkLabel, 65, 13);
  AutoSize := True;
end;

end.
