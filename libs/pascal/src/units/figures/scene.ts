import { type Box, Graph, type Point, type Surface, intersection } from 'pc2005/graphabc';
import { type Layer, shared } from 'pc2005/machine';
import type { Vm } from '../../vm/vm.ts';
import { Canvas, type Onlooker } from '../graphabc/canvas.ts';
import { Gallery } from '../graphabc/gallery.ts';
import { shift } from '../graphabc/matrix.ts';
import { Painter } from '../graphabc/painter.ts';
import type { Drafts, Look } from './drafts.ts';
import { Ink } from './ink.ts';

export interface Figure {
  look: Look;
  drafts: Drafts | undefined;
  /** From its holder's corner. */
  box: Box;
  isVisible: boolean;
  holder?: Figure;
  /** From back to front. */
  readonly held: Figure[];
  readonly number: number;
}

/** A figure's look, and where it is painted. */
export interface Placed {
  readonly look: Look;
  readonly box: Box;
}

// As Figures.pas numbers them.
const ALL_FIGURES = -1;
const ALL_CONTROLS = -2;
const FIGURE_BYTES = 1024;
const NOWHERE: Box = shared({ left: 0, top: 0, right: 0, bottom: 0 });
const BLANK: Look = shared({ strokes: [] });

export const isEmpty = ({ left, top, right, bottom }: Box): boolean => !(left < right && top < bottom);

function moved({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

function blankFigure(number: number, holder?: Figure): Figure {
  return { look: BLANK, drafts: undefined, box: NOWHERE, isVisible: true, holder, held: [], number };
}

/** A figure, visible or not, and all the visible ones in it, from back to front. */
export function placesOf(figure: Figure, holder: Box = NOWHERE, found: Placed[] = []): Placed[] {
  const box = holder === NOWHERE ? figure.box : moved(figure.box, { x: holder.left, y: holder.top });
  if (figure.look !== BLANK) found.push({ look: figure.look, box });
  for (const each of figure.held) if (each.isVisible) placesOf(each, box, found);
  return found;
}

/**
 * The figures of ABCObjects. A change costs the same however many there are,
 * since they are painted only when somebody looks.
 */
export class Scene implements Layer, Onlooker {
  /** How many times what is shown has been fixed. */
  freezings = 0;
  private readonly figures = new Map<number, Figure>();
  private last = 0;
  /** What is shown while drawing is locked. */
  private frozen?: readonly Placed[];
  private readonly ink = new Ink();
  private readonly screen = new Graph(1, 1);

  constructor(private readonly vm: Vm) {
    for (const number of [ALL_FIGURES, ALL_CONTROLS]) this.figures.set(number, blankFigure(number));
    vm.machine.layers.unshift(this);
    vm.use(Canvas).onlooker = this;
  }

  get heldBytes(): number {
    return this.figures.size * FIGURE_BYTES;
  }

  get count(): number {
    return this.figures.size;
  }

  get isLocked(): boolean {
    return !!this.frozen;
  }

  /** What GraphABC draws covers the figures that were there before it. */
  get echo(): Graph | undefined {
    return this.last > 0 ? this.ink.graphLike(this.vm.machine.graph) : undefined;
  }

  /** Nothing for one that was dropped, which a program may go on using. */
  find(number: number): Figure | undefined {
    return this.figures.get(number);
  }

  add(holder: Figure): number {
    const figure = blankFigure(++this.last, holder);
    this.vm.heap.noteGrowth(FIGURE_BYTES);
    this.figures.set(figure.number, figure);
    holder.held.push(figure);
    this.vm.revision++;
    return figure.number;
  }

  change(figure: Figure, look: Look, box: Box, isVisible: boolean): void {
    this.uncover(figure);
    figure.look = look;
    figure.box = box;
    figure.isVisible = isVisible;
    this.uncover(figure);
  }

  hold(figure: Figure, holder: Figure, isInFront: boolean): void {
    this.detach(figure);
    figure.holder = holder;
    if (isInFront) holder.held.push(figure);
    else holder.held.unshift(figure);
    this.uncover(figure);
  }

  drop(figure: Figure): void {
    this.detach(figure);
    const dropped = [figure];
    for (const { number, held } of dropped) {
      this.figures.delete(number);
      for (const each of held) dropped.push(each);
    }
  }

  lock(isLocked: boolean): void {
    if (isLocked !== this.isLocked) this.vm.revision++;
    if (!isLocked) this.frozen = undefined;
    else if (!this.frozen) this.freeze();
  }

  showAll(): void {
    if (this.frozen) this.freeze();
    this.ink.wipe();
  }

  /** Paints figures on a graph whose top left pixel stands for `corner`. */
  paint(graph: Graph, places: readonly Placed[], corner: Point): void {
    const gallery = this.vm.use(Gallery);
    const view = moved({ left: 0, top: 0, right: graph.WindowWidth(), bottom: graph.WindowHeight() }, corner);
    for (const { look, box } of places) {
      if (isEmpty(intersection(box, view))) continue;
      const painter = new Painter(graph, shift(box.left - corner.x, box.top - corner.y), gallery);
      for (const stroke of look.strokes) painter.paint(stroke);
    }
  }

  over(picture: Surface): Surface {
    const { screen } = this;
    screen.SetWindowSize(picture.width, picture.height);
    screen.ClearWindow();
    screen.Draw(0, 0, picture);
    this.paint(screen, this.frozen ?? this.places(), { x: 0, y: 0 });
    if (!this.vm.machine.lockedFrame) this.ink.layOn(screen.surface, picture);
    return screen.surface;
  }

  visibleText(): string[] {
    const { machine } = this.vm;
    this.over(machine.lockedFrame ?? machine.graph.surface);
    return this.screen.visibleText();
  }

  private freeze(): void {
    this.frozen = this.places();
    this.freezings++;
  }

  private places(): Placed[] {
    return placesOf(this.find(ALL_CONTROLS)!, NOWHERE, placesOf(this.find(ALL_FIGURES)!));
  }

  private detach(figure: Figure): void {
    const { held } = figure.holder!;
    this.uncover(figure);
    this.vm.spendOn(held.length);
    this.vm.revision++;
    held.splice(held.lastIndexOf(figure), 1);
  }

  /** A figure that is painted anew comes out from under what GraphABC drew. */
  private uncover(figure: Figure): void {
    if (this.frozen || !figure.isVisible) return;
    let { box } = figure;
    for (let { holder } = figure; holder; holder = holder.holder)
      box = moved(box, { x: holder.box.left, y: holder.box.top });
    this.ink.wipe(box);
  }
}
