import { phrase, placedPhrase } from 'pc2005/base';
import { Widgets } from '../runtime/widgets.ts';
import { type Vm, WAIT } from '../vm/vm.ts';
import { type LibraryUnit, type NativeRoutine, constants, internal, pascal, routine } from './definition.ts';
import { colorRoutines } from './graph-constants.ts';
import { controlDeclarations, controlNatives } from './vcl-controls.ts';
import { graphicsDeclarations, graphicsNatives } from './vcl-graphics.ts';

/** By the number that Windows gives each answer. */
const ANSWERS = [
  undefined,
  phrase('OK', 'OK'),
  phrase('Отмена', 'Cancel'),
  phrase('Прервать', 'Abort'),
  phrase('Повтор', 'Retry'),
  phrase('Пропустить', 'Ignore'),
  phrase('Да', 'Yes'),
  phrase('Нет', 'No'),
];

function takeEvent(vm: Vm, waits: boolean, ...addresses: number[]): unknown {
  const event = vm.use(Widgets).nextEvent();
  event?.forEach((value, index) => vm.memory.set(addresses[index], value));
  return event ? true : waits && WAIT;
}

function openBox(vm: Vm, title: string, text: string, answers: string): void {
  vm.use(Widgets).front.openMessage({
    title,
    text,
    buttons: [...answers].map((answer) => vm.machine.say(ANSWERS[Number(answer)]!)),
  });
}

const natives = (): NativeRoutine[] => [
  internal('function TakeEvent(waits: boolean; var kind, h, a, b, modifiers: integer): boolean', takeEvent),
  internal('procedure ApplyKey(key: integer; c: char)', (vm, key, character) =>
    vm.use(Widgets).applyKey(key, character),
  ),
  internal('procedure SetOpen(h: integer; open: boolean)', (vm, number, open) =>
    vm.use(Widgets).setOpen(number, open),
  ),
  internal('procedure OpenBox(title, text, answers: string)', openBox),
  internal('function AwaitAnswer: integer', (vm) => vm.use(Widgets).awaitAnswer()),
  internal('procedure NoteFailure', (vm) => void vm.machine.notes.push(placedPhrase(vm.raised))),
  routine('procedure Beep', 'Accepted; it makes no sound.', () => undefined),
];

export const formsSource = (): LibraryUnit => pascal`unit Forms;
interface
uses Classes;
type TColor = integer;
${[colorRoutines().map((known) => ({ ...known, heading: known.heading.replace(/\bColor\b/, 'TColor') })), graphicsNatives(), controlNatives(), natives()]}
${[graphicsDeclarations(), controlDeclarations()]}
${constants({ mrNone: 0, mrOk: 1, mrCancel: 2, mrAbort: 3, mrRetry: 4, mrIgnore: 5, mrYes: 6, mrNo: 7, IDOK: 1, IDCANCEL: 2, IDYES: 6, IDNO: 7, MB_OK: 0, MB_OKCANCEL: 1, MB_YESNOCANCEL: 3, MB_YESNO: 4, MB_ICONERROR: 16, MB_ICONSTOP: 16, MB_ICONQUESTION: 32, MB_ICONWARNING: 48, MB_ICONEXCLAMATION: 48, MB_ICONINFORMATION: 64, MB_ICONASTERISK: 64 })}
type
  TCloseAction = (caNone, caHide, caFree, caMinimize);
  TMsgDlgType = (mtWarning, mtError, mtInformation, mtConfirmation, mtCustom);
  TMsgDlgButtons = set of (mbYes, mbNo, mbOK, mbCancel);
  TForm = class(TPaintBox)
  private
    open: boolean;
    procedure SetShown(value: boolean); begin if value then Show else Hide end;
    procedure SetOuter(i, value: integer); begin Setinteger(i, value - 8 - 26 * (i - 2)) end;
    function GetOuter(i: integer): integer; begin Result := Getinteger(i) + 8 + 26 * (i - 2) end;
  protected
    procedure LoadForm; virtual; begin end;
  public
    KeyPreview, DoubleBuffered: boolean;
    ModalResult, Handle: integer;
    OnCreate, OnShow, OnActivate, OnDestroy, OnResize: TNotifyEvent;
    OnClose: procedure(Sender: TObject; var Action: TCloseAction) of object;
    OnCloseQuery: procedure(Sender: TObject; var CanClose: boolean) of object;
    constructor Create(AOwner: TComponent); override;
    procedure Show; override;
    begin
      open := True;
      Fire(OnShow);
      SetOpen(h, True);
      Fire(OnActivate);
      Repaint;
      for var i := 0 to ComponentCount - 1 do if Components[i] is TPaintBox then TPaintBox(Components[i]).Repaint
    end;
    procedure Hide; override; begin open := False; SetOpen(h, False) end;
    procedure Close;
    function ShowModal: integer;
    property Visible: boolean read open write SetShown;
    property Width: integer index 2 read GetOuter write SetOuter;
    property Height: integer index 3 read GetOuter write SetOuter;
  end;
  TFormClass = class of TForm;
  TApplication = class(TComponent)
    MainForm: TForm;
    Title, ExeName: string;
    Terminated, MainFormOnTaskbar: boolean;
    Handle: integer;
    procedure Initialize; begin end;
    procedure CreateForm(kind: TFormClass; var form: TForm);
    procedure Run;
    procedure ProcessMessages;
    procedure Terminate; begin Terminated := True end;
    function MessageBox(text, caption: string; flags: integer = 0): integer;
  end;
var Application: TApplication;
const mbOKCancel = [mbOK, mbCancel]; mbYesNo = [mbYes, mbNo]; mbYesNoCancel = [mbYes, mbNo, mbCancel];
procedure ShowMessage(text: string);
function MessageBox(window: integer; text, caption: string; flags: integer): integer;
function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;
function InputQuery(caption, prompt: string; var value: string): boolean;
function InputBox(caption, prompt, value: string): string;
implementation
var Creating: ^TForm;

function Ask(title, text, answers: string): integer;
begin OpenBox(title, text, answers); Result := StrToInt(answers[AwaitAnswer + 1]) end;
procedure ShowMessage(text: string); begin Ask(Application.Title, text, '1') end;
function MessageBox(window: integer; text, caption: string; flags: integer): integer;
const Answers: array[0..7] of string = ('1', '12', '345', '672', '67', '42', '1', '1');
begin Result := Ask(caption, text, Answers[flags and 7]) end;
function TApplication.MessageBox(text, caption: string; flags: integer): integer; begin Result := Forms.MessageBox(0, text, caption, flags) end;
function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;
const Titles: array[TMsgDlgType] of string = ('Warning', 'Error', 'Information', 'Confirm', '');
begin
  var answers := '';
  foreach var button in buttons do answers += '6712'[Ord(button) + 1];
  Result := Ask(Titles[kind], text, answers + Copy('1', 1, Ord(answers = '')))
end;

function FormOf(control: TControl): TForm;
begin
  while control.Parent <> nil do control := control.Parent;
  if control is TForm then Result := TForm(control) else Result := nil
end;
procedure TButton.Click; begin if (ModalResult <> 0) and (FormOf(Self) <> nil) then FormOf(Self).ModalResult := ModalResult; inherited end;

procedure HandleKey(control: TControl; down: boolean; key: word; c: char; shift: TShiftState);
var listeners: array of TControl;
begin
  listeners := [control];
  if (control <> FormOf(control)) and FormOf(control).KeyPreview then listeners := [FormOf(control), control];
  foreach var listener in listeners do
    if down and (key <> 0) and Assigned(listener.OnKeyDown) then listener.OnKeyDown(listener, key, shift)
    else if not down and Assigned(listener.OnKeyUp) then listener.OnKeyUp(listener, key, shift);
  if not down then Exit;
  foreach var listener in listeners do if (c <> #0) and Assigned(listener.OnKeyPress) then listener.OnKeyPress(listener, c);
  ApplyKey(key, c)
end;

procedure Dispatch(kind, h, a, b, modifiers: integer);
var shift: TShiftState;
begin
  if kind = 7 then begin if Assigned(TTimer(Timers[h]).OnTimer) then TTimer(Timers[h]).OnTimer(Timers[h]); Exit end;
  if (h > High(Known)) or (Known[h] = nil) then Exit;
  for var state := ssShift to ssRight do if Odd(modifiers shr Ord(state)) then Include(shift, state);
  var control := TControl(Known[h]);
  var button := TMouseButton(Ord(ssRight in shift));
  case kind of
    0, 1: HandleKey(control, kind = 0, a, Chr(b), shift);
    2: if Assigned(control.OnMouseDown) then control.OnMouseDown(control, button, shift, a, b);
    3: if Assigned(control.OnMouseUp) then control.OnMouseUp(control, button, shift - [ssLeft, ssRight], a, b);
    4: if Assigned(control.OnMouseMove) then control.OnMouseMove(control, shift, a, b);
    5: control.Click;
    6: control.Edited
  end
end;

{ As in Delphi, an exception in a handler shows its message, and the program goes on. }
function HandleEvent(waits: boolean): boolean;
var kind, h, a, b, modifiers: integer;
begin
  Result := TakeEvent(waits, kind, h, a, b, modifiers);
  if Result then
    try
      Dispatch(kind, h, a, b, modifiers)
    except
      on EAbort do ;
      on e: Exception do begin NoteFailure; ShowMessage(e.Message) end
    end
end;

constructor TForm.Create(AOwner: TComponent);
begin
  Setup(AOwner, 'form', 320, 240);
  if Creating <> nil then begin Creating^ := Self; Creating := nil end;
  LoadForm;
  Fire(OnCreate)
end;

procedure TForm.Close;
begin
  var (allowed, action) := (True, caHide);
  if Assigned(OnCloseQuery) then OnCloseQuery(Self, allowed);
  if allowed and Assigned(OnClose) then OnClose(Self, action);
  if not allowed or (action = caNone) then Exit;
  if ModalResult = mrNone then ModalResult := mrCancel;
  if Self = Application.MainForm then Application.Terminate else Hide
end;

function TForm.ShowModal: integer;
begin
  ModalResult := mrNone;
  Show;
  while (ModalResult = mrNone) and not Application.Terminated do HandleEvent(True);
  Hide;
  Result := ModalResult
end;

function InputQuery(caption, prompt: string; var value: string): boolean;
begin
  var form := TForm.Create(nil);
  form.Caption := caption; form.SetBounds(0, 0, 300, 100);
  var question := TLabel.Create(form); question.Parent := form; question.SetBounds(10, 10, 280, 13); question.Caption := prompt;
  var field := TEdit.Create(form); field.Parent := form; field.SetBounds(10, 30, 280, 21); field.Text := value;
  for var answer := mrOk to mrCancel do
    with TButton.Create(form) do
    begin
      Parent := form; SetBounds(answer * 85 - 15, 64, 75, 25); ModalResult := answer;
      Default := answer = mrOk; Cancel := not Default; Caption := Copy('OK    Cancel', answer * 6 - 5, 6).Trim; Name := Caption
    end;
  Result := form.ShowModal = mrOk;
  if Result then value := field.Text
end;
function InputBox(caption, prompt, value: string): string; begin InputQuery(caption, prompt, value); Result := value end;

procedure TApplication.CreateForm(kind: TFormClass; var form: TForm);
begin
  Creating := @form;
  kind.Create(Self);
  if MainForm = nil then MainForm := form
end;
procedure TApplication.ProcessMessages; begin while not Terminated and HandleEvent(False) do end;
procedure TApplication.Run;
begin
  if MainForm = nil then Exit;
  MainForm.Show;
  while not Terminated do HandleEvent(True);
  MainForm.Fire(MainForm.OnDestroy)
end;

begin
  Application := TApplication.Create(nil);
  Application.ExeName := ParamStr(0);
  Application.Title := 'Project1'
end.`;
