import { phrase } from 'pc2005/base';
import {
  FULL_WIDTH,
  LINE_HEIGHT,
  type Point,
  type Scene,
  type Shape,
  arrow,
  range,
  segment,
  stepping,
} from './scene.ts';
import { type Body, type Line, afterWords, oneOf, toneOf, wholeNumber } from './source.ts';

/** GraphABC's window. */
const SCREEN = { width: 640, height: 480 };
const TICK = 100;
const SCALE = 0.45;
const ORIGIN = { x: 28, y: 20 };
const OVERHANG = 12;
const DOT_RADIUS = 3;
const COMMANDS = ['line', 'rectangle', 'circle', 'point'] as const;

const onPaper = (x: number, y: number): Point => ({
  x: ORIGIN.x + Math.round(x * SCALE),
  y: ORIGIN.y + Math.round(y * SCALE),
});

const ring = ({ x, y }: Point, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function readShape(line: Line): Shape[] {
  const { words } = line;
  const pointAt = (word: number): Point =>
    onPaper(
      wholeNumber(line, words[word], 0, SCREEN.width),
      wholeNumber(line, words[word + 1], 0, SCREEN.height),
    );
  const stroke = (path: string, toneAt: number): Shape[] => [
    { kind: 'stroke', path, tone: toneOf(line, words[toneAt] ?? 'black') },
  ];
  const command = oneOf(line, words[0], COMMANDS);
  const from = pointAt(1);
  switch (command) {
    case 'line':
      return stroke(segment(from, pointAt(3)), 5);
    case 'rectangle':
      return stroke(`M${from.x} ${from.y}H${pointAt(3).x}V${pointAt(3).y}H${from.x}Z`, 5);
    case 'circle':
      return stroke(ring(from, Math.round(wholeNumber(line, words[3], 1, SCREEN.width) * SCALE)), 4);
    case 'point': {
      const text = afterWords(line, 3) || `${words[1]}, ${words[2]}`;
      return [
        { kind: 'stroke', path: ring(from, DOT_RADIUS), tone: 'blue', style: 'filled' },
        { kind: 'label', x: from.x, y: from.y - OVERHANG, text, tone: 'blue', isSmall: true },
      ];
    }
  }
}

function paper(): Shape[] {
  const corner = onPaper(SCREEN.width, SCREEN.height);
  const ticks = (length: number): number[] => range(Math.ceil(length / TICK)).map((index) => index * TICK);
  const rule = (from: Point, to: Point, label: Point, value: number): Shape[] => [
    { kind: 'stroke', path: segment(from, to), tone: 'grey', style: 'thin' },
    { kind: 'label', ...label, text: String(value), isSmall: true },
  ];
  return [
    ...ticks(SCREEN.width).flatMap((x) =>
      rule(onPaper(x, 0), onPaper(x, SCREEN.height), { x: onPaper(x, 0).x, y: ORIGIN.y / 2 }, x),
    ),
    ...ticks(SCREEN.height).flatMap((y) =>
      rule(onPaper(0, y), onPaper(SCREEN.width, y), { x: ORIGIN.x / 2, y: onPaper(0, y).y }, y),
    ),
    ...arrow(ORIGIN, { x: corner.x + OVERHANG, y: ORIGIN.y }),
    ...arrow(ORIGIN, { x: ORIGIN.x, y: corner.y + OVERHANG }),
    { kind: 'label', x: corner.x + OVERHANG / 2, y: ORIGIN.y / 2 - 2, text: 'x' },
    { kind: 'label', x: ORIGIN.x / 2, y: corner.y + OVERHANG / 2, text: 'y' },
  ];
}

function probe(point: Point): string | undefined {
  const x = Math.round((point.x - ORIGIN.x) / SCALE);
  const y = Math.round((point.y - ORIGIN.y) / SCALE);
  return x >= 0 && x < SCREEN.width && y >= 0 && y < SCREEN.height ? `x = ${x}, y = ${y}` : undefined;
}

/** The screen's coordinates. Each step adds to the drawing. */
export function axesFigure(steps: readonly Body[]): Scene {
  const drawn = steps.map(({ lines }) => lines.flatMap(readShape));
  return stepping(steps.length, (step) => {
    const told = steps.slice(0, step + 1).flatMap(({ lines }) => lines.map(({ text }) => text.trim()));
    return {
      width: FULL_WIDTH,
      height: onPaper(0, SCREEN.height).y + LINE_HEIGHT,
      shapes: [...paper(), ...drawn.slice(0, step + 1).flat()],
      description: phrase(
        `Экран: x растёт вправо, y вниз. ${told.join('; ')}`,
        `The screen: x grows to the right, and y downwards. ${told.join('; ')}`,
      ),
      caption: steps[step].caption,
      probe,
    };
  });
}
