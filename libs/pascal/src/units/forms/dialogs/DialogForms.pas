unit DialogForms;

{ What the ready-made dialogs are built from: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TCommonDialog = class(TComponent)
    OnShow, OnClose: TNotifyEvent;
    { Shows the dialog, and tells whether the user agreed. }
    function Execute: boolean; virtual; abstract;
  end;

implementation

uses Buttons, Forms, Labels;

const
  DialogMargin = 10;
  AnswerWidth = 75;
  AnswerHeight = 25;

function NewDialog(name, caption: string; w, h: integer): TForm;
begin
  Result := TForm.CreateNew(nil);
  Result.Name := name;
  Result.Caption := caption;
  Result.BorderStyle := bsDialog;
  Result.ClientWidth := w;
  Result.ClientHeight := h;
end;

{ Controls are tabbed through in the order in which they are placed. }
function PlaceOn(form: TForm; kind: TControlClass; name: string; l, t, w, h: integer): TControl;
begin
  Result := kind.Create(form);
  Result.Name := name;
  Result.Parent := form;
  Result.SetBounds(l, t, w, h);
end;

function PlaceLabel(form: TForm; caption: string; l, t: integer): TLabel;
begin
  Result := TLabel(PlaceOn(form, TLabel, '', l, t, 0, 0));
  Result.Caption := caption;
end;

{ Puts OK and Cancel side by side, and returns OK. }
function PlaceAnswers(form: TForm; l, t: integer): TButton;
var
  cancel: TButton;
begin
  Result := TButton(PlaceOn(form, TButton, 'OK', l, t, AnswerWidth, AnswerHeight));
  Result.Caption := 'OK';
  Result.ModalResult := mrOk;
  Result.Default := True;
  cancel := TButton(PlaceOn(form, TButton, 'Cancel', l + AnswerWidth + DialogMargin, t, AnswerWidth, AnswerHeight));
  cancel.Caption := Say('Отмена', 'Cancel');
  cancel.ModalResult := mrCancel;
  cancel.Cancel := True;
end;

function Agrees(dialog: TCommonDialog; form: TForm): boolean;
begin
  if Assigned(dialog.OnShow) then
    dialog.OnShow(dialog);
  Result := form.ShowModal = mrOk;
  if Assigned(dialog.OnClose) then
    dialog.OnClose(dialog);
end;

end.
