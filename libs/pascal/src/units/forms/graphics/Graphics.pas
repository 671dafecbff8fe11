unit Graphics;

{ Colours, pens, brushes and fonts: a part of Forms. }

interface

uses Classes, Colors;

type
  TColor = integer;

const
  { The desktop's own colours }
  clWindow = clWhite;
  clWindowText = clBlack;
  clBtnText = clBlack;
  clHighlight = $C56A31;
  clHighlightText = clWhite;
  clBtnShadow = $99A8AC;
  clBtnHighlight = clWhite;
  clGrayText = $99A8AC;
  clActiveCaption = $E35400;
  clInactiveCaption = $DF967A;
  clMenu = clWhite;
  clMenuHighlight = $C56A31;
  clBackground = $984E00;
  clInfoBk = $E1FFFF;
  clAppWorkSpace = clGray;
  cl3DLight = $E2EFF1;
  clGradientActiveCaption = $FF953D;
  clGradientInactiveCaption = $EBB99D;
  clHotLight = clNavy;
  clNone = clWhite;
  clDefault = clBlack;

type
  TFontStyles = set of (fsBold, fsItalic, fsUnderline, fsStrikeOut);
  TPenStyle = integer;
  TBrushStyle = integer;

  TPen = class
  private
    FColor: TColor;
    procedure SetColor(value: TColor);
  public
    Width, Style: integer;
    OnChange: TNotifyEvent;
    property Color: TColor read FColor write SetColor;
  end;

  TBrush = class(TPen);

  TFont = class
  private
    FColor: TColor;
    FSize: integer;
    FStyle: TFontStyles;
    FName: string;
    procedure Changed;
    procedure SetColor(value: TColor);
    procedure SetSize(value: integer);
    procedure SetStyle(value: TFontStyles);
    procedure SetName(value: string);
    function GetHeight: integer;
    procedure SetHeight(value: integer);
    { The style as the machine counts it. }
    function StyleNumber: integer;
  public
    OnChange: TNotifyEvent;
    constructor Create;
    procedure Assign(source: TFont);
    property Color: TColor read FColor write SetColor;
    property Size: integer read FSize write SetSize;
    property Height: integer read GetHeight write SetHeight;
    property Style: TFontStyles read FStyle write SetStyle;
    property Name: string read FName write SetName;
  end;

/// A colour from its parts, each 0 to 255.
/// Цвет из красной, зелёной и синей частей, от 0 до 255 каждая.
function RGB(red, green, blue: integer): TColor; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetRed(c: TColor): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetRValue(c: TColor): integer; external name 'GetRed';

/// A part of a colour.
/// Одна из частей цвета.
function GetGreen(c: TColor): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetGValue(c: TColor): integer; external name 'GetGreen';

/// A part of a colour.
/// Одна из частей цвета.
function GetBlue(c: TColor): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetBValue(c: TColor): integer; external name 'GetBlue';

implementation

const
  DefaultFontSize = 8;
  PointsPerPixel = 72 / 96;

{ TPen }

procedure TPen.SetColor(value: TColor);
begin
  FColor := value;
  if Assigned(OnChange) then
    OnChange(Self);
end;

{ TFont }

constructor TFont.Create;
begin
  FSize := DefaultFontSize;
end;

procedure TFont.Changed;
begin
  if Assigned(OnChange) then
    OnChange(Self);
end;

procedure TFont.SetColor(value: TColor);
begin
  FColor := value;
  Changed;
end;

procedure TFont.SetSize(value: integer);
begin
  FSize := value;
  Changed;
end;

procedure TFont.SetStyle(value: TFontStyles);
begin
  FStyle := value;
  Changed;
end;

procedure TFont.SetName(value: string);
begin
  FName := value;
  Changed;
end;

function TFont.GetHeight: integer;
begin
  Result := -Round(FSize / PointsPerPixel);
end;

procedure TFont.SetHeight(value: integer);
begin
  SetSize(Round(Abs(value) * PointsPerPixel));
end;

function TFont.StyleNumber: integer;
const
  Weights: array[fsBold..fsUnderline] of integer = (1, 2, 4);
var
  part: fsBold..fsUnderline;
begin
  Result := 0;
  for part := fsBold to fsUnderline do
    if part in FStyle then
      Inc(Result, Weights[part]);
end;

procedure TFont.Assign(source: TFont);
begin
  FColor := source.Color;
  FSize := source.Size;
  FStyle := source.Style;
  FName := source.Name;
  Changed;
end;

end.
