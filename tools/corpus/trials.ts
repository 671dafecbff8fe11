import { relative } from 'node:path';
import { mainFilesUnder } from './programs.ts';
import { type Cause, ranked, share } from './ranking.ts';
import { type Rules, trial } from './trial.ts';

const SHOWN_PLACES = 3;

export interface Tried {
  readonly file: string;
  readonly ms: number;
  /** Absent if the program passed. */
  readonly cause?: Cause;
}

export function tryAll(root: string, rules: Rules): Tried[] {
  return mainFilesUnder(root).map((path) => {
    const file = relative(root, path);
    const start = performance.now();
    const cause = trial(root, file, rules);
    return { file, cause, ms: Math.round(performance.now() - start) };
  });
}

export function reportOnTrials(trials: readonly Tried[]): string {
  const causes = trials.flatMap(({ cause }) => cause ?? []);
  const lines = ranked(causes).flatMap(([reason, places]) => [
    `${String(places.length).padStart(4)} ${reason}`,
    ...places.slice(0, SHOWN_PLACES).map((place) => `       ${place}`),
  ]);
  return [...lines, `passed: ${share(trials.length - causes.length, trials.length)}`].join('\n');
}

export function tableOfTrials(trials: readonly Tried[]): string {
  const rows = trials.map(({ file, ms, cause }) =>
    [file, cause ? 'fail' : 'pass', String(ms), cause?.reason ?? '', cause?.place ?? '']
      .map((cell) => cell.replace(/[\t\r\n]/g, ' '))
      .join('\t'),
  );
  return `${rows.join('\n')}\n`;
}
