unit Actions;

{ A command, which gives its caption and state to the buttons and menu items that stand for it: a part of Forms. }

interface

uses Classes, Widgets;

type
  TCustomAction = class;

  { A menu item or a control, which an action can stand behind. }
  TActionClient = class(TWidgetComponent)
  private
    FAction: TCustomAction;
    procedure SetAction(value: TCustomAction);
    procedure FollowAction; virtual;
    { Calls the handler, or without one the action. }
    procedure FireOrExecute(handler: TNotifyEvent);
  end;

  TCustomAction = class(TComponent)
  private
    FClients: TList;
    FCaption, FHint: string;
    FEnabled, FVisible, FChecked: boolean;
    procedure Changed;
    procedure SetCaption(value: string);
    procedure SetHint(value: string);
    procedure SetEnabled(value: boolean);
    procedure SetVisible(value: boolean);
    procedure SetChecked(value: boolean);
  public
    AutoCheck: boolean;
    Category: string;
    { A client takes these when it is given the action. The key works through a menu item. }
    ImageIndex, ShortCut: integer;
    OnExecute, OnUpdate: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function Execute: boolean;
    property Caption: string read FCaption write SetCaption;
    property Hint: string read FHint write SetHint;
    property Enabled: boolean read FEnabled write SetEnabled;
    property Visible: boolean read FVisible write SetVisible;
    property Checked: boolean read FChecked write SetChecked;
  end;

  TBasicAction = TCustomAction;

implementation

var
  AllActions: array of TCustomAction;

{ Lets each action bring its state up to date. }
procedure UpdateActions;
var
  each: TCustomAction;
begin
  for each in AllActions do
  begin
    Charge(1, 1);
    if Assigned(each.OnUpdate) then
      each.OnUpdate(each);
  end;
end;

{ TActionClient }

procedure TActionClient.SetAction(value: TCustomAction);
begin
  FAction := value;
  if value = nil then
    Exit;
  value.FClients.Add(Self);
  { A form file gives a client a caption only where it differs from the action's. }
  if GetString('caption') = '' then
    SetString('caption', value.Caption);
  FollowAction;
end;

procedure TActionClient.FollowAction;
begin
  SetString('hint', FAction.Hint);
  SetInteger('enabled', Ord(FAction.Enabled));
  SetInteger('visible', Ord(FAction.Visible));
end;

procedure TActionClient.FireOrExecute(handler: TNotifyEvent);
begin
  if Assigned(handler) or (FAction = nil) then
    Fire(handler)
  else
    FAction.Execute;
end;

{ TCustomAction }

constructor TCustomAction.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FClients := TList.Create;
  FEnabled := True;
  FVisible := True;
  ImageIndex := -1;
  SetLength(AllActions, Length(AllActions) + 1);
  AllActions[High(AllActions)] := Self;
end;

destructor TCustomAction.Destroy;
begin
  OnExecute := nil;
  OnUpdate := nil;
  inherited Destroy;
end;

function TCustomAction.Execute: boolean;
begin
  if Enabled and AutoCheck then
    Checked := not Checked;
  Result := Enabled and Assigned(OnExecute);
  if Result then
    OnExecute(Self);
end;

procedure TCustomAction.Changed;
var
  i: integer;
begin
  Charge(FClients.Count, 1);
  for i := 0 to FClients.Count - 1 do
    if TActionClient(FClients[i]).FAction = Self then
      TActionClient(FClients[i]).FollowAction;
end;

{ A client with a caption of its own keeps it. }
procedure TCustomAction.SetCaption(value: string);
var
  i: integer;
begin
  Charge(FClients.Count, 1);
  for i := 0 to FClients.Count - 1 do
    if TActionClient(FClients[i]).GetString('caption') = FCaption then
      TActionClient(FClients[i]).SetString('caption', value);
  FCaption := value;
end;

procedure TCustomAction.SetHint(value: string);
begin
  FHint := value;
  Changed;
end;

procedure TCustomAction.SetEnabled(value: boolean);
begin
  FEnabled := value;
  Changed;
end;

procedure TCustomAction.SetVisible(value: boolean);
begin
  FVisible := value;
  Changed;
end;

procedure TCustomAction.SetChecked(value: boolean);
begin
  FChecked := value;
  Changed;
end;

end.
