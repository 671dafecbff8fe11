import {
  type Brush,
  type Color,
  type Graph,
  INVERSE,
  type Pen,
  type Surface,
  bsClear,
  bsSolid,
  clWhite,
  mix,
} from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Rhythm, beat } from '../../runtime/rhythm.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';
import { Gallery } from './gallery.ts';
import { isHatched } from './hatches.ts';
import { IDENTITY, type Matrix } from './matrix.ts';
import { Painter, Stroke, type Tools } from './painter.ts';

/** What one call draws with, in place of the usual. */
export interface Change {
  readonly pen?: Partial<Pick<Pen, 'color' | 'width' | 'style'>>;
  readonly brush?: Partial<Pick<Brush, 'color' | 'style'>>;
}

/** Whoever must know what is drawn in the window. */
export interface Onlooker {
  /** The same stroke is made on this graph too. */
  readonly echo: Graph | undefined;
}

/** The number of no picture. */
export const WINDOW = 0;

// As GraphABC.pas numbers them.
const bsHatch = 8;
const bsGradient = 9;
const bsNone = 10;
const bhCross = 4;
const pmNot = 1;
/** A gradient runs diagonally from the corner to (600, 600), and then starts anew. */
const GRADIENT_PERIOD = 1200;

/** Where GraphABC draws, and what its pen and brush have beyond those of the machine's graph. */
export class Canvas {
  /** For the window; a picture is drawn on in its own pixels. */
  matrix: Matrix = IDENTITY;
  /** The picture that is drawn on. */
  target = WINDOW;
  /** While it is here, the window's strokes are kept in it instead of being made. */
  recording?: Stroke[];
  onlooker?: Onlooker;
  penMode = 0;
  hasRoundCap = false;
  /** The pen was given a width of 0. */
  isHairline = false;
  hatch = bhCross;
  hatchBackground = clWhite;
  secondColor = clWhite;
  /** A file's pixels, which never change. */
  brushPicture?: Surface;

  private lastPen?: Pen;
  private readonly rhythm: Rhythm;
  private readonly gallery: Gallery;

  constructor(private readonly vm: Vm) {
    this.rhythm = vm.use(Rhythm);
    this.gallery = vm.use(Gallery);
  }

  /** Nothing stands between a call and the window's pixels. */
  get isPlain(): boolean {
    return this.target === WINDOW && this.matrix === IDENTITY && !this.recording && !this.onlooker;
  }

  get graph(): Graph {
    return this.target === WINDOW ? this.vm.machine.graph : this.gallery.graphOf(this.target);
  }

  draw(make: Stroke['make'], change?: Change): void {
    const { matrix, gallery } = this;
    const stroke = new Stroke(this.tools(change), make);
    this.rhythm.beat();
    if (this.target !== WINDOW) return new Painter(this.graph, IDENTITY, gallery).paint(stroke);
    if (this.recording) return void this.recording.push(stroke);
    new Painter(this.graph, matrix, gallery).paint(stroke);
    const echo = this.onlooker?.echo;
    if (echo) new Painter(echo, matrix, gallery).paint(stroke);
  }

  tools(change?: Change): Tools {
    const { pen, brush, font } = this.vm.machine.graph;
    return { pen: this.fullPen(pen, change?.pen), brush: this.fullBrush(brush, change?.brush), font };
  }

  /** An animation does this for every shape, so it makes as few objects as it can. */
  private fullPen(pen: Pen, change: Change['pen']): Pen {
    const { isDotNet } = this.vm.traits;
    const { lastPen: last } = this;
    const askedWidth = change?.width ?? pen.width;
    const color = this.penMode === pmNot && !isDotNet ? INVERSE : (change?.color ?? pen.color);
    const width = this.isHairline ? 0 : askedWidth;
    const style = change?.style ?? pen.style;
    const hasFlatEnds = isDotNet && askedWidth > 1 && !this.hasRoundCap;
    if (
      last?.color === color &&
      last.width === width &&
      last.style === style &&
      last.hasFlatEnds === hasFlatEnds
    )
      return last;
    return (this.lastPen = { color, width, style, hasFlatEnds });
  }

  private fullBrush(brush: Brush, change: Change['brush']): Brush {
    const color = change?.color ?? brush.color;
    const style = change?.style ?? brush.style;
    if (style === bsClear || style === bsNone) return { color, style: bsClear, colorAt: undefined };
    const colorAt = this.patternOf(color, style);
    if (colorAt) return { color, style: bsSolid, colorAt };
    return change ? { color, style, colorAt: brush.colorAt } : brush;
  }

  private patternOf(color: Color, style: number): Brush['colorAt'] {
    if (this.brushPicture) return tiled(this.brushPicture);
    if (style === bsHatch) return hatched(this.hatch, color, this.hatchBackground);
    return style === bsGradient ? fading(color, this.secondColor) : undefined;
  }
}

function hatched(hatch: number, color: Color, background: Color): (x: number, y: number) => Color {
  return (x, y) => (isHatched(hatch, x, y) ? color : background);
}

function fading(from: Color, to: Color): (x: number, y: number) => Color {
  return (x, y) => mix(from, to, ((x + y) % GRADIENT_PERIOD) / GRADIENT_PERIOD);
}

function tiled(tile: Surface): (x: number, y: number) => Color {
  return (x, y) => tile.get(x % tile.width, y % tile.height);
}

export function onCanvas<Args extends unknown[], Result>(
  cost: keyof typeof DRAWING_COST,
  run: (canvas: Canvas, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => {
    if (cost !== 'setting') beat(vm);
    return run(vm.spend(DRAWING_COST[cost]).use(Canvas), ...args);
  });
}
