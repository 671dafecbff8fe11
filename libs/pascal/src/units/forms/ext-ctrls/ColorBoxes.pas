unit ColorBoxes;

{ A combo box of the sixteen standard colours: a part of Forms. }

interface

uses Classes, Colors, ComboBoxes, Graphics, Widgets;

type
  TColorBoxStyles = (cbStandardColors, cbExtendedColors, cbSystemColors, cbIncludeNone, cbIncludeDefault,
    cbCustomColor, cbPrettyNames);
  TColorBoxStyle = set of TColorBoxStyles;

  TColorBox = class(TComboBox)
  private
    function GetColorAt(i: integer): TColor;
    function GetSelected: TColor;
    procedure SetSelected(value: TColor);
    procedure AddColor(value: TColor);
  public
    { The list is the same whatever it says. }
    Style: TColorBoxStyle;
    constructor Create(AOwner: TComponent); override;
    property Colors[i: integer]: TColor read GetColorAt;
    { A colour that the list lacks is added to it. }
    property Selected: TColor read GetSelected write SetSelected;
  end;

/// The name of a standard colour, such as clRed, or else its number after a $.
/// Имя стандартного цвета, например clRed, а для прочих — число после $.
function ColorToString(c: TColor): string;

/// The colour that ColorToString writes so.
/// Цвет, который ColorToString записывает так.
function StringToColor(s: string): TColor;

implementation

uses SysUtils;

const
  StandardColors: array[0..15] of TColor = (clBlack, clMaroon, clGreen, clOlive, clNavy, clPurple, clTeal, clGray,
    clSilver, clRed, clLime, clYellow, clBlue, clFuchsia, clAqua, clWhite);
  StandardNames: array[0..15] of string = ('clBlack', 'clMaroon', 'clGreen', 'clOlive', 'clNavy', 'clPurple', 'clTeal',
    'clGray', 'clSilver', 'clRed', 'clLime', 'clYellow', 'clBlue', 'clFuchsia', 'clAqua', 'clWhite');

function SwatchAt(combo: TWidget; i: integer): TColor; external;
procedure PutSwatch(combo: TWidget; i: integer; c: TColor); external;

function ColorToString(c: TColor): string;
var
  i: integer;
begin
  Charge(Length(StandardColors), 1);
  for i := 0 to High(StandardColors) do
    if StandardColors[i] = c then
      Exit(StandardNames[i]);
  Result := '$' + IntToHex(c, 8);
end;

function StringToColor(s: string): TColor;
var
  i: integer;
begin
  Charge(Length(StandardNames), 1);
  for i := 0 to High(StandardNames) do
    if SameText(StandardNames[i], s) then
      Exit(StandardColors[i]);
  Result := StrToInt(s);
end;

constructor TColorBox.Create(AOwner: TComponent);
var
  each: TColor;
begin
  inherited Create(AOwner);
  SetStyle(csDropDownList);
  Charge(Length(StandardColors), 1);
  for each in StandardColors do
    AddColor(each);
  ItemIndex := 0;
end;

procedure TColorBox.AddColor(value: TColor);
begin
  PutSwatch(FWidget, Items.Add(ColorToString(value)), value);
end;

function TColorBox.GetColorAt(i: integer): TColor;
begin
  Result := SwatchAt(FWidget, i);
end;

function TColorBox.GetSelected: TColor;
begin
  Result := GetColorAt(ItemIndex);
end;

procedure TColorBox.SetSelected(value: TColor);
begin
  if Items.IndexOf(ColorToString(value)) < 0 then
    AddColor(value);
  ItemIndex := Items.IndexOf(ColorToString(value));
end;

end.
