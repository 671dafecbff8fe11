import { type Color, type Graph, paintFading } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Rhythm, beat } from '../../runtime/rhythm.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';
import { type Change, Easel } from './easel.ts';
import { Gallery } from './gallery.ts';
import { IDENTITY, type Matrix } from './matrix.ts';
import { Painter, Stroke } from './painter.ts';

/** Whoever must know what is drawn in the window. */
export interface Onlooker {
  /** The same stroke is made on this graph too. */
  readonly echo: Graph | undefined;
}

/** The number of no picture. */
export const WINDOW = 0;

/** Where GraphABC draws. */
export class Canvas extends Easel {
  /** For the window; a picture is drawn on in its own pixels. */
  matrix: Matrix = IDENTITY;
  /** The picture that is drawn on. */
  target = WINDOW;
  /** While it is here, the window's strokes are kept in it instead of being made. */
  recording?: Stroke[];
  onlooker?: Onlooker;

  private readonly rhythm: Rhythm;
  private readonly gallery: Gallery;

  constructor(vm: Vm) {
    super(vm.machine.graph, vm.traits.isDotNet);
    vm.machine.graph.painting = paintFading;
    this.rhythm = vm.use(Rhythm);
    this.gallery = vm.use(Gallery);
  }

  get graph(): Graph {
    return this.target === WINDOW ? this.holder : this.gallery.graphOf(this.target);
  }

  /** For a routine that is not queued, and so has yet to note its beat. */
  draw(make: Stroke['make'], change?: Change): void {
    this.rhythm.beat();
    this.lay(make, change);
  }

  override lay(make: Stroke['make'], change?: Change): void {
    const { matrix, gallery } = this;
    const stroke = new Stroke(this.tools(change), make);
    if (this.target !== WINDOW) return new Painter(this.graph, IDENTITY, gallery).paint(stroke);
    if (this.recording) return void this.recording.push(stroke);
    new Painter(this.graph, matrix, gallery).paint(stroke);
    const echo = this.onlooker?.echo;
    if (echo) new Painter(echo, matrix, gallery).paint(stroke);
  }

  override setPixel(x: number, y: number, color: Color): void {
    const isPlain = this.target === WINDOW && this.matrix === IDENTITY && !this.recording && !this.onlooker;
    if (isPlain) this.holder.SetPixel(x, y, color);
    else super.setPixel(x, y, color);
  }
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
