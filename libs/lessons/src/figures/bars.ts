import { phrase } from 'pc2005/base';
import { FULL_WIDTH, LETTER_WIDTH, LINE_HEIGHT, type Scene, type Shape, type Tone } from './scene.ts';
import { type Body, type Line, atMost, fail, notEmpty, toned } from './source.ts';

const MOST_BARS = 30;
const GAP = 6;
const SHORTEST_SCALE = 100;

interface Bar {
  readonly text: string;
  readonly tone?: Tone;
  readonly shown: string;
  readonly value: number;
}

function readBar(line: Line): Bar {
  const [, name, shown] = /^(.*)=\s*(\d+(?:[.,]\d+)?)\s*$/.exec(line.text) ?? [];
  if (!shown) fail(line, 'полосу пишут как «название = число»', 'a bar is written "name = number"');
  return { ...toned(name.trim()), shown, value: Number(shown.replace(',', '.')) };
}

/** Numbers side by side, as lengths. */
export function barsFigure(body: Body): Scene {
  atMost(body, body.lines.length, MOST_BARS);
  const bars = notEmpty(body, body.lines).map(readBar);
  const roomFor = (texts: string[]): number =>
    Math.max(...texts.map(({ length }) => length)) * LETTER_WIDTH + GAP;
  const left = roomFor(bars.map(({ text }) => text));
  const right = roomFor(bars.map(({ shown }) => shown));
  const scale = Math.max(FULL_WIDTH - left - right, SHORTEST_SCALE);
  const largest = Math.max(...bars.map(({ value }) => value)) || 1;
  const shapes = bars.flatMap(({ text, tone = 'blue', shown, value }, index): Shape[] => {
    const y = index * (LINE_HEIGHT + GAP);
    const middle = y + LINE_HEIGHT / 2;
    const width = Math.max(Math.round((value / largest) * scale), 1);
    return [
      { kind: 'label', x: left - GAP, y: middle, text, anchor: 'end' },
      { kind: 'box', x: left, y, width, height: LINE_HEIGHT, text: '', tone },
      { kind: 'label', x: left + width + GAP, y: middle, text: shown, anchor: 'start' },
    ];
  });
  const told = bars.map(({ text, shown }) => `${text}: ${shown}`).join('; ');
  return {
    width: left + scale + right,
    height: bars.length * (LINE_HEIGHT + GAP) - GAP,
    shapes,
    description: phrase(`Диаграмма. ${told}`, `A bar chart. ${told}`),
  };
}
