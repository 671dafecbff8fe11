unit TabControls;

{ Tabs over one page: a part of ComCtrls. }

interface

uses Classes, Forms, Widgets;

type
  TTabChangingEvent = procedure(Sender: TObject; var AllowChange: boolean) of object;

  { Only the user's choice fires its OnChange. }
  TCustomTabControl = class(TControl)
  private
    function GetTabIndex: integer;
    procedure Choose(i: integer); virtual;
    procedure HandleEvent(event: TEvent); override;
  public
    MultiLine: boolean;
    OnChange: TNotifyEvent;
    OnChanging: TTabChangingEvent;
    property TabIndex: integer read GetTabIndex write Choose;
  end;

  TTabControl = class(TCustomTabControl)
  private
    FTabs: TStrings;
    procedure SetTabs(value: TStrings);
  public
    constructor Create(AOwner: TComponent); override;
    property Tabs: TStrings read FTabs write SetTabs;
  end;

implementation

function NewTabControl: TWidget; external;

function TCustomTabControl.GetTabIndex: integer;
begin
  Result := Max(GetInteger('position'), 0);
end;

procedure TCustomTabControl.Choose(i: integer);
begin
  SetInteger('position', i);
end;

procedure TCustomTabControl.HandleEvent(event: TEvent);
var
  allowed: boolean;
begin
  inherited HandleEvent(event);
  if event.Kind <> ekSelect then
    Exit;
  allowed := True;
  if Assigned(OnChanging) then
    OnChanging(Self, allowed);
  if not allowed then
    Exit;
  Choose(event.X);
  Fire(OnChange);
end;

constructor TTabControl.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewTabControl, 289, 193);
  FTabs := TControlLines.Create(FWidget);
end;

procedure TTabControl.SetTabs(value: TStrings);
begin
  FTabs.Assign(value);
end;

end.
