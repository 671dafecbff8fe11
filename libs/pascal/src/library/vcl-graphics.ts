import { fromBase64 } from 'pc2005/base';
import type { Form } from 'pc2005/forms';
import { type Graph, arcPoints, clBlack, clGray, clNavy, clWhite, encodeBmp } from 'pc2005/graphabc';
import { Files } from '../runtime/files.ts';
import { decodePicture } from '../runtime/picture-formats.ts';
import { Pictures } from '../runtime/pictures.ts';
import { type NativeRoutine, constants, internal } from './definition.ts';
import { DRAWING_COST, pointsIn } from './drawing.ts';
import { colorConstants, penAndBrushConstants } from './graph-constants.ts';

const SYSTEM_COLORS = {
  clWindow: clWhite,
  clWindowText: clBlack,
  clBtnText: clBlack,
  clHighlight: 0xc56a31,
  clHighlightText: clWhite,
  clBtnShadow: 0x99a8ac,
  clBtnHighlight: clWhite,
  clGrayText: 0x99a8ac,
  clActiveCaption: 0xe35400,
  clInactiveCaption: 0xdf967a,
  clMenu: clWhite,
  clMenuHighlight: 0xc56a31,
  clBackground: 0x984e00,
  clInfoBk: 0xe1ffff,
  clAppWorkSpace: clGray,
  cl3DLight: 0xe2eff1,
  clGradientActiveCaption: 0xff953d,
  clGradientInactiveCaption: 0xebb99d,
  clHotLight: clNavy,
  clNone: clWhite,
  clDefault: clBlack,
};

/** A routine of a canvas, whose picture's number is its first argument. */
function onCanvas(
  heading: string,
  run: (graph: Graph, ...args: never[]) => unknown,
  cost: number = DRAWING_COST.shape,
): NativeRoutine {
  return internal(
    heading.replace(/\(|$/, (bracket) => `(n: integer${bracket ? '; ' : ')'}`),
    (vm, number, ...args) => {
      (vm.spend(cost).machine.view as Form | undefined)?.invalidate();
      return run(vm.use(Pictures).at(number).graph, ...args);
    },
  );
}

function ellipseArc(graph: Graph, kind: number, [x1, y1, x2, y2, x3, y3, x4, y4]: number[]): void {
  const [centre, radiusX, radiusY] = [
    { x: (x1 + x2 - 1) / 2, y: (y1 + y2 - 1) / 2 },
    Math.abs(x2 - x1) / 2,
    Math.abs(y2 - y1) / 2,
  ];
  const angle = (x: number, y: number): number =>
    (Math.atan2((centre.y - y) * radiusX, (x - centre.x) * radiusY) * 180) / Math.PI;
  const [from, to] = [angle(x3, y3), angle(x4, y4)];
  const points = arcPoints(centre, radiusX, radiusY, from, to <= from ? to + 360 : to);
  if (kind === 0) graph.Polyline(points);
  else graph.Polygon(kind === 1 ? points : [centre, ...points]);
}

const SHAPES = { Rectangle: 4, Ellipse: 4, RoundRect: 6, MoveTo: 2, LineTo: 2, FillRect: 4 } as const;
const coordinates = (count: number): string =>
  'x1, y1, x2, y2, x3, y3, x4, y4'.split(', ').slice(0, count).join(', ');

export const graphicsNatives = (): NativeRoutine[] => [
  ...Object.entries(SHAPES).map(([name, count]) =>
    onCanvas(
      `procedure Draw${name}(${coordinates(count)}: integer)`,
      (graph, ...args) => Reflect.apply(graph[name as keyof typeof SHAPES], graph, args),
      name === 'MoveTo' ? 0 : undefined,
    ),
  ),
  onCanvas(`procedure DrawArc(kind, ${coordinates(8)}: integer)`, (graph, kind, ...args) =>
    ellipseArc(graph, kind, args),
  ),
  onCanvas(
    'procedure UseTools(penColor, penWidth, penStyle, brushColor, brushStyle: integer)',
    (graph, color, width, style, brushColor, brushStyle) => {
      Object.assign(graph, {
        pen: { color, width: Math.max(width, 1), style },
        brush: { color: brushColor, style: brushStyle },
      });
    },
    0,
  ),
  onCanvas(
    'procedure UseFont(color, size, style: integer; name: string)',
    (graph, color, size, style, name) => void (graph.font = { color, size, style, name }),
    0,
  ),
  onCanvas('procedure DrawText(x, y: integer; s: string)', (graph, x, y, text) => graph.TextOut(x, y, text)),
  onCanvas(
    'function MeasureText(s: string; across: boolean): integer',
    (graph, text, across) => (across ? graph.TextWidth(text) : graph.TextHeight()),
    0,
  ),
  onCanvas(
    'procedure DrawPixel(x, y, c: integer)',
    (graph, x, y, color) => graph.SetPixel(x, y, color),
    DRAWING_COST.pixel,
  ),
  onCanvas(
    'function PixelAt(x, y: integer): integer',
    (graph, x, y) => graph.GetPixel(x, y),
    DRAWING_COST.pixel,
  ),
  onCanvas(
    'procedure DrawFlood(x, y, c: integer; toBorder: boolean)',
    (graph, x, y, color, toBorder) => {
      if (toBorder || graph.GetPixel(x, y) === color)
        graph.FloodFill(x, y, graph.brush.color, toBorder ? color : undefined);
    },
    DRAWING_COST.flood,
  ),
  onCanvas('procedure Wipe(c: integer)', (graph, color) => graph.ClearWindow(color), DRAWING_COST.window),
  onCanvas(
    'function SideOf(across: boolean): integer',
    (graph, across) => (across ? graph.WindowWidth() : graph.WindowHeight()),
    0,
  ),
  internal(
    'procedure DrawPoints(n: integer; const points: array of TPoint; closed: boolean)',
    (vm, number, span, closed) =>
      vm.use(Pictures).at(number).graph[closed ? 'Polygon' : 'Polyline'](pointsIn(vm, span)),
  ),
  internal(
    'procedure DrawPicture(n, source, x, y, width, height: integer; transparent: boolean)',
    (vm, number, source, x, y, width, height, transparent) => {
      vm.use(Pictures).at(source).transparent = transparent;
      vm.use(Pictures).draw(source, vm.use(Pictures).at(number).graph, x, y, width, height);
    },
  ),
  internal('function NewPicture: integer', (vm) => vm.use(Pictures).create(1, 1)),
  internal('procedure FreePicture(n: integer)', (vm, number) => vm.use(Pictures).destroy(number)),
  internal('procedure ResizePicture(n, width, height: integer)', (vm, number, width, height) =>
    vm.use(Pictures).resize(number, Math.max(width, 1), Math.max(height, 1)),
  ),
  internal(
    'procedure LoadPicture(n: integer; name: string)',
    (vm, number, name) => void vm.use(Pictures).load(name, number),
  ),
  internal(
    'procedure UnpackPicture(n: integer; name, base64: string)',
    (vm, number, name, data) => void vm.use(Pictures).replace(number, decodePicture(name, fromBase64(data))),
  ),
  internal('procedure SavePicture(n: integer; name: string)', (vm, number, name) =>
    vm.use(Files).write(name, encodeBmp(vm.use(Pictures).at(number).graph.surface)),
  ),
];

const shapeMethods = (): string[] => [
  ...(['Rectangle', 'Ellipse', 'RoundRect', 'MoveTo', 'LineTo'] as const).map((name) => {
    const names = coordinates(SHAPES[name]);
    return `procedure ${name}(${names}: integer); begin Draw${name}(Ready, ${names}) end;\n`;
  }),
  ...['Rectangle', 'Ellipse', 'FillRect'].map(
    (name) =>
      `procedure ${name}(r: TRect); begin Draw${name}(Ready, r.Left, r.Top, r.Right, r.Bottom) end;\n`,
  ),
  ...['Arc', 'Chord', 'Pie'].map(
    (name, kind) =>
      `procedure ${name}(${coordinates(8)}: integer); begin DrawArc(Ready, ${kind}, ${coordinates(8)}) end;\n`,
  ),
];

/** Delphi's Graphics unit, as a part of Forms. */
export const graphicsDeclarations = (): string => `
${colorConstants()}${penAndBrushConstants()}${constants(SYSTEM_COLORS)}
type
  TFontStyles = set of (fsBold, fsItalic, fsUnderline, fsStrikeOut);
  TFillStyle = (fsSurface, fsBorder);
  TPenStyle = integer;
  TBrushStyle = integer;
  TPen = class
  private
    procedure SetColor(value: TColor); begin ownColor := value; if Assigned(OnChange) then OnChange(Self) end;
    ownColor: TColor;
  public
    Width, Style: integer;
    OnChange: TNotifyEvent;
    property Color: TColor read ownColor write SetColor;
  end;
  TBrush = class(TPen);
  TFont = class
  private
    ownColor, ownSize: integer;
    ownStyle: TFontStyles;
    ownName: string;
    procedure Changed; begin if Assigned(OnChange) then OnChange(Self) end;
    procedure SetColor(value: TColor); begin ownColor := value; Changed end;
    procedure SetSize(value: integer); begin ownSize := value; Changed end;
    procedure SetStyle(value: TFontStyles); begin ownStyle := value; Changed end;
    procedure SetName(value: string); begin ownName := value; Changed end;
    procedure SetHeight(value: integer); begin SetSize(Round(Abs(value) * 0.75)) end;
    function GetHeight: integer; begin Result := -Round(ownSize / 0.75) end;
    function Bits: integer; begin Result := Ord(fsBold in ownStyle) + 2 * Ord(fsItalic in ownStyle) + 4 * Ord(fsUnderline in ownStyle) end;
  public
    OnChange: TNotifyEvent;
    constructor Create; begin ownSize := 8 end;
    procedure Assign(source: TFont); begin ownColor := source.ownColor; ownSize := source.ownSize; ownStyle := source.ownStyle; SetName(source.ownName) end;
    property Color: TColor read ownColor write SetColor;
    property Size: integer read ownSize write SetSize;
    property Height: integer read GetHeight write SetHeight;
    property Style: TFontStyles read ownStyle write SetStyle;
    property Name: string read ownName write SetName;
  end;
  TBitmap = class;
  TCanvas = class
  private
    n: integer;
    function Ready: integer; begin Result := n; UseTools(n, Pen.Color, Pen.Width, Pen.Style, Brush.Color, Brush.Style) end;
    function Lettered: integer; begin Result := Ready; UseFont(n, Font.Color, Font.Size, Font.Bits, Font.Name) end;
    function GetPixel(x, y: integer): TColor; begin Result := PixelAt(n, x, y) end;
    procedure SetPixel(x, y: integer; c: TColor); begin DrawPixel(n, x, y, c) end;
    function GetClipRect: TRect; begin Result := Rect(0, 0, SideOf(n, True), SideOf(n, False)) end;
    procedure BrushChanged(Sender: TObject); begin if Brush.Style = bsClear then Brush.Style := bsSolid end;
  public
    Pen: TPen;
    Brush: TBrush;
    Font: TFont;
    constructor Create;
    begin
      n := NewPicture; Pen := TPen.Create; Pen.Width := 1; Font := TFont.Create;
      Brush := TBrush.Create; Brush.Color := clWhite; Brush.OnChange := BrushChanged
    end;
    ${shapeMethods().join('')}
    procedure Polygon(const points: array of TPoint); begin DrawPoints(Ready, points, True) end;
    procedure Polyline(const points: array of TPoint); begin DrawPoints(Ready, points, False) end;
    procedure FloodFill(x, y: integer; c: TColor; how: TFillStyle); begin DrawFlood(Ready, x, y, c, how = fsBorder) end;
    procedure TextOut(x, y: integer; s: string); begin DrawText(Lettered, x, y, s) end;
    function TextWidth(s: string): integer; begin Result := MeasureText(Lettered, s, True) end;
    function TextHeight(s: string): integer; begin Result := MeasureText(Lettered, s, False) end;
    procedure Draw(x, y: integer; picture: TBitmap); begin StretchDraw(Bounds(x, y, 0, 0), picture) end;
    procedure StretchDraw(r: TRect; picture: TBitmap); begin DrawPicture(Ready, picture.Canvas.n, r.Left, r.Top, r.Right - r.Left, r.Bottom - r.Top, picture.Transparent) end;
    property Pixels[x, y: integer]: TColor read GetPixel write SetPixel;
    property ClipRect: TRect read GetClipRect;
  end;
  TBitmap = class
  private
    filled: boolean;
    procedure Changed; begin filled := True; if Assigned(OnChange) then OnChange(Self) end;
    function GetSide(i: integer): integer; begin Result := SideOf(Canvas.n, i = 0) * Ord(filled) end;
    procedure SetSide(i, value: integer); begin if i = 0 then SetSize(value, Height) else SetSize(Width, value) end;
  public
    Canvas: TCanvas;
    Transparent: boolean;
    OnChange: TNotifyEvent;
    constructor Create; begin Canvas := TCanvas.Create end;
    destructor Destroy; override; begin FreePicture(Canvas.n) end;
    procedure SetSize(w, h: integer); begin ResizePicture(Canvas.n, w, h); Changed end;
    procedure LoadFromFile(name: string); begin LoadPicture(Canvas.n, name); Changed end;
    procedure SaveToFile(name: string); begin SavePicture(Canvas.n, name) end;
    procedure Assign(source: TBitmap);
    begin
      if source <> nil then begin SetSize(source.Width, source.Height); Canvas.Draw(0, 0, source) end;
      filled := (source <> nil) and source.filled;
      if Assigned(OnChange) then OnChange(Self)
    end;
    procedure Unpack(name, base64: string); begin UnpackPicture(Canvas.n, name, base64); Changed end;
    function GetSelf: TBitmap; begin Result := Self end;
    property Width: integer index 0 read GetSide write SetSide;
    property Height: integer index 1 read GetSide write SetSide;
    property Bitmap: TBitmap read GetSelf write Assign;
    property Graphic: TBitmap read GetSelf write Assign;
  end;
  TPicture = TBitmap;
  TGraphic = TBitmap;
  TJPEGImage = TBitmap;`;
