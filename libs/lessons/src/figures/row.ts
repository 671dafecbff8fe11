import { phrase } from 'pc2005/base';
import {
  type Box,
  CELL,
  FULL_WIDTH,
  LINE_HEIGHT,
  type Scene,
  type Shape,
  type Stroke,
  type Tone,
  arrow,
} from './scene.ts';

const ARC_BASE = 8;
/** A longer arc is higher, but the longest is no higher than this above the base. */
const ARC_RISE = 52;
const MARKER_LENGTH = 12;

export type Pair = readonly [number, number];

export interface Arc {
  readonly ends: Pair;
  readonly tone?: Tone;
  readonly style?: Stroke['style'];
}

/** Everything here counts places from 0. */
export interface Row {
  readonly values: readonly string[];
  /** The index of the first cell, if indices are shown. */
  readonly first?: number;
  readonly tones?: ReadonlyMap<number, Tone>;
  /** Even an empty list keeps room for arcs, so that the cells stay put from scene to scene. */
  readonly arcs?: readonly Arc[];
  readonly markers?: readonly { readonly place: number; readonly name: string }[];
  /** How many lines of markers to keep room for. */
  readonly markerLines?: number;
  readonly touchOf?: (place: number) => Box['touch'];
}

/** The pairs of places whose larger number comes first. */
export function inversionsOf(numbers: readonly number[]): Pair[] {
  return numbers.flatMap((left, from) =>
    numbers.flatMap((right, to): Pair[] => (to > from && left > right ? [[from, to]] : [])),
  );
}

/** Draws the inversions of `numbers`: those that `before` lacked in red, and those that have gone dashed. */
export function changedInversions(numbers: readonly number[], before: readonly number[]): Arc[] {
  const wasInverted = (left: number, right: number): boolean =>
    before.indexOf(Math.max(left, right)) < before.indexOf(Math.min(left, right));
  const present = inversionsOf(numbers).map((ends): Arc => {
    const isOld = wasInverted(numbers[ends[0]], numbers[ends[1]]);
    return isOld ? { ends, style: 'thin' } : { ends, tone: 'red' };
  });
  const gone = inversionsOf(numbers.map((value) => -value))
    .filter(([from, to]) => wasInverted(numbers[from], numbers[to]))
    .map((ends): Arc => ({ ends, tone: 'green', style: 'dashed' }));
  return [...present, ...gone];
}

/** A row of cells with its top at `top`, arcs above it, and indices and markers below. */
export function rowScene(row: Row, top = 0): Scene {
  const { values, first, tones, arcs, markers = [], markerLines = 0, touchOf } = row;
  const width = Math.min(CELL, Math.floor(FULL_WIDTH / values.length));
  const height = touchOf ? CELL : Math.max(width, LINE_HEIGHT + ARC_BASE);
  const middle = (place: number): number => place * width + width / 2;
  const cellsTop = top + (arcs ? ARC_BASE + ARC_RISE : 0);
  const indicesTop = cellsTop + height;
  const markersTop = indicesTop + (first === undefined ? 0 : LINE_HEIGHT);
  const shapes: Shape[] = [];
  for (const { ends, tone, style } of arcs ?? []) {
    const left = Math.min(...ends);
    const right = Math.max(...ends);
    const rise = Math.round(ARC_BASE + ARC_RISE * Math.sqrt((right - left) / values.length));
    const path = `M${middle(left)} ${cellsTop}A${((right - left) * width) / 2} ${rise} 0 0 1 ${middle(right)} ${cellsTop}`;
    shapes.push({ kind: 'stroke', path, tone, style });
  }
  for (const [place, text] of values.entries()) {
    const id = values.indexOf(text) === values.lastIndexOf(text) ? `cell ${text}` : undefined;
    const tone = tones?.get(place);
    const touch = touchOf?.(place);
    shapes.push({ kind: 'box', x: place * width, y: cellsTop, width, height, text, tone, id, touch });
    if (first === undefined) continue;
    const y = indicesTop + LINE_HEIGHT / 2;
    shapes.push({ kind: 'label', x: middle(place), y, text: String(first + place), isSmall: true });
  }
  for (const [index, { place, name }] of markers.entries()) {
    const x = middle(place);
    const above = markers.slice(0, index).filter((other) => other.place === place).length;
    const y = markersTop + MARKER_LENGTH + LINE_HEIGHT * (above + 0.5);
    if (above === 0)
      shapes.push(...arrow({ x, y: markersTop + MARKER_LENGTH }, { x, y: markersTop }, 'blue'));
    shapes.push({ kind: 'label', x, y, text: name, tone: 'blue', isSmall: true });
  }
  const told = [
    values.join(' '),
    ...(arcs ?? []).flatMap(({ ends, style }) =>
      style === 'dashed' ? [] : ends.map((end) => values[end]).join('–'),
    ),
    ...markers.map(({ place, name }) => `${name} → ${values[place]}`),
  ].join('; ');
  return {
    width: width * values.length,
    height: markersTop + (markerLines && MARKER_LENGTH + markerLines * LINE_HEIGHT),
    shapes,
    description: phrase(`Ряд клеток: ${told}`, `A row of cells: ${told}`),
  };
}
