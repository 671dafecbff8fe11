unit Palette;

{ Colours. }
{$lazy}

interface

type
  Color = record
    A, R, G, B: byte;

    static function FromArgb(a, r, g, b: byte): Color;
    begin
      Result.A := a;
      Result.R := r;
      Result.G := g;
      Result.B := b;
    end;

    static function FromRgb(r, g, b: byte): Color := FromArgb(Opaque, r, g, b);
    function ToString: string := '#' + HexOf(A) + HexOf(R) + HexOf(G) + HexOf(B);
  end;

  GColor = Color;

  Colors = class
    static property Transparent: Color read ARGB(0, 255, 255, 255);
    static property AliceBlue: Color read RGB(240, 248, 255);
    static property AntiqueWhite: Color read RGB(250, 235, 215);
    static property Aqua: Color read RGB(0, 255, 255);
    static property Aquamarine: Color read RGB(127, 255, 212);
    static property Azure: Color read RGB(240, 255, 255);
    static property Beige: Color read RGB(245, 245, 220);
    static property Bisque: Color read RGB(255, 228, 196);
    static property Black: Color read RGB(0, 0, 0);
    static property BlanchedAlmond: Color read RGB(255, 235, 205);
    static property Blue: Color read RGB(0, 0, 255);
    static property BlueViolet: Color read RGB(138, 43, 226);
    static property Brown: Color read RGB(165, 42, 42);
    static property BurlyWood: Color read RGB(222, 184, 135);
    static property CadetBlue: Color read RGB(95, 158, 160);
    static property Chartreuse: Color read RGB(127, 255, 0);
    static property Chocolate: Color read RGB(210, 105, 30);
    static property Coral: Color read RGB(255, 127, 80);
    static property CornflowerBlue: Color read RGB(100, 149, 237);
    static property Cornsilk: Color read RGB(255, 248, 220);
    static property Crimson: Color read RGB(220, 20, 60);
    static property Cyan: Color read RGB(0, 255, 255);
    static property DarkBlue: Color read RGB(0, 0, 139);
    static property DarkCyan: Color read RGB(0, 139, 139);
    static property DarkGoldenrod: Color read RGB(184, 134, 11);
    static property DarkGray: Color read RGB(169, 169, 169);
    static property DarkGreen: Color read RGB(0, 100, 0);
    static property DarkKhaki: Color read RGB(189, 183, 107);
    static property DarkMagenta: Color read RGB(139, 0, 139);
    static property DarkOliveGreen: Color read RGB(85, 107, 47);
    static property DarkOrange: Color read RGB(255, 140, 0);
    static property DarkOrchid: Color read RGB(153, 50, 204);
    static property DarkRed: Color read RGB(139, 0, 0);
    static property DarkSalmon: Color read RGB(233, 150, 122);
    static property DarkSeaGreen: Color read RGB(143, 188, 143);
    static property DarkSlateBlue: Color read RGB(72, 61, 139);
    static property DarkSlateGray: Color read RGB(47, 79, 79);
    static property DarkTurquoise: Color read RGB(0, 206, 209);
    static property DarkViolet: Color read RGB(148, 0, 211);
    static property DeepPink: Color read RGB(255, 20, 147);
    static property DeepSkyBlue: Color read RGB(0, 191, 255);
    static property DimGray: Color read RGB(105, 105, 105);
    static property DodgerBlue: Color read RGB(30, 144, 255);
    static property Firebrick: Color read RGB(178, 34, 34);
    static property FloralWhite: Color read RGB(255, 250, 240);
    static property ForestGreen: Color read RGB(34, 139, 34);
    static property Fuchsia: Color read RGB(255, 0, 255);
    static property Gainsboro: Color read RGB(220, 220, 220);
    static property GhostWhite: Color read RGB(248, 248, 255);
    static property Gold: Color read RGB(255, 215, 0);
    static property Goldenrod: Color read RGB(218, 165, 32);
    static property Gray: Color read RGB(128, 128, 128);
    static property Green: Color read RGB(0, 128, 0);
    static property GreenYellow: Color read RGB(173, 255, 47);
    static property Honeydew: Color read RGB(240, 255, 240);
    static property HotPink: Color read RGB(255, 105, 180);
    static property IndianRed: Color read RGB(205, 92, 92);
    static property Indigo: Color read RGB(75, 0, 130);
    static property Ivory: Color read RGB(255, 255, 240);
    static property Khaki: Color read RGB(240, 230, 140);
    static property Lavender: Color read RGB(230, 230, 250);
    static property LavenderBlush: Color read RGB(255, 240, 245);
    static property LawnGreen: Color read RGB(124, 252, 0);
    static property LemonChiffon: Color read RGB(255, 250, 205);
    static property LightBlue: Color read RGB(173, 216, 230);
    static property LightCoral: Color read RGB(240, 128, 128);
    static property LightCyan: Color read RGB(224, 255, 255);
    static property LightGoldenrodYellow: Color read RGB(250, 250, 210);
    static property LightGray: Color read RGB(211, 211, 211);
    static property LightGreen: Color read RGB(144, 238, 144);
    static property LightPink: Color read RGB(255, 182, 193);
    static property LightSalmon: Color read RGB(255, 160, 122);
    static property LightSeaGreen: Color read RGB(32, 178, 170);
    static property LightSkyBlue: Color read RGB(135, 206, 250);
    static property LightSlateGray: Color read RGB(119, 136, 153);
    static property LightSteelBlue: Color read RGB(176, 196, 222);
    static property LightYellow: Color read RGB(255, 255, 224);
    static property Lime: Color read RGB(0, 255, 0);
    static property LimeGreen: Color read RGB(50, 205, 50);
    static property Linen: Color read RGB(250, 240, 230);
    static property Magenta: Color read RGB(255, 0, 255);
    static property Maroon: Color read RGB(128, 0, 0);
    static property MediumAquamarine: Color read RGB(102, 205, 170);
    static property MediumBlue: Color read RGB(0, 0, 205);
    static property MediumOrchid: Color read RGB(186, 85, 211);
    static property MediumPurple: Color read RGB(147, 112, 219);
    static property MediumSeaGreen: Color read RGB(60, 179, 113);
    static property MediumSlateBlue: Color read RGB(123, 104, 238);
    static property MediumSpringGreen: Color read RGB(0, 250, 154);
    static property MediumTurquoise: Color read RGB(72, 209, 204);
    static property MediumVioletRed: Color read RGB(199, 21, 133);
    static property MidnightBlue: Color read RGB(25, 25, 112);
    static property MintCream: Color read RGB(245, 255, 250);
    static property MistyRose: Color read RGB(255, 228, 225);
    static property Moccasin: Color read RGB(255, 228, 181);
    static property NavajoWhite: Color read RGB(255, 222, 173);
    static property Navy: Color read RGB(0, 0, 128);
    static property OldLace: Color read RGB(253, 245, 230);
    static property Olive: Color read RGB(128, 128, 0);
    static property OliveDrab: Color read RGB(107, 142, 35);
    static property Orange: Color read RGB(255, 165, 0);
    static property OrangeRed: Color read RGB(255, 69, 0);
    static property Orchid: Color read RGB(218, 112, 214);
    static property PaleGoldenrod: Color read RGB(238, 232, 170);
    static property PaleGreen: Color read RGB(152, 251, 152);
    static property PaleTurquoise: Color read RGB(175, 238, 238);
    static property PaleVioletRed: Color read RGB(219, 112, 147);
    static property PapayaWhip: Color read RGB(255, 239, 213);
    static property PeachPuff: Color read RGB(255, 218, 185);
    static property Peru: Color read RGB(205, 133, 63);
    static property Pink: Color read RGB(255, 192, 203);
    static property Plum: Color read RGB(221, 160, 221);
    static property PowderBlue: Color read RGB(176, 224, 230);
    static property Purple: Color read RGB(128, 0, 128);
    static property Red: Color read RGB(255, 0, 0);
    static property RosyBrown: Color read RGB(188, 143, 143);
    static property RoyalBlue: Color read RGB(65, 105, 225);
    static property SaddleBrown: Color read RGB(139, 69, 19);
    static property Salmon: Color read RGB(250, 128, 114);
    static property SandyBrown: Color read RGB(244, 164, 96);
    static property SeaGreen: Color read RGB(46, 139, 87);
    static property SeaShell: Color read RGB(255, 245, 238);
    static property Sienna: Color read RGB(160, 82, 45);
    static property Silver: Color read RGB(192, 192, 192);
    static property SkyBlue: Color read RGB(135, 206, 235);
    static property SlateBlue: Color read RGB(106, 90, 205);
    static property SlateGray: Color read RGB(112, 128, 144);
    static property Snow: Color read RGB(255, 250, 250);
    static property SpringGreen: Color read RGB(0, 255, 127);
    static property SteelBlue: Color read RGB(70, 130, 180);
    static property Tan: Color read RGB(210, 180, 140);
    static property Teal: Color read RGB(0, 128, 128);
    static property Thistle: Color read RGB(216, 191, 216);
    static property Tomato: Color read RGB(255, 99, 71);
    static property Turquoise: Color read RGB(64, 224, 208);
    static property Violet: Color read RGB(238, 130, 238);
    static property Wheat: Color read RGB(245, 222, 179);
    static property White: Color read RGB(255, 255, 255);
    static property WhiteSmoke: Color read RGB(245, 245, 245);
    static property Yellow: Color read RGB(255, 255, 0);
    static property YellowGreen: Color read RGB(154, 205, 50);
  end;

/// The colour with so much red, green and blue, each from 0 to 255.
/// Цвет с данными красной, зелёной и синей составляющими, от 0 до 255.
function RGB(r, g, b: byte): Color := Color.FromRgb(r, g, b);

/// The same with an opacity, from 0 for none to 255 for full.
/// То же с непрозрачностью: от 0 (невидим) до 255 (непрозрачен).
function ARGB(a, r, g, b: byte): Color := Color.FromArgb(a, r, g, b);

/// A grey, from 0 for black to 255 for white.
/// Серый цвет: от 0 (чёрный) до 255 (белый).
function GrayColor(level: byte): Color := RGB(level, level, level);

/// A random opaque colour.
/// Случайный непрозрачный цвет.
function RandomColor: Color := RGB(Random(256), Random(256), Random(256));

/// The same as RandomColor.
/// То же, что RandomColor.
function clRandom: Color := RandomColor;

/// A colour that leaves no mark.
/// Цвет, который не оставляет следа.
function EmptyColor: Color := ARGB(0, 0, 0, 0);

implementation

const
  Opaque = 255;
  HexDigits = '0123456789ABCDEF';

function PackedColor(a, r, g, b: integer): integer; external;

{ The colour as the rasteriser takes it. }
function InkOf(c: Color): integer := PackedColor(c.A, c.R, c.G, c.B);
function HexOf(level: byte): string := HexDigits[level div 16 + 1] + HexDigits[level mod 16 + 1];

end.
