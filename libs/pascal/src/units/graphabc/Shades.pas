unit Shades;

{ Making colours and taking them apart: a part of GraphABC. }

interface

uses Colors;

type
  Color = integer;
  ColorType = integer;
  GColor = integer;

/// A colour from its parts, each 0 to 255.
/// Цвет из красной, зелёной и синей частей, от 0 до 255 каждая.
function RGB(red, green, blue: integer): Color; external;

/// A colour with opacity, 0 to 255.
/// Цвет с непрозрачностью от 0 до 255.
function ARGB(alpha, red, green, blue: integer): Color; overload; external;

/// The same as RGB.
/// То же, что RGB.
function ARGB(red, green, blue: integer): Color; overload; external name 'RGB';

/// A colour with another opacity.
/// Тот же цвет с другой непрозрачностью.
function ARGB(alpha: integer; c: Color): Color; overload; external name 'WithAlpha';

/// A colour's opacity, 0 to 255.
/// Непрозрачность цвета, от 0 до 255.
function GetAlpha(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetRed(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetRValue(c: Color): integer; external name 'GetRed';

/// A part of a colour.
/// Одна из частей цвета.
function GetGreen(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetGValue(c: Color): integer; external name 'GetGreen';

/// A part of a colour.
/// Одна из частей цвета.
function GetBlue(c: Color): integer; external;

/// A part of a colour.
/// Одна из частей цвета.
function GetBValue(c: Color): integer; external name 'GetBlue';

/// A shade of one part.
/// Оттенок одной из частей цвета.
function RedColor(level: byte): Color; external;

/// A shade of one part.
/// Оттенок одной из частей цвета.
function GreenColor(level: byte): Color; external;

/// A shade of one part.
/// Оттенок одной из частей цвета.
function BlueColor(level: byte): Color; external;

/// A shade of grey.
/// Оттенок серого.
function GrayColor(level: byte): Color; external;

/// A random colour.
/// Случайный цвет.
function clRandom: Color; external;

/// The colour as $AARRGGBB. It may be written c.ToArgb.
/// Цвет в виде $AARRGGBB. Можно писать и c.ToArgb.
function ColorToArgb(c: Color): integer;

implementation

function ColorToArgb(c: Color): integer;
begin
  Result := GetAlpha(c) shl 24 or GetRed(c) shl 16 or GetGreen(c) shl 8 or GetBlue(c);
end;

end.
