unit Forms;

{ Delphi's forms, and the application that hands them their events. }

interface

uses Classes, Controls, PaintBoxes, Widgets;

const
  { The flags of MessageBox: its buttons, plus an icon, which is not shown }
  MB_OK = 0;
  MB_OKCANCEL = 1;
  MB_ABORTRETRYIGNORE = 2;
  MB_YESNOCANCEL = 3;
  MB_YESNO = 4;
  MB_RETRYCANCEL = 5;
  MB_ICONERROR = 16;
  MB_ICONSTOP = MB_ICONERROR;
  MB_ICONQUESTION = 32;
  MB_ICONWARNING = 48;
  MB_ICONEXCLAMATION = MB_ICONWARNING;
  MB_ICONINFORMATION = 64;
  MB_ICONASTERISK = MB_ICONINFORMATION;

  { Its answers }
  IDOK = mrOk;
  IDCANCEL = mrCancel;
  IDABORT = mrAbort;
  IDRETRY = mrRetry;
  IDIGNORE = mrIgnore;
  IDYES = mrYes;
  IDNO = mrNo;

type
  TCloseAction = (caNone, caHide, caFree, caMinimize);

  TForm = class(TPaintBox)
  private
    FVisible: boolean;
    procedure SetVisible(value: boolean);
    function GetOuterSide(which: TWidgetProperty): integer;
    procedure SetOuterSide(which: TWidgetProperty; value: integer);
    { The compiler overrides this with the statements that the form's file stands for. }
    procedure LoadForm; virtual;
  public
    KeyPreview, DoubleBuffered: boolean;
    ModalResult, Handle: integer;
    OnCreate, OnShow, OnActivate, OnDestroy, OnResize: TNotifyEvent;
    OnClose: procedure(Sender: TObject; var Action: TCloseAction) of object;
    OnCloseQuery: procedure(Sender: TObject; var CanClose: boolean) of object;
    constructor Create(AOwner: TComponent); override;
    procedure Show; override;
    procedure Hide; override;
    procedure Close;
    function ShowModal: integer;
    property Visible: boolean read FVisible write SetVisible;
    property Width: integer index wpWidth read GetOuterSide write SetOuterSide;
    property Height: integer index wpHeight read GetOuterSide write SetOuterSide;
  end;

  TFormClass = class of TForm;

  { Delphi puts it on a form to get the look of Windows XP, which every form here has. }
  TXPManifest = class(TComponent);

  TApplication = class(TComponent)
    MainForm: TForm;
    Title, ExeName: string;
    Terminated, MainFormOnTaskbar: boolean;
    Handle: integer;
    procedure Initialize;
    procedure CreateForm(kind: TFormClass; var form: TForm);
    procedure Run;
    procedure ProcessMessages;
    procedure Terminate;
    function MessageBox(text, caption: string; flags: integer = MB_OK): integer;
  end;

var
  Application: TApplication;

/// Shows a message with the buttons that the flags name, and returns the answer.
/// Показывает сообщение с кнопками, заданными во flags, и возвращает ответ.
function MessageBox(window: integer; text, caption: string; flags: integer): integer;

/// Accepted; it makes no sound.
/// Ничего не делает: звука нет.
procedure Beep;

implementation

uses Dialogs, FormTimers;

const
  { What Windows' frame and title bar add to the client area }
  FrameSize: array[wpWidth..wpHeight] of integer = (8, 34);

var
  { The variable of the form that is being created. Its OnCreate may use it already. }
  NewForm: ^TForm;

function MessageBox(window: integer; text, caption: string; flags: integer): integer;
const
  ButtonFlags = 7;
begin
  case flags and ButtonFlags of
    MB_OKCANCEL: Result := Ask(caption, text, [IDOK, IDCANCEL]);
    MB_ABORTRETRYIGNORE: Result := Ask(caption, text, [IDABORT, IDRETRY, IDIGNORE]);
    MB_YESNOCANCEL: Result := Ask(caption, text, [IDYES, IDNO, IDCANCEL]);
    MB_YESNO: Result := Ask(caption, text, [IDYES, IDNO]);
    MB_RETRYCANCEL: Result := Ask(caption, text, [IDRETRY, IDCANCEL]);
  else
    Result := Ask(caption, text, [IDOK]);
  end;
end;

procedure Beep;
begin
end;

{ Events }

{ The form hears a key before the control does, if it asks to. }
procedure HandleKey(control: TControl; event: TEvent);
var
  listeners: array of TControl;
  listener, form: TControl;
begin
  form := control.Outermost;
  if (control <> form) and (form is TForm) and TForm(form).KeyPreview then
    listeners := [form, control]
  else
    listeners := [control];
  if event.Kind = ekKeyUp then
  begin
    for listener in listeners do
      if Assigned(listener.OnKeyUp) then
        listener.OnKeyUp(listener, event.Key, event.Shift);
    Exit;
  end;
  for listener in listeners do
    if (event.Key <> 0) and Assigned(listener.OnKeyDown) then
      listener.OnKeyDown(listener, event.Key, event.Shift);
  for listener in listeners do
    if (event.Character <> #0) and Assigned(listener.OnKeyPress) then
      listener.OnKeyPress(listener, event.Character);
  ApplyKey(event.Key, event.Character);
end;

procedure HandleMouse(control: TControl; const event: TEvent);
var
  button: TMouseButton;
begin
  if ssRight in event.Shift then
    button := mbRight
  else
    button := mbLeft;
  case event.Kind of
    ekMouseDown:
      if Assigned(control.OnMouseDown) then
        control.OnMouseDown(control, button, event.Shift, event.X, event.Y);
    ekMouseUp:
      if Assigned(control.OnMouseUp) then
        control.OnMouseUp(control, button, event.Shift - [ssLeft, ssRight], event.X, event.Y);
    ekMouseMove:
      if Assigned(control.OnMouseMove) then
        control.OnMouseMove(control, event.Shift, event.X, event.Y);
  end;
end;

procedure HandleTimer(timer: TTimer);
begin
  if Assigned(timer.OnTimer) then
    timer.OnTimer(timer);
end;

{ The empty form under an early message box has no control. }
function ControlOf(widget: TWidget): TControl;
begin
  if widget <= Length(WidgetOwners) then
    Result := TControl(WidgetOwners[widget - 1])
  else
    Result := nil;
end;

procedure Dispatch(const event: TEvent);
var
  control: TControl;
begin
  if event.Kind = ekTimer then
  begin
    HandleTimer(TTimer(TimerOwners[event.Target]));
    Exit;
  end;
  control := ControlOf(event.Target);
  if control <> nil then
    case event.Kind of
      ekKeyDown, ekKeyUp: HandleKey(control, event);
      ekMouseDown, ekMouseUp, ekMouseMove: HandleMouse(control, event);
      ekClick: control.Click;
      ekChange: control.Edited;
    end;
end;

{ Tells whether there was an event. As in Delphi, an exception in a handler shows its message,
  and the program goes on. }
function HandleEvent(waits: boolean): boolean;
var
  event: TEvent;
begin
  event := TakeEvent(waits);
  Result := event.Kind <> ekNone;
  if Result then
    try
      Dispatch(event);
    except
      on EAbort do ;
      on error: Exception do
      begin
        NoteFailure;
        ShowMessage(error.Message);
      end;
    end;
end;

{ TForm }

constructor TForm.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkForm, 320, 240);
  if NewForm <> nil then
  begin
    NewForm^ := Self;
    NewForm := nil;
  end;
  LoadForm;
  Fire(OnCreate);
end;

procedure TForm.LoadForm;
begin
end;

procedure TForm.SetVisible(value: boolean);
begin
  if value then
    Show
  else
    Hide;
end;

function TForm.GetOuterSide(which: TWidgetProperty): integer;
begin
  Result := GetInteger(which) + FrameSize[which];
end;

procedure TForm.SetOuterSide(which: TWidgetProperty; value: integer);
begin
  SetInteger(which, value - FrameSize[which]);
end;

procedure TForm.Show;
var
  i: integer;
begin
  FVisible := True;
  Fire(OnShow);
  SetFormOpen(FWidget, True);
  Fire(OnActivate);
  Repaint;
  Charge(ComponentCount, 1);
  for i := 0 to ComponentCount - 1 do
    if Components[i] is TPaintBox then
      TPaintBox(Components[i]).Repaint;
end;

procedure TForm.Hide;
begin
  FVisible := False;
  SetFormOpen(FWidget, False);
end;

procedure TForm.Close;
var
  allowed: boolean;
  action: TCloseAction;
begin
  allowed := True;
  action := caHide;
  if Assigned(OnCloseQuery) then
    OnCloseQuery(Self, allowed);
  if allowed and Assigned(OnClose) then
    OnClose(Self, action);
  if not allowed or (action = caNone) then
    Exit;
  if ModalResult = mrNone then
    ModalResult := mrCancel;
  if Self = Application.MainForm then
    Application.Terminate
  else
    Hide;
end;

function TForm.ShowModal: integer;
begin
  ModalResult := mrNone;
  Show;
  while (ModalResult = mrNone) and not Application.Terminated do
    HandleEvent(True);
  Hide;
  Result := ModalResult;
end;

{ TApplication }

procedure TApplication.Initialize;
begin
end;

procedure TApplication.CreateForm(kind: TFormClass; var form: TForm);
begin
  NewForm := @form;
  kind.Create(Self);
  if MainForm = nil then
    MainForm := form;
end;

procedure TApplication.Run;
begin
  if MainForm = nil then
    Exit;
  MainForm.Show;
  while not Terminated do
    HandleEvent(True);
  MainForm.Fire(MainForm.OnDestroy);
end;

procedure TApplication.ProcessMessages;
begin
  while not Terminated do
    if not HandleEvent(False) then
      Exit;
end;

procedure TApplication.Terminate;
begin
  Terminated := True;
end;

function TApplication.MessageBox(text, caption: string; flags: integer): integer;
begin
  Result := Forms.MessageBox(Handle, text, caption, flags);
end;

initialization
  Application := TApplication.Create(nil);
  Application.ExeName := ParamStr(0);
  Application.Title := 'Project1';
end.
