import { clBlue, clRed, clWhite } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example, prints, runExample } from '../../../testing/examples.ts';
import { CANVAS_EXAMPLES } from './canvas-examples.ts';
import { drawing, draws, tells, writing } from './pictures.ts';

const LINES = [
  draws(
    'SetPixel and PutPixel colour one pixel, and none outside the window',
    'SetPixel(1, 0, clGreen); PutPixel(2, 1, clRed); SetPixel(-1, 1, clRed); SetPixel(640, 0, clRed)',
    '.G..',
    '..R.',
  ),
  tells(
    'GetPixel reads what was drawn',
    `SetPixel(1, 2, clGreen); ${writing('GetPixel(1, 2) = clGreen', 'GetPixel(2, 1) = clWhite')}`,
    'True True',
  ),
  draws(
    "Line takes the pen's colour or its own",
    'Line(0, 1, 9, 1, clGreen); Line(0, 0, 9, 0)',
    'RRRR',
    'GGGG',
    '....',
  ),
  draws(
    'LineTo and LineRel go on from the pen',
    'MoveTo(1, 0); LineTo(1, 2, clGreen); LineRel(3, 0); LineTo(4, -5)',
    '.G..R.',
    '.G..R.',
    '.RRRR.',
  ),
  tells(
    'the pen follows MoveRel, LineTo and LineRel, but not Line',
    `MoveTo(5, 6); MoveRel(-7, 1); LineRel(1, 1); Line(0, 0, 50, 50); ${writing('PenX', 'PenY')}`,
    '-1 8',
  ),
  tells('Pnt makes a point of constants too', `n := 3; ${writing('Pnt(n, 4).x', 'Pnt(5, 6).y')}`, '3 6'),
  draws(
    'Polyline stays open and unfilled',
    'Polyline([Pnt(0, -1), Pnt(0, 2), Pnt(3, 2), Pnt(3, -1)])',
    'R..R.',
    'R..R.',
    'RRRR.',
  ),
  draws('FillRect leaves out the right and bottom edges', 'FillRect(3, 2, 1, 0)', '.BB.', '.BB.', '....'),
  draws(
    'FloodFill stops at another colour',
    'DrawRectangle(0, 0, 4, 4); FloodFill(1, 1, clGreen)',
    'RRRR.',
    'RGGR.',
    'RGGR.',
    'RRRR.',
  ),
];

/** Each has a pixel on its outline, one inside, and one outside but near. */
const SHAPES = [
  { name: 'Rectangle', args: '10, 10, 50, 30', edge: [10, 20], inside: [30, 20], outside: [50, 20] },
  { name: 'RoundRect', args: '10, 10, 50, 40, 20, 20', edge: [30, 10], inside: [30, 20], outside: [11, 11] },
  { name: 'Ellipse', args: '10, 10, 51, 31', edge: [10, 20], inside: [30, 20], outside: [13, 12] },
  { name: 'Circle', args: '30, 30, 20', edge: [50, 30], inside: [30, 30], outside: [47, 47] },
  { name: 'Pie', args: '30, 30, 20, 0, 90', edge: [40, 30], inside: [35, 25], outside: [35, 35] },
  { name: 'Chord', args: '30, 30, 20, 0, 90', edge: [40, 20], inside: [42, 18], outside: [35, 25] },
  {
    name: 'Polygon',
    args: '[Pnt(10, 10), Pnt(50, 10), Pnt(10, 50)]',
    edge: [10, 30],
    inside: [20, 20],
    outside: [40, 40],
  },
];

function colorsAt({ machine }, ...points) {
  return points.map(([x, y]) => machine.frame().get(x, y));
}

const FIGURES = [
  ...SHAPES.flatMap(({ name, args, edge, inside, outside }) => [
    example(`${name} has an outline and an inside`, drawing(`${name}(${args})`), (run) =>
      expect(colorsAt(run, edge, inside, outside)).toEqual([clRed, clBlue, clWhite]),
    ),
    example(`Draw${name} has an outline alone`, drawing(`Draw${name}(${args})`), (run) =>
      expect(colorsAt(run, edge, inside, outside)).toEqual([clRed, clWhite, clWhite]),
    ),
    example(`Fill${name} has an inside alone`, drawing(`Fill${name}(${args})`), (run) => {
      expect(colorsAt(run, inside, outside)).toEqual([clBlue, clWhite]);
      expect(colorsAt(run, edge)).not.toEqual([clRed]);
    }),
  ]),
  example('Arc goes anticlockwise, and is not closed', drawing('Arc(30, 30, 20, 0, 180)'), (run) =>
    expect(colorsAt(run, [30, 10], [30, 50], [30, 30], [30, 20])).toEqual([clRed, clWhite, clWhite, clWhite]),
  ),
];

const VALUES = [
  ["'Ёж'", 'Ёж'],
  ['-12', '-12'],
  ['2.5', '2.5'],
];

/** The text is seen, and the picture is the one that `plainly` draws. */
function writesLike(text, plainly) {
  return (run) => {
    expect(run.machine.graph.visibleText()).toEqual([text]);
    expect(run.machine.frame().hash()).toBe(
      runExample(example('', drawing(plainly)))
        .machine.frame()
        .hash(),
    );
  };
}

const TEXTS = [
  ...VALUES.flatMap(([value, text]) => {
    const centred = `SetBrushStyle(bsClear); TextOut((100 - TextWidth('${text}')) div 2, (60 - TextHeight('${text}')) div 2, '${text}')`;
    return [
      example(
        `TextOut writes ${value} from a corner, on the brush`,
        drawing(`TextOut(5, 7, ${value})`),
        (run) => {
          expect(run.machine.graph.visibleText()).toEqual([text]);
          expect(colorsAt(run, [5, 7], [4, 7], [5, 6])).toEqual([clBlue, clWhite, clWhite]);
        },
      ),
      example(
        `DrawTextCentered puts ${value} in the middle of a box`,
        drawing(`DrawTextCentered(10, 10, 90, 50, ${value})`),
        writesLike(text, centred),
      ),
      example(
        `DrawTextCentered puts ${value} around a point`,
        drawing(`DrawTextCentered(50, 30, ${value})`),
        writesLike(text, centred),
      ),
    ];
  }),
  tells(
    'a text grows with its letters and its font',
    `n := TextWidth('Ёж'); m := TextHeight('Ёж'); Write(TextWidth(''), TextWidth('ЁжЁж') = 2 * n); SetFontSize(30); Write(TextWidth('Ёж') > 2 * n, TextHeight('Ёж') > 2 * m)`,
    '0TrueTrueTrue',
  ),
];

const TOOLS = [
  ...[
    ['PenColor', 'clGreen'],
    ['PenWidth', '5'],
    ['PenStyle', 'psDash'],
    ['BrushColor', 'clGreen'],
    ['BrushStyle', 'bsCross'],
    ['FontColor', 'clGreen'],
    ['FontSize', '24'],
    ['FontStyle', 'fsBoldItalic'],
    ['FontName', "'Courier New'"],
  ].map(([name, value]) =>
    tells(
      `${name} gives what Set${name} was given`,
      `Write(${name} = ${value}); Set${name}(${value}); Write(${name} = ${value})`,
      'FalseTrue',
    ),
  ),
  draws(
    'a wide pen spreads to both sides',
    'SetPenWidth(3); Line(-9, 2, 9, 2)',
    '...',
    'RRR',
    'RRR',
    'RRR',
    '...',
  ),
  draws(
    'a clear pen and a clear brush draw nothing',
    'SetPenStyle(psClear); SetBrushStyle(bsClear); Rectangle(0, 0, 3, 3)',
    '...',
    '...',
  ),
];

const COLORS = [
  tells(
    "a colour has .NET's number too",
    writing('GetPixel(0, 0).ToArgb', 'ColorToArgb(ARGB(1, 2, 3, 4)) = $01020304'),
    '-1 True',
  ),
  tells(
    'RGB is taken apart again',
    `n := RGB(1, 128, 255); ${writing(...['Red', 'Green', 'Blue', 'RValue', 'GValue', 'BValue'].map((part) => `Get${part}(n)`))}`,
    '1 128 255 1 128 255',
  ),
  tells(
    'the shades are colours of one part, or of all three',
    writing(
      'RedColor(255) = clRed',
      'GreenColor(9) = RGB(0, 9, 0)',
      'BlueColor(255) = clBlue',
      'GrayColor(9) = RGB(9, 9, 9)',
    ),
    'True True True True',
  ),
  draws(
    'ARGB is opaque at 255 or without alpha, and unseen at 0',
    'SetPixel(0, 0, ARGB(255, 255, 0, 0)); SetPixel(1, 0, ARGB(0, 0, 255)); SetPixel(2, 0, ARGB(0, 255, 0, 0))',
    'RB.',
  ),
  tells(
    "clRandom draws on Random's stream",
    `RandSeed := 7; n := clRandom; m := clRandom; RandSeed := 7; ${writing('clRandom = n', 'n = m')}`,
    'True False',
  ),
];

const SIZE = writing('WindowWidth', 'WindowHeight');
const SMALL_FILE =
  "SetWindowSize(2, 2); SetPixel(0, 0, clGreen); SaveWindow('a.bmp'); SetWindowSize(9, 9); ClearWindow(clRed);";

const WINDOW = [
  draws(
    'ClearWindow paints white, or a colour',
    'FillRect(0, 0, 9, 9); ClearWindow; n := GetPixel(1, 1); ClearWindow(clGreen); SetPixel(0, 0, n)',
    '.G',
    'GG',
  ),
  tells('the window starts at 640×480', SIZE, '640 480'),
  tells(
    'SetWindowSize moves the centre',
    `SetWindowSize(301, 200); ${writing('WindowWidth', 'WindowHeight', 'WindowCenter.x', 'WindowCenter.y')}`,
    '301 200 150 100',
  ),
  tells('SetWindowWidth keeps the height', `SetWindowWidth(300); ${SIZE}`, '300 480'),
  tells('SetWindowHeight keeps the width', `SetWindowHeight(300); ${SIZE}`, '640 300'),
  tells('MaximizeWindow fills the screen', `MaximizeWindow; ${SIZE}`, '1024 700'),
  example('a window cannot be empty', drawing('SetWindowSize(0, 5)'), ({ process }) =>
    expect(process.failure.phrase.en).toContain('the size is 0×5'),
  ),
  tells(
    'the caption and the title are one',
    "SetWindowCaption('Дом'); Write(WindowTitle); SetWindowTitle('Ёлка'); Write(WindowCaption)",
    'ДомЁлка',
  ),
  tells('CloseWindow ends the program', "Write('before'); CloseWindow; Write('after')", 'before'),
  draws(
    'placing and smoothing change no pixel',
    'CenterWindow; SetWindowPos(5, 5); SetWindowLeft(9); SetWindowTop(9); SetWindowIsFixedSize(True); SetSmoothingOff; SetSmoothing(True); SetSmoothingOn; Line(0, 0, 9, 9)',
    'R..',
    '.R.',
    '..R',
  ),
  draws(
    'LockDrawing hides all that comes after Redraw',
    'LockDrawing; SetPixel(0, 0, clRed); Redraw; SetPixel(1, 0, clRed); Sleep(9000)',
    'R.',
  ),
  draws(
    'UnlockDrawing shows it all',
    'LockDrawing; SetPixel(0, 0, clRed); UnlockDrawing; SetPixel(1, 0, clRed); Sleep(9000)',
    'RR',
  ),
  draws(
    'LoadWindow puts what SaveWindow saved in the corner',
    `${SMALL_FILE} LoadWindow('a.bmp')`,
    'G.RR',
    '..RR',
    'RRRR',
  ),
  example(
    "LoadWindow gives PascalABC.NET's window the picture's size",
    drawing(`${SMALL_FILE} LoadWindow('a.bmp'); ${SIZE}`),
    prints('2 2'),
    { options: { dialect: 'pabcnet' } },
  ),
  draws('FillWindow lays tiles', `${SMALL_FILE} FillWindow('a.bmp')`, 'G.G.G.G.G', '.........', 'G.G.G.G.G'),
];

const LOADED = `${SMALL_FILE} n := LoadPicture('a.bmp');`;

const PICTURES = [
  tells(
    'a new picture has the size that it was given',
    `n := CreatePicture(3, 2); ${writing('PictureWidth(n)', 'PictureHeight(n)', 'PictureTransparent(n)')}`,
    '3 2 False',
  ),
  draws(
    'a new picture is white, and so is its file',
    "ClearWindow(clRed); SavePicture(CreatePicture(2, 1), 'b.bmp'); DrawPicture(LoadPicture('b.bmp'), 1, 0)",
    'R..R',
    'RRRR',
  ),
  draws(
    'DrawPicture stretches to a size',
    `${LOADED} DrawPicture(n, 1, 0, 4, 2)`,
    'RGG..R',
    'R....R',
    'RRRRRR',
  ),
  draws(
    "a transparent picture leaves out its bottom left pixel's colour",
    `${LOADED} SetPictureTransparent(n, True); if PictureTransparent(n) then DrawPicture(n, 1, 0)`,
    'RGR',
    'RRR',
  ),
  example(
    'a destroyed picture is gone',
    drawing('n := CreatePicture(1, 1); DestroyPicture(n); DrawPicture(n, 0, 0)'),
    ({ process }) => expect(process.failure.phrase.en).toBe('there is no picture number 1'),
  ),
  example('a missing picture is named', drawing("LoadPicture('cat.bmp')"), ({ process }) =>
    expect(process.failure.phrase.en).toContain('cat.bmp'),
  ),
];

const OBJECTS = [
  tells(
    'Window is the window',
    `Window.SetSize(50, 40); Window.Width := 60; Window.Title := 'Дом'; ${writing('WindowWidth', 'Window.Height', 'Window.Center.y', 'WindowCaption')}; Window.Close; Write('never')`,
    '60 40 20 Дом',
  ),
  draws(
    'Window saves, clears and fills',
    "Window.SetSize(2, 1); SetPixel(0, 0, clGreen); Window.Save('a.bmp'); Window.SetSize(4, 1); Window.Clear(clRed); Window.Fill('a.bmp')",
    'G.G.',
  ),
  draws(
    'a Picture is drawn on, and leaves out a chosen colour',
    'var p := Picture.Create(3, 1); p.Clear(clBlue); p.SetPixel(1, 0, clGreen); p.SetPixel(2, 0, p.GetPixel(1, 0)); p.TransparentColor := clBlue; p.Transparent := True; p.Draw(0, 0)',
    '.GG.',
  ),
];

export const GRAPH_ABC_EXAMPLES = [
  LINES,
  FIGURES,
  TEXTS,
  TOOLS,
  COLORS,
  WINDOW,
  PICTURES,
  OBJECTS,
  CANVAS_EXAMPLES,
].flat();
