// The geometry of a flowchart's constructions. For paper, no part is wider than a page.
import type { Token } from 'pc2005/pascal';
import { type Block, type Shape, middleOf } from './diagram.ts';
import { CLEARANCE, CONNECTOR_ROOM, CONNECTOR_SIZE, GAP, PAGE, PAGE_MARGIN } from './paper.ts';
import { type Outline, type Sheet, extended, lastPoint } from './sheet.ts';

export interface Reach {
  readonly left: number;
  readonly right: number;
}

/** A part of a diagram: how far it reaches either side of its axis, and how to draw it on one. */
export interface Part extends Reach {
  draw(x: number): void;
}

/** The block at which a construction branches. */
export interface Head {
  readonly outline: Outline;
  readonly at?: Token;
}

export interface Answers {
  readonly yes: string;
  readonly no: string;
}

/** Room beside a corner for its label. */
export const SIDE = 36;
/** With a `GAP`, it keeps the connectors of neighbouring lines apart. */
const LINE_REACH = 14;
/** A connector on an outermost line stands out by the rest of its radius. */
const WIDEST_PART = PAGE.width - 2 * (PAGE_MARGIN + CONNECTOR_SIZE / 2 - LINE_REACH);
/** A block that branches does not end a page, if a short one would not fit under it. */
const FOLLOWER = 60;

export const widthOf = ({ left, right }: Reach): number => left + right;

export const widest = (parts: readonly Reach[], side: keyof Reach): number =>
  parts.reduce((most, part) => Math.max(most, part[side]), 0);

export class Parts {
  readonly limit: number;
  /** How far a bare line reaches. */
  readonly lineReach: number;

  constructor(readonly sheet: Sheet) {
    this.limit = sheet.format.isPaged ? WIDEST_PART : Infinity;
    this.lineReach = sheet.format.isPaged ? LINE_REACH : 0;
  }

  /** What a line that runs beside a part adds to its width. */
  get lane(): number {
    return GAP + this.lineReach;
  }

  /** How far a loop's way back keeps from its body. On paper a connector may stand on it. */
  private get returnGap(): number {
    return this.sheet.format.isPaged ? CONNECTOR_SIZE / 2 + CLEARANCE : GAP;
  }

  symbol(shape: Shape, text: string, at?: Token, then?: (block: Block) => void): Part {
    const outline = this.sheet.measure(shape, text);
    const draw = (x: number): void => {
      const block = this.sheet.add(outline, x, at, shape === 'loopStart' ? FOLLOWER : 0);
      then?.(block);
    };
    return { left: outline.half, right: outline.half, draw };
  }

  /** No line leaves the last block, so it may take the room of a band's last connector. */
  ending(text: string, at: Token): Part {
    const outline = this.sheet.measure('terminator', text);
    return {
      left: outline.half,
      right: outline.half,
      draw: (x) => this.sheet.add(outline, x, at, -CONNECTOR_ROOM),
    };
  }

  /** Parts that would not fit the page on one axis step to the right of it. */
  column(parts: readonly Part[]): Part {
    const { sheet } = this;
    const right = Math.max(widest(parts, 'right'), this.lineReach);
    const left = Math.min(Math.max(widest(parts, 'left'), this.lineReach), this.limit - right);
    const draw = (x: number): void => {
      for (const part of parts) {
        const step = Math.max(part.left - left, 0);
        if (step) sheet.join(sheet.wires, x + step);
        part.draw(x + step);
        if (step) sheet.join(sheet.wires, x);
      }
    };
    return { left, right, draw };
  }

  /** Two connectors in the place of a part, which is drawn elsewhere. */
  aside(part: Part): Part {
    const radius = CONNECTOR_SIZE / 2;
    return { left: radius, right: radius, draw: (x) => this.sheet.aside(x, () => part.draw(x)) };
  }

  /** A construction around parts, with as many of the widest set aside as it takes to fit. */
  fitted(inner: readonly Part[], build: (...inner: Part[]) => Part): Part {
    const kept = [...inner];
    for (const part of inner.toSorted((a, b) => widthOf(b) - widthOf(a))) {
      if (widthOf(build(...kept)) <= this.limit) break;
      kept[inner.indexOf(part)] = this.aside(part);
    }
    return build(...kept);
  }

  /** "Yes" goes straight down, and "no" stands to its right. */
  fork({ outline, at }: Head, { yes, no }: Answers, then: Part, otherwise: Part): Part {
    const { sheet } = this;
    const offset = Math.max(Math.max(then.right, SIDE) + GAP + otherwise.left, outline.half + SIDE);
    const draw = (x: number): void => {
      const decision = sheet.add(outline, x, at, FOLLOWER);
      sheet.labelBelow(x, [yes]);
      then.draw(x);
      const { wires, y } = sheet;
      sheet.y = decision.bottom;
      sheet.wires = [sheet.sideways(decision, x + offset, no)];
      otherwise.draw(x + offset);
      sheet.y = Math.max(sheet.y, y);
      sheet.join([...wires, ...sheet.wires], x);
    };
    return { left: Math.max(outline.half, then.left), right: offset + otherwise.right, draw };
  }

  /** A loop that comes back round the left and leaves round the right. A hexagon has no answers, and is re-entered by its corner. */
  testFirst({ outline, at }: Head, answers: Answers | undefined, body: Part): Part {
    const { sheet } = this;
    const left = Math.max(outline.half, body.left) + this.returnGap;
    const right = Math.max(outline.half + (answers ? SIDE : GAP), body.right + GAP);
    const draw = (x: number): void => {
      const entry = answers ? sheet.descend(GAP + outline.height + FOLLOWER, GAP / 2) : undefined;
      const head = sheet.add(outline, x, at, FOLLOWER);
      if (answers) sheet.labelBelow(x, [answers.yes]);
      body.draw(x);
      sheet.join(sheet.wires, x - left);
      const y = entry ?? middleOf(head).y;
      for (const wire of sheet.wires) {
        const raised = extended(wire, { x: lastPoint(wire).x, y });
        if (answers) sheet.connect(extended(raised, { x, y }), head);
        else sheet.connect(raised, head, { x: head.left, y });
      }
      sheet.join([sheet.sideways(head, x + right, answers?.no ?? '')], x);
    };
    return { left: left + this.lineReach, right: right + this.lineReach, draw };
  }

  testLast({ outline, at }: Head, { yes, no }: Answers, body: Part): Part {
    const { sheet } = this;
    const left = Math.max(outline.half + SIDE, body.left + this.returnGap);
    const draw = (x: number): void => {
      sheet.descend(2 * FOLLOWER, GAP / 2);
      const comeBack = sheet.returnPoint(x);
      body.draw(x);
      const decision = sheet.add(outline, x, at);
      sheet.labelBelow(x, [yes]);
      comeBack(sheet.sideways(decision, x - left, no));
    };
    return { left: left + this.lineReach, right: Math.max(outline.half, body.right), draw };
  }
}
