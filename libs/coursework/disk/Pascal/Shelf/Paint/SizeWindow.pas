{ Окно, в котором задают размер рисунка. The window that asks for the picture's size. }
unit SizeWindow;

interface

uses
  SysUtils, Classes, Controls, Forms, Dialogs, StdCtrls;

type
  TSizeForm = class(TForm)
    WidthLabel: TLabel;
    HeightLabel: TLabel;
    WidthEdit: TEdit;
    HeightEdit: TEdit;
    OkButton: TButton;
    CancelButton: TButton;
    procedure OkButtonClick(Sender: TObject);
  public
    function Ask(var across, down: integer): boolean;
  end;

var
  SizeForm: TSizeForm;

implementation

uses
  Drawings;

{$R *.dfm}

function HasSide(edit: TEdit): boolean;
var
  side: integer;
begin
  Result := TryStrToInt(edit.Text, side) and (side >= 1) and (side <= MaxSide);
  if Result then
    Exit;
  ShowMessage(Format('Нужно целое число от 1 до %d.', [MaxSide]));
  edit.SetFocus;
  edit.SelectAll;
end;

procedure TSizeForm.OkButtonClick(Sender: TObject);
begin
  if HasSide(WidthEdit) and HasSide(HeightEdit) then
    ModalResult := mrOk;
end;

function TSizeForm.Ask(var across, down: integer): boolean;
begin
  WidthEdit.Text := IntToStr(across);
  HeightEdit.Text := IntToStr(down);
  ActiveControl := WidthEdit;
  Result := ShowModal = mrOk;
  if not Result then
    Exit;
  across := StrToInt(WidthEdit.Text);
  down := StrToInt(HeightEdit.Text);
end;

end.
