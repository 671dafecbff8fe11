unit Dialogs;

{ Messages and questions: a part of Forms. }

interface

type
  TMsgDlgType = (mtWarning, mtError, mtInformation, mtConfirmation, mtCustom);
  TMsgDlgBtn = (mbYes, mbNo, mbOK, mbCancel, mbAbort, mbRetry, mbIgnore, mbAll, mbNoToAll, mbYesToAll, mbHelp);
  TMsgDlgButtons = set of TMsgDlgBtn;

const
  mbOKCancel = [mbOK, mbCancel];
  mbYesNo = [mbYes, mbNo];
  mbYesNoCancel = [mbYes, mbNo, mbCancel];
  mbAbortRetryIgnore = [mbAbort, mbRetry, mbIgnore];

/// Shows a message, and waits for OK.
/// Показывает сообщение и ждёт нажатия OK.
procedure ShowMessage(text: string);

/// ShowMessage; the place is ignored.
/// То же, что ShowMessage; место не учитывается.
procedure ShowMessagePos(text: string; x, y: integer);

/// Shows a message with some buttons, and returns the answer, such as mrYes.
/// Показывает сообщение с кнопками и возвращает ответ, например mrYes.
function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;

/// The same as MessageDlg: the box stands in the middle of the form wherever it is asked to.
/// То же, что MessageDlg: окно встаёт посередине формы, где бы его ни просили.
function MessageDlgPos(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help, x, y: integer): integer;

/// Asks for a line of text, and tells whether OK was pressed.
/// Просит ввести строку и сообщает, нажата ли кнопка OK.
function InputQuery(caption, prompt: string; var value: string): boolean;

/// Asks for a line of text; Cancel returns the value that was given.
/// Просит ввести строку; при отмене возвращает value.
function InputBox(caption, prompt, value: string): string;

implementation

uses Applications, Controls, DialogForms, Edits, Forms, Widgets;

procedure ShowMessage(text: string);
begin
  Ask(Application.Title, text, [mrOk]);
end;

procedure ShowMessagePos(text: string; x, y: integer);
begin
  ShowMessage(text);
end;

function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;
const
  Titles: array[TMsgDlgType] of string = ('Warning', 'Error', 'Information', 'Confirm', '');
  Icons: array[TMsgDlgType] of TMessageIcon = (miWarning, miError, miInformation, miQuestion, miNone);
  AnswerOf: array[mbYes..mbYesToAll] of integer =
    (mrYes, mrNo, mrOk, mrCancel, mrAbort, mrRetry, mrIgnore, mrAll, mrNoToAll, mrYesToAll);
var
  answers: array of integer;
  button: TMsgDlgBtn;
begin
  buttons := buttons - [mbHelp];
  if buttons = [] then
    buttons := [mbOK];
  for button in buttons do
  begin
    SetLength(answers, Length(answers) + 1);
    answers[High(answers)] := AnswerOf[button];
  end;
  Result := Ask(Titles[kind], text, answers, Icons[kind]);
end;

function MessageDlgPos(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help, x, y: integer): integer;
begin
  Result := MessageDlg(text, kind, buttons, help);
end;

function InputQuery(caption, prompt: string; var value: string): boolean;
const
  FieldWidth = 280;
var
  form: TForm;
  question: TLabel;
  field: TEdit;
  below: integer;
begin
  form := NewDialog('InputBox', caption, FieldWidth + 2 * DialogMargin, 0);
  question := PlaceLabel(form, '', DialogMargin, DialogMargin);
  question.WordWrap := True;
  question.Width := FieldWidth;
  question.Caption := prompt;
  below := question.Top + question.Height;
  field := TEdit(PlaceOn(form, TEdit, 'Text', DialogMargin, below + 7, FieldWidth, 21));
  field.Text := value;
  form.ClientHeight := PlaceAnswers(form, 70, below + 41).Top + AnswerHeight + DialogMargin + 1;
  Result := form.ShowModal = mrOk;
  if Result then
    value := field.Text;
  form.Free;
end;

function InputBox(caption, prompt, value: string): string;
begin
  InputQuery(caption, prompt, value);
  Result := value;
end;

end.
