{ Калькулятор на форме. A calculator on a form. }
unit Calculator;

interface

uses SysUtils, Classes, Forms, StdCtrls;

type
  TCalculatorForm = class(TForm)
    First, Second: TEdit;
    Rounded: TCheckBox;
    History: TMemo;
    procedure OperationClick(Sender: TObject);
  end;

var
  CalculatorForm: TCalculatorForm;
  Answer: Real;

implementation

{$R *.dfm}

procedure TCalculatorForm.OperationClick(Sender: TObject);
var
  a, b: Real;
  sign: Char;
begin
  a := StrToFloat(First.Text);
  b := StrToFloat(Second.Text);
  sign := (Sender as TButton).Caption[1];
  case sign of
    '+': Answer := a + b;
    '-': Answer := a - b;
    '*': Answer := a * b;
    '/': Answer := a / b;
  end;
  if Rounded.Checked then
    Answer := Round(Answer);
  History.Lines.Add(Format('%g %s %g = %g', [a, sign, b, Answer]));
end;

end.
