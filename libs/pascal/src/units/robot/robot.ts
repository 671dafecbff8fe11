import { type Phrase, phrase } from 'pc2005/base';
import type { Box, Graph, Point } from 'pc2005/graphabc';
import type { Executor } from '../executors/stage.ts';
import { type RobotField, keyOf } from './field.ts';
import { type RobotView, paintRobot } from './picture.ts';

export interface Direction {
  readonly step: Point;
  readonly side: Phrase;
}

/** As `TDirection` numbers them. */
export const DIRECTIONS: readonly Direction[] = [
  { step: { x: 1, y: 0 }, side: phrase('справа', 'on its right') },
  { step: { x: -1, y: 0 }, side: phrase('слева', 'on its left') },
  { step: { x: 0, y: -1 }, side: phrase('сверху', 'above it') },
  { step: { x: 0, y: 1 }, side: phrase('снизу', 'below it') },
];

export class Robot implements Executor, RobotView {
  place: Point;
  from: Point;
  readonly painted: Set<string>;
  struck?: Point;

  constructor(readonly field: RobotField) {
    this.place = field.start;
    this.from = field.start;
    this.painted = new Set(field.painted);
  }

  get isOnPaint(): boolean {
    return this.painted.has(keyOf(this.place));
  }

  isFree({ step }: Direction): boolean {
    const { x, y } = this.towards(step, 1);
    const { columns, rows, walls } = this.field;
    return x >= 0 && y >= 0 && x < columns && y < rows && !walls.has(keyOf(this.towards(step, 0.5)));
  }

  /** Tells whether it got through. */
  go(direction: Direction): boolean {
    const isFree = this.isFree(direction);
    this.from = this.place;
    if (isFree) this.place = this.towards(direction.step, 1);
    else this.struck = this.towards(direction.step, 0.5);
    return isFree;
  }

  paintCell(): void {
    this.from = this.place;
    this.painted.add(keyOf(this.place));
  }

  shortfall(): Phrase | undefined {
    const { marked, painted, finish } = this.field;
    const extra = [...this.painted].filter((cell) => !marked.has(cell) && !painted.has(cell)).length;
    if (extra > 0) return phrase(`закрашено лишних клеток: ${extra}`, `cells painted by mistake: ${extra}`);
    const missed = [...marked].filter((cell) => !this.painted.has(cell)).length;
    if (missed > 0) return phrase(`осталось закрасить клеток: ${missed}`, `cells left to paint: ${missed}`);
    const isAway = finish && keyOf(finish) !== keyOf(this.place);
    return isAway ? phrase('Робот не дошёл до флажка', 'the Robot is not at the flag') : undefined;
  }

  paint(graph: Graph, area: Box, progress: number): void {
    paintRobot(graph, area, this, progress);
  }

  private towards(step: Point, cells: number): Point {
    return { x: this.place.x + step.x * cells, y: this.place.y + step.y * cells };
  }
}
