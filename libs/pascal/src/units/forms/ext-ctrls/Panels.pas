unit Panels;

{ A raised plate for other controls: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TBevelCut = (bvNone, bvLowered, bvRaised, bvSpace);

  TPanel = class(TControl)
  private
    procedure SetBevelOuter(value: TBevelCut);
  public
    constructor Create(AOwner: TComponent); override;
    property BevelOuter: TBevelCut write SetBevelOuter;
    property Alignment: TAlignment index wpAlignment read GetAlignment write SetAlignment;
    property Flat: boolean index wpFlat read GetBoolean write SetBoolean;
  end;

implementation

constructor TPanel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkPanel, 185, 41);
  Alignment := taCenter;
end;

procedure TPanel.SetBevelOuter(value: TBevelCut);
begin
  Flat := value = bvNone;
end;

end.
