import type { Point } from 'pc2005/graphabc';
import type { Token } from 'pc2005/pascal';
import { type Arrow, type Block, CHARACTER, type Shape } from './diagram.ts';

/** A line that has left a block and not yet reached one. */
export interface Wire {
  readonly from: Block;
  readonly points: readonly Point[];
}

export const GAP = 24;
const LINE_LENGTH = 26;

/** A comment is matched whole, so that an apostrophe in it starts no string. */
const COMMENT_OR_STRING = /\{[^}]*\}|\(\*[^]*?\*\)|\/\/.*|('[^'\n]*')/g;
const BLANK = /[\s\p{Cc}]/gu;
/** Stands for a space inside a string while the others are collapsed and trimmed. */
const KEPT_SPACE = '\uffff';

/** A word that is too long for a line is cut before a dot or a bracket if it has one, and never after. */
function wordPattern(length: number): RegExp {
  const letters = `[^ ,${KEPT_SPACE}]{1,${length - 1}}`;
  const ending = `,?[ ${KEPT_SPACE}]?`;
  const whole = `${letters}(?![^ ,${KEPT_SPACE}])${ending}`;
  return new RegExp(
    `${whole}|${letters}(?<!\\.)(?=\\.\\p{L})|${letters}(?<!\\()(?=\\()|${letters}${ending}|. ?`,
    'gu',
  );
}

export function wrapText(text: string, length: number): string[] {
  const words = text
    .replaceAll(KEPT_SPACE, '\ufffd')
    .replace(COMMENT_OR_STRING, (whole, literal?: string) => literal?.replace(BLANK, KEPT_SPACE) ?? whole)
    .replace(BLANK, ' ')
    .replace(/ +/g, ' ')
    .match(wordPattern(length)) ?? [''];
  const lines = [''];
  for (const word of words) {
    if ((lines.at(-1) + word).trimEnd().length > length) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim().replaceAll(KEPT_SPACE, ' '));
}

/** A symbol's text, and half its width and its height. */
export function measure(shape: Shape, text: string): { lines: string[]; half: number; height: number } {
  const lines = wrapText(
    text,
    shape === 'decision' ? Math.min(Math.max(text.length >> 1, 14), 22) : LINE_LENGTH,
  );
  const width = Math.max(...lines.map(({ length }) => length)) * CHARACTER.width;
  const height = lines.length * CHARACTER.height;
  // Text fits a rhombus that is twice its size each way.
  if (shape === 'decision') return { lines, half: Math.max(width, 56), height: Math.max(height * 2 + 8, 56) };
  return shape === 'connector'
    ? { lines, half: width / 2 + 12, height: height + 16 }
    : { lines, half: Math.max(width / 2 + 16, 72), height: height + 20 };
}

export const lastPoint = ({ points }: Wire): Point => points.at(-1)!;

/** Runs a wire down to `y`, and then across to `x`. */
export function routed(wire: Wire, x: number, y: number): Wire {
  return { ...wire, points: [...wire.points, { x: lastPoint(wire).x, y }, { x, y }] };
}

/** The diagram as it is drawn, top to bottom. */
export class Sheet {
  readonly blocks: Block[] = [];
  readonly arrows: Arrow[] = [];
  readonly labels: (Point & { text: string })[] = [];
  /** The lines that lead into the next block, and how far down the drawing has come. */
  wires: Wire[] = [];
  y = 0;

  add(shape: Shape, text: string, x: number, at?: Token): Block {
    const { lines, half, height } = measure(shape, text);
    const top = this.y + GAP;
    const block: Block = {
      shape,
      lines,
      at,
      left: x - half,
      right: x + half,
      top,
      bottom: (this.y = top + height),
    };
    this.blocks.push(block);
    for (const wire of this.wires) this.connect(wire, block);
    this.wires = [{ from: block, points: [{ x, y: block.bottom }] }];
    return block;
  }

  connect({ from, points }: Wire, to: Block): void {
    this.arrows.push({ from, to, points: [...points, { x: (to.left + to.right) / 2, y: to.top }] });
  }

  link(from: Block, to: Block): void {
    this.arrows.push({ from, to, points: [] });
  }

  /** A wire out of a decision's left or right corner, as far as `x`. */
  sideways(from: Block, x: number, label: string): Wire {
    const corner = x < from.left ? from.left : from.right;
    const y = (from.top + from.bottom) / 2;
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

  labelBelow(x: number, text: string): void {
    this.labels.push({ text, x: x + 8, y: this.y + 1 });
  }

  /** Brings wires together on an axis, below everything drawn so far. */
  join(wires: readonly Wire[], x: number): void {
    this.y += GAP;
    this.wires = wires.map((wire) => routed(wire, x, this.y));
  }
}
