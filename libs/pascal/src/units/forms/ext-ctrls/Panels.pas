unit Panels;

{ A raised plate for other controls: a part of Forms. }

interface

uses Classes, Controls, Edits, Widgets;

type
  TBevelCut = (bvNone, bvLowered, bvRaised, bvSpace);
  TPanelBevel = TBevelCut;

  TPanel = class(TFieldControl)
  private
    procedure SetBevelOuter(value: TBevelCut);
    function GetBevelOuter: TBevelCut;
  public
    constructor Create(AOwner: TComponent); override;
    property BevelOuter: TBevelCut read GetBevelOuter write SetBevelOuter;
    property BevelInner: TBevelCut index 'bevelInner' read GetInteger write SetInteger;
    property BevelWidth: integer index 'bevelWidth' read GetInteger write SetInteger;
    property BorderWidth: integer index 'borderWidth' read GetInteger write SetInteger;
    property Alignment: TAlignment index 'alignment' read GetInteger write SetInteger;
    property Flat: boolean index 'flat' read GetInteger write SetInteger;
  end;

  TCustomPanel = TPanel;

implementation

constructor TPanel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('panel'), 185, 41);
  Alignment := taCenter;
end;

function TPanel.GetBevelOuter: TBevelCut;
begin
  Result := TBevelCut(GetInteger('bevelOuter'));
end;

procedure TPanel.SetBevelOuter(value: TBevelCut);
begin
  SetInteger('bevelOuter', Ord(value));
  Flat := value = bvNone;
end;

end.
