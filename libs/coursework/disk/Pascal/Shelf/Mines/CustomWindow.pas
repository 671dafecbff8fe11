{ Окно, в котором задают своё поле. The window that asks for a field of one's own. }
unit CustomWindow;

interface

uses
  SysUtils, Classes, Controls, Forms, StdCtrls, MineField;

type
  TCustomFieldForm = class(TForm)
    ColumnsLabel: TLabel;
    RowsLabel: TLabel;
    MinesLabel: TLabel;
    ColumnsEdit: TEdit;
    RowsEdit: TEdit;
    MinesEdit: TEdit;
    OkButton: TButton;
    CancelButton: TButton;
  public
    function Ask(var size: TFieldSize): boolean;
  end;

var
  CustomFieldForm: TCustomFieldForm;

implementation

{$R *.dfm}

{ Вместо не числа остаётся прежнее значение. What is not a number leaves the former value. }
function TCustomFieldForm.Ask(var size: TFieldSize): boolean;
begin
  ColumnsEdit.Text := IntToStr(size.columns);
  RowsEdit.Text := IntToStr(size.rows);
  MinesEdit.Text := IntToStr(size.mines);
  ActiveControl := ColumnsEdit;
  Result := ShowModal = mrOk;
  if Result then
    size := AllowedSize(StrToIntDef(ColumnsEdit.Text, size.columns), StrToIntDef(RowsEdit.Text, size.rows),
      StrToIntDef(MinesEdit.Text, size.mines));
end;

end.
