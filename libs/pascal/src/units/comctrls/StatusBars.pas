unit StatusBars;

{ The strip of texts at a form's bottom: a part of ComCtrls. }

interface

uses Classes, Collections, Forms, Widgets;

type
  TStatusPanel = class(TWidgetComponent)
    property Text: string index 'caption' read GetString write SetString;
    property Width: integer index 'width' read GetInteger write SetInteger;
    property Alignment: TAlignment index 'alignment' read GetInteger write SetInteger;
  end;

  TStatusPanels = class(TComponentCollection)
  private
    FBar: TWidget;
    function GetItem(i: integer): TStatusPanel;
  public
    function Add: TStatusPanel;
    property Items[i: integer]: TStatusPanel read GetItem; default;
  end;

  TStatusBar = class(TControl)
  private
    FPanels: TStatusPanels;
  public
    SizeGrip: boolean;
    constructor Create(AOwner: TComponent); override;
    property Panels: TStatusPanels read FPanels;
    property SimplePanel: boolean index 'simplePanel' read GetInteger write SetInteger;
    property SimpleText: string index 'caption' read GetString write SetString;
  end;

implementation

function NewStatusBar: TWidget; external;
function NewStatusPanel: TWidget; external;

function TStatusPanels.Add: TStatusPanel;
begin
  Result := TStatusPanel.Create(nil);
  Result.Adopt(Self, NewStatusPanel);
  PlaceWidget(Result.FWidget, FBar);
end;

function TStatusPanels.GetItem(i: integer): TStatusPanel;
begin
  Result := TStatusPanel(Components[i]);
end;

constructor TStatusBar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewStatusBar, 0, 19);
  Align := alBottom;
  FPanels := TStatusPanels.Create(Self);
  FPanels.FBar := FWidget;
end;

end.
