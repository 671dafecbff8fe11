import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { inGraphics } from './program.ts';

const TURBO = { options: { dialect: 'turbo' } };

const finds = (rule, body, output, declarations) =>
  example(rule, inGraphics(body, declarations), prints(output), TURBO);

function shows(rule, body, colors) {
  const check = ({ machine }) =>
    expect(colors.map(([x, y]) => [x, y, machine.frame().get(x, y)])).toEqual(colors);
  return example(rule, inGraphics(`${body}; ReadLn`), check, TURBO);
}

function reads(rule, body, lines) {
  const check = ({ machine }) => expect(machine.visibleText()).toEqual(lines);
  return example(rule, inGraphics(`${body}; ReadLn`), check, TURBO);
}

export const GRAPH_EXAMPLES = [
  finds(
    'detects a VGA, and needs no file',
    `Write(GraphResult, ' ', d, ' ', m, ' ', GetMaxX, ' ', GetMaxY, ' ', GetMaxColor, ' ', GetDriverName, ' ', GetGraphMode);
    DetectGraph(d, m); SetGraphBufSize(4096); Write(' ', d, m, RegisterBGIdriver(nil), RegisterBGIfont(nil))`,
    '0 9 2 639 479 15 EGAVGA 2 9200',
  ),
  finds(
    "lists a driver's modes",
    `GetModeRange(CGA, d, m); Write(d, m, ' '); GetModeRange(EGAMono, d, m); Write(d, m, ' '); GetModeRange(99, d, m);
    Write(d, m, ' ', GetMaxMode, ' ', GetModeName(VGAMed))`,
    '04 33 -1-1 2 640 x 350, 16 colors',
  ),
  finds(
    'reports an error once',
    `SetGraphMode(7); i := GraphResult; Write(i, ' ', GraphResult, ' ', GraphErrorMsg(i)); d := 99; InitGraph(d, m, ''); Write(d)`,
    '-10 0 Invalid mode for this driver-4',
  ),
  finds(
    'gives a user driver 256 colours',
    `d := InstallUserDriver('SVGA256', nil); m := 3; InitGraph(d, m, ''); PutPixel(799, 599, 200);
    Write(GetMaxX, ' ', GetPaletteSize, ' ', GetPixel(799, 599), ' ', ImageSize(0, 0, 9, 9))`,
    '799 256 200 106',
  ),
  finds(
    'flattens circles where pixels are tall',
    `SetGraphMode(VGAMed); GetAspectRatio(x, y); Circle(100, 100, 40); i := GetPixel(100, 69);
    SetAspectRatio(1, 2); Circle(200, 100, 40); Write(x, ' ', y, ' ', i, ' ', GetPixel(200, 80))`,
    '7750 10000 15 15',
    'x, y: word;',
  ),
  example(
    'refuses to draw before InitGraph',
    'uses Graph; begin\n Line(0, 0, 1, 1) end.',
    ({ process: { failure } }) =>
      expect([failure.line, failure.phrase.en]).toEqual([
        2,
        'graphics are not initialized: InitGraph comes first',
      ]),
    TURBO,
  ),
  reads(
    'returns to a blank text screen',
    `OutText('picture'); RestoreCrtMode; Line(0, 0, 9, 9); Write('text')`,
    ['text'],
  ),
  reads(
    'returns to a blank picture',
    `RestoreCrtMode; Write('text'); SetGraphMode(GetGraphMode); OutText('again')`,
    ['again'],
  ),
  example(
    'leaves the last picture when it ends on a blank screen',
    inGraphics(`OutText('the end'); CloseGraph`),
    ({ machine }) => expect(machine.visibleText()).toEqual(['the end']),
    TURBO,
  ),
  shows(
    'recolours what is drawn when the palette changes',
    'PutPixel(5, 5, Red); SetPalette(Red, EGAYellow); SetBkColor(Blue)',
    [
      [5, 5, 0x55ffff],
      [6, 5, 0xaa0000],
    ],
  ),
  shows(
    'mixes a colour by its number among the 64',
    'PutPixel(5, 5, Brown); SetRGBPalette(EGABrown, 63, 0, 21)',
    [[5, 5, 0x5500ff]],
  ),
  shows(
    'shows the visual page alone',
    'PutPixel(1, 1, White); SetActivePage(1); PutPixel(2, 2, White); SetVisualPage(1)',
    [
      [1, 1, 0],
      [2, 2, 0xffffff],
    ],
  ),
  shows(
    'stretches a coarse mode over the screen',
    `d := CGA; m := CGAC0; InitGraph(d, m, ''); PutPixel(319, 199, 3)`,
    [
      [638, 478, 0x55ffff],
      [637, 477, 0],
    ],
  ),
  finds(
    'gives and takes a whole palette',
    `GetPalette(p); p.Colors[1] := 9; p.Colors[2] := -1; SetAllPalette(p); GetPalette(p); Write(p.Size, ' ', p.Colors[1], p.Colors[2]);
    GetDefaultPalette(p); Write(' ', p.Colors[1], ' ', p.Colors[6])`,
    '16 92 1 20',
    'p: PaletteType;',
  ),
  finds(
    'gives back its settings, until GraphDefaults',
    `SetColor(20); SetBkColor(2); SetLineStyle(UserBitLn, 5, 3); SetFillStyle(HatchFill, 1); SetViewPort(1, 2, 30, 40, ClipOff);
    SetTextStyle(GothicFont, VertDir, 6); SetTextJustify(RightText, CenterText);
    GetLineSettings(l); GetFillSettings(f); GetViewSettings(v); GetTextSettings(t);
    Write(GetColor, GetBkColor, ' ', l.LineStyle, l.Pattern, l.Thickness, ' ', f.Pattern, f.Color, ' ', v.x1, v.y2, v.Clip, ' ');
    Write(t.Font, t.Direction, t.CharSize, t.Horiz, t.Vert); GraphDefaults; GetViewSettings(v); Write(' ', GetColor, ' ', v.x2)`,
    '42 453 71 140FALSE 41621 15 639',
    'l: LineSettingsType; f: FillSettingsType; v: ViewPortType; t: TextSettingsType;',
  ),
  finds(
    'fills with an own pattern',
    `p[1] := $80; p[8] := 7; SetFillPattern(p, Red); Bar(0, 80, 8, 88); p[8] := 0; GetFillPattern(p);
    Write(GetPixel(0, 80), GetPixel(1, 80), GetPixel(8, 88), p[8])`,
    '4047',
    'p: FillPatternType;',
  ),
  finds(
    'moves the pen within the viewport',
    `SetViewPort(100, 100, 120, 120, ClipOn); MoveTo(1, 1); LineTo(5, 1); MoveRel(0, 2); LineRel(90, 0); i := GetPixel(5, 3);
    Write(GetX, ' ', GetY, ' ', i, ' ', GetPixel(21, 3)); ClearViewPort; Write(' ', GetPixel(5, 3), GetX)`,
    '95 3 15 0 00',
  ),
  finds(
    'erases by drawing twice with XOR',
    `SetWriteMode(XORPut); for i := 1 to 2 do begin Rectangle(200, 200, 230, 230); DrawPoly(2, p); Write(GetPixel(200, 200), ' ') end`,
    '15 0 ',
    'p: array[1..4] of integer;',
  ),
  finds(
    "sweeps an arc over three o'clock, but not a sector",
    `Arc(100, 100, 270, 90, 20); GetArcCoords(a); PieSlice(200, 100, 270, 90, 20); Sector(300, 100, 0, 90, 30, 10);
    Write(GetPixel(120, 100), ' ', GetPixel(80, 100), ' ', a.Ystart, ' ', a.Yend, ' ', GetPixel(190, 100), ' ', GetPixel(210, 100), ' ', GetPixel(320, 96))`,
    '15 0 120 80 15 0 15',
    'a: ArcCoordsType;',
  ),
  finds(
    'outlines its filled shapes in the colour of lines',
    `SetFillStyle(SolidFill, 2); FillEllipse(100, 100, 20, 10); Bar3D(200, 100, 220, 120, 8, TopOn);
    p[1].X := 300; p[2].X := 340; p[3].X := 300; p[3].Y := 40; FillPoly(3, p); Ellipse(400, 100, 0, 360, 5, 5); FloodFill(400, 100, White);
    Write(GetPixel(100, 100), GetPixel(120, 100), ' ', GetPixel(228, 94), ' ', GetPixel(305, 5), GetPixel(300, 5), ' ', GetPixel(400, 100), GetPixel(410, 100))`,
    '215 15 215 20',
    'p: array[1..3] of PointType;',
  ),
  finds(
    "keeps an image in Borland's planes",
    `PutPixel(200, 200, 9); GetImage(200, 200, 208, 201, b); PutImage(300, 300, b, XORPut); m := GetPixel(300, 300); PutImage(300, 300, b, XORPut);
    Write(ImageSize(0, 0, 8, 1), ' ', ImageSize(0, 0, 639, 479), GraphResult, ' ', m, GetPixel(300, 300)); for i := 0 to 11 do Write(' ', b[i])`,
    '22 0-11 90 8 0 1 0 128 0 0 0 0 0 128 0',
    'b: array[0..21] of byte;',
  ),
  finds(
    'spoils no other block when the buffer is too small',
    `GetMem(p, 16); New(q); q^ := 5; Bar(0, 0, 99, 99); GetImage(0, 0, 99, 99, p^); PutImage(200, 0, p^, CopyPut); Write(q^)`,
    '5',
    'p: pointer; q: ^longint;',
  ),
  finds(
    "measures text nearly as Borland's fonts do",
    `Write(TextWidth('Привет'), ' ', TextHeight('')); SetTextStyle(TriplexFont, HorizDir, 4); Write(' ', TextWidth('H H'), ' ', TextHeight('H'));
    SetUserCharSize(1, 2, 2, 1); Write(' ', TextWidth('H H'), ' ', TextHeight('H'), ' ', InstallUserFont('SCRI.CHR'))`,
    '48 8 60 31 30 62 5',
  ),
  reads(
    'lets a script read its strings',
    `OutText('Счёт: '); OutText('10'); SetTextStyle(1, 0, 2); OutTextXY(9, 90, 'Конец')`,
    ['Счёт: 10', 'Конец'],
  ),
  reads(
    'forgets a string that is painted over',
    `OutTextXY(0, 0, 'barred'); Bar(0, 0, 99, 9); OutTextXY(0, 20, 'erased'); SetColor(0); OutTextXY(0, 20, 'erased')`,
    [],
  ),
  reads('forgets written text when the screen is cleared', `Write('old'); ClearDevice; OutText('new')`, [
    'new',
  ]),
  example(
    'tells the debugger what lies under a pixel of the frame',
    inGraphics('SetGraphMode(VGALo); PutPixel(7, 100, Cyan); SetPalette(Cyan, EGARed); ReadLn'),
    ({ machine: { view } }) => expect([view.contentAt(7, 240), view.contentAt(7, 243)]).toEqual([3, 0]),
    TURBO,
  ),
  example(
    'writes and reads lines over the picture',
    inGraphics(
      `Bar(0, 0, 99, 99); TextColor(Red); Write('█'); ReadLn(i); Write(i + 1, GetPixel(3, 3), GetPixel(9, 15), GetPixel(50, 50))`,
    ),
    prints('█84015'),
    { ...TURBO, keys: ['Digit7', 'Enter'] },
  ),
];
