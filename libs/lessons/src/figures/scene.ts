import type { Phrase } from 'pc2005/base';

export const TONES = ['red', 'green', 'blue', 'yellow', 'grey', 'black'] as const;
export type Tone = (typeof TONES)[number];

/** The author's own text, or ours in both languages. */
export type Wording = Phrase | string;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle with its text in the middle. */
export interface Box extends Point {
  readonly kind: 'box';
  readonly width: number;
  readonly height: number;
  readonly text: string;
  readonly tone?: Tone;
  /** A box that has the same `id` in the next scene is seen to move there. */
  readonly id?: string;
  readonly touch?: { readonly name: Phrase; readonly next: () => Scene };
}

interface Label extends Point {
  readonly kind: 'label';
  readonly text: Wording;
  readonly anchor?: 'start' | 'end';
  readonly tone?: Tone;
  readonly isSmall?: boolean;
}

export interface Stroke {
  readonly kind: 'stroke';
  /** In SVG's notation. */
  readonly path: string;
  readonly tone?: Tone;
  readonly style?: 'thin' | 'dashed' | 'filled';
}

export type Shape = Box | Label | Stroke;

/** One state of a figure. Touching a box, or taking a step, gives another. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** For one who cannot see the picture. */
  readonly description: Wording;
  readonly caption?: Wording;
  readonly steps?: { readonly at: number; readonly count: number; readonly to: (step: number) => Scene };
  /** Names the place under the pointer. */
  readonly probe?: (point: Point) => string | undefined;
}

/** What fits a phone's column without shrinking. */
export const FULL_WIDTH = 330;
/** The side of a cell that a finger can hit. */
export const CELL = 40;
export const LINE_HEIGHT = 18;
/** No digit or small letter of a box's text is wider. */
export const LETTER_WIDTH = 8;

const HEAD_LENGTH = 8;
const HEAD_HALF_WIDTH = 4;

export const range = (count: number, first = 0): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

export const segment = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;

/** An arrow that leaves `gap` free at each end. */
export function arrow(from: Point, to: Point, tone?: Tone, gap = 0): Stroke[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  const at = (along: number, aside = 0): Point => ({
    x: Math.round((from.x + dx * along - dy * aside) * 10) / 10,
    y: Math.round((from.y + dy * along + dx * aside) * 10) / 10,
  });
  const neck = length - gap - HEAD_LENGTH;
  const barb = at(neck, -HEAD_HALF_WIDTH);
  const head = `${segment(at(neck, HEAD_HALF_WIDTH), at(length - gap))}L${barb.x} ${barb.y}Z`;
  return [
    { kind: 'stroke', path: segment(at(gap), at(neck)), tone },
    { kind: 'stroke', path: head, tone, style: 'filled' },
  ];
}

/** Scenes that are shown one after another. */
export function stepping(count: number, sceneAt: (step: number) => Scene, at = 0): Scene {
  if (count === 1) return sceneAt(0);
  return { ...sceneAt(at), steps: { at, count, to: (step) => stepping(count, sceneAt, step) } };
}
