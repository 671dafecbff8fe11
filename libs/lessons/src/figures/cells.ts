import { type Arc, type Row, inversionsOf, rowScene } from './row.ts';
import { type Scene, type Tone, stepping } from './scene.ts';
import {
  type Body,
  type Line,
  afterWords,
  atMost,
  notEmpty,
  oneOf,
  span,
  toneOf,
  wholeNumber,
} from './source.ts';

const MOST_CELLS = 16;
const LARGEST_NUMBER = 9999;
const COMMANDS = ['from', 'mark', 'arc', 'marker', 'inversions'] as const;

export function readNumbers(line: Line): number[] {
  atMost(line, line.words.length, MOST_CELLS);
  return line.words.map((word) => wholeNumber(line, word, -LARGEST_NUMBER, LARGEST_NUMBER));
}

const isCommand = ({ words }: Line): boolean => COMMANDS.some((command) => command === words[0]);

/** A step without values or a `from` of its own has those of the step before. */
function readRow(body: Body, before: Row | undefined): Row {
  const own = body.lines.find((line) => !isCommand(line));
  const values = notEmpty(body, own?.words ?? before?.values ?? []);
  atMost(own ?? body, values.length, MOST_CELLS);
  const from = body.lines.find(({ words }) => words[0] === 'from');
  const first = from ? wholeNumber(from, from.words[1], -LARGEST_NUMBER, LARGEST_NUMBER) : before?.first;
  const low = first ?? 1;
  const high = low + values.length - 1;
  const tones = new Map<number, Tone>();
  const arcs: Arc[] = [];
  const markers: { place: number; name: string }[] = [];
  for (const line of body.lines.filter((other) => other !== own && other !== from)) {
    const { words } = line;
    const placeAt = (word: number): number => wholeNumber(line, words[word], low, high) - low;
    const command = oneOf(line, words[0], COMMANDS);
    if (command === 'marker') markers.push({ place: placeAt(1), name: afterWords(line, 2) });
    else if (command === 'arc')
      arcs.push({ ends: [placeAt(1), placeAt(2)], tone: toneOf(line, words[3] ?? 'red') });
    else if (command === 'inversions')
      for (const ends of inversionsOf(readNumbers({ ...line, words: values })))
        arcs.push({ ends, tone: 'red' });
    else if (command === 'mark') {
      const tone = toneOf(line, words[1]);
      for (const index of words.slice(2).flatMap((word) => span(line, word, low, high)))
        tones.set(index - low, tone);
    }
  }
  return { values, first, tones, arcs, markers };
}

export function cellsFigure(steps: readonly Body[]): Scene {
  const rows: Row[] = [];
  for (const step of steps) rows.push(readRow(step, rows.at(-1)));
  const hasArcs = rows.some(({ arcs }) => arcs?.length);
  const piles = rows.flatMap(({ markers = [] }) =>
    markers.map(({ place }) => markers.filter((other) => other.place === place).length),
  );
  return stepping(steps.length, (step) => ({
    ...rowScene({
      ...rows[step],
      arcs: hasArcs ? rows[step].arcs : undefined,
      markerLines: Math.max(0, ...piles),
    }),
    caption: steps[step].caption,
  }));
}
