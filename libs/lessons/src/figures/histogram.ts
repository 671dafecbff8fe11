import { phrase } from 'pc2005/base';
import { FULL_WIDTH, LINE_HEIGHT, type Scene, type Shape, range, segment } from './scene.ts';

const MOST_BARS = 30;
const MOST_NUMBERS = 7;
const BARS_HEIGHT = 90;
const MARGIN = 15;

/** The least of 1, 2, 5, 10, 20… that is not below `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least)!;
}

/** How often the values of an experiment came up, with a line at their mean. */
export function histogramScene(samples: readonly number[]): Scene {
  const values = samples.filter(Number.isFinite);
  const size = { width: FULL_WIDTH, height: BARS_HEIGHT + LINE_HEIGHT };
  if (values.length === 0) return { ...size, shapes: [], description: phrase('Опытов нет', 'No trials') };
  const least = Math.min(...values);
  const most = Math.max(...values);
  const step = roundStep((most - least + 1) / MOST_BARS);
  const start = Math.floor(least / step) * step;
  const barOf = (value: number): number => Math.floor((value - start) / step);
  const counts = Array<number>(barOf(most) + 1).fill(0);
  for (const value of values) counts[barOf(value)]++;
  const width = Math.floor((FULL_WIDTH - 2 * MARGIN) / counts.length);
  const xOf = (value: number): number => MARGIN + Math.round(((value - start) / step) * width);
  const bars = counts.map((count, bar): Shape => {
    const height = Math.ceil((count / Math.max(...counts)) * BARS_HEIGHT);
    return {
      kind: 'box',
      x: MARGIN + bar * width,
      y: BARS_HEIGHT - height,
      width,
      height,
      text: '',
      tone: 'blue',
    };
  });
  const stride = roundStep((counts.length * step) / MOST_NUMBERS);
  const numbers = range(counts.length + 1)
    .map((bar) => start + bar * step)
    .filter((value) => value % stride === 0)
    .map((value): Shape => {
      return {
        kind: 'label',
        x: xOf(value),
        y: BARS_HEIGHT + LINE_HEIGHT / 2 + 1,
        text: String(value),
        isSmall: true,
      };
    });
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const line = segment({ x: xOf(mean), y: 0 }, { x: xOf(mean), y: BARS_HEIGHT });
  const caption = phrase(
    `Опытов: ${values.length}, от ${least} до ${most}, в среднем ${mean.toFixed(1).replace('.', ',')}`,
    `${values.length} trials, from ${least} to ${most}, ${mean.toFixed(1)} on average`,
  );
  const shapes: Shape[] = [...bars, ...numbers, { kind: 'stroke', path: line, tone: 'red', style: 'dashed' }];
  return { ...size, shapes, description: caption, caption };
}
