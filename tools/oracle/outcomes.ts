import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** What a program printed, and how it ended if not in the ordinary way. */
export interface Outcome {
  readonly output: string;
  /** It ended in a run-time error. The compiler's own words about it are no part of `output`. */
  readonly failed?: true;
  /** What it gave to `Halt`, unless 0. */
  readonly exitCode?: number;
}

/** By the titles of one file's cases. */
export type Outcomes = Record<string, Outcome>;

/** An ordinary ending is kept as its output alone. */
type Stored = Record<string, Outcome | string>;

export function outcomeOf(output: string, hasFailed: boolean, exitCode = 0): Outcome {
  if (hasFailed) return { output, failed: true };
  return exitCode === 0 ? { output } : { output, exitCode };
}

const placeOf = (file: string): URL =>
  new URL(`expected/${file.replace(/\.pas$/, '')}.json`, import.meta.url);

export function readOutcomes(file: string): Outcomes {
  const stored: Stored = existsSync(placeOf(file)) ? JSON.parse(readFileSync(placeOf(file), 'utf8')) : {};
  return Object.fromEntries(
    Object.entries(stored).map(([title, kept]) => [
      title,
      typeof kept === 'string' ? { output: kept } : kept,
    ]),
  );
}

export function writeOutcomes(file: string, outcomes: Outcomes): void {
  const stored: Stored = Object.fromEntries(
    Object.entries(outcomes).map(([title, outcome]) => [
      title,
      outcome.failed || outcome.exitCode ? outcome : outcome.output,
    ]),
  );
  writeFileSync(placeOf(file), `${JSON.stringify(stored, undefined, 2)}\n`);
}
