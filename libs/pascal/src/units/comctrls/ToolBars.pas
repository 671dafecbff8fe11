unit ToolBars;

{ A row of buttons with glyphs: a part of ComCtrls. }

interface

uses Classes, Forms, Widgets;

type
  TToolButtonStyle = (tbsButton, tbsCheck, tbsDropDown, tbsSeparator, tbsDivider);

  { Of the Grouped buttons that stand together, one is down at a time. }
  TToolButton = class(TControl)
  private
    FStyle: TToolButtonStyle;
    FImageIndex: integer;
    procedure SetStyle(value: TToolButtonStyle);
    procedure SetImageIndex(value: integer);
    function GetDown: boolean;
    procedure SetDown(value: boolean);
    procedure RaiseGroup(step: integer);
    procedure Clicked; override;
    procedure FormLoaded; override;
    procedure FollowAction; override;
  public
    Grouped, AllowAllUp: boolean;
    DropdownMenu: TPopupMenu;
    constructor Create(AOwner: TComponent); override;
    property Action: TBasicAction read FAction write SetAction;
    property Style: TToolButtonStyle read FStyle write SetStyle;
    property ImageIndex: integer read FImageIndex write SetImageIndex;
    property Down: boolean read GetDown write SetDown;
    property Wrap: boolean index 'wrap' read GetInteger write SetInteger;
  end;

  TToolBar = class(TControl)
  private
    function GetButton(i: integer): TToolButton;
  public
    Images: TImageList;
    Flat: boolean;
    constructor Create(AOwner: TComponent); override;
    property ButtonCount: integer read GetControlCount;
    property Buttons[i: integer]: TToolButton read GetButton;
    property ButtonWidth: integer index 'buttonWidth' read GetInteger write SetInteger;
    property ButtonHeight: integer index 'buttonHeight' read GetInteger write SetInteger;
    property ShowCaptions: boolean index 'showCaptions' read GetInteger write SetInteger;
    property List: boolean index 'list' read GetInteger write SetInteger;
    property Indent: integer index 'indent' read GetInteger write SetInteger;
  end;

implementation

function NewToolBar: TWidget; external;
function NewToolButton: TWidget; external;

{ TToolButton }

constructor TToolButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewToolButton, 23, 22);
  FImageIndex := -1;
end;

procedure TToolButton.SetStyle(value: TToolButtonStyle);
begin
  FStyle := value;
  SetInteger('isSeparator', Ord(value in [tbsSeparator, tbsDivider]));
end;

procedure TToolButton.SetImageIndex(value: integer);
begin
  FImageIndex := value;
  FormLoaded;
end;

procedure TToolButton.FormLoaded;
begin
  if (Parent is TToolBar) and (TToolBar(Parent).Images <> nil) then
    TToolBar(Parent).Images.ShowOn(FWidget, ImageIndex);
end;

procedure TToolButton.FollowAction;
begin
  inherited FollowAction;
  Down := Action.Checked;
  if ImageIndex < 0 then
    ImageIndex := Action.ImageIndex;
end;

function TToolButton.GetDown: boolean;
begin
  Result := GetInteger('checked') <> 0;
end;

{ Raises the Grouped buttons on one side of this one, as far as they stand together. }
procedure TToolButton.RaiseGroup(step: integer);
var
  i: integer;
  neighbour: TControl;
begin
  for i := 0 to Parent.ControlCount - 1 do
  begin
    Charge(1, 1);
    neighbour := Parent.Controls[i];
    if (neighbour is TToolButton) and TToolButton(neighbour).Grouped and (neighbour.Top = Top) and
      (neighbour.Left = Left + step * Width) then
    begin
      neighbour.SetInteger('checked', Ord(False));
      TToolButton(neighbour).RaiseGroup(step);
      Exit;
    end;
  end;
end;

procedure TToolButton.SetDown(value: boolean);
begin
  if value and Grouped and (Parent <> nil) and (Width > 0) then
  begin
    RaiseGroup(-1);
    RaiseGroup(1);
  end;
  SetInteger('checked', Ord(value));
end;

procedure TToolButton.Clicked;
begin
  if Style = tbsCheck then
    Down := not Down or (Grouped and not AllowAllUp);
  if DropdownMenu <> nil then
    with ClientToScreen(Point(0, Height)) do
      DropdownMenu.Popup(X, Y);
end;

{ TToolBar }

constructor TToolBar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewToolBar, 150, 29);
end;

function TToolBar.GetButton(i: integer): TToolButton;
begin
  Result := Controls[i] as TToolButton;
end;

end.
