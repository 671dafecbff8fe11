unit FontDialogs;

{ The dialog that chooses a font: a part of Forms. }

interface

uses Classes, CheckBoxes, ComboBoxes, DialogForms, Graphics, Labels;

type
  TFontDialog = class(TCommonDialog)
  private
    FFont: TFont;
    FFace, FSize: TComboBox;
    FStyles: array[fsBold..fsUnderline] of TCheckBox;
    FSample: TLabel;
    procedure SetFont(value: TFont);
    procedure ShowSample(Sender: TObject);
    procedure ChooseColor(Sender: TObject);
  public
    constructor Create(AOwner: TComponent); override;
    function Execute: boolean; override;
    property Font: TFont read FFont write SetFont;
  end;

implementation

uses Applications, ColorDialogs, SysUtils;

constructor TFontDialog.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FFont := TFont.Create;
end;

procedure TFontDialog.SetFont(value: TFont);
begin
  FFont.Assign(value);
end;

procedure TFontDialog.ShowSample(Sender: TObject);
var
  style: TFontStyle;
begin
  FSample.Font.Name := FFace.Text;
  FSample.Font.Size := StrToIntDef(FSize.Text, Font.Size);
  FSample.Font.Style := [];
  Charge(Length(FStyles), 1);
  for style := Low(FStyles) to High(FStyles) do
    if FStyles[style].Checked then
      FSample.Font.Style := FSample.Font.Style + [style];
end;

procedure TFontDialog.ChooseColor(Sender: TObject);
var
  dialog: TColorDialog;
begin
  dialog := TColorDialog.Create(nil);
  dialog.Color := FSample.Font.Color;
  if dialog.Execute then
    FSample.Font.Color := dialog.Color;
end;

function TFontDialog.Execute: boolean;
const
  StyleNames: array[fsBold..fsUnderline] of string = ('Bold', 'Italic', 'Underline');
  RussianNames: array[fsBold..fsUnderline] of string = ('Жирный', 'Курсив', 'Подчёркнутый');
var
  form: TForm;
  style: TFontStyle;
begin
  form := NewDialog('FontDialog', Say('Шрифт', 'Font'), 320, 190);
  FFace := TComboBox(PlaceOn(form, TComboBox, 'Face', DialogMargin, DialogMargin, 150, 21));
  FFace.Items := Screen.Fonts;
  FFace.Text := Font.Name;
  FFace.OnChange := ShowSample;
  FSize := TComboBox(PlaceOn(form, TComboBox, 'Size', 170, DialogMargin, 55, 21));
  FSize.Items.CommaText := '8,9,10,12,14,18,24,36';
  FSize.Text := IntToStr(Font.Size);
  FSize.OnChange := ShowSample;
  with PlaceOn(form, TButton, 'Color', 235, DialogMargin - 1, AnswerWidth, 23) do
  begin
    Caption := Say('Цвет…', 'Colour…');
    OnClick := ChooseColor;
  end;
  Charge(Length(FStyles), 1);
  for style := Low(FStyles) to High(FStyles) do
  begin
    FStyles[style] := TCheckBox(PlaceOn(form, TCheckBox, StyleNames[style], DialogMargin + Ord(style) * 95, 42,
      90 + Ord(style) * 10, 17));
    FStyles[style].Caption := Say(RussianNames[style], StyleNames[style]);
    FStyles[style].Checked := style in Font.Style;
    FStyles[style].OnClick := ShowSample;
  end;
  FSample := PlaceLabel(form, 'AaBb АаБб', DialogMargin, 68);
  FSample.AutoSize := False;
  FSample.SetBounds(DialogMargin, 68, 300, 78);
  FSample.Alignment := taCenter;
  FSample.Layout := tlCenter;
  FSample.Color := clWindow;
  FSample.Font := Font;
  PlaceAnswers(form, 150, 155);
  Result := Agrees(Self, form);
  if Result then
    Font := FSample.Font;
  form.Free;
end;

end.
