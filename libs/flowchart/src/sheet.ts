import type { Point } from 'pc2005/graphabc';
import type { Token } from 'pc2005/pascal';
import { type Block, CHARACTER, HEXAGON_POINT, type Label, type Shape, middleOf } from './diagram.ts';
import { BAND, CONNECTOR_ROOM, CONNECTOR_SIZE, GAP, STRIP, bandOf } from './paper.ts';
import { clipped, wrapText } from './wrap-text.ts';

export interface Spot extends Point {
  /** A line that is cut short keeps this point, for it forks or is labelled there. */
  readonly isPinned?: boolean;
}

/** A line that has left a block and not yet reached one. */
export interface Wire {
  readonly from: Block;
  readonly points: readonly Spot[];
}

export type Line = Wire & { readonly to: Block };

export interface Format {
  /** In characters. */
  readonly lineLength: number;
  readonly isPaged: boolean;
  readonly isNumbered: boolean;
}

/** A block before it has a place. */
export interface Outline {
  readonly shape: Shape;
  readonly lines: readonly string[];
  /** Half of its width. */
  readonly half: number;
  readonly height: number;
}

export const USUAL_LINE_LENGTH = 26;
/** More would not fit a page. */
const MOST_LINES = { decision: 16, other: 40 };

export const lastPoint = ({ points }: Wire): Point => points.at(-1)!;

export const extended = (wire: Wire, ...points: Spot[]): Wire => ({
  from: wire.from,
  points: [...wire.points, ...points],
});

/** Runs a wire down to `y`, and then across to `x`. */
export const routed = (wire: Wire, x: number, y: number): Wire =>
  extended(wire, { x: lastPoint(wire).x, y }, { x, y });

/** The diagram as it is drawn, top to bottom. */
export class Sheet {
  readonly blocks: Block[] = [];
  readonly arrows: Line[] = [];
  readonly labels: Label[] = [];
  /** The connectors that take up a forking line in a new band. */
  readonly relays = new Set<Block>();
  /** The lines that lead into the next block, and how far down the drawing has come. */
  wires: Wire[] = [];
  y = 0;
  private numbers = 0;
  private strips = 0;

  constructor(readonly format: Format) {}

  measure(shape: Shape, text: string): Outline {
    const { lineLength, isPaged } = this.format;
    const isDecision = shape === 'decision';
    const length = isDecision ? Math.min(Math.max(text.length >> 1, 14), lineLength - 4) : lineLength;
    const most = isDecision ? MOST_LINES.decision : MOST_LINES.other;
    const lines = clipped(wrapText(text, length), isPaged ? most : Infinity);
    const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0) * CHARACTER.width;
    const height = lines.length * CHARACTER.height;
    // Text fits a rhombus that is twice its size each way.
    if (isDecision) return { shape, lines, half: Math.max(width, 56), height: Math.max(height * 2 + 8, 56) };
    if (shape === 'connector') return { shape, lines, half: width / 2 + 12, height: height + 16 };
    const padding = shape === 'preparation' ? HEXAGON_POINT + 4 : 16;
    const least = lineLength < USUAL_LINE_LENGTH ? 56 : 72;
    return { shape, lines, half: Math.max(width / 2 + padding, least), height: height + 20 };
  }

  /** Moves down by `gap`, and on to the next band if this one has no room there for `height` and a connector. */
  descend(height = 0, gap = GAP): number {
    const nextBand = (bandOf(this.y) + 1) * BAND;
    this.y += gap;
    if (this.format.isPaged && this.y + height + CONNECTOR_ROOM >= nextBand)
      this.y = nextBand + CONNECTOR_ROOM;
    return this.y;
  }

  /** `below` is the room under the block that must lie in the same band. */
  add({ shape, lines, half, height }: Outline, x: number, at?: Token, below = 0): Block {
    const top = this.descend(height + below);
    this.y = top + height;
    const number = this.format.isNumbered && shape !== 'connector' ? ++this.numbers : undefined;
    const block: Block = { shape, lines, at, number, left: x - half, right: x + half, top, bottom: this.y };
    this.blocks.push(block);
    for (const wire of this.wires) this.connect(wire, block);
    this.wires = [{ from: block, points: [{ x, y: block.bottom }] }];
    return block;
  }

  /** Ends a wire at a block: at the middle of its top, unless told where. */
  connect(wire: Wire, to: Block, end: Point = { x: middleOf(to).x, y: to.top }): void {
    this.arrows.push({ ...extended(wire, end), to });
  }

  link(from: Block, to: Block): void {
    this.arrows.push({ from, to, points: [] });
  }

  /** Marks this place of the axis, for a wire from further down to come back to and go on to the next block. */
  returnPoint(x: number): (wire: Wire) => void {
    const { y } = this;
    const first = this.arrows.length;
    const standIn: Block = { shape: 'connector', lines: [], left: x, top: y, right: x, bottom: y };
    this.wires = [...this.wires, { from: standIn, points: [{ x, y }] }];
    return (wire) => {
      const index = this.arrows.findIndex(({ from }, at) => at >= first && from === standIn);
      const { points, to } = this.arrows[index];
      this.arrows[index] = { ...extended(wire, { x: lastPoint(wire).x, y }, ...points), to };
    };
  }

  /** A wire out of a block's left or right corner, as far as `x`. */
  sideways(from: Block, x: number, label: string): Wire {
    const corner = x < from.left ? from.left : from.right;
    const { y } = middleOf(from);
    if (label)
      this.labels.push({
        text: label,
        x: x < corner ? corner - 2 - label.length * CHARACTER.width : corner + 2,
        y: y - CHARACTER.height - 2,
      });
    return {
      from,
      points: [
        { x: corner, y },
        { x, y },
      ],
    };
  }

  labelBelow(x: number, lines: readonly string[]): void {
    lines.forEach((text, row) =>
      this.labels.push({ text, x: x + 8, y: this.y + 2 + row * CHARACTER.height }),
    );
  }

  /** Brings wires together on an axis, below everything drawn so far. */
  join(wires: readonly Wire[], x: number): void {
    const y = this.descend();
    this.wires = wires.map((wire) => routed(wire, x, y));
  }

  /** Brings a wire that forks down to here. In a new band it starts anew, so that one connector serves all its forks, and has the `reminder` beside it. */
  relay(wire: Wire, reminder: string): Wire {
    const { x, y } = lastPoint(wire);
    const fork = { x, y: this.y, isPinned: true };
    if (bandOf(y) === bandOf(this.y)) return extended(wire, fork);
    const bottom = this.y - GAP;
    const radius = CONNECTOR_SIZE / 2;
    const box = { left: x - radius, top: bottom - CONNECTOR_SIZE, right: x + radius, bottom };
    const relay: Block = { shape: 'connector', lines: [], ...box };
    this.blocks.push(relay);
    this.relays.add(relay);
    this.labels.push({ text: reminder, x: x + GAP / 2, y: this.y - CHARACTER.height - 2, isReminder: true });
    this.connect(wire, relay);
    return { from: relay, points: [{ x, y: bottom }, fork] };
  }

  /** Draws on a new strip, and leaves room here for the connectors that lead there and back. */
  aside(x: number, draw: () => void): void {
    const back = this.descend(2 * CONNECTOR_SIZE + GAP) + 2 * CONNECTOR_SIZE + GAP;
    const leap = (y: number): void => {
      this.y = y;
      this.wires = this.wires.map((wire) => extended(wire, { x, y }));
    };
    leap(++this.strips * STRIP + CONNECTOR_ROOM);
    draw();
    leap(back);
  }
}
