import type { Outcome, Question } from 'pc2005/games';
import { LEVELS, type Level } from 'pc2005/tictactoe';
import { readSetting, writeSetting } from '../kit/settings.ts';

type Measure = 'moves' | 'seconds';

const MEASURES: readonly Measure[] = ['moves', 'seconds'];
export const RESULTS: readonly Outcome['result'][] = ['win', 'lose', 'draw'];
const COUNTED = 'games-counted';
const MOST_REMEMBERED = 200;

const bestName = (measure: Measure, isAssisted: boolean): string =>
  `best${measure === 'seconds' ? '-time' : ''}${isAssisted ? '-assisted' : ''}`;
const tallyName = (level: Level, result: Outcome['result']): string => `games-${level}-${result}`;

function readCount(name: string): number | undefined {
  const text = readSetting(name) ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

export const bestOf = (measure: Measure, isAssisted: boolean): number | undefined =>
  readCount(bestName(measure, isAssisted));

export const tallyOf = (level: Level, result: Outcome['result']): number =>
  readCount(tallyName(level, result)) ?? 0;

/** Keeps what is better than before, and gives the bests as the game's answer. */
export function updateBests(result: Extract<Question, { kind: 'best' }>): string {
  if (result.isTyped) return String(bestOf('moves', result.assisted) ?? '—');
  return MEASURES.flatMap((measure) => {
    const value = result[measure];
    if (value === undefined) return [];
    const best = Math.min(bestOf(measure, result.assisted) ?? Infinity, value);
    writeSetting(bestName(measure, result.assisted), String(best));
    return best;
  }).join();
}

/** A game counts once, by its first ending, however often it is undone or taken over. */
export function countOutcome(seed: number, { beganMs, level, result }: Outcome): void {
  const game = `${seed}:${beganMs}`;
  const counted = readSetting(COUNTED)?.split(' ') ?? [];
  if (counted.includes(game)) return;
  writeSetting(COUNTED, [...counted, game].slice(-MOST_REMEMBERED).join(' '));
  writeSetting(tallyName(level, result), String(tallyOf(level, result) + 1));
}

export function resetBests(): void {
  for (const measure of MEASURES)
    for (const isAssisted of [false, true]) writeSetting(bestName(measure, isAssisted), undefined);
}

export function resetTallies(): void {
  for (const level of LEVELS) for (const result of RESULTS) writeSetting(tallyName(level, result), undefined);
}
