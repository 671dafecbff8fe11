unit Menus;

{ Main and pop-up menus: a part of Forms. }

interface

uses Classes, Actions, Canvases, ImageLists, Widgets;

const
  { What a shortcut adds to its virtual key }
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;

type
  TShortCut = integer;
  TMenu = class;

  TMenuItem = class(TActionClient)
  private
    FParent: TMenuItem;
    { Only the root of a menu has it. }
    FMenu: TMenu;
    FBitmap: TBitmap;
    FImageIndex: integer;
    function GetCount: integer;
    function GetItem(i: integer): TMenuItem;
    function GetMenuIndex: integer;
    function GetChecked: boolean;
    procedure SetChecked(value: boolean);
    function GetBitmap: TBitmap;
    procedure SetImageIndex(value: integer);
    procedure ShowGlyph(Sender: TObject);
    procedure AddPart(part: TComponent); override;
    procedure FormLoaded; override;
    procedure FollowAction; override;
    procedure HandleEvent(event: TEvent); override;
  public
    AutoCheck, Default: boolean;
    GroupIndex: integer;
    OnClick: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Click; virtual;
    procedure Add(item: TMenuItem);
    procedure Insert(i: integer; item: TMenuItem);
    procedure Remove(item: TMenuItem);
    procedure Delete(i: integer);
    procedure Clear;
    function IndexOf(item: TMenuItem): integer;
    function GetParentMenu: TMenu;
    property Action: TBasicAction read FAction write SetAction;
    property Caption: string index 'caption' read GetString write SetString;
    property Hint: string index 'hint' read GetString write SetString;
    property Enabled: boolean index 'enabled' read GetInteger write SetInteger;
    property Visible: boolean index 'visible' read GetInteger write SetInteger;
    property RadioItem: boolean index 'radioItem' read GetInteger write SetInteger;
    property ShortCut: TShortCut index 'shortCut' read GetInteger write SetInteger;
    property Checked: boolean read GetChecked write SetChecked;
    property Bitmap: TBitmap read GetBitmap;
    property ImageIndex: integer read FImageIndex write SetImageIndex;
    property Parent: TMenuItem read FParent;
    property MenuIndex: integer read GetMenuIndex;
    property Count: integer read GetCount;
    property Items[i: integer]: TMenuItem read GetItem; default;
  end;

  TMenu = class(TWidgetComponent)
  private
    FItems: TMenuItem;
    procedure AddPart(part: TComponent); override;
    { Clicks the item that has this key, and tells whether there is one. }
    function TakesKey(key: word; shift: TShiftState): boolean;
  public
    Images: TImageList;
    constructor Create(AOwner: TComponent); override;
    property Items: TMenuItem read FItems;
  end;

  TMainMenu = class(TMenu);

  TPopupMenu = class(TMenu)
    AutoPopup: boolean;
    { The control on which it was opened }
    PopupComponent: TComponent;
    OnPopup: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Popup(X, Y: integer);
  end;

/// The number by which a menu item knows a key with its modifiers.
/// Число, которым пункт меню обозначает сочетание клавиш.
function ShortCut(key: word; shift: TShiftState): TShortCut;

implementation

const
  NoImage = -1;

procedure OpenMenu(menu: TWidget; x, y: integer); external;
function FindShortCut(menu: TWidget; shortCut: integer): TWidget; external;

function ShortCut(key: word; shift: TShiftState): TShortCut;
begin
  Result := key + scShift * Ord(ssShift in shift) + scCtrl * Ord(ssCtrl in shift) + scAlt * Ord(ssAlt in shift);
end;

{ TMenuItem }

constructor TMenuItem.Create(AOwner: TComponent);
begin
  Adopt(AOwner, NewWidget('menu'));
  FImageIndex := NoImage;
end;

destructor TMenuItem.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TMenuItem.GetCount: integer;
begin
  Result := ChildCount(FWidget);
end;

function TMenuItem.GetItem(i: integer): TMenuItem;
begin
  if (i < 0) or (i >= Count) then
    raise EListError.Create('Menu index out of range');
  Result := TMenuItem(OwnerOf(ChildAt(FWidget, i)));
end;

function TMenuItem.GetMenuIndex: integer;
begin
  Result := PlaceOf(FWidget);
end;

function TMenuItem.IndexOf(item: TMenuItem): integer;
begin
  if item.Parent = Self then
    Result := item.MenuIndex
  else
    Result := -1;
end;

function TMenuItem.GetParentMenu: TMenu;
begin
  if Parent = nil then
    Result := FMenu
  else
    Result := Parent.GetParentMenu;
end;

function TMenuItem.GetChecked: boolean;
begin
  Result := GetInteger('checked') <> 0;
end;

procedure TMenuItem.SetChecked(value: boolean);
var
  i: integer;
begin
  if value and RadioItem and (Parent <> nil) then
  begin
    Charge(Parent.Count, 1);
    for i := 0 to Parent.Count - 1 do
      if Parent[i].RadioItem and (Parent[i].GroupIndex = GroupIndex) then
        Parent[i].SetInteger('checked', Ord(False));
  end;
  SetInteger('checked', Ord(value));
end;

function TMenuItem.GetBitmap: TBitmap;
begin
  if FBitmap = nil then
  begin
    FBitmap := TBitmap.Create;
    FBitmap.OnChange := ShowGlyph;
  end;
  Result := FBitmap;
end;

procedure TMenuItem.SetImageIndex(value: integer);
begin
  FImageIndex := value;
  ShowGlyph(Self);
end;

procedure TMenuItem.ShowGlyph(Sender: TObject);
var
  menu: TMenu;
begin
  menu := GetParentMenu;
  if (menu <> nil) and (menu.Images <> nil) and (ImageIndex <> NoImage) then
    menu.Images.ShowOn(FWidget, ImageIndex)
  else if FBitmap <> nil then
    FBitmap.ShowOn(FWidget);
end;

procedure TMenuItem.FormLoaded;
begin
  ShowGlyph(Self);
end;

procedure TMenuItem.AddPart(part: TComponent);
begin
  if part is TMenuItem then
    Add(TMenuItem(part));
end;

procedure TMenuItem.Add(item: TMenuItem);
begin
  Insert(Count, item);
end;

procedure TMenuItem.Insert(i: integer; item: TMenuItem);
begin
  PlaceWidget(item.FWidget, FWidget);
  OrderWidget(item.FWidget, i);
  item.FParent := Self;
  item.ShowGlyph(Self);
end;

procedure TMenuItem.Remove(item: TMenuItem);
begin
  PlaceWidget(item.FWidget, NoWidget);
  item.FParent := nil;
end;

procedure TMenuItem.Delete(i: integer);
begin
  Remove(Items[i]);
end;

procedure TMenuItem.Clear;
var
  i: integer;
begin
  Charge(Count, 1);
  for i := Count - 1 downto 0 do
    Items[i].Free;
end;

procedure TMenuItem.Click;
begin
  if not Enabled then
    Exit;
  if AutoCheck and (Action = nil) then
    Checked := not Checked or RadioItem;
  FireOrExecute(OnClick);
end;

procedure TMenuItem.FollowAction;
begin
  inherited FollowAction;
  Checked := Action.Checked;
  if ShortCut = 0 then
    ShortCut := Action.ShortCut;
  if ImageIndex = NoImage then
    ImageIndex := Action.ImageIndex;
end;

procedure TMenuItem.HandleEvent(event: TEvent);
begin
  if event.Kind = ekClick then
    Click;
end;

{ TMenu }

constructor TMenu.Create(AOwner: TComponent);
begin
  Adopt(AOwner, NewWidget('component'));
  FItems := TMenuItem.Create(Self);
  FItems.FMenu := Self;
end;

procedure TMenu.AddPart(part: TComponent);
begin
  Items.AddPart(part);
end;

function TMenu.TakesKey(key: word; shift: TShiftState): boolean;
var
  item: TWidgetComponent;
begin
  item := OwnerOf(FindShortCut(Items.FWidget, ShortCut(key, shift)));
  Result := item <> nil;
  if Result then
    TMenuItem(item).Click;
end;

{ TPopupMenu }

constructor TPopupMenu.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  AutoPopup := True;
end;

procedure TPopupMenu.Popup(X, Y: integer);
begin
  Fire(OnPopup);
  OpenMenu(Items.FWidget, X, Y);
end;

end.
