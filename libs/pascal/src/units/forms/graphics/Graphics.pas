unit Graphics;

{ Colours, pens, brushes and fonts: a part of Forms. }

interface

uses Classes, Colors;

type
  TColor = integer;
  TColorRef = TColor;
  COLORREF = TColor;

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
  clActiveBorder = $C8D0D4;
  clInactiveBorder = $C8D0D4;
  clScrollBar = $C8D0D4;
  clCaptionText = clWhite;
  clInactiveCaptionText = $F8E4D8;
  clMenuText = clBlack;
  clMenuBar = clBtnFace;
  clInfoText = clBlack;
  clWindowFrame = clBlack;
  cl3DDkShadow = $646F71;
  clNone = clWhite;
  clDefault = clBlack;

  { Every font here has both Latin and Cyrillic letters, whichever of these it is given. }
  ANSI_CHARSET = 0;
  DEFAULT_CHARSET = 1;
  SYMBOL_CHARSET = 2;
  MAC_CHARSET = 77;
  SHIFTJIS_CHARSET = 128;
  HANGEUL_CHARSET = 129;
  JOHAB_CHARSET = 130;
  GB2312_CHARSET = 134;
  CHINESEBIG5_CHARSET = 136;
  GREEK_CHARSET = 161;
  TURKISH_CHARSET = 162;
  VIETNAMESE_CHARSET = 163;
  HEBREW_CHARSET = 177;
  ARABIC_CHARSET = 178;
  BALTIC_CHARSET = 186;
  RUSSIAN_CHARSET = 204;
  THAI_CHARSET = 222;
  EASTEUROPE_CHARSET = 238;
  OEM_CHARSET = 255;

  psInsideFrame = psSolid;

type
  TFontStyle = (fsBold, fsItalic, fsUnderline, fsStrikeOut);
  TFontStyles = set of TFontStyle;
  TPenStyle = integer;
  TBrushStyle = integer;
  { How a pen's colour is joined to what is there }
  TPenMode = (pmBlack, pmWhite, pmNop, pmNot, pmCopy, pmNotCopy, pmMergePenNot, pmMaskPenNot, pmMergeNotPen,
    pmMaskNotPen, pmMerge, pmNotMerge, pmMask, pmNotMask, pmXor, pmNotXor);

  TBrush = class
  private
    FColor: TColor;
    FStyle: integer;
    procedure Changed;
    procedure SetColor(value: TColor); virtual;
    procedure SetStyle(value: integer);
  public
    OnChange: TNotifyEvent;
    constructor Create;
    procedure Assign(source: TBrush);
    property Color: TColor read FColor write SetColor;
    property Style: integer read FStyle write SetStyle;
  end;

  TPen = class(TBrush)
  private
    FWidth: integer;
    procedure SetColor(value: TColor); override;
    procedure SetWidth(value: integer);
  public
    Mode: TPenMode;
    constructor Create;
    procedure Assign(source: TPen);
    property Width: integer read FWidth write SetWidth;
  end;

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
    Charset: integer;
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

/// A colour as its red, green and blue parts, even if it is one of the desktop's.
/// Цвет в виде красной, зелёной и синей частей, даже если это один из системных.
function ColorToRGB(c: TColor): integer; external;

implementation

const
  DefaultFontSize = 8;
  PointsPerPixel = 72 / 96;

{ TBrush }

constructor TBrush.Create;
begin
  FColor := clWhite;
end;

procedure TBrush.Changed;
begin
  if Assigned(OnChange) then
    OnChange(Self);
end;

{ As in Delphi, giving a clear brush a colour makes it solid. }
procedure TBrush.SetColor(value: TColor);
begin
  FColor := value;
  if FStyle = bsClear then
    FStyle := bsSolid;
  Changed;
end;

procedure TBrush.SetStyle(value: integer);
begin
  FStyle := value;
  Changed;
end;

procedure TBrush.Assign(source: TBrush);
begin
  FColor := source.Color;
  Style := source.Style;
end;

{ TPen }

constructor TPen.Create;
begin
  FWidth := 1;
  Mode := pmCopy;
end;

procedure TPen.SetColor(value: TColor);
begin
  FColor := value;
  Changed;
end;

procedure TPen.SetWidth(value: integer);
begin
  FWidth := value;
  Changed;
end;

procedure TPen.Assign(source: TPen);
begin
  FWidth := source.Width;
  Mode := source.Mode;
  inherited Assign(source);
end;

{ TFont }

constructor TFont.Create;
begin
  FSize := DefaultFontSize;
  FName := 'MS Sans Serif';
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
