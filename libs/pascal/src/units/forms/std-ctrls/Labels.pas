unit Labels;

{ Text that the user cannot change: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TTextLayout = (tlTop, tlCenter, tlBottom);

  TLabel = class(TControl)
    FocusControl: TControl;
    constructor Create(AOwner: TComponent); override;
    property Alignment: TAlignment index 'alignment' read GetInteger write SetInteger;
    property Layout: TTextLayout index 'layout' read GetInteger write SetInteger;
    property AutoSize: boolean index 'autoSize' read GetInteger write SetInteger;
    property WordWrap: boolean index 'wordWrap' read GetInteger write SetInteger;
    property Transparent: boolean index 'transparent' read GetInteger write SetInteger;
    property ShowAccelChar: boolean index 'showAccelChar' read GetInteger write SetInteger;
  end;

  TStaticText = class(TLabel);

implementation

constructor TLabel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('label'), 65, 13);
  AutoSize := True;
end;

end.
