unit Applications;

{ The application, which hands the forms their events; the screen and the mouse: a part of Forms. }

interface

uses Classes, Controls, Forms, Widgets;

type
  TComponentClass = class of TComponent;
  TIdleEvent = procedure(Sender: TObject; var Done: boolean) of object;
  TExceptionEvent = procedure(Sender: TObject; E: Exception) of object;

  TApplication = class(TComponent)
  private
    { The variable of the form that is being created. Its OnCreate may use it already. }
    FNewForm: ^TComponent;
    FReleased: TList;
    { How many handlers are running, one inside another }
    FDepth: integer;
    procedure Announce(form: TComponent);
    procedure Guard(handler: TNotifyEvent; sender: TObject);
    procedure Report(error: Exception);
    function TakesEvent(waits: boolean): boolean;
    procedure FreeReleased;
    procedure UpdateActionsFor(Sender: TObject);
  public
    MainForm: TForm;
    Title, ExeName, HelpFile, Hint: string;
    Terminated, ShowMainForm, MainFormOnTaskbar, ShowHint: boolean;
    Handle, HintPause, HintHidePause, HintColor: integer;
    OnIdle: TIdleEvent;
    OnException: TExceptionEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Initialize;
    procedure CreateForm(kind: TComponentClass; var reference);
    procedure Run;
    { Handles one event, and waits for it if there is none. }
    procedure HandleMessage;
    procedure ProcessMessages;
    procedure Terminate;
    procedure ShowException(error: Exception);
    function MessageBox(text, caption: string; flags: integer = 0): integer;
  end;

  { It has one size on every computer, so that a run is the same on all. }
  TScreen = class
  private
    FForms: TList;
    FLastChild: TForm;
    function GetFormCount: integer;
    function GetForm(i: integer): TForm;
    function GetActiveForm: TForm;
    function GetActiveControl: TControl;
  public
    Width, Height, WorkAreaWidth, WorkAreaHeight, DesktopWidth, DesktopHeight, PixelsPerInch: integer;
    WorkAreaLeft, WorkAreaTop, MonitorCount: integer;
    WorkAreaRect, DesktopRect: TRect;
    Cursor: TCursor;
    Fonts: TStrings;
    constructor Create;
    property FormCount: integer read GetFormCount;
    property Forms[i: integer]: TForm read GetForm;
    property ActiveForm: TForm read GetActiveForm;
    property ActiveControl: TControl read GetActiveControl;
  end;

  TMouse = class
  private
    function GetCursorPos: TPoint;
  public
    property CursorPos: TPoint read GetCursorPos;
  end;

var
  Application: TApplication;
  Screen: TScreen;
  Mouse: TMouse;

implementation

uses Actions, Canvases, FormTimers, WinApi;

const
  ScreenWidth = 1024;
  ScreenHeight = 768;
  TaskbarHeight = 30;

function ActiveWindow: TWidget; external;
function PointerPlace: TPoint; external;

{ A menu's shortcut comes first. Then the form hears a key before the control does, if it asks to. }
procedure HandleKey(control: TControl; event: TEvent);
var
  form: TForm;
  isPreviewed: boolean;
begin
  form := GetParentForm(control);
  isPreviewed := (form <> nil) and (form <> control) and form.KeyPreview;
  if event.Kind = ekKeyUp then
  begin
    if isPreviewed then
      form.KeyUp(event.Key, event.Shift);
    control.KeyUp(event.Key, event.Shift);
    Exit;
  end;
  if (PopupMenuOf(control) <> nil) and PopupMenuOf(control).TakesKey(event.Key, event.Shift) then
    Exit;
  if (form <> nil) and (form.Menu <> nil) and form.Menu.TakesKey(event.Key, event.Shift) then
    Exit;
  if isPreviewed and (event.Key <> 0) then
    form.KeyDown(event.Key, event.Shift);
  if event.Key <> 0 then
    control.KeyDown(event.Key, event.Shift);
  if isPreviewed and (event.Character <> #0) then
    form.KeyPress(event.Character);
  if event.Character <> #0 then
    control.KeyPress(event.Character);
  ApplyKey(event.Key, event.Character);
end;

procedure Dispatch(const event: TEvent);
var
  target: TWidgetComponent;
begin
  if event.Kind = ekTimer then
  begin
    TTimer(TimerOwners[event.Target]).Tick;
    Exit;
  end;
  target := OwnerOf(event.Target);
  if target = nil then
    Exit;
  if event.Kind in [ekKeyDown, ekKeyUp] then
    HandleKey(TControl(target), event)
  else
    target.HandleEvent(event);
end;

{ TApplication }

constructor TApplication.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FReleased := TList.Create;
  ExeName := ParamStr(0);
  Title := 'Project1';
  ShowMainForm := True;
  ShowHint := True;
end;

procedure TApplication.Initialize;
begin
end;

procedure TApplication.CreateForm(kind: TComponentClass; var reference);
var
  made: TComponent;
begin
  FNewForm := @reference;
  made := kind.Create(Self);
  TComponent(reference) := made;
  FNewForm := nil;
  if (MainForm = nil) and (made is TForm) then
    MainForm := TForm(made);
end;

procedure TApplication.Announce(form: TComponent);
begin
  if FNewForm <> nil then
    FNewForm^ := form;
  FNewForm := nil;
end;

{ As in Delphi, an exception in a handler shows its message, and the program goes on. }
procedure TApplication.Guard(handler: TNotifyEvent; sender: TObject);
begin
  if Assigned(handler) then
    try
      handler(sender);
    except
      on error: Exception do Report(error);
    end;
end;

procedure TApplication.Report(error: Exception);
begin
  if error is EAbort then
    Exit;
  if Assigned(OnException) then
    OnException(Self, error)
  else
    ShowException(error);
end;

{ The box has the error's file and line in its title. }
procedure TApplication.ShowException(error: Exception);
begin
  Ask(NoteFailure(Title), error.Message, [mrOk]);
end;

{ Tells whether there was an event. }
function TApplication.TakesEvent(waits: boolean): boolean;
var
  event: TEvent;
begin
  if FDepth = 0 then
    FreeReleased;
  ShowScanLines;
  event := TakeEvent(waits);
  Result := event.Kind <> ekNone;
  if not Result then
    Exit;
  Inc(FDepth);
  try
    Dispatch(event);
    UpdateActions;
  except
    on error: Exception do Report(error);
  end;
  Dec(FDepth);
end;

procedure TApplication.FreeReleased;
var
  form: TForm;
begin
  while FReleased.Count > 0 do
  begin
    Charge(1, 1);
    form := TForm(FReleased[0]);
    FReleased.Delete(0);
    form.Free;
  end;
end;

procedure TApplication.UpdateActionsFor(Sender: TObject);
begin
  UpdateActions;
end;

procedure TApplication.HandleMessage;
var
  done: boolean;
begin
  done := True;
  if Assigned(OnIdle) then
  begin
    if TakesEvent(False) then
      Exit;
    OnIdle(Self, done);
  end;
  if done and not Terminated then
    TakesEvent(True);
end;

procedure TApplication.ProcessMessages;
begin
  while not Terminated do
    if not TakesEvent(False) then
      Exit;
end;

{ The forms stay as they are to the end, so that a finished run still has its picture. }
procedure TApplication.Run;
var
  i: integer;
begin
  if MainForm = nil then
    Exit;
  if ShowMainForm and not Terminated then
    MainForm.Show;
  Guard(UpdateActionsFor, Self);
  while not Terminated do
    HandleMessage;
  for i := Screen.FormCount - 1 downto 0 do
    if i < Screen.FormCount then
      Guard(Screen.Forms[i].OnDestroy, Screen.Forms[i]);
  Screen.FForms.Clear;
end;

procedure TApplication.Terminate;
begin
  Terminated := True;
end;

function TApplication.MessageBox(text, caption: string; flags: integer): integer;
begin
  Result := AskWithFlags(text, caption, flags);
end;

{ TScreen }

constructor TScreen.Create;
begin
  FForms := TList.Create;
  Width := ScreenWidth;
  Height := ScreenHeight;
  DesktopWidth := Width;
  DesktopHeight := Height;
  WorkAreaWidth := Width;
  WorkAreaHeight := Height - TaskbarHeight;
  WorkAreaRect := Rect(0, 0, WorkAreaWidth, WorkAreaHeight);
  DesktopRect := Rect(0, 0, Width, Height);
  MonitorCount := 1;
  PixelsPerInch := 96;
  Fonts := TStringList.Create;
  Fonts.Add('Arial');
  Fonts.Add('Courier New');
  Fonts.Add('MS Sans Serif');
end;

function TScreen.GetFormCount: integer;
begin
  Result := FForms.Count;
end;

function TScreen.GetForm(i: integer): TForm;
begin
  Result := TForm(FForms[i]);
end;

function TScreen.GetActiveForm: TForm;
begin
  Result := TForm(OwnerOf(ActiveWindow));
end;

function TScreen.GetActiveControl: TControl;
begin
  if ActiveForm = nil then
    Result := nil
  else
    Result := ActiveForm.ActiveControl;
end;

{ TMouse }

function TMouse.GetCursorPos: TPoint;
begin
  Result := PointerPlace;
end;

initialization
  Screen := TScreen.Create;
  Mouse := TMouse.Create;
  Application := TApplication.Create(nil);
end.
