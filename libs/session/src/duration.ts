import { excerpt, problem } from 'pc2005/base';
import { MAX_WAIT_MS } from './script.ts';

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

/** Reads `250ms`, `1.5s`, `2m` or `1h` as whole milliseconds. */
export function parseDuration(text: string): number {
  if (text.trim() === '0') return 0;
  const match = /^(\d+(?:[.,]\d*)?|\.\d+)\s*(ms|s|min|m|h)$/.exec(text.trim().toLowerCase());
  if (!match) {
    const found = excerpt(text);
    throw problem(
      `нужно время с единицей, как 250ms или 1.5s, а не «${found}»`,
      `expected a time with its unit, such as 250ms or 1.5s, not "${found}"`,
    );
  }
  const ms = Math.round(Number(match[1].replace(',', '.')) * UNITS[match[2]]);
  if (ms > MAX_WAIT_MS) throw problem('время не может быть больше года', 'a time is limited to one year');
  return ms;
}
