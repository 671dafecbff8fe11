unit Dialogs;

{ Messages and questions: a part of Forms. }

interface

type
  TMsgDlgType = (mtWarning, mtError, mtInformation, mtConfirmation, mtCustom);
  TMsgDlgButtons = set of (mbYes, mbNo, mbOK, mbCancel);

const
  mbOKCancel = [mbOK, mbCancel];
  mbYesNo = [mbYes, mbNo];
  mbYesNoCancel = [mbYes, mbNo, mbCancel];

/// Shows a message, and waits for OK.
/// Показывает сообщение и ждёт нажатия OK.
procedure ShowMessage(text: string);

/// Shows a message with some buttons, and returns the answer, such as mrYes.
/// Показывает сообщение с кнопками и возвращает ответ, например mrYes.
function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;

/// Asks for a line of text, and tells whether OK was pressed.
/// Просит ввести строку и сообщает, нажата ли кнопка OK.
function InputQuery(caption, prompt: string; var value: string): boolean;

/// Asks for a line of text; Cancel returns the value that was given.
/// Просит ввести строку; при отмене возвращает value.
function InputBox(caption, prompt, value: string): string;

implementation

uses Buttons, Controls, Edits, Forms, Labels, Widgets;

procedure ShowMessage(text: string);
begin
  Ask(Application.Title, text, [mrOk]);
end;

function MessageDlg(text: string; kind: TMsgDlgType; buttons: TMsgDlgButtons; help: integer): integer;
const
  Titles: array[TMsgDlgType] of string = ('Warning', 'Error', 'Information', 'Confirm', '');
  AnswerOf: array[mbYes..mbCancel] of integer = (mrYes, mrNo, mrOk, mrCancel);
var
  answers: array of integer;
  button: mbYes..mbCancel;
begin
  if buttons = [] then
    buttons := [mbOK];
  for button in buttons do
  begin
    SetLength(answers, Length(answers) + 1);
    answers[High(answers)] := AnswerOf[button];
  end;
  Result := Ask(Titles[kind], text, answers);
end;

procedure AddAnswerButton(form: TForm; answer: integer);
const
  Captions: array[mrOk..mrCancel] of string = ('OK', 'Cancel');
  Lefts: array[mrOk..mrCancel] of integer = (70, 155);
var
  button: TButton;
begin
  button := TButton.Create(form);
  button.Parent := form;
  button.SetBounds(Lefts[answer], 64, 75, 25);
  button.ModalResult := answer;
  button.Default := answer = mrOk;
  button.Cancel := answer = mrCancel;
  button.Caption := Captions[answer];
  button.Name := Captions[answer];
end;

function InputQuery(caption, prompt: string; var value: string): boolean;
var
  form: TForm;
  question: TLabel;
  field: TEdit;
begin
  form := TForm.Create(nil);
  form.Caption := caption;
  form.SetBounds(0, 0, 300, 100);

  question := TLabel.Create(form);
  question.Parent := form;
  question.SetBounds(10, 10, 280, 13);
  question.Caption := prompt;

  field := TEdit.Create(form);
  field.Parent := form;
  field.SetBounds(10, 30, 280, 21);
  field.Text := value;

  AddAnswerButton(form, mrOk);
  AddAnswerButton(form, mrCancel);
  Result := form.ShowModal = mrOk;
  if Result then
    value := field.Text;
end;

function InputBox(caption, prompt, value: string): string;
begin
  InputQuery(caption, prompt, value);
  Result := value;
end;

end.
