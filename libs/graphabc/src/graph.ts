import { arcPoints } from './arc.ts';
import { type Color, clBlack, clWhite } from './color.ts';
import { Drawing, Flood, type Painting, paintChanging, visibleAmong } from './drawing.ts';
import { fillBox, fillPolygon, floodFill, isOpaqueBrush } from './fill.ts';
import { drawLine, drawPolyline } from './line.ts';
import { roundBoxDrawing } from './shape.ts';
import { type Brush, type Font, type Pen, bsSolid, fsNormal, psSolid } from './style.ts';
import { type Box, MAX_SURFACE_SIDE, type Point, Surface } from './surface.ts';
import { TextNotes } from './text-notes.ts';
import { drawText, textHeight, textWidth } from './text.ts';

const USUAL_WIDTH = 640;
const USUAL_HEIGHT = 480;

const MAX_PENDING = 4096;
/** Each may take a millisecond, and whoever looks must wait for them all. */
const MAX_PENDING_FLOODS = 40;
const EVERYWHERE: Box = { left: 0, top: 0, right: MAX_SURFACE_SIDE, bottom: MAX_SURFACE_SIDE };

const point = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });

const pixelDrawing = ({ x, y }: Point, color: Color): Drawing =>
  new Drawing((surface) => surface.set(x, y, color));

function floodFrom(start: Point, brush: Brush, border?: Color): Flood {
  return new Flood((surface) => {
    const old = surface.get(start.x, start.y);
    floodFill(surface, brush, start, (found) => (border === undefined ? found === old : found !== border));
  });
}

const floodsAmong = (drawings: readonly Drawing[] = []): number =>
  drawings.reduce((count, drawing) => count + Number(drawing instanceof Flood), 0);

function box(x1: number, y1: number, x2: number, y2: number): Box {
  const { x: left, y: top } = point(Math.min(x1, x2), Math.min(y1, y2));
  const { x: right, y: bottom } = point(Math.max(x1, x2), Math.max(y1, y2));
  return { left, top, right, bottom };
}

/**
 * GraphABC's routines over one framebuffer. Drawing waits until somebody looks,
 * so a fast replay never pays for what is painted over later.
 */
export class Graph {
  pen: Pen = { color: clBlack, width: 1, style: psSolid };
  brush: Brush = { color: clWhite, style: bsSolid };
  font: Font = { color: clBlack, size: 10, style: fsNormal, name: 'Arial' };
  position: Point = { x: 0, y: 0 };
  /** How the drawings that have waited are made. Any way gives the same pixels. */
  painting: Painting = paintChanging;
  /** A console program never looks at its window, so that one is made only on demand. */
  private madeCanvas?: Surface;
  private spare?: Surface;
  private pending: Drawing[] = [];
  /** A copy of the picture as it was at the last `hold`, unless that is still to be made. */
  private held?: Surface;
  /** What must be drawn before it is. */
  private beforeHold?: Drawing[];
  private readonly notes = new TextNotes();

  constructor(width: number = USUAL_WIDTH, height: number = USUAL_HEIGHT) {
    if (width !== USUAL_WIDTH || height !== USUAL_HEIGHT) this.madeCanvas = new Surface(width, height);
  }

  private static drawingOf(draw: (graph: Graph) => void, { pen, brush, painting }: Graph): Drawing {
    return new Drawing((surface) => {
      const graph = Object.assign(new Graph(), { pen, brush, painting });
      graph.madeCanvas = surface;
      draw(graph);
      graph.flush();
    });
  }

  private get canvas(): Surface {
    return (this.madeCanvas ??= this.blank(USUAL_WIDTH, USUAL_HEIGHT));
  }

  /** The pixels, with everything drawn so far. */
  get surface(): Surface {
    this.flush();
    return this.canvas;
  }

  get isHeld(): boolean {
    return !!(this.held ?? this.beforeHold);
  }

  /** The picture as it was at the last `hold`, until it is set to nothing. */
  get heldSurface(): Surface | undefined {
    if (this.beforeHold) this.flush();
    return this.held;
  }

  set heldSurface(surface: Surface | undefined) {
    this.pending = this.beforeHold?.concat(this.pending) ?? this.pending;
    this.beforeHold = undefined;
    this.held = surface;
  }

  hold(): void {
    const isCleared = this.pending[0]?.outline === EVERYWHERE;
    if (isCleared || !this.beforeHold) this.beforeHold = this.pending;
    else this.beforeHold.push(...this.pending);
    this.pending = [];
  }

  /** Takes the pixels of a graph that nobody will use again, if it has yet to make its own. New ones cost far more. */
  reuse(discarded: Graph): void {
    if (!this.madeCanvas) this.spare = discarded.madeCanvas;
  }

  /** Makes a drawing when somebody looks. */
  defer(drawing: Drawing): void {
    if (this.pending.push(drawing) + (this.beforeHold?.length ?? 0) >= MAX_PENDING) this.flush();
  }

  /** The same for shapes in the present pen and brush, whose many points are then found only if they are seen. */
  deferShapes(draw: (graph: Graph) => void): void {
    this.defer(Graph.drawingOf(draw, this));
  }

  /** The strings that can be read on the picture now. */
  visibleText(): string[] {
    return this.notes.read(this.surface);
  }

  WindowWidth(): number {
    return this.madeCanvas?.width ?? USUAL_WIDTH;
  }

  WindowHeight(): number {
    return this.madeCanvas?.height ?? USUAL_HEIGHT;
  }

  /** Keeps the picture in the top left corner. */
  SetWindowSize(width: number, height: number): void {
    if (!this.madeCanvas && this.pending.length === 0 && !this.beforeHold)
      this.madeCanvas = this.blank(width, height);
    if (width === this.canvas.width && height === this.canvas.height) return;
    const old = this.surface;
    this.madeCanvas = new Surface(width, height);
    this.canvas.blit(old, old.bounds, old.bounds);
  }

  SetPenColor(color: Color): void {
    // An animation does this for every shape, and a spread is several times slower.
    const { width, style, hasFlatEnds } = this.pen;
    this.pen = { color, width, style, hasFlatEnds };
  }

  SetPenWidth(width: number): void {
    this.pen = { ...this.pen, width: Math.max(Math.round(width), 1) };
  }

  SetPenStyle(style: number): void {
    this.pen = { ...this.pen, style };
  }

  SetBrushColor(color: Color): void {
    const { style, colorAt } = this.brush;
    this.brush = { color, style, colorAt };
  }

  SetBrushStyle(style: number): void {
    this.brush = { ...this.brush, style };
  }

  SetFontColor(color: Color): void {
    this.font = { ...this.font, color };
  }

  SetFontSize(size: number): void {
    this.font = { ...this.font, size };
  }

  SetFontStyle(style: number): void {
    this.font = { ...this.font, style };
  }

  /** `Courier New` and its kin are monospaced; every other name is the sans-serif face. */
  SetFontName(name: string): void {
    this.font = { ...this.font, name };
  }

  ClearWindow(color: Color = clWhite): void {
    this.pending = [];
    this.notes.clear();
    this.defer(
      new Drawing(
        (surface) => surface.fill(0, 0, surface.width, surface.height, color & clWhite),
        EVERYWHERE,
        true,
      ),
    );
  }

  SetPixel(x: number, y: number, color: Color): void {
    // Stars over a background must not have every frame painted, and a fractal's pixels need not wait.
    if (this.pending.length > 0 || this.beforeHold) this.defer(pixelDrawing(point(x, y), color));
    else this.canvas.set(Math.round(x), Math.round(y), color);
  }

  GetPixel(x: number, y: number): Color {
    return this.surface.get(Math.round(x), Math.round(y));
  }

  MoveTo(x: number, y: number): void {
    this.position = point(x, y);
  }

  LineTo(x: number, y: number): void {
    this.Line(this.position.x, this.position.y, x, y);
    this.MoveTo(x, y);
  }

  Line(x1: number, y1: number, x2: number, y2: number): void {
    const { pen } = this;
    this.defer(new Drawing((surface) => drawLine(surface, pen, point(x1, y1), point(x2, y2))));
  }

  Polyline(points: readonly Point[]): void {
    const { pen } = this;
    const corners = points.map(({ x, y }) => point(x, y));
    this.defer(new Drawing((surface) => drawPolyline(surface, pen, corners)));
  }

  Polygon(points: readonly Point[]): void {
    const { brush } = this;
    const corners = points.map(({ x, y }) => point(x, y));
    this.defer(new Drawing((surface) => fillPolygon(surface, brush, corners)));
    this.Polyline([...corners, ...corners.slice(0, 1)]);
  }

  FillRect(x1: number, y1: number, x2: number, y2: number): void {
    const { brush } = this;
    const outline = box(x1, y1, x2, y2);
    const { left, top, right, bottom } = outline;
    const paint = (surface: Surface): void => fillBox(surface, brush, left, top, right, bottom);
    const isSolid = isOpaqueBrush(brush);
    this.defer(new Drawing(paint, outline, isSolid, isSolid ? brush.color : undefined, brush));
  }

  Rectangle(x1: number, y1: number, x2: number, y2: number): void {
    this.RoundRect(x1, y1, x2, y2, 0, 0);
  }

  /** `width` and `height` are those of the ellipse that rounds the corners. */
  RoundRect(x1: number, y1: number, x2: number, y2: number, width: number, height: number): void {
    const { left, top, right, bottom } = box(x1, y1, x2, y2);
    const radiusX = Math.min(Math.abs(width), right - left) / 2;
    const radiusY = Math.min(Math.abs(height), bottom - top) / 2;
    this.defer(roundBoxDrawing(this.pen, this.brush, { left, top, right, bottom, radiusX, radiusY }));
  }

  Ellipse(x1: number, y1: number, x2: number, y2: number): void {
    this.RoundRect(x1, y1, x2, y2, Infinity, Infinity);
  }

  Circle(x: number, y: number, radius: number): void {
    const reach = Math.abs(radius);
    this.Ellipse(x - reach, y - reach, x + reach + 1, y + reach + 1);
  }

  /** Angles are in degrees, anticlockwise from three o'clock. */
  Arc(x: number, y: number, radius: number, from: number, to: number): void {
    this.Polyline(arcPoints({ x, y }, radius, radius, from, to));
  }

  Chord(x: number, y: number, radius: number, from: number, to: number): void {
    this.Polygon(arcPoints({ x, y }, radius, radius, from, to));
  }

  Pie(x: number, y: number, radius: number, from: number, to: number): void {
    this.Polygon([{ x, y }, ...arcPoints({ x, y }, radius, radius, from, to)]);
  }

  /** Fills the area of one colour around a point or, given `border`, everything up to that colour. */
  FloodFill(x: number, y: number, color: Color, border?: Color): void {
    this.defer(floodFrom(point(x, y), { ...this.brush, color }, border));
    if (floodsAmong(this.pending) + floodsAmong(this.beforeHold) >= MAX_PENDING_FLOODS) this.flush();
  }

  /** Draws a picture at its own size. */
  Draw(x: number, y: number, picture: Surface): void {
    this.surface.blit(picture, picture.bounds, box(x, y, x + picture.width, y + picture.height));
  }

  /** `x` and `y` are the top left corner. A solid brush paints the background. */
  TextOut(x: number, y: number, text: string): void {
    const { font, brush } = this;
    const note = { text, font, ...point(x, y) };
    this.notes.add(note);
    this.defer(
      new Drawing((surface) => {
        if (brush.style === bsSolid) {
          surface.fill(
            note.x,
            note.y,
            note.x + textWidth(font, text),
            note.y + textHeight(font),
            brush.color,
          );
        }
        drawText(surface, note);
      }),
    );
  }

  TextWidth(text: string): number {
    return textWidth(this.font, text);
  }

  /** The height of a line, which is the same for any text. */
  TextHeight(text?: string): number;
  TextHeight(): number {
    return textHeight(this.font);
  }

  private blank(width: number, height: number): Surface {
    const { spare } = this;
    this.spare = undefined;
    if (spare?.width !== width || spare.height !== height) return new Surface(width, height);
    spare.clipTo();
    spare.fill(0, 0, width, height, clWhite);
    return spare;
  }

  private flush(): void {
    if (this.beforeHold) {
      const { canvas, held } = this;
      const { width, height, bounds } = canvas;
      this.painting(canvas, visibleAmong(canvas, this.beforeHold));
      this.beforeHold = undefined;
      this.held = held?.width === width && held.height === height ? held : new Surface(width, height);
      this.held.blit(canvas, bounds, bounds);
    }
    if (this.pending.length === 0) return;
    this.painting(this.canvas, visibleAmong(this.canvas, this.pending));
    this.pending = [];
  }
}
