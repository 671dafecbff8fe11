import { expect } from 'vitest';
import Palette from '../Palette.pas?raw';
import { checks, drawAlike, draws, refuses, tells } from './pictures.ts';

const TRIANGLE = '|Pnt(1, 1), Pnt(30, 4), Pnt(9, 25)|';
/** The ways to give each figure. */
const FIGURES = {
  Rectangle: ['2, 3, 20, 10', '22, 13, -20, -10'],
  Ellipse: ['20, 15, 12, 7', 'Pnt(20, 15), 12, 7'],
  Circle: ['20, 15, 9', '(20, 15), 9', '(20.0, 15), 9', '(20, 15.0), 9', '(20.0, 15.0), 9'],
  Sector: ['20, 20, 15, 30, 200'],
  Polygon: [TRIANGLE, '|(1, 1), (30, 4), (9, 25)|', '|(1.0, 1.0), (30.0, 4.0), (9.0, 25.0)|'],
};
const STROKES = {
  Line: ['1, 2, 30, 20', 'Pnt(1, 2), Pnt(30, 20)'],
  Lines: ['|(Pnt(1, 2), Pnt(30, 20))|'],
  Arrow: ['1, 2, 30, 20', 'Pnt(1, 2), Pnt(30, 20)'],
  Arc: ['20, 20, 15, 30, 200', 'Pnt(20, 20), 15, 30, 200'],
  PolyLine: [TRIANGLE],
};

const withColor = (tool, color, call) =>
  `var old := ${tool}.Color; ${tool}.Color := ${color}; ${call}; ${tool}.Color := old`;

const takesColor = (name, tool, ways) =>
  drawAlike(
    `gives ${name} a colour in place of the ${tool.toLowerCase()}'s`,
    ...ways.flatMap((args) => [
      `${name}(${args}, Colors.Green)`,
      withColor(tool, 'Colors.Green', `${name}(${args})`),
    ]),
  );

const FIGURE_EXAMPLES = [
  draws(
    'outlines a rectangle along its edges',
    'Rectangle(1, 0, 3, 2)',
    '.RRRR.',
    '.RBBR.',
    '.RRRR.',
    '......',
  ),
  draws('fills exactly the width and height', 'FillRectangle(1, 0, 3, 2)', '.BBB.', '.BBB.', '.....'),
  draws('leaves the inside of an outline', 'DrawRectangle(0, 0, 2, 2)', 'RRR.', 'R.R.', 'RRR.'),
  draws('rounds real coordinates', 'Line(0.6, 0.4, 3.4, 0.2)', '.RRR.', '.....'),
  draws('centres a circle', 'Circle(2, 2, 2)', '.RRR..', 'RBBBR.', 'RBBBR.', 'RBBBR.', '.RRR..', '......'),
  draws(
    'draws a thin pen, and no pen of width 0',
    'Pen.Width := 0.2; Line(0, 0, 2, 0); Pen.Width := 0; Line(0, 1, 2, 1)',
    'RRR.',
    '....',
  ),
  draws('ends a wide line flat', 'Pen.Width := 3; Line(1, 1, 3, 1)', '.RRR.', '.RRR.', '.RRR.'),
  draws(
    'rounds the ends when asked',
    'Pen.Width := 3; Pen.RoundCap := True; Line(1, 1, 3, 1)',
    'RRRRR.',
    'RRRRR.',
  ),
  draws(
    'counts angles anticlockwise',
    'DrawSector(3, 3, 3, 0, 90)',
    '...RRR..',
    '...R..R.',
    '...R..R.',
    '...RRRR.',
    '........',
  ),
  draws(
    'draws nothing in an empty colour',
    'FillRectangle(0, 0, 2, 1); FillRectangle(0, 0, 2, 1, EmptyColor)',
    'BB.',
  ),
  checks('blends a translucent colour', 'FillRectangle(0, 0, 2, 2, ARGB(128, 0, 0, 0))', ({ machine }) =>
    expect(machine.frame().get(0, 0)).toBe(0x7f7f7f),
  ),
  ...Object.entries(FIGURES).flatMap(([name, ways]) => [
    takesColor(name, 'Brush', ways),
    takesColor(`Fill${name}`, 'Brush', ways),
    takesColor(`Draw${name}`, 'Pen', ways),
  ]),
  ...Object.entries(STROKES).map(([name, ways]) => takesColor(name, 'Pen', ways)),
  drawAlike(
    'has Pie for Sector',
    'Sector(20, 20, 15, 0, 99)',
    'Pie(20, 20, 15, 0, 99)',
    'Pie(20, 20, 15, 0, 99, Colors.Blue)',
  ),
  drawAlike(
    'moves the pen to a point or by a vector',
    'PolyLine(|Pnt(3, 4), Pnt(13, 9), Pnt(5, 20)|)',
    'MoveTo(3, 4); LineTo(13, 9); LineTo(5, 20)',
    ...['Rel', 'By', 'On'].map(
      (way) => `MoveTo(1, 1); Move${way}(2, 3); Line${way}(10, 5); Line${way}(-8, 11)`,
    ),
  ),
  draws(
    'gives an arrow a head',
    'Parameters.ArrowSizeAlong := 2; Parameters.ArrowSizeAcross := 2; Arrow(0, 2, 5, 2)',
    '...R...',
    '...RR..',
    'RRRRRR.',
    '...RR..',
    '...R...',
  ),
];

const TWO_PIXELS = `Window.SetSize(2, 1); SetPixel(0, 0, Colors.Red); SetPixel(1, 0, Colors.Green); Window.Save('a.png');
  Window.SetSize(20, 20); Window.Clear;`;
const MATRIX = 'var m := new Color[2, 1]; m[0, 0] := Colors.Red; m[1, 0] := Colors.Blue;';

const IMAGE_EXAMPLES = [
  draws(
    'asks a function for each pixel',
    'SetPixels(1, 0, 3, 2, (x, y) -> x = y ? Colors.Red : Colors.Blue)',
    '.RBB.',
    '.BRB.',
    '.....',
  ),
  draws(
    'draws a matrix, or its part, with the first index across',
    `${MATRIX} DrawPixels(0, 0, m); DrawPixels(0, 1, m, 1, 0, 1, 1)`,
    'RB.',
    'B..',
  ),
  draws(
    'draws a file at its size or stretched',
    `${TWO_PIXELS} Window.Load('a.png'); DrawImage(1, 1, 'a.png'); DrawImageUnscaled(2, 2, 'a.png'); DrawImage(0, 3, 4, 1, 'a.png')`,
    'RG...',
    '.RG..',
    '..RG.',
    'RRGG.',
  ),
  draws(
    'mirrors and scales a bitmap, but not its clone',
    `${TWO_PIXELS} var b := new Bitmap('a.png'); var twin := b.Clone; b.ScaleX := 2; b.FlipVertical; b.FlipHorizontal;
      DrawImage(0, 0, b); DrawImage(0, 1, 2, 1, twin)`,
    'GGRR.',
    'RG...',
  ),
  tells(
    'measures a file',
    `${TWO_PIXELS} Print(ImageWidth('a.png'), ImageHeight('a.png'), ImageSize('a.png') = (2, 1))`,
    '2 1 True ',
  ),
];

const TEXT_EXAMPLES = [
  checks(
    'writes any value',
    "TextOut(0, 0, 'Ёж'); TextOut(0, 30, 12); TextOut(0, 60, 0.5); TextOut(0, 90, Pnt(1, 2))",
    ({ machine }) => expect(machine.visibleText()).toEqual(['Ёж', '12', '0.5', '1,2']),
  ),
  drawAlike(
    'aligns text at a point or in a rectangle',
    "TextOut(20, 20, 'Hi')",
    "TextOut(Pnt(20, 20), 'Hi')",
    "TextOut(20 + TextWidth('Hi'), 20 + TextHeight('Hi'), 'Hi', RightBottom)",
    "TextOut(20, 20 + TextHeight('Hi'), 'Hi', Alignment.LeftBottom)",
    "DrawText(10, 10, TextWidth('Hi') + 20, TextHeight('Hi') + 20, 'Hi')",
    "DrawText(Rect(0, 20, 20 + TextSize('Hi').Width, 50), 'Hi', RightTop)",
  ),
  drawAlike(
    "writes in a colour or a font, and leaves Font's own",
    ...['Colors.Green', 'Font.WithColor(Colors.Green)'].flatMap((how) => [
      `TextOut(5, 5, 'Hi', ${how})`,
      `TextOut(Pnt(5, 5), 'Hi', ${how})`,
      `DrawText(5, 5, 50, 50, 'Hi', ${how}, LeftTop)`,
    ]),
    "DrawText(Rect(5, 5, 50, 50), 'Hi', Colors.Green, LeftTop)",
    "Assert(Font.Color = Colors.Black); Font.Color := Colors.Green; TextOut(5, 5, 'Hi')",
  ),
  tells(
    'measures text in a font',
    `var mono := Font.WithName('Courier New');
      Print(TextHeight('a', Font.WithSize(32)), TextWidth('iii', mono), TextSize('W'#10'WW', mono),
        TextWidth('a', Font.WithStyle(Bold)) - TextWidth('a'))`,
    '36 24 16,32 1 ',
  ),
  drawAlike(
    'turns text clockwise, and anticlockwise where y goes up',
    "TextOut(80, 60, 'Hi', LeftTop, 90)",
    "SetMathematicCoords(-4, 4, False); TextOut(0, 0, 'Hi', LeftTop, -90)",
  ),
  checks('turns text about its point', "TextOut(50, 50, 'Hello', LeftTop, 90)", ({ machine }) => {
    const { pixels, width } = machine.frame();
    const inked = [...pixels.keys()].filter((at) => pixels[at] !== pixels[0]);
    expect(inked.length).toBeGreaterThan(0);
    expect(inked.filter((at) => at % width >= 50 || at / width < 50)).toEqual([]);
  }),
];

const COORDINATE_EXAMPLES = [
  tells('puts 0 in the middle', 'SetMathematicCoords; Print(XMin, XMax, YMin, YMax)', '-10 10 -7.5 7.5 '),
  tells('starts y where asked', 'SetMathematicCoords(0, 8, -1); Print(XMin, XMax, YMin, YMax)', '0 8 -1 5 '),
  drawAlike(
    "scales figures, but keeps the pen's width",
    'Rectangle(80, 20, 20, 40); Arc(80, 60, 40, 0, 90)',
    'SetMathematicCoords(-4, 4, False); Rectangle(0, 0, 1, 2); Arc(0, 0, 2, 0, 90)',
    'SetStandardCoordsSharpLines(80, 60); Rectangle(0, -40, 20, 40); Arc(0, 0, 40, 0, 90)',
  ),
  draws(
    'scales standard coordinates',
    'SetStandardCoords(2, 1, 0); SetPixel(1, 0, Colors.Green)',
    '...GG.',
    '...GG.',
    '......',
  ),
  draws(
    'draws the axes over a grid',
    'Window.SetSize(8, 4); SetMathematicCoords(-1, 1, False); DrawGrid',
    '?...R...',
    '?...R...',
    'RRRRRRRR',
  ),
  refuses('has no grid in standard coordinates', 'DrawGrid', 'DrawGrid needs SetMathematicCoords first'),
  refuses(
    'refuses an empty range',
    'SetMathematicCoords(1, 1)',
    'x1 must be less than x2, but they are 1 and 1',
  ),
  refuses('refuses a scale of 0', 'SetStandardCoords(0)', 'the scale must be above 0, but is 0'),
];

const PLOT_EXAMPLES = [
  drawAlike(
    'plots from -5 to 5 in the whole window, and fits the values',
    ...['', ', -5, 5', ', -5, 5, -10, 10'].flatMap((ranges) => [
      `DrawGraph(x -> 2 * x${ranges})`,
      `DrawGraph(x -> 2 * x${ranges}, Window.ClientRect)`,
    ]),
    'DrawGraph(x -> 2 * x, -5, 5, 0, 0, 160, 120)',
    'DrawGraph(x -> 2 * x, -5, 5, -10, 10, 0, 0, 160, 120)',
    'DrawGraph(x -> 2 * x, -5, 5, -10, 10, 0, 0, 160, 120, 10, 10)',
    'DrawGraph(x -> 2 * x, -5, 5, -10, 10, Window.ClientRect, 10, 10)',
    'SetMathematicCoords; DrawGraph(x -> 2 * x)',
  ),
  checks(
    'numbers the sides of a graph',
    "DrawGraph(Sqrt, -0.1, 0.3, 0, 1, Window.ClientRect, 0.1, 0.5, 'Root')",
    ({ machine }) =>
      expect(machine.visibleText()).toEqual(['Root', '1', '0.5', '0', '-0.1', '0', '0.1', '0.2', '0.3']),
  ),
  checks('finds room for a constant', 'DrawGraph(x -> 7)', ({ machine }) =>
    expect(machine.visibleText()).toEqual(expect.arrayContaining(['6', '7', '8'])),
  ),
  refuses('refuses a graph of no range', 'DrawGraph(Sin, 2, 1)', 'a graph cannot range from 2 to 1'),
];

const VALUE_EXAMPLES = [
  tells(
    'makes colours',
    'Print(RGB(1, 2, 255), ARGB(16, 0, 0, 0), GrayColor(17), EmptyColor, RandomColor.A, clRandom.A, Color.FromRgb(255, 0, 0) = Colors.Red)',
    '#FF0102FF #10000000 #FF111111 #00000000 255 255 True ',
  ),
  tells(
    'computes with vectors',
    `var v := Vect(3, 4); Print(v.Length, v + v, v - 2 * v, v * v, v / 2, v.Ortog);
      v *= 5; v.Negate; v.Normalize; Print(v)`,
    '5 6,8 -3,-4 25 1.5,2 4,-3 -0.6,-0.8 ',
  ),
  tells(
    'moves points',
    'var p := new Point(1, 2); p += Vect(1, 1); p.Offset(1, 0); Print(p, p - Pnt(1, 1), p - Vect(3, 3), Vect(1, 0) + p)',
    '3,3 2,2 0,0 4,3 ',
  ),
  tells(
    'knows what is in a rectangle',
    `var r := Rect(1, 2, 3, 4); Print(r, r.TopLeft, r.TopRight, r.BottomLeft, r.BottomRight, r.Contains(4, 6), r.Contains(5, 6),
      r.IntersectsWith(Rect(3, 5, 9, 9)), r.IntersectsWith(Rect(5, 0, 1, 9)))`,
    '1,2,3,4 1,2 4,2 1,6 4,6 True False True False ',
  ),
  tells(
    'has two names for some keys',
    'Print(Key.Enter = Key.Return, Key.End, Ord(Key.D7) - Ord(Key.D0))',
    'True End 7 ',
  ),
];

const WINDOW_EXAMPLES = [
  tells('opens a window of 800×600', 'Print(Window.ClientRect, GraphWindow.Center)', '0,0,800,600 400,300 '),
  tells(
    'changes the window',
    `Window.Title := 'Sky'; Window.Width := 224; Window.Height := 168; Window.CenterOnScreen; Window.Maximize;
      Print(Window.Width); Window.Normalize; Print(Window.Caption, Window.Width, Window.Left, Window.Top)`,
    '1024 Sky 224 400 300 ',
  ),
  draws('clears in a colour', 'Circle(1, 1, 1); Window.Clear(Colors.Green)', 'GGG', 'GGG'),
  draws(
    'clears to white under a transparent colour',
    'Circle(1, 1, 1); Window.Clear(EmptyColor)',
    '...',
    '...',
  ),
  tells(
    'keeps random points off the margin',
    'Print(RandomPoints(50, 290).All(p -> Rect(290, 290, 220, 20).Contains(p)), RandomPoint(300).Y)',
    'True 300 ',
  ),
  tells(
    'ends when the window is closed',
    "OnClose := () -> Write('bye'); Window.Close; Write('late')",
    'bye',
  ),
  checks('shows what is written under the drawing', "Print('Hello')", ({ machine }) => {
    expect(machine.frame().height).toBeGreaterThan(600);
    expect(machine.graph.surface.pixels.every((pixel) => pixel === -1)).toBe(true);
  }),
];

const ANIMATION_EXAMPLES = [
  draws(
    'clears the window for each frame, and keeps the last',
    `BeginFrameBasedAnimation(procedure(frame: integer) -> begin
      SetPixel(frame, 0, Colors.Red); if frame = 3 then EndFrameBasedAnimation end)`,
    '...R.',
  ),
  tells(
    'draws so many frames a second',
    'var n := 0; BeginFrameBasedAnimation(() -> begin n += 1 end, 10); loop 105 do Sleep(10); EndFrameBasedAnimation; Write(n)',
    '10',
  ),
  tells(
    'tells a frame the seconds since the one before',
    `var passed := 0.0; BeginFrameBasedAnimationTime(dt -> begin passed += dt end);
      while Milliseconds < 500 do Sleep(1); OnDrawFrame := nil; Write(Round(passed, 1))`,
    '0.5',
  ),
  draws(
    'shows what Redraw drew',
    'Redraw(() -> Redraw(() -> Line(0, 0, 1, 0))); Line(0, 1, 1, 1)',
    'RR.',
    'RR.',
  ),
  refuses(
    'refuses a rate of 0',
    'BeginFrameBasedAnimation(() -> Window.Clear, 0)',
    'there must be at least 1 frame a second, not 0',
  ),
];

const COLORS = [...Palette.matchAll(/static property (\w+): Color/g)].map(([, name]) => `Colors.${name}`);

const SETTING_EXAMPLES = [
  tells(
    'has the 141 named colours, of which two pairs are alike and one is clear',
    `var all := |${COLORS.join(', ')}|; Print(all.Length, all.Distinct.Count, all.Count(c -> c.A < 255))`,
    '141 139 1 ',
  ),
  tells(
    'gives back the title and the handlers that were set',
    `Window.Title := 'Тест'; Window.IsFixedSize := True; OnResize := () -> Print('sized'); OnMouseWheel := delta -> Print(delta);
      Print(Window.Title, Window.IsFixedSize, OnResize = nil, OnMouseWheel = nil, OnClose = nil, OnDrawFrame = nil)`,
    'Тест True False False True True ',
  ),
];

export const GRAPH_WPF_EXAMPLES = [
  ...SETTING_EXAMPLES,
  ...FIGURE_EXAMPLES,
  ...IMAGE_EXAMPLES,
  ...TEXT_EXAMPLES,
  ...COORDINATE_EXAMPLES,
  ...PLOT_EXAMPLES,
  ...VALUE_EXAMPLES,
  ...WINDOW_EXAMPLES,
  ...ANIMATION_EXAMPLES,
];
