import { type Dialect, type Phrase, PhrasedError, excerpt, phrase, placedPhrase } from 'pc2005/base';
import { type Run, TICKS_PER_MS } from 'pc2005/machine';
import type { PascalProcess, PascalProgram, Place, Vm } from 'pc2005/pascal';
import { dialectOf, parseScript, withDialect } from 'pc2005/programs';
import {
  type Expectation,
  Mismatch,
  Player,
  type Script,
  type Step,
  type Work,
  checkExpectation,
  isAction,
  shortKeyName,
  targetOf,
} from 'pc2005/session';
import { endlessLoop } from './endless-loop.ts';
import { valueText, variablesIn } from './expressions.ts';
import { type Passage, inBlock, linesOf, passageOf } from './lesson.ts';
import { type SourceLine, straightQuotes } from './own-lines.ts';

/** Why a student's program has not passed. */
export interface Setback {
  readonly kind: 'compile' | 'crash' | 'endless' | 'wrong';
  readonly phrase: Phrase;
  /** Where in the sources, if anywhere. */
  readonly place?: Place;
  /** The trial's `mark`. */
  readonly purpose?: string;
  /** The lines that were typed, or else the keys that were pressed. */
  readonly input?: string;
  readonly wanted?: string;
  readonly got?: string;
  /** The program has read all that was typed, and asks for more before it has answered. */
  readonly wantsInput?: boolean;
  /** The trial's line whose typing lacks the Enter that the program waits for. */
  readonly unendedLine?: number;
}

export interface Trial {
  readonly script: Script;
  readonly line: number;
}

/** What a program may do on its way to one `expect`. They are counts, so every computer gives the same verdict. */
const MOST_STATEMENTS = 10_000_000;
const MOST_OUTPUT = 500_000;
const MOST_WORK_MS = 5000;
const MOST_QUOTED = 400;
/** Has a space, which the field of no `expect` can. */
const CONDITION = 'holds true';
const HOLDS = /^\s*holds\s+(.*)/i;

function readTrial(lines: readonly SourceLine[], line: number, program: string, dialect?: Dialect): Trial {
  const isCondition = ({ text }: SourceLine): boolean => HOLDS.test(text);
  const rest = passageOf(lines.filter((own) => !isCondition(own)));
  const written = inBlock({ ...rest, line }, () => parseScript(rest.text, program));
  const script = withDialect(written, dialectOf(written) ?? dialect);
  const conditions = lines.filter(isCondition).map(({ text, number }): Step => {
    return { kind: 'expect', field: CONDITION, value: straightQuotes(HOLDS.exec(text)![1]), line: number };
  });
  const steps = [
    ...script.steps.map((step) => ({ ...step, line: rest.lines[step.line! - 1] })),
    ...conditions,
  ];
  return { script: { ...script, steps: steps.sort((a, b) => a.line! - b.line!) }, line };
}

/** The scripts between the `---` lines of an exercise. One that names no program or dialect gets these. */
export function readTrials(
  body: Passage & { readonly line: number },
  program: string,
  dialect?: Dialect,
): Trial[] {
  const groups: SourceLine[][] = [[]];
  for (const line of linesOf(body)) {
    if (/^\s*(-{3,}|[—–]-?)\s*$/.test(line.text)) groups.push([]);
    else if (line.text.trim()) groups.at(-1)!.push(line);
  }
  const filled = groups.filter((lines) => lines.length > 0);
  return (filled.length > 0 ? filled : [[]]).map((lines) =>
    readTrial(lines, lines[0]?.number ?? body.line, program, dialect),
  );
}

const vmOf = (run: Run): Vm => (run.process as PascalProcess).vm;

function judge(run: Run, step: Expectation): void {
  if (step.field !== CONDITION) return checkExpectation(run, step);
  const condition = String(step.value);
  if (valueText(vmOf(run), condition).toLowerCase() === 'true') return;
  const cause = phrase(`не выполняется условие ${condition}`, `${condition} does not hold`);
  const values = variablesIn(vmOf(run), condition).map((name) => `${name} = ${valueText(vmOf(run), name)}`);
  throw values.length > 0 ? new Mismatch(cause, condition, values.join('\n')) : new PhrasedError(cause);
}

const marks = (steps: readonly Step[]): string[] =>
  steps.flatMap((step) => (step.kind === 'mark' ? [step.title] : []));

/** `Right×3 Enter`. */
function actionWords(steps: readonly Step[]): string {
  const runs: { name: string; times: number }[] = [];
  for (const step of steps.filter(isAction)) {
    const name = 'code' in step ? shortKeyName(step.code) : targetOf(step);
    if (step.kind === 'up' || step.kind === 'mouseup') continue;
    if (runs.at(-1)?.name === name) runs.at(-1)!.times++;
    else runs.push({ name, times: 1 });
  }
  return runs.map(({ name, times }) => (times > 1 ? `${name}×${times}` : name)).join(' ');
}

function unendedLineOf(played: readonly Step[]): number | undefined {
  const last = played.findLast(isAction);
  return last && 'code' in last && !last.code.endsWith('Enter') ? last.line : undefined;
}

function endless(): Setback {
  const words = phrase(
    'программа не остановилась: похоже, цикл не кончается',
    'the program did not stop: a loop seems to have no end',
  );
  return { kind: 'endless', phrase: words };
}

function wrong(error: PhrasedError): Setback {
  const sides = error instanceof Mismatch && {
    wanted: excerpt(error.wanted, MOST_QUOTED),
    got: excerpt(error.got, MOST_QUOTED),
  };
  return { kind: 'wrong', phrase: error.phrase, ...sides };
}

/** Tells what share of its allowance the program has used since this was called. */
function allowance(run: Run): () => number {
  const { console, clock } = run.machine;
  const spent = (): number[] => [
    vmOf(run).steps / MOST_STATEMENTS,
    console.transcript.length / MOST_OUTPUT,
    (clock.ticks - clock.slept) / TICKS_PER_MS / MOST_WORK_MS,
  ];
  const before = spent();
  return () => Math.max(...spent().map((share, index) => share - before[index]));
}

/** Plays one step of a trial. A `wait` says itself how long the program may work. */
function* playStep(player: Player): Work<'played' | 'endless'> {
  const { run, index, script } = player;
  const step = script.steps[index];
  const startMs = run.timeMs;
  const share = step?.kind === 'wait' ? (): number => (run.timeMs - startMs) / step.ms : allowance(run);
  while (!player.playSlice()) {
    if (share() > 1) return 'endless';
    yield (index + share()) / (script.steps.length + 1);
  }
  return 'played';
}

/** Runs a trial afresh, to its first setback. */
export function* runTrial(program: PascalProgram, { script }: Trial): Work<Setback | undefined> {
  let mismatch: PhrasedError | undefined;
  const player = new Player(program, script, (run, step) => {
    try {
      judge(run, step);
    } catch (error) {
      if (!(error instanceof PhrasedError)) throw error;
      mismatch = error;
    }
  });
  const { run } = player;
  const isStopped = (): boolean => script.steps.slice(0, player.index).some(({ kind }) => kind === 'stop');
  while (!player.finished) {
    const outcome = yield* playStep(player);
    const { failure } = run.process;
    const error: PhrasedError | undefined = mismatch ?? player.failures[0];
    let setback: Setback;
    if (failure) setback = { kind: 'crash', phrase: failure.phrase, place: failure };
    else if (outcome === 'endless') setback = endless();
    // A program that never rests, as an animation, may pass. If it fails, that is the first thing to say.
    else if (error) setback = run.status === 'busy' && !isStopped() ? endless() : wrong(error);
    else continue;
    const played = script.steps.slice(0, player.index);
    const purpose = marks(played).at(-1) ?? marks(script.steps)[0];
    const { console, input } = run.machine;
    // Some programs are meant to go on reading; a wrong answer that is complete is no sign of reading too much.
    const isCutShort = setback.wanted?.startsWith(setback.got ?? '') ?? false;
    const isReading = run.status === 'waiting' && input.listens.line;
    const given = console.typed.trimEnd() || actionWords(played);
    const unendedLine = isReading ? unendedLineOf(played) : undefined;
    const progress = Math.min(player.index + 1, script.steps.length + 1) / (script.steps.length + 1);
    const place = setback.kind === 'endless' ? yield* endlessLoop(program, run, progress) : setback.place;
    return { ...setback, place, purpose, input: given, wantsInput: isCutShort && isReading, unendedLine };
  }
  return undefined;
}

/** A setback in one line, after its place if it has one. */
export function setbackWords({ phrase: cause, place, kind }: Setback): Phrase {
  return place && kind !== 'endless' ? placedPhrase({ ...place, phrase: cause }) : cause;
}
