unit Tools;

{ The pen, the brush and the font: a part of GraphABC. }

interface

uses Shades;

type
  DashStyle = integer;
  BrushStyleType = integer;
  HatchStyle = integer;
  FontStyleType = integer;

const
  fsNormal = 0;
  fsBold = 1;
  fsItalic = 2;
  fsUnderline = 4;
  fsBoldItalic = fsBold + fsItalic;
  fsBoldUnderline = fsBold + fsUnderline;
  fsItalicUnderline = fsItalic + fsUnderline;
  fsBoldItalicUnderline = fsBold + fsItalic + fsUnderline;

  pmCopy = 0;
  pmNot = 1;

  { The other styles of a brush are among the colours. }
  bsHatch = 8;
  bsGradient = 9;
  bsNone = 10;

  bhHorizontal = 0;
  bhVertical = 1;
  bhForwardDiagonal = 2;
  bhBackwardDiagonal = 3;
  bhCross = 4;
  bhDiagonalCross = 5;
  bhPercent05 = 6;
  bhPercent10 = 7;
  bhPercent20 = 8;
  bhPercent25 = 9;
  bhPercent30 = 10;
  bhPercent40 = 11;
  bhPercent50 = 12;
  bhPercent60 = 13;
  bhPercent70 = 14;
  bhPercent75 = 15;
  bhPercent80 = 16;
  bhPercent90 = 17;
  bhLightDownwardDiagonal = 18;
  bhLightUpwardDiagonal = 19;
  bhDarkDownwardDiagonal = 20;
  bhDarkUpwardDiagonal = 21;
  bhWideDownwardDiagonal = 22;
  bhWideUpwardDiagonal = 23;
  bhLightVertical = 24;
  bhLightHorizontal = 25;
  bhNarrowVertical = 26;
  bhNarrowHorizontal = 27;
  bhDarkVertical = 28;
  bhDarkHorizontal = 29;
  bhDashedDownwardDiagonal = 30;
  bhDashedUpwardDiagonal = 31;
  bhDashedHorizontal = 32;
  bhDashedVertical = 33;
  bhSmallConfetti = 34;
  bhLargeConfetti = 35;
  bhZigZag = 36;
  bhWave = 37;
  bhDiagonalBrick = 38;
  bhHorizontalBrick = 39;
  bhWeave = 40;
  bhPlaid = 41;
  bhDivot = 42;
  bhDottedGrid = 43;
  bhDottedDiamond = 44;
  bhShingle = 45;
  bhTrellis = 46;
  bhSphere = 47;
  bhSmallGrid = 48;
  bhSmallCheckerBoard = 49;
  bhLargeCheckerBoard = 50;
  bhOutlinedDiamond = 51;
  bhSolidDiamond = 52;
  bhMin = bhHorizontal;
  bhMax = bhCross;
  bhLargeGrid = bhCross;

/// The pen's column.
/// Координата x пера.
function PenX: integer; external;

/// The pen's row.
/// Координата y пера.
function PenY: integer; external;

/// The pen's color.
/// Цвет пера.
procedure SetPenColor(value: Color); external;

/// The pen's color.
/// Цвет пера.
function PenColor: Color; external;

/// The pen's width.
/// Толщина пера.
procedure SetPenWidth(value: integer); external;

/// The pen's width.
/// Толщина пера.
function PenWidth: integer; external;

/// The pen's style.
/// Стиль пера.
procedure SetPenStyle(value: integer); external;

/// The pen's style.
/// Стиль пера.
function PenStyle: integer; external;

/// The pen's mode. In Pascal ABC, pmNot inverts pixels, so drawing twice erases.
/// Режим пера. В Pascal ABC pmNot обращает цвета, и повторное рисование стирает.
procedure SetPenMode(value: integer); external;

/// The pen's mode. In Pascal ABC, pmNot inverts pixels, so drawing twice erases.
/// Режим пера. В Pascal ABC pmNot обращает цвета, и повторное рисование стирает.
function PenMode: integer; external;

/// Whether a wide line has round ends in PascalABC.NET.
/// Круглые ли концы у толстой линии в PascalABC.NET.
procedure SetPenRoundCap(value: boolean); external;

/// Whether a wide line has round ends in PascalABC.NET.
/// Круглые ли концы у толстой линии в PascalABC.NET.
function PenRoundCap: boolean; external;

/// The brush's color.
/// Цвет кисти.
procedure SetBrushColor(value: Color); external;

/// The brush's color.
/// Цвет кисти.
function BrushColor: Color; external;

/// The brush's style.
/// Стиль кисти.
procedure SetBrushStyle(value: integer); external;

/// The brush's style.
/// Стиль кисти.
function BrushStyle: integer; external;

/// The pattern of the style bsHatch.
/// Узор штриховки для стиля bsHatch.
procedure SetBrushHatch(value: integer); external;

/// The pattern of the style bsHatch.
/// Узор штриховки для стиля bsHatch.
function BrushHatch: integer; external;

/// The colour between a hatch's strokes.
/// Цвет между штрихами.
procedure SetHatchBrushBackgroundColor(value: Color); external;

/// The colour between a hatch's strokes.
/// Цвет между штрихами.
function HatchBrushBackgroundColor: Color; external;

/// The colour that the style bsGradient fades to.
/// Цвет, в который переходит кисть стиля bsGradient.
procedure SetGradientBrushSecondColor(value: Color); external;

/// The colour that the style bsGradient fades to.
/// Цвет, в который переходит кисть стиля bsGradient.
function GradientBrushSecondColor: Color; external;

/// Makes the brush tile shapes with a picture file.
/// Кисть будет закрашивать фигуры картинкой из файла.
procedure SetBrushPicture(name: string); external;

/// Makes the brush paint with its colour again.
/// Кисть снова закрашивает своим цветом.
procedure ClearBrushPicture; external;

/// The font's color.
/// Цвет шрифта.
procedure SetFontColor(value: Color); external;

/// The font's color.
/// Цвет шрифта.
function FontColor: Color; external;

/// The font's size.
/// Размер шрифта.
procedure SetFontSize(value: integer); external;

/// The font's size.
/// Размер шрифта.
function FontSize: integer; external;

/// The font's style.
/// Начертание шрифта.
procedure SetFontStyle(value: integer); external;

/// The font's style.
/// Начертание шрифта.
function FontStyle: integer; external;

/// The font's name.
/// Название шрифта.
procedure SetFontName(value: string); external;

/// The font's name.
/// Название шрифта.
function FontName: string; external;

{ The same as objects, as PascalABC.NET has them }

type
  GraphABCPen = class
    property Color: Color read PenColor write SetPenColor;
    property Width: integer read PenWidth write SetPenWidth;
    property Style: integer read PenStyle write SetPenStyle;
    property Mode: integer read PenMode write SetPenMode;
    property RoundCap: boolean read PenRoundCap write SetPenRoundCap;
    property X: integer read PenX;
    property Y: integer read PenY;
  end;

  GraphABCBrush = class
    property Color: Color read BrushColor write SetBrushColor;
    property Style: integer read BrushStyle write SetBrushStyle;
    property Hatch: integer read BrushHatch write SetBrushHatch;
    property HatchBackgroundColor: Color read HatchBrushBackgroundColor write SetHatchBrushBackgroundColor;
    property GradientSecondColor: Color read GradientBrushSecondColor write SetGradientBrushSecondColor;
  end;

  GraphABCFont = class
    property Color: Color read FontColor write SetFontColor;
    property Size: integer read FontSize write SetFontSize;
    property Style: integer read FontStyle write SetFontStyle;
    property Name: string read FontName write SetFontName;
  end;

var
  Pen: GraphABCPen;
  Brush: GraphABCBrush;
  Font: GraphABCFont;

implementation

initialization
  Pen := GraphABCPen.Create;
  Brush := GraphABCBrush.Create;
  Font := GraphABCFont.Create;
end.
