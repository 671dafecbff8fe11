{ Рисование мышью. Painting with the mouse. }
unit Paint;

interface

uses Classes, Graphics, Controls, Forms, StdCtrls, ExtCtrls;

type
  TPaintForm = class(TForm)
    Sheet: TPaintBox;
    Red: TRadioButton;
    procedure SheetPaint(Sender: TObject);
    procedure SheetMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure SheetMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
  end;

var
  PaintForm: TPaintForm;
  Strokes: Integer;

implementation

{$R *.dfm}

procedure TPaintForm.SheetPaint(Sender: TObject);
begin
  Sheet.Canvas.Brush.Color := clWhite;
  Sheet.Canvas.FillRect(Sheet.ClientRect);
  Strokes := 0;
end;

procedure TPaintForm.SheetMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  Sheet.Canvas.Pen.Width := 4;
  if Red.Checked then
    Sheet.Canvas.Pen.Color := clRed
  else
    Sheet.Canvas.Pen.Color := clBlue;
  Sheet.Canvas.MoveTo(X, Y);
  Sheet.Canvas.LineTo(X, Y);
  Inc(Strokes);
end;

procedure TPaintForm.SheetMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
begin
  if ssLeft in Shift then
    Sheet.Canvas.LineTo(X, Y);
end;

end.
