// What Drawman and Turtle are asked to draw, and whether they did.
import { type Phrase, excerpt, phrase } from 'pc2005/base';
import type { Point } from 'pc2005/graphabc';
import { between } from '../graphabc/outlines.ts';
import { type Line, misread } from './task-file.ts';

export type Segment = readonly [from: Point, to: Point];

export interface SketchField {
  readonly size?: { readonly point: Point; readonly line: Line };
  readonly start?: Point;
  readonly target: readonly Segment[];
}

export const SKETCH_OPENING = /^\s*(size|start|line)\s+-?\d/i;
export const SKETCH_SAMPLE = 'line 1,1 4,1 4,3';
const POINT = /^(-?\d{1,6}(?:\.\d+)?),(-?\d{1,6}(?:\.\d+)?)$/;
const MOST_WANTED = 500;
/** A drawing of more different lines is wrong whatever they are. */
const MOST_DRAWN = 2000;
const SAMPLES = 100;

function pointsOn(line: Line, words: readonly RegExpExecArray[]): Point[] {
  return words.map(({ 0: word, index }) => {
    const [, x, y] =
      POINT.exec(word) ??
      misread(
        line,
        index,
        `нужна точка вида 3,4, а не «${excerpt(word)}»`,
        `expected a point such as 3,4, not "${excerpt(word)}"`,
      );
    return { x: Number(x), y: Number(y) };
  });
}

export function parseSketch(lines: readonly Line[]): SketchField {
  const target: Segment[] = [];
  let { size, start }: Partial<SketchField> = {};
  for (const line of lines) {
    const [first, ...rest] = line.text.matchAll(/\S+/g);
    const command = first[0].toLowerCase();
    if (!['size', 'start', 'line'].includes(command))
      misread(
        line,
        first.index,
        `нужно size, start или line, а не «${excerpt(first[0])}»`,
        `expected size, start or line, not "${excerpt(first[0])}"`,
      );
    const points = pointsOn(line, rest);
    if (command === 'line' && points.length < 2)
      misread(line, first.index, 'у линии хотя бы две точки', 'a line has at least two points');
    if (command !== 'line' && points.length !== 1)
      misread(
        line,
        first.index,
        `после ${command} нужна одна пара чисел`,
        `${command} takes one pair of numbers`,
      );
    if (command === 'size') size = { point: points[0], line };
    if (command === 'start') start = points[0];
    points.slice(1).forEach((to, index) => target.push([points[index], to]));
    if (target.length > MOST_WANTED)
      misread(line, first.index, `отрезков больше ${MOST_WANTED}`, `there are over ${MOST_WANTED} segments`);
  }
  return { size, start, target };
}

function isNear(point: Point, [from, to]: Segment, tolerance: number): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0;
  const nearest = between(from, to, Math.min(Math.max(share, 0), 1));
  return Math.abs(nearest.x - point.x) <= tolerance && Math.abs(nearest.y - point.y) <= tolerance;
}

function liesOn([from, to]: Segment, others: readonly Segment[], tolerance: number): boolean {
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const point = between(from, to, sample / SAMPLES);
    if (!others.some((other) => isNear(point, other, tolerance))) return false;
  }
  return true;
}

const textOf = (segment: Segment): string =>
  segment.map(({ x, y }) => `(${Math.round(x)}, ${Math.round(y)})`).join(' — ');

/** The different lines that were drawn. */
export class Sketch {
  private readonly segments = new Map<string, Segment>();

  get drawn(): Segment[] {
    return [...this.segments.values()];
  }

  add(segment: Segment): void {
    if (this.segments.size <= MOST_DRAWN) this.segments.set(textOf(segment), segment);
  }

  /** The order and the direction of the lines, and how they are cut up, do not matter. */
  differenceFrom(target: readonly Segment[], tolerance: number): Phrase | undefined {
    const { drawn } = this;
    if (drawn.length > MOST_DRAWN) return phrase('слишком много линий', 'there are too many lines');
    const extra = drawn.find((segment) => !liesOn(segment, target, tolerance));
    if (extra) return phrase(`лишняя линия ${textOf(extra)}`, `the line ${textOf(extra)} is not wanted`);
    const missing = target.find((segment) => !liesOn(segment, drawn, tolerance));
    return missing && phrase(`не хватает линии ${textOf(missing)}`, `the line ${textOf(missing)} is missing`);
  }
}
