import { RGB, clBlue, clRed, clWhite } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { drawing, draws, drawsInDotNet, tells, writing } from './pictures.ts';

const colors =
  (expected, ...points) =>
  (run) =>
    expect(points.map((point) => run.machine.frame().get(...point))).toEqual(expected);

const PENS = [
  drawsInDotNet(
    "PascalABC.NET's wide line has flat ends",
    'SetPenWidth(3); Line(2, 1, 4, 1)',
    '..RRR..',
    '..RRR..',
  ),
  drawsInDotNet(
    'SetPenRoundCap rounds them',
    'SetPenWidth(3); SetPenRoundCap(True); if PenRoundCap then Line(2, 1, 4, 1)',
    '.RRRRR.',
  ),
  draws(
    'a wide pen has dashes, however long its line is',
    'SetPenWidth(3); SetPenStyle(psDash); Line(-1200000000, 1, MaxInt, 1)',
    'RRRRRRRRRR..RRRRRRRRRR..R',
  ),
  draws(
    'a wide dotted pen goes round a filled shape',
    'SetPenWidth(3); SetPenStyle(psDot); Rectangle(-50, 1, 11, 60)',
    '.RRRR..RRRR.',
    'BRRRRBBRRRRR',
  ),
  tells(
    'pmNot inverts, so a second line erases the first',
    `SetPenMode(pmNot); Line(0, 0, 9, 0); n := GetPixel(1, 0); Line(0, 0, 9, 0); ${writing('n = clBlack', 'GetPixel(1, 0) = clWhite', 'PenMode')}`,
    'True True 1',
  ),
  draws(
    'a line goes between points, or by a distance, in any colour',
    'Line(Pnt(0, 0), PointF(2, 0)); Line(Pnt(0, 1), Pnt(2, 1), clBlue); MoveTo(0, 2); LineRel(2, 0, clGreen)',
    'RRR.',
    'BBB.',
    'GGG.',
  ),
];

const BRUSHES = [
  draws(
    'a hatch has two colours',
    `SetBrushStyle(bsHatch); SetBrushHatch(bhDarkVertical); SetHatchBrushBackgroundColor(clGreen);
    if (BrushHatch = 28) and (HatchBrushBackgroundColor = clGreen) then FillRect(0, 0, 7, 1)`,
    'BBGGBBG.',
  ),
  example(
    'each hatch is a pattern of its own',
    drawing(
      'SetBrushStyle(bsHatch); for n := 0 to bhSolidDiamond do begin Brush.Hatch := n; FillRect(8 * n, 0, 8 * n + 8, 8) end',
    ),
    ({ machine }) => {
      const frame = machine.frame();
      const tile = (_, n) =>
        String(Array.from({ length: 64 }, (_, at) => frame.get(8 * n + (at % 8), at >> 3)));
      expect(new Set(Array.from({ length: 53 }, tile)).size).toBe(53);
    },
  ),
  example(
    'a gradient fades to its second colour',
    drawing(
      'SetBrushStyle(bsGradient); SetGradientBrushSecondColor(clRed); if GradientBrushSecondColor = clRed then FillRect(0, 0, 640, 480)',
    ),
    colors([clBlue, RGB(128, 0, 128)], [0, 0], [300, 300]),
  ),
  draws(
    'a brush tiles with a picture until it is told not to',
    `n := CreatePicture(2, 1); SetDrawingSurface(n); SetPixel(0, 0, clGreen); RestoreDrawingSurface; SavePicture(n, 'a.bmp');
    SetBrushPicture('a.bmp'); FillRect(0, 0, 5, 1); ClearBrushPicture; FillRect(0, 1, 5, 2)`,
    'G.G.G.',
    'BBBBB.',
  ),
  tells(
    'a colour keeps its opacity',
    writing('GetAlpha(clRed)', 'GetAlpha(ARGB(9, clRed))', 'GetRed(ARGB(9, clRed))'),
    '255 9 255',
  ),
  example(
    "a translucent ClearWindow only dims PascalABC.NET's window",
    drawing('ClearWindow(clRed); ClearWindow(ARGB(51, 0, 0, 255))', 'pabcnet'),
    colors([RGB(204, 0, 51)], [5, 5]),
  ),
];

const DIAMOND = '[Pnt(30, 10), Pnt(50, 30), Pnt(30, 50), Pnt(10, 30)]';
/** The first point, the middle, and the last point. */
const OF_CURVE = [
  [30, 10],
  [30, 30],
  [10, 30],
];

const FIGURES = [
  ...[
    ['abc', [clWhite, clBlue]],
    ['pabcnet', [clBlue, clWhite]],
  ].map(([dialect, halves]) =>
    example(
      `a Pie from 270 to 90 is the half that ${dialect} takes`,
      drawing('Pie(100, 100, 50, 270, 90)', dialect),
      colors(halves, [75, 100], [125, 100]),
    ),
  ),
  ...[
    ['Curve', [clRed, clWhite, clRed]],
    ['ClosedCurve', [clRed, clBlue, clRed]],
    ['DrawClosedCurve', [clRed, clWhite, clRed]],
  ].map(([name, expected]) =>
    example(
      `${name} passes through its points`,
      drawing(`${name}(${DIAMOND})`),
      colors(expected, ...OF_CURVE),
    ),
  ),
  example(
    'FillClosedCurve bulges',
    drawing(`FillClosedCurve(${DIAMOND})`),
    colors([clBlue, clWhite], [41, 19], [48, 12]),
  ),
];

const TEXTS = [
  example(
    'a line break starts a new line',
    drawing(
      `TextOut(0, 50, 'раз'#13#10'два'#10'и'); Write(TextHeight('a'#10'b') div TextHeight('a'), TextWidth('ab'#10'a') = TextWidth('ab'))`,
    ),
    ({ machine }) => expect(machine.graph.visibleText()).toEqual(['2True', 'раз', 'два', 'и']),
  ),
  example(
    'a text in a box breaks at spaces',
    drawing("DrawTextCentered(0, 0, 70, 90, 'очень длинная строка')"),
    ({ machine }) => expect(machine.graph.visibleText()).toEqual(['очень', 'длинная', 'строка']),
  ),
  example(
    'SetConsoleIO moves the text under the drawing',
    drawing("SetConsoleIO; Write('внизу'); ClearWindow"),
    ({ machine }) =>
      expect([machine.graph.visibleText(), machine.visibleText(), machine.frame().height]).toEqual([
        [],
        ['внизу'],
        584,
      ]),
  ),
  example(
    'SetGraphABCIO brings it back',
    drawing("SetConsoleIO; SetGraphABCIO; Write('тут')"),
    ({ machine }) => expect([machine.graph.visibleText(), machine.frame().height]).toEqual([['тут'], 480]),
  ),
  example(
    'the status bar has panels',
    drawing("StatusBar.PanelsCount := 2; StatusBar.Text := 'счёт'; StatusBar[1].Text := '7'"),
    ({ machine }) => expect([machine.visibleText(), machine.frame().height]).toEqual([['счёт', '7'], 502]),
  ),
];

const AXES = [
  draws(
    'the origin moves',
    'SetCoordinateOrigin(2, 1); SetPixel(0, 0, clGreen); FillRect(-2, -1, 0, 0)',
    'BB..',
    '..G.',
  ),
  draws('a scale stretches shapes', 'SetCoordinateScale(2, 1); FillRect(1, 0, 2, 1)', '..BB.', '.....'),
  draws(
    'the axes turn clockwise',
    'SetCoordinateOrigin(1, 0); SetCoordinateAngle(90); Line(0, 0, 1, 0)',
    '.R.',
    '.R.',
    '...',
  ),
  draws(
    'the mathematical y axis points up',
    'Coordinate.Origin := Pnt(0, 2); Coordinate.SetMathematic; Coordinate.Transform(1, 1); SetPixel(0, 1, clRed); Coordinate.ClearMatrix; SetPixel(0, 1, clBlue)',
    '.R',
    'B.',
  ),
];

const plot = (args) =>
  `uses GraphABC; function F(x: real): real; begin F := x end; begin SetWindowSize(91, 91); Draw(F${args}) end.`;

const PLOTS = [
  ', -1, 1, -1, 1, 0, 0, 90, 90',
  ', -1, 1, -1, 1, Rect(0, 0, 91, 91)',
  ', -1, 1, -1, 1',
  ', 2, 5, 0, 0, 90, 90',
  ', 2, 5, ClientRectangle',
  ', RectF(0, 0, 91, 91)',
  '',
].map((args) =>
  example(
    `Draw(F${args}) plots y = x as a diagonal`,
    plot(args),
    colors([clBlue, clWhite], [60, 30], [60, 60]),
  ),
);

const WINDOW = [
  tells(
    'the drawing fills the window, on a screen of a fixed size',
    `SetWindowSize(300, 200); ${writing('GraphBoxWidth', 'GraphBoxHeight', 'ScreenSize.Width', 'ScreenSize.Height')}`,
    '300 200 1024 768',
  ),
  draws(
    'InitWindow paints the window',
    'InitWindow(5, 6, 3, 1, clGreen); Circle(900, 0, WindowWidth)',
    'GGG',
  ),
  tells(
    'the window remembers what it was told',
    `InitWindow(5, 6, 300, 200); MaximizeWindow; MinimizeWindow; NormalizeWindow; SetSmoothingOff; LockGraphics; FullRedraw; UnlockGraphics;
    ${writing('WindowLeft', 'WindowTop', 'WindowWidth', 'SmoothingIsOn', 'WindowIsFixedSize')}`,
    '5 6 300 False False',
  ),
];

/** Green and blue over red and white. */
const TILE = `var p := Picture.Create(2, 2); p.Clear; p.SetPixel(0, 0, clGreen); p.SetPixel(1, 0, clBlue); p.SetPixel(0, 1, clRed);
  p.Save('a.bmp'); n := LoadPicture('a.bmp');`;

const PICTURES = [
  draws(
    "a Picture is drawn on with the window's tools, and the window is not",
    'var p: Picture; CreatePicture(p, 9, 9); p.Rectangle(0, 0, 3, 3); p.Draw(1, 0); SetDrawingSurface(p); FillRect(0, 0, 9, 9)',
    '.RRR.',
    '.RBR.',
  ),
  example(
    "PascalABC.NET's new picture is transparent, and keeps the opacity of what is drawn on it",
    drawing(
      'ClearWindow(clRed); var p := new Picture(9, 9); Brush.Color := ARGB(51, 0, 0, 255); p.FillRect(0, 0, 4, 4); p.Draw',
      'pabcnet',
    ),
    colors([RGB(204, 0, 51), clRed], [1, 1], [6, 6]),
  ),
  draws(
    'a part of a picture is drawn',
    `${TILE} DrawPicture(n, 0, 0, Rect(1, 0, 2, 1)); DrawPicture(n, 1, 0, 2, 1, Rect(0, 1, 1, 2))`,
    'BRR.',
    '....',
  ),
  draws(
    'a picture is flipped',
    `${TILE} p.FlipHorizontal; p.Draw; p.FlipVertical; p.Draw(2, 0)`,
    'BG.R',
    '.RBG',
  ),
  draws('a negative size mirrors', `${TILE} p.Draw(2, 0, -2, 2)`, 'BG.', '.R.'),
  draws('a picture turns about its middle', `${TILE} p.Draw(0, 0, 90.0, 2, 2)`, 'RG', '.B'),
  draws(
    'CopyRect copies between pictures',
    `${TILE} m := CreatePicture(3, 1); CopyRect(m, Rect(1, 0, 3, 1), n, Rect(0, 0, 1, 1)); DrawPicture(m, 0, 0)`,
    '.GG.',
  ),
  draws(
    'a part of the window becomes a picture',
    'SetPixel(5, 5, clGreen); n := CreatePictureFromRect(Rect(4, 5, 6, 6)); SetPictureSize(n, 3, 1); DrawPicture(n, 0, 0)',
    '.G..',
  ),
  draws('Draw shows a file', `${TILE} Draw('a.bmp'); Draw('a.bmp', 2, 0, 2.0)`, 'GBGGBB', 'R.GGBB'),
  draws(
    'drawing on a loaded picture leaves other copies of the file alone',
    `${TILE} Picture.Create('a.bmp').Clear(clRed); DrawPicture(n, 0, 0)`,
    'GB',
  ),
  example(
    'a file may be loaded for every frame',
    drawing("SaveWindow('a.bmp'); for n := 1 to 300 do m := LoadPicture('a.bmp'); Write(m)"),
    prints('300'),
  ),
  drawsInDotNet(
    'an empty corner gives a transparent picture no colour to leave out',
    'ClearWindow(clRed); var p := new Picture(2, 1); p.SetPixel(1, 0, clWhite); p.Transparent := True; p.Draw',
    'R.R',
  ),
];

export const CANVAS_EXAMPLES = [PENS, BRUSHES, FIGURES, TEXTS, AXES, PLOTS, WINDOW, PICTURES].flat();
