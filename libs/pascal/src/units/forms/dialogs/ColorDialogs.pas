unit ColorDialogs;

{ The dialog that chooses a colour: a part of Forms. }

interface

uses Classes, DialogForms, Graphics, ScrollBars, Shapes;

type
  TColorDialog = class(TCommonDialog)
  private
    FSample: TShape;
    { Red, green and blue }
    FParts: array[0..2] of TScrollBar;
    procedure ShowColor(value: TColor);
    procedure SwatchPressed(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure PartMoved(Sender: TObject);
  public
    Color: TColor;
    function Execute: boolean; override;
  end;

implementation

const
  SwatchColumns = 8;
  SwatchWidth = 25;
  SwatchHeight = 20;
  { A column for each hue, from pale to dark }
  Swatches: array[0..47] of TColor = (
    $C0C0FF, $C0E0FF, $C0FFFF, $C0FFC0, $FFFFC0, $FFC0C0, $FFC0FF, $FFFFFF,
    $8080FF, $80C0FF, $80FFFF, $80FF80, $FFFF80, $FF8080, $FF80FF, $E0E0E0,
    $0000FF, $0080FF, $00FFFF, $00FF00, $FFFF00, $FF0000, $FF00FF, $C0C0C0,
    $0000C0, $0060C0, $00C0C0, $00C000, $C0C000, $C00000, $C000C0, $808080,
    $000080, $004080, $008080, $008000, $808000, $800000, $800080, $404040,
    $000040, $002040, $004040, $004000, $404000, $400000, $400040, $000000);

procedure TColorDialog.ShowColor(value: TColor);
begin
  FParts[0].Position := GetRValue(value);
  FParts[1].Position := GetGValue(value);
  FParts[2].Position := GetBValue(value);
  PartMoved(nil);
end;

procedure TColorDialog.SwatchPressed(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  ShowColor(TShape(Sender).Brush.Color);
  if ssDouble in Shift then
    GetParentForm(FSample).ModalResult := mrOk;
end;

procedure TColorDialog.PartMoved(Sender: TObject);
begin
  FSample.Brush.Color := RGB(FParts[0].Position, FParts[1].Position, FParts[2].Position);
end;

function TColorDialog.Execute: boolean;
const
  PartNames: array[0..2] of string = ('Red', 'Green', 'Blue');
  RussianNames: array[0..2] of string = ('Красный', 'Зелёный', 'Синий');
  PartsTop = 140;
  PartHeight = 22;
var
  form: TForm;
  swatch: TShape;
  i: integer;
begin
  form := NewDialog('ColorDialog', Say('Цвет', 'Colour'), 290, 250);
  Charge(Length(Swatches) + Length(FParts), 1);
  for i := 0 to High(Swatches) do
  begin
    swatch := TShape(PlaceOn(form, TShape, '', DialogMargin + i mod SwatchColumns * SwatchWidth,
      DialogMargin + i div SwatchColumns * SwatchHeight, SwatchWidth - 3, SwatchHeight - 3));
    swatch.Brush.Color := Swatches[i];
    swatch.OnMouseDown := SwatchPressed;
  end;
  FSample := TShape(PlaceOn(form, TShape, '', 218, DialogMargin, 62, 117));
  for i := 0 to High(FParts) do
  begin
    PlaceLabel(form, Say(RussianNames[i], PartNames[i]), DialogMargin, PartsTop + i * PartHeight + 2);
    FParts[i] := TScrollBar(PlaceOn(form, TScrollBar, PartNames[i], 70, PartsTop + i * PartHeight, 210, 17));
    FParts[i].Max := High(byte);
    FParts[i].LargeChange := 16;
  end;
  ShowColor(ColorToRGB(Color));
  for i := 0 to High(FParts) do
    FParts[i].OnChange := PartMoved;
  PlaceAnswers(form, 120, 215);
  Result := Agrees(Self, form);
  if Result then
    Color := FSample.Brush.Color;
  form.Free;
end;

end.
