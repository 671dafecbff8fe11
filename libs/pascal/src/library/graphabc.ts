import {
  type Color,
  RGB,
  Surface,
  encodeBmp,
  fsBold,
  fsItalic,
  fsNormal,
  fsUnderline,
} from 'pc2005/graphabc';
import { ConsoleMirror } from '../runtime/console-mirror.ts';
import { Files } from '../runtime/files.ts';
import { decodePicture } from '../runtime/picture-formats.ts';
import { type Picture, Pictures, checkSides } from '../runtime/pictures.ts';
import { Terminal } from '../runtime/terminal.ts';
import type { Vm } from '../vm/vm.ts';
import {
  type LibraryUnit,
  type NativeRoutine,
  also,
  constants,
  formula,
  internal,
  pascal,
  routine,
} from './definition.ts';
import { DRAWING_COST, drawingRoutines } from './drawing.ts';
import { colorConstants, colorRoutines, keyConstants, penAndBrushConstants } from './graph-constants.ts';

function resizeWindow(vm: Vm, width: number, height: number): void {
  checkSides(width, height);
  vm.spend(DRAWING_COST.window)
    .spendOn(width * height)
    .machine.graph.SetWindowSize(width, height);
  if (vm.machine.lockedFrame) redraw(vm, true);
}

function redraw(vm: Vm, lock = !!vm.machine.lockedFrame): void {
  const { machine } = vm.spend(DRAWING_COST.window);
  const { surface } = machine.graph;
  const old = machine.lockedFrame;
  machine.lockedFrame = !lock
    ? undefined
    : old?.width === surface.width && old.height === surface.height
      ? old
      : new Surface(surface.width, surface.height);
  machine.lockedFrame?.blit(surface, surface.bounds, surface.bounds);
}

function clearWindow(vm: Vm, color: Color): void {
  vm.spend(DRAWING_COST.window).machine.graph.ClearWindow(color);
  vm.use(Terminal).mirror?.forget();
}

function openWindow(vm: Vm): void {
  vm.use(Terminal).mirror = new ConsoleMirror(vm.machine);
}

const desktopOwns = (heading: string): NativeRoutine =>
  routine(heading, 'Accepted and ignored: the desktop places and frames the window.', () => undefined);

const windowRoutines = (): NativeRoutine[] => [
  routine('procedure ClearWindow(c: Color = clWhite)', 'Wipes the window.', clearWindow),
  routine(
    'procedure SetWindowSize(width, height: integer)',
    'Resizes the picture, which starts at 640×480.',
    resizeWindow,
  ),
  routine('procedure SetWindowWidth(width: integer)', "Changes the window's width alone.", (vm, width) =>
    resizeWindow(vm, width, vm.machine.graph.WindowHeight()),
  ),
  routine('procedure SetWindowHeight(height: integer)', "Changes the window's height alone.", (vm, height) =>
    resizeWindow(vm, vm.machine.graph.WindowWidth(), height),
  ),
  routine('procedure MaximizeWindow', 'Makes the window 1024×700.', (vm) => resizeWindow(vm, 1024, 700)),
  routine('function WindowWidth: integer', "The window's width in pixels.", ({ machine }) =>
    machine.graph.WindowWidth(),
  ),
  routine('function WindowHeight: integer', "The window's height in pixels.", ({ machine }) =>
    machine.graph.WindowHeight(),
  ),
  routine('function WindowCenter: Point', "The window's middle.", ({ machine: { graph } }) => [
    graph.WindowWidth() >> 1,
    graph.WindowHeight() >> 1,
  ]),
  ...also(
    'SetWindowTitle',
    routine(
      'procedure SetWindowCaption(title: string)',
      'Names the window.',
      ({ machine }, title) => void (machine.title = title),
    ),
  ),
  ...also(
    'WindowTitle',
    routine('function WindowCaption: string', "The window's name.", ({ machine }) => machine.title),
  ),
  routine('procedure CloseWindow', 'Ends the program.', (vm) => void (vm.halted = true)),
  ...[
    'CenterWindow',
    'SetWindowPos(left, top: integer)',
    'SetWindowLeft(left: integer)',
    'SetWindowTop(top: integer)',
    'SetWindowIsFixedSize(fixed: boolean)',
  ].map((heading) => desktopOwns(`procedure ${heading}`)),
  ...['SetSmoothing(smooth: boolean)', 'SetSmoothingOn', 'SetSmoothingOff'].map((heading) =>
    routine(`procedure ${heading}`, 'Accepted and ignored: nothing is smoothed.', () => undefined),
  ),
  routine('procedure LockDrawing', 'Hides drawing until Redraw.', (vm) =>
    vm.machine.lockedFrame ? undefined : redraw(vm, true),
  ),
  routine('procedure UnlockDrawing', 'Shows drawing at once again.', (vm) => redraw(vm, false)),
  routine('procedure Redraw', 'Shows what was drawn.', (vm) => redraw(vm)),
  routine('procedure SaveWindow(name: string)', 'Saves the window as a BMP.', (vm, name) =>
    vm.use(Files).write(name, encodeBmp(vm.machine.graph.surface)),
  ),
  ...also(
    'FillWindow',
    routine('procedure LoadWindow(name: string)', 'Draws a BMP in the corner.', (vm, name) =>
      vm.machine.graph.Draw(0, 0, decodePicture(name, vm.use(Files).read(name))),
    ),
  ),
  formula(
    'function ARGB(alpha, red, green, blue: integer): Color',
    'A colour with opacity, 0 to 255.',
    (alpha, red, green, blue) => RGB(red, green, blue) | (~alpha << 24),
  ),
  formula('function ARGB(red, green, blue: integer): Color', 'The same as RGB.', RGB),
  ...['Red', 'Green', 'Blue'].map((part, index) =>
    formula(
      `function ${part}Color(level: byte): Color`,
      'A shade of one part.',
      (level) => level << (index * 8),
    ),
  ),
  formula('function GrayColor(level: byte): Color', 'A shade of grey.', (level) => RGB(level, level, level)),
  routine('function clRandom: Color', 'A random colour.', ({ machine }) => machine.random.Random(0x1000000)),
  formula('function Pnt(x, y: integer): Point', 'A point.', (x, y) => [x, y]),
];

const onPicture = (
  heading: string,
  about: string,
  run: (picture: Picture, ...args: never[]) => unknown,
): NativeRoutine =>
  routine(heading, about, (vm, number, ...args) =>
    run(vm.spend(DRAWING_COST.pixel).use(Pictures).at(number), ...args),
  );

const pictureRoutines = (): NativeRoutine[] => [
  routine(
    'function LoadPicture(name: string): integer',
    'Loads a BMP, PNG or JPEG and returns its number.',
    (vm, name) => vm.use(Pictures).load(name),
  ),
  routine(
    'function CreatePicture(width, height: integer): integer',
    'A white picture.',
    (vm, width, height) => vm.use(Pictures).create(width, height),
  ),
  routine('procedure DestroyPicture(n: integer)', 'Frees a picture.', (vm, number) =>
    vm.use(Pictures).destroy(number),
  ),
  routine(
    'procedure DrawPicture(n, x, y: integer; width: integer = 0; height: integer = 0)',
    'Draws a picture, stretched if a size is given.',
    (vm, number, x, y, width, height) => vm.use(Pictures).draw(number, vm.machine.graph, x, y, width, height),
  ),
  routine(
    'procedure SavePicture(n: integer; name: string)',
    'Saves a picture as a BMP.',
    (vm, number, name) => vm.use(Files).write(name, encodeBmp(vm.use(Pictures).at(number).graph.surface)),
  ),
  onPicture('function PictureWidth(n: integer): integer', "A picture's width in pixels.", ({ graph }) =>
    graph.WindowWidth(),
  ),
  onPicture('function PictureHeight(n: integer): integer', "A picture's height in pixels.", ({ graph }) =>
    graph.WindowHeight(),
  ),
  onPicture(
    'procedure SetPictureTransparent(n: integer; value: boolean)',
    'Leaves out the colour of its bottom left pixel.',
    (picture, value) => void (picture.transparent = value),
  ),
  onPicture(
    'function PictureTransparent(n: integer): boolean',
    'Whether a picture has a transparent colour.',
    ({ transparent }) => transparent,
  ),
];

const pictureInternals = (): NativeRoutine[] => [
  onPicture('function PicturePixel(n, x, y: integer): Color', '', ({ graph }, x, y) => graph.GetPixel(x, y)),
  onPicture('procedure SetPicturePixel(n, x, y: integer; c: Color)', '', ({ graph }, x, y, color) =>
    graph.SetPixel(x, y, color),
  ),
  onPicture(
    'procedure SetPictureKey(n: integer; c: Color)',
    '',
    (picture, color) => void (picture.transparentColor = color),
  ),
  onPicture('procedure ClearPicture(n: integer; c: Color)', '', ({ graph }, color) =>
    graph.ClearWindow(color),
  ),
  internal(
    'procedure ReloadPicture(n: integer; name: string)',
    (vm, number, name) => void vm.use(Pictures).load(name, number),
  ),
  internal('procedure OpenWindow', openWindow),
];

export const graphAbcSource = (): LibraryUnit => pascal`unit GraphABC;
interface
uses Dispatcher;
type
  Color = integer;
  ColorType = integer;
  Point = record x, y: integer end;
${[colorConstants(), penAndBrushConstants(), keyConstants()]}
${constants({ fsNormal, fsBold, fsItalic, fsUnderline, fsBoldItalic: 3, fsBoldUnderline: 5, fsItalicUnderline: 6, fsBoldItalicUnderline: 7, ScreenWidth: 1024, ScreenHeight: 768 })}
${[drawingRoutines(), colorRoutines(), windowRoutines(), pictureRoutines()]}
type
  GraphABCPen = class
    property Color: Color read PenColor write SetPenColor;
    property Width: integer read PenWidth write SetPenWidth;
    property Style: integer read PenStyle write SetPenStyle;
    property X: integer read PenX;
    property Y: integer read PenY;
  end;
  GraphABCBrush = class
    property Color: Color read BrushColor write SetBrushColor;
    property Style: integer read BrushStyle write SetBrushStyle;
  end;
  GraphABCFont = class
    property Color: Color read FontColor write SetFontColor;
    property Size: integer read FontSize write SetFontSize;
    property Style: integer read FontStyle write SetFontStyle;
    property Name: string read FontName write SetFontName;
  end;
  GraphABCWindow = class
    IsFixedSize: boolean;
    Left, Top: integer;
    property Width: integer read WindowWidth write SetWindowWidth;
    property Height: integer read WindowHeight write SetWindowHeight;
    property Title: string read WindowTitle write SetWindowTitle;
    property Caption: string read WindowTitle write SetWindowTitle;
    property Center: Point read WindowCenter;
    procedure Clear(c: Color = clWhite); begin ClearWindow(c) end;
    procedure SetSize(w, h: integer); begin SetWindowSize(w, h) end;
    procedure SetPos(l, t: integer); begin Left := l; Top := t end;
    procedure CenterOnScreen; begin CenterWindow end;
    procedure Maximize; begin MaximizeWindow end;
    procedure Save(name: string); begin SaveWindow(name) end;
    procedure Load(name: string); begin LoadWindow(name) end;
    procedure Fill(name: string); begin LoadWindow(name) end;
    procedure Close; begin CloseWindow end;
  end;
  Picture = class
  private
    n: integer;
    function GetWidth: integer; begin Result := PictureWidth(n) end;
    function GetHeight: integer; begin Result := PictureHeight(n) end;
    function IsTransparent: boolean; begin Result := PictureTransparent(n) end;
    procedure SetTransparent(value: boolean); begin SetPictureTransparent(n, value) end;
    procedure SetKey(c: Color);
  public
    constructor Create(name: string); begin n := LoadPicture(name) end;
    constructor Create(w, h: integer); begin n := CreatePicture(w, h) end;
    destructor Destroy; override; begin DestroyPicture(n) end;
    procedure Draw(x, y: integer; w: integer = 0; h: integer = 0); begin DrawPicture(n, x, y, w, h) end;
    procedure Save(name: string); begin SavePicture(n, name) end;
    procedure Load(name: string);
    procedure Clear(c: Color = clWhite);
    function GetPixel(x, y: integer): Color;
    procedure SetPixel(x, y: integer; c: Color);
    property Width: integer read GetWidth;
    property Height: integer read GetHeight;
    property Transparent: boolean read IsTransparent write SetTransparent;
    property TransparentColor: Color write SetKey;
  end;
var
  Pen: GraphABCPen;
  Brush: GraphABCBrush;
  Font: GraphABCFont;
  Window: GraphABCWindow;
  OnMouseDown, OnMouseUp, OnMouseMove: procedure(x, y, mouseButton: integer);
  OnKeyDown, OnKeyUp: procedure(key: integer);
  OnKeyPress: procedure(ch: char);
  OnResize, OnClose: procedure;
implementation
${pictureInternals()}
procedure Picture.SetKey(c: Color); begin SetPictureKey(n, c) end;
procedure Picture.Load(name: string); begin ReloadPicture(n, name) end;
procedure Picture.Clear(c: Color); begin ClearPicture(n, c) end;
function Picture.GetPixel(x, y: integer): Color; begin Result := PicturePixel(n, x, y) end;
procedure Picture.SetPixel(x, y: integer; c: Color); begin SetPicturePixel(n, x, y, c) end;

function AnyHandler: boolean;
begin
  Result := Assigned(OnKeyDown) or Assigned(OnKeyUp) or Assigned(OnKeyPress)
    or Assigned(OnMouseDown) or Assigned(OnMouseUp) or Assigned(OnMouseMove)
end;

procedure Handle(kind, a, b, c: integer);
begin
  case kind of
    0: begin
      if Assigned(OnKeyDown) then OnKeyDown(a);
      if Assigned(OnKeyPress) and (b <> 0) then OnKeyPress(Chr(b))
    end;
    1: if Assigned(OnKeyUp) then OnKeyUp(a);
    2: if Assigned(OnMouseDown) then OnMouseDown(a, b, c);
    3: if Assigned(OnMouseUp) then OnMouseUp(a, b, c);
    4: if Assigned(OnMouseMove) then OnMouseMove(a, b, c)
  end
end;

begin
  OpenWindow;
  Pen := GraphABCPen.Create;
  Brush := GraphABCBrush.Create;
  Font := GraphABCFont.Create;
  Window := GraphABCWindow.Create;
  HasInputHandlers := AnyHandler;
  HandleInput := Handle
end.`;
