unit Forms;

{ Delphi's forms, frames and data modules. }

interface

uses Classes, Canvases, Controls, CustomControls, Menus, Widgets;

type
  TCloseAction = (caNone, caHide, caFree, caMinimize);
  TBorderIcon = (biSystemMenu, biMinimize, biMaximize, biHelp);
  TBorderIcons = set of TBorderIcon;
  TFormStyle = (fsNormal, fsMDIChild, fsMDIForm, fsStayOnTop);
  TWindowState = (wsNormal, wsMinimized, wsMaximized);
  TPosition = (poDesigned, poDefault, poDefaultPosOnly, poDefaultSizeOnly, poScreenCenter, poDesktopCenter,
    poMainFormCenter, poOwnerFormCenter);
  TCloseEvent = procedure(Sender: TObject; var Action: TCloseAction) of object;
  TCloseQueryEvent = procedure(Sender: TObject; var CanClose: boolean) of object;
  TMouseWheelEvent = procedure(Sender: TObject; Shift: TShiftState; WheelDelta: integer; MousePos: TPoint;
    var Handled: boolean) of object;
  TMouseWheelUpDownEvent = procedure(Sender: TObject; Shift: TShiftState; MousePos: TPoint;
    var Handled: boolean) of object;

  { The bounds of a form's outer size; 0 is none. }
  TSizeConstraints = class
    MinWidth, MinHeight, MaxWidth, MaxHeight: integer;
  end;

  TForm = class(TCustomControl)
  private
    FVisible, FIsModal, FIsLoading, FWasShown: boolean;
    { The form file has given the outer height, out of which the menu takes its own. }
    FHasOuterHeight: boolean;
    FMenu: TMainMenu;
    FBorderStyle: TFormBorderStyle;
    FIcon: TIcon;
    function GetIcon: TIcon;
    function GetVisible: boolean; override;
    procedure SetVisible(value: boolean); override;
    function FrameSide(which: string): integer;
    function GetOuterSide(which: string): integer;
    procedure SetOuterSide(which: string; value: integer);
    procedure SetDesignSize(w, h: integer);
    procedure SetMenu(value: TMainMenu);
    procedure SetBorderStyle(value: TFormBorderStyle);
    function GetActive: boolean;
    function GetActiveControl: TControl;
    procedure SetActiveControl(value: TControl);
    function GetMDIChildCount: integer;
    function GetMDIChild(i: integer): TForm;
    function GetActiveMDIChild: TForm;
    procedure NoteActive;
    function AskedAction: TCloseAction;
    procedure RepaintFor(Sender: TObject);
    procedure Drag(w, h: integer);
    procedure TurnWheel(const event: TEvent);
    procedure HandleEvent(event: TEvent); override;
  public
    KeyPreview, AutoScroll, AutoSize, AlphaBlend: boolean;
    AlphaBlendValue: byte;
    ModalResult: TModalResult;
    { Every form is an ordinary window where the desktop puts it, whatever these say. }
    BorderIcons: TBorderIcons;
    FormStyle: TFormStyle;
    Position: TPosition;
    WindowState: TWindowState;
    Constraints: TSizeConstraints;
    OnCreate, OnDestroy, OnShow, OnHide, OnActivate, OnDeactivate: TNotifyEvent;
    OnClose: TCloseEvent;
    OnCloseQuery: TCloseQueryEvent;
    OnMouseWheel: TMouseWheelEvent;
    OnMouseWheelDown, OnMouseWheelUp: TMouseWheelUpDownEvent;
    constructor Create(AOwner: TComponent); override;
    { A form without its file. }
    constructor CreateNew(AOwner: TComponent; dummy: integer = 0); virtual;
    destructor Destroy; override;
    procedure SetBounds(l, t, w, h: integer); override;
    procedure Show; override;
    procedure Hide; override;
    function ShowModal: integer;
    procedure Close;
    function CloseQuery: boolean; virtual;
    procedure Release;
    procedure BringToFront; override;
    procedure SetFocus; override;
    procedure FocusControl(control: TControl);
    property Width: integer index 'width' read GetOuterSide write SetOuterSide;
    property Height: integer index 'height' read GetOuterSide write SetOuterSide;
    property Menu: TMainMenu read FMenu write SetMenu;
    property BorderStyle: TFormBorderStyle read FBorderStyle write SetBorderStyle;
    property Active: boolean read GetActive;
    property ActiveControl: TControl read GetActiveControl write SetActiveControl;
    property Icon: TIcon read GetIcon write FIcon;
    { The fsMDIChild forms, the newest first }
    property MDIChildCount: integer read GetMDIChildCount;
    property MDIChildren[i: integer]: TForm read GetMDIChild;
    property ActiveMDIChild: TForm read GetActiveMDIChild;
    property Showing: boolean read FVisible;
  end;

  TCustomForm = TForm;
  TFormClass = class of TForm;

  { A piece of a form, with a form file of its own. }
  TFrame = class(TControl)
    constructor Create(AOwner: TComponent); override;
  end;

  { Components without a window. }
  TDataModule = class(TWidgetComponent)
    OnCreate, OnDestroy: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  end;

  { Delphi puts it on a form to get the look of Windows XP, which every form here has. }
  TXPManifest = class(TComponent);

/// The form on which a control lies, or nil.
/// Форма, на которой лежит компонент, или nil.
function GetParentForm(control: TControl): TForm;

implementation

uses Applications;

const
  { What Windows' frame and title bar add to the client area }
  FrameWidth = 8;
  FrameHeight = 34;
  WheelNotch = 120;

procedure OpenWindow(form: TWidget; isModal: boolean); external;
procedure CloseWindow(form: TWidget); external;
procedure AttachMenu(form, menu: TWidget); external;

function GetParentForm(control: TControl): TForm;
begin
  if control.Outermost is TForm then
    Result := TForm(control.Outermost)
  else
    Result := nil;
end;

{ TForm }

constructor TForm.CreateNew(AOwner: TComponent; dummy: integer);
begin
  CreateWidget(AOwner, NewWidget('form'), 320, 240);
  FBorderStyle := bsSizeable;
  BorderIcons := [biSystemMenu, biMinimize, biMaximize];
  Constraints := TSizeConstraints.Create;
  Screen.FForms.Add(Self);
end;

constructor TForm.Create(AOwner: TComponent);
var
  opens: boolean;
begin
  CreateNew(AOwner);
  Application.Announce(Self);
  FIsLoading := True;
  Load;
  FIsLoading := False;
  if FHasOuterHeight and (Menu <> nil) then
    ClientHeight := ClientHeight - FrameSide('height') + FrameHeight;
  opens := FVisible or (FormStyle = fsMDIChild);
  FVisible := False;
  Application.Guard(OnCreate, Self);
  { The main form waits for Application.Run, so that it finds the other forms made. }
  if opens and (Application.MainForm <> nil) then
    Show;
end;

destructor TForm.Destroy;
begin
  if Screen.FForms.IndexOf(Self) >= 0 then
  begin
    Screen.FForms.Delete(Screen.FForms.IndexOf(Self));
    Application.Guard(OnDestroy, Self);
  end;
  if Self = Application.MainForm then
    Application.Terminate;
  ModalResult := mrCancel;
  inherited Destroy;
end;

function TForm.GetVisible: boolean;
begin
  Result := FVisible;
end;

procedure TForm.SetVisible(value: boolean);
begin
  if FIsLoading then
    FVisible := value
  else if not value then
    Hide
  else if not FVisible then
    Show;
end;

function TForm.FrameSide(which: string): integer;
begin
  if which = 'width' then
    Result := FrameWidth
  else
    Result := FrameHeight + GetInteger('barHeight');
  if BorderStyle = bsNone then
    Result := 0;
end;

function TForm.GetOuterSide(which: string): integer;
begin
  Result := GetInteger(which) + FrameSide(which);
end;

procedure TForm.SetOuterSide(which: string; value: integer);
begin
  FHasOuterHeight := FHasOuterHeight or (FIsLoading and (which = 'height'));
  SetInteger(which, value - FrameSide(which));
end;

{ Delphi notes the client area in the form file when anchors depend on it. }
procedure TForm.SetDesignSize(w, h: integer);
begin
  FHasOuterHeight := False;
  ClientWidth := w;
  ClientHeight := h;
end;

procedure TForm.SetBounds(l, t, w, h: integer);
begin
  inherited SetBounds(l, t, w - FrameSide('width'), h - FrameSide('height'));
end;

procedure TForm.SetMenu(value: TMainMenu);
begin
  FMenu := value;
  if value = nil then
    AttachMenu(FWidget, NoWidget)
  else
    AttachMenu(FWidget, value.Items.FWidget);
end;

procedure TForm.SetBorderStyle(value: TFormBorderStyle);
begin
  FBorderStyle := value;
  SetInteger('isResizable', Ord(value in [bsSizeable, bsSizeToolWin]));
end;

function TForm.GetIcon: TIcon;
begin
  if FIcon = nil then
    FIcon := TIcon.Create;
  Result := FIcon;
end;

function TForm.GetActive: boolean;
begin
  Result := Screen.ActiveForm = Self;
end;

function TForm.GetActiveControl: TControl;
begin
  Result := TControl(OwnerOf(FocusedBeside(FWidget)));
end;

{ With nil, the form itself gets the keys. }
procedure TForm.SetActiveControl(value: TControl);
begin
  if value = nil then
    FocusWidget(FWidget)
  else
    value.SetFocus;
end;

function TForm.GetMDIChildCount: integer;
var
  i: integer;
begin
  Result := 0;
  Charge(Screen.FormCount, 1);
  for i := 0 to Screen.FormCount - 1 do
    Inc(Result, Ord(Screen.Forms[i].FormStyle = fsMDIChild));
end;

function TForm.GetMDIChild(i: integer): TForm;
var
  place: integer;
begin
  Charge(Screen.FormCount, 1);
  for place := Screen.FormCount - 1 downto 0 do
    if Screen.Forms[place].FormStyle = fsMDIChild then
    begin
      if i = 0 then
        Exit(Screen.Forms[place]);
      Dec(i);
    end;
  Result := nil;
end;

{ The main form is a window of its own here, so while its menu is used, the child that was active last stays so. }
function TForm.GetActiveMDIChild: TForm;
begin
  Result := Screen.FLastChild;
  if Screen.FForms.IndexOf(Result) < 0 then
    Result := MDIChildren[0];
end;

procedure TForm.NoteActive;
begin
  if FormStyle = fsMDIChild then
    Screen.FLastChild := Self;
end;

procedure TForm.FocusControl(control: TControl);
begin
  ActiveControl := control;
end;

procedure TForm.Show;
var
  former: TForm;
  wasVisible: boolean;
begin
  if Parent <> nil then
    SetInteger('visible', Ord(True));
  former := Screen.ActiveForm;
  wasVisible := FVisible;
  FVisible := True;
  if not wasVisible then
    Application.Guard(OnShow, Self);
  { OnShow may have hidden it again. }
  if not FVisible then
    Exit;
  if not FWasShown then
    Application.Guard(OnResize, Self);
  FWasShown := True;
  if Parent = nil then
    OpenWindow(FWidget, FIsModal);
  NoteActive;
  if (former <> nil) and (former <> Self) then
    former.Fire(former.OnDeactivate);
  if former <> Self then
    Application.Guard(OnActivate, Self);
  if not wasVisible then
    Application.Guard(RepaintFor, Self);
end;

procedure TForm.RepaintFor(Sender: TObject);
begin
  Repaint;
end;

procedure TForm.Hide;
var
  wasActive: boolean;
begin
  if not FVisible then
    Exit;
  if Parent <> nil then
    SetInteger('visible', Ord(False));
  wasActive := Active;
  FVisible := False;
  Fire(OnHide);
  CloseWindow(FWidget);
  { As in Delphi, coming back from a modal form is no activation. }
  if wasActive and not FIsModal and (Screen.ActiveForm <> nil) then
    Screen.ActiveForm.Fire(Screen.ActiveForm.OnActivate);
end;

procedure TForm.BringToFront;
begin
  if Parent <> nil then
    inherited BringToFront
  else if Visible then
    Show;
end;

procedure TForm.SetFocus;
begin
  BringToFront;
end;

function TForm.CloseQuery: boolean;
begin
  Result := True;
  if Assigned(OnCloseQuery) then
    OnCloseQuery(Self, Result);
end;

{ What the handlers want done when the form is closed. }
function TForm.AskedAction: TCloseAction;
begin
  if not CloseQuery then
    Exit(caNone);
  Result := caHide;
  if Assigned(OnClose) then
    OnClose(Self, Result);
end;

procedure TForm.Close;
var
  action: TCloseAction;
begin
  if FIsModal then
  begin
    if ModalResult = mrNone then
      ModalResult := mrCancel;
    Exit;
  end;
  action := AskedAction;
  if action in [caNone, caMinimize] then
    Exit;
  if Self = Application.MainForm then
    Application.Terminate
  else if action = caFree then
    Release
  else
    Hide;
end;

{ It is freed once the handler that is running has returned. }
procedure TForm.Release;
begin
  Hide;
  if Application.FReleased.IndexOf(Self) < 0 then
    Application.FReleased.Add(Self);
end;

function TForm.ShowModal: integer;
var
  action: TCloseAction;
begin
  ModalResult := mrNone;
  FIsModal := True;
  Show;
  action := caNone;
  while (action = caNone) and not Application.Terminated do
    if ModalResult = mrNone then
      Application.HandleMessage
    else
    begin
      action := AskedAction;
      if action = caNone then
        ModalResult := mrNone;
    end;
  Result := ModalResult;
  Hide;
  FIsModal := False;
  if action = caFree then
    Release;
end;

{ The user has dragged the window's picture, menu and all, to this size. }
procedure TForm.Drag(w, h: integer);

  function Within(length, least, most: integer): integer;
  begin
    Result := Max(length, least);
    if most > 0 then
      Result := Min(Result, most);
  end;

begin
  if GetInteger('isResizable') = 0 then
    Exit;
  Width := Within(w + FrameWidth, Constraints.MinWidth, Constraints.MaxWidth);
  Height := Within(h + FrameHeight, Constraints.MinHeight, Constraints.MaxHeight);
end;

procedure TForm.TurnWheel(const event: TEvent);
var
  handled: boolean;
begin
  handled := False;
  if Assigned(OnMouseWheel) then
    OnMouseWheel(Self, event.Shift, -event.X * WheelNotch, Mouse.CursorPos, handled);
  if not handled and (event.X > 0) and Assigned(OnMouseWheelDown) then
    OnMouseWheelDown(Self, event.Shift, Mouse.CursorPos, handled);
  if not handled and (event.X < 0) and Assigned(OnMouseWheelUp) then
    OnMouseWheelUp(Self, event.Shift, Mouse.CursorPos, handled);
end;

procedure TForm.HandleEvent(event: TEvent);
begin
  case event.Kind of
    ekClose: Close;
    ekDrag: Drag(event.X, event.Y);
    ekWheel: TurnWheel(event);
    ekActivate:
      begin
        NoteActive;
        Fire(OnActivate);
      end;
    ekDeactivate: Fire(OnDeactivate);
  else
    inherited HandleEvent(event);
  end;
end;

{ TFrame }

constructor TFrame.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('group'), 320, 240);
  SetInteger('flat', Ord(True));
  Load;
end;

{ TDataModule }

constructor TDataModule.Create(AOwner: TComponent);
begin
  Adopt(AOwner, NewWidget('component'));
  Application.Announce(Self);
  Load;
  Application.Guard(OnCreate, Self);
end;

destructor TDataModule.Destroy;
begin
  Application.Guard(OnDestroy, Self);
  inherited Destroy;
end;

end.
