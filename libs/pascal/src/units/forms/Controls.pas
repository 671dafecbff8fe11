unit Controls;

{ What every control has: a part of Forms. }

interface

uses Classes, Actions, Graphics, Menus, Widgets;

const
  { The answers of a dialog }
  mrNone = 0;
  mrOk = 1;
  mrCancel = 2;
  mrAbort = 3;
  mrRetry = 4;
  mrIgnore = 5;
  mrYes = 6;
  mrNo = 7;
  mrAll = 8;
  mrNoToAll = 9;
  mrYesToAll = 10;

  { The shapes of the mouse pointer }
  crDefault = 0;
  crNone = -1;
  crArrow = -2;
  crCross = -3;
  crIBeam = -4;
  crSizeNESW = -6;
  crSizeNS = -7;
  crSizeNWSE = -8;
  crSizeWE = -9;
  crUpArrow = -10;
  crHourGlass = -11;
  crDrag = -12;
  crNoDrop = -13;
  crHSplit = -14;
  crVSplit = -15;
  crMultiDrag = -16;
  crSQLWait = -17;
  crNo = -18;
  crAppStart = -19;
  crHelp = -20;
  crHandPoint = -21;
  crSizeAll = -22;
  crSize = crSizeAll;

type
  TModalResult = integer;
  TCursor = integer;
  TCaption = string;
  TMouseButton = (mbLeft, mbRight, mbMiddle);
  TAlign = (alNone, alTop, alBottom, alLeft, alRight, alClient);
  TAnchorKind = (akLeft, akTop, akRight, akBottom);
  TAnchors = set of TAnchorKind;
  TFormBorderStyle = (bsNone, bsSingle, bsSizeable, bsDialog, bsToolWindow, bsSizeToolWin);
  TBorderStyle = TFormBorderStyle;
  TScrollStyle = (ssNone, ssHorizontal, ssVertical, ssBoth);
  TDragMode = (dmManual, dmAutomatic);
  TDragState = (dsDragEnter, dsDragLeave, dsDragMove);
  TOwnerDrawState = set of (odSelected, odGrayed, odDisabled, odChecked, odFocused);
  EInvalidOperation = class(Exception);
  TKeyEvent = procedure(Sender: TObject; var Key: Word; Shift: TShiftState) of object;
  TKeyPressEvent = procedure(Sender: TObject; var Key: Char) of object;
  TMouseEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer) of object;
  TMouseMoveEvent = procedure(Sender: TObject; Shift: TShiftState; X, Y: Integer) of object;
  TDragOverEvent = procedure(Sender, Source: TObject; X, Y: Integer; State: TDragState; var Accept: Boolean) of object;
  TDragDropEvent = procedure(Sender, Source: TObject; X, Y: Integer) of object;

  TControl = class(TActionClient)
  private
    FParent: TControl;
    FFont: TFont;
    FCursor: TCursor;
    FAnchors: TAnchors;
    FOnMouseEnter, FOnMouseLeave: TNotifyEvent;
    procedure CreateWidget(AOwner: TComponent; widget: TWidget; w, h: integer);
    function GetText: string; virtual;
    procedure SetText(s: string); virtual;
    function GetColor: TColor;
    procedure SetColor(value: TColor); virtual;
    function GetVisible: boolean; virtual;
    procedure SetVisible(value: boolean); virtual;
    function GetFont: TFont;
    procedure SetFont(value: TFont);
    procedure FontChanged(Sender: TObject);
    procedure SetInherited(which: string; value: boolean);
    procedure SetAnchors(value: TAnchors);
    procedure SetCursor(value: TCursor);
    procedure SetOnMouseEnter(value: TNotifyEvent);
    procedure SetOnMouseLeave(value: TNotifyEvent);
    function GetClientRect: TRect;
    function GetClientOrigin: TPoint;
    function GetBoundsRect: TRect;
    procedure SetBoundsRect(value: TRect);
    function GetControlCount: integer;
    function GetControl(i: integer): TControl;
    { The control that this one lies in at any depth: its form, if it is on one. }
    function Outermost: TControl;
    procedure AddPart(part: TComponent); override;
    procedure HandleEvent(event: TEvent); override;
    procedure HandleMouse(const event: TEvent);
    { What the user's click does, before Click. }
    procedure Clicked; virtual;
    { Each of these is for the control alone, not for its children. }
    procedure PaintNow; virtual;
    procedure PaintLater; virtual;
  protected
    procedure SetParent(value: TControl); virtual;
    procedure DblClick; virtual;
    procedure Resize; virtual;
    procedure KeyDown(var Key: Word; Shift: TShiftState); virtual;
    procedure KeyUp(var Key: Word; Shift: TShiftState); virtual;
    procedure KeyPress(var Key: Char); virtual;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); virtual;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); virtual;
    procedure MouseMove(Shift: TShiftState; X, Y: Integer); virtual;
  public
    PopupMenu: TPopupMenu;
    DoubleBuffered: boolean;
    OnClick, OnDblClick, OnEnter, OnExit, OnResize: TNotifyEvent;
    OnKeyDown, OnKeyUp: TKeyEvent;
    OnKeyPress: TKeyPressEvent;
    OnMouseDown, OnMouseUp: TMouseEvent;
    OnMouseMove: TMouseMoveEvent;
    DragMode: TDragMode;
    OnDragOver: TDragOverEvent;
    OnDragDrop, OnEndDrag: TDragDropEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure SetBounds(l, t, w, h: integer); virtual;
    procedure Click; virtual;
    procedure Show; virtual;
    procedure Hide; virtual;
    procedure BringToFront; virtual;
    procedure SendToBack;
    { The drag starts at once, and stays within the form. }
    procedure BeginDrag(immediate: boolean; threshold: integer = -1);
    procedure InsertControl(control: TControl);
    procedure RemoveControl(control: TControl);
    procedure Repaint; virtual;
    procedure Refresh;
    procedure Invalidate; virtual;
    procedure Update;
    procedure SetFocus; virtual;
    function Focused: boolean;
    function CanFocus: boolean;
    procedure SelectNext(current: TControl; forwards, stopsOnly: boolean);
    function ClientToScreen(p: TPoint): TPoint;
    function ScreenToClient(p: TPoint): TPoint;
    property Left: integer index 'left' read GetInteger write SetInteger;
    property Top: integer index 'top' read GetInteger write SetInteger;
    property Width: integer index 'width' read GetInteger write SetInteger;
    property Height: integer index 'height' read GetInteger write SetInteger;
    property ClientWidth: integer index 'width' read GetInteger write SetInteger;
    property ClientHeight: integer index 'height' read GetInteger write SetInteger;
    property ClientRect: TRect read GetClientRect;
    property ClientOrigin: TPoint read GetClientOrigin;
    property BoundsRect: TRect read GetBoundsRect write SetBoundsRect;
    property Align: TAlign index 'align' read GetInteger write SetInteger;
    property Anchors: TAnchors read FAnchors write SetAnchors;
    property Enabled: boolean index 'enabled' read GetInteger write SetInteger;
    property Visible: boolean read GetVisible write SetVisible;
    property TabOrder: integer index 'tabOrder' read GetInteger write SetInteger;
    property TabStop: boolean index 'tabStop' read GetInteger write SetInteger;
    property Caption: string read GetText write SetText;
    property Hint: string index 'hint' read GetString write SetString;
    property ShowHint: boolean index 'showHint' read GetInteger write SetInteger;
    property Cursor: TCursor read FCursor write SetCursor;
    property Color: TColor read GetColor write SetColor;
    property Font: TFont read GetFont write SetFont;
    property ParentFont: boolean index 'font' write SetInherited;
    property ParentColor: boolean index 'color' write SetInherited;
    property ParentShowHint: boolean index 'showHint' write SetInherited;
    property Parent: TControl read FParent write SetParent;
    property ControlCount: integer read GetControlCount;
    property Controls[i: integer]: TControl read GetControl;
    property Handle: integer read FWidget;
    property OnMouseEnter: TNotifyEvent read FOnMouseEnter write SetOnMouseEnter;
    property OnMouseLeave: TNotifyEvent read FOnMouseLeave write SetOnMouseLeave;
  end;

  TWinControl = TControl;
  TScrollingWinControl = TControl;
  TControlClass = class of TControl;

implementation

uses Dragging;

procedure WriteAnchors(widget: TWidget; anchors: TAnchors); external;
procedure WriteCursor(widget: TWidget; cursor: TCursor); external;
procedure FocusWidget(widget: TWidget); external;
procedure FocusNext(widget: TWidget; forwards: boolean); external;
{ The widget with the focus on the same form. }
function FocusedBeside(widget: TWidget): TWidget; external;
function IsUsable(widget: TWidget): boolean; external;
{ Where its corner is on the screen. }
function ScreenOrigin(widget: TWidget): TPoint; external;
{ Tells whether it was waiting to be painted. }
function SetUnpainted(widget: TWidget; value: boolean): boolean; external;

{ A control of no particular kind has nothing to show. }
constructor TControl.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('paintbox'), 0, 0);
end;

{ A control takes those that lie on it with it. }
destructor TControl.Destroy;
var
  i: integer;
begin
  Charge(ControlCount, 1);
  for i := ControlCount - 1 downto 0 do
    OwnerOf(ChildAt(FWidget, i)).Free;
  Parent := nil;
  inherited Destroy;
end;

procedure TControl.CreateWidget(AOwner: TComponent; widget: TWidget; w, h: integer);
begin
  Adopt(AOwner, widget);
  FAnchors := [akLeft, akTop];
  Left := 0;
  Top := 0;
  Width := w;
  Height := h;
end;

function TControl.GetText: string;
begin
  Result := GetString('caption');
end;

procedure TControl.SetText(s: string);
begin
  SetString('caption', s);
end;

function TControl.GetColor: TColor;
begin
  Result := GetInteger('color');
end;

procedure TControl.SetColor(value: TColor);
begin
  SetInteger('color', value);
end;

function TControl.GetVisible: boolean;
begin
  Result := GetInteger('visible') <> 0;
end;

procedure TControl.SetVisible(value: boolean);
begin
  SetInteger('visible', Ord(value));
end;

procedure TControl.SetParent(value: TControl);
begin
  PlaceWidget(FWidget, WidgetOf(value));
  FParent := value;
  PaintLater;
end;

procedure TControl.AddPart(part: TComponent);
begin
  if part is TControl then
    TControl(part).Parent := Self;
end;

{ Until its own font is changed, a control shows its parent's. }
function TControl.GetFont: TFont;
begin
  if FFont = nil then
  begin
    FFont := TFont.Create;
    if Parent <> nil then
      FFont.Assign(Parent.Font);
    FFont.OnChange := FontChanged;
  end;
  Result := FFont;
end;

procedure TControl.SetFont(value: TFont);
begin
  Font.Assign(value);
end;

procedure TControl.FontChanged(Sender: TObject);
begin
  WriteFont(FWidget, FFont.Color, FFont.Size, FFont.StyleNumber, FFont.Name);
end;

procedure TControl.SetInherited(which: string; value: boolean);
begin
  if not value then
    Exit;
  Inherit(FWidget, which);
  if which = 'font' then
    FFont := nil;
end;

procedure TControl.SetAnchors(value: TAnchors);
begin
  FAnchors := value;
  WriteAnchors(FWidget, value);
end;

procedure TControl.SetCursor(value: TCursor);
begin
  FCursor := value;
  WriteCursor(FWidget, value);
end;

procedure TControl.SetOnMouseEnter(value: TNotifyEvent);
begin
  FOnMouseEnter := value;
  SetInteger('tracksHover', Ord(True));
end;

procedure TControl.SetOnMouseLeave(value: TNotifyEvent);
begin
  FOnMouseLeave := value;
  SetInteger('tracksHover', Ord(True));
end;

function TControl.GetClientRect: TRect;
begin
  Result := Rect(0, 0, ClientWidth, ClientHeight);
end;

function TControl.GetClientOrigin: TPoint;
begin
  Result := ScreenOrigin(FWidget);
end;

function TControl.GetBoundsRect: TRect;
begin
  Result := Bounds(Left, Top, Width, Height);
end;

procedure TControl.SetBoundsRect(value: TRect);
begin
  SetBounds(value.Left, value.Top, value.Right - value.Left, value.Bottom - value.Top);
end;

procedure TControl.SetBounds(l, t, w, h: integer);
begin
  Left := l;
  Top := t;
  Width := w;
  Height := h;
end;

function TControl.GetControlCount: integer;
begin
  Result := ChildCount(FWidget);
end;

function TControl.GetControl(i: integer): TControl;
begin
  if (i < 0) or (i >= ControlCount) then
    raise EListError.CreateFmt('List index out of bounds (%d)', [i]);
  Result := OwnerOf(ChildAt(FWidget, i)) as TControl;
end;

function TControl.Outermost: TControl;
begin
  Result := Self;
  while Result.Parent <> nil do
    Result := Result.Parent;
end;

procedure TControl.InsertControl(control: TControl);
begin
  control.Parent := Self;
end;

procedure TControl.RemoveControl(control: TControl);
begin
  control.Parent := nil;
end;

procedure TControl.BringToFront;
begin
  OrderWidget(FWidget, MaxInt);
end;

procedure TControl.SendToBack;
begin
  OrderWidget(FWidget, 0);
end;

procedure TControl.BeginDrag(immediate: boolean; threshold: integer);
begin
  DragSource := Self;
end;

procedure TControl.Show;
begin
  Visible := True;
end;

procedure TControl.Hide;
begin
  Visible := False;
end;

function TControl.ClientToScreen(p: TPoint): TPoint;
begin
  with ScreenOrigin(FWidget) do
    Result := Point(p.X + X, p.Y + Y);
end;

function TControl.ScreenToClient(p: TPoint): TPoint;
begin
  with ScreenOrigin(FWidget) do
    Result := Point(p.X - X, p.Y - Y);
end;

{ The focus }

procedure TControl.SetFocus;
begin
  FocusWidget(FWidget);
end;

function TControl.Focused: boolean;
begin
  Result := FocusedBeside(FWidget) = FWidget;
end;

function TControl.CanFocus: boolean;
begin
  Result := IsUsable(FWidget);
end;

procedure TControl.SelectNext(current: TControl; forwards, stopsOnly: boolean);
begin
  if current = nil then
    current := Self;
  FocusNext(current.FWidget, forwards);
end;

{ Painting }

procedure TControl.PaintNow;
begin
end;

procedure TControl.PaintLater;
begin
end;

{ Calls PaintNow or PaintLater for a control and for all that lie on it. }
procedure PaintAll(control: TWidgetComponent; isNow: boolean);
var
  i: integer;
begin
  if not (control is TControl) then
    Exit;
  if isNow then
    TControl(control).PaintNow
  else
    TControl(control).PaintLater;
  Charge(ChildCount(control.FWidget), 1);
  for i := 0 to ChildCount(control.FWidget) - 1 do
    PaintAll(OwnerOf(ChildAt(control.FWidget, i)), isNow);
end;

procedure TControl.Repaint;
begin
  PaintAll(Self, True);
end;

procedure TControl.Refresh;
begin
  Repaint;
end;

procedure TControl.Invalidate;
begin
  PaintAll(Self, False);
end;

procedure TControl.Update;
begin
  if SetUnpainted(FWidget, False) then
    Repaint;
end;

{ Events }

procedure TControl.Click;
begin
  FireOrExecute(OnClick);
end;

procedure TControl.Clicked;
begin
end;

procedure TControl.DblClick;
begin
  Fire(OnDblClick);
end;

procedure TControl.Resize;
begin
  Fire(OnResize);
end;

procedure TControl.KeyDown(var Key: Word; Shift: TShiftState);
begin
  if Assigned(OnKeyDown) then
    OnKeyDown(Self, Key, Shift);
end;

procedure TControl.KeyUp(var Key: Word; Shift: TShiftState);
begin
  if Assigned(OnKeyUp) then
    OnKeyUp(Self, Key, Shift);
end;

procedure TControl.KeyPress(var Key: Char);
begin
  if Assigned(OnKeyPress) then
    OnKeyPress(Self, Key);
end;

procedure TControl.MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  if Assigned(OnMouseDown) then
    OnMouseDown(Self, Button, Shift, X, Y);
end;

procedure TControl.MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  if Assigned(OnMouseUp) then
    OnMouseUp(Self, Button, Shift, X, Y);
end;

procedure TControl.MouseMove(Shift: TShiftState; X, Y: Integer);
begin
  if Assigned(OnMouseMove) then
    OnMouseMove(Self, Shift, X, Y);
end;

{ The menu of the control, or of the nearest parent that has one. }
function PopupMenuOf(control: TControl): TPopupMenu;
begin
  if control = nil then
    Result := nil
  else if control.PopupMenu <> nil then
    Result := control.PopupMenu
  else
    Result := PopupMenuOf(control.Parent);
end;

procedure TControl.HandleMouse(const event: TEvent);
var
  button: TMouseButton;
  menu: TPopupMenu;
begin
  if ssRight in event.Shift then
    button := mbRight
  else
    button := mbLeft;
  if event.Kind = ekMouseDown then
  begin
    MouseDown(button, event.Shift, event.X, event.Y);
    Exit;
  end;
  MouseUp(button, event.Shift - [ssLeft, ssRight, ssDouble], event.X, event.Y);
  menu := PopupMenuOf(Self);
  if (button = mbLeft) or (menu = nil) or not menu.AutoPopup then
    Exit;
  menu.PopupComponent := Self;
  with ClientToScreen(Point(event.X, event.Y)) do
    menu.Popup(X, Y);
end;

procedure TControl.HandleEvent(event: TEvent);
begin
  if TakesForDrag(Self, event) then
    Exit;
  case event.Kind of
    ekMouseDown, ekMouseUp: HandleMouse(event);
    ekMouseMove: MouseMove(event.Shift - [ssDouble], event.X, event.Y);
    { The second click of a double one is OnDblClick's, if there is one. }
    ekClick:
      if not (ssDouble in event.Shift) or not Assigned(OnDblClick) then
      begin
        Clicked;
        Click;
      end;
    ekDblClick: DblClick;
    ekEnter: Fire(OnEnter);
    ekExit: Fire(OnExit);
    ekMouseEnter: Fire(OnMouseEnter);
    ekMouseLeave: Fire(OnMouseLeave);
    ekPaint: PaintNow;
    ekResize: Resize;
  end;
end;

end.
