import { type Folder, phrase } from 'pc2005/base';
import { Disk, type Run, deepCopy } from 'pc2005/machine';
import { type PascalProgram, pascalProgram } from 'pc2005/pascal';
import { dialectOf, isPascal, overruled } from 'pc2005/programs';
import {
  Player,
  type Script,
  type ScriptError,
  type Step,
  type Work,
  awaitingParts,
  withShare,
} from 'pc2005/session';
import type { Project } from '../source/project.ts';
import { pastClosingPause } from './closing.ts';
import { consoleInput, windowActions } from './recorded-input.ts';
import { withScreenLog } from './screen-log.ts';
import { type Shot, type Trial, WINDOW, isFlooding, settle, shotOf, trialOf, untilFlood } from './trial.ts';

export interface Recording {
  readonly name: string;
  readonly script: Script;
}

export interface Played {
  readonly shots: readonly Shot[];
  /** The marks that got no screenshot: there was no room for them, or the program had stopped. */
  readonly marksMissed: number;
  /** Nothing if all that it has to show is on the screenshots. */
  readonly trial?: Trial;
  readonly failures: readonly ScriptError[];
}

/** How long a program gets to draw its answer to an input. */
const ANSWER_MS = 5000;
/** What a program that never rests gets instead. */
const GLIMPSE_MS = 100;
const STILL_WORKING = phrase(
  'Программа выполнила эти действия и продолжает работу.',
  'The program has answered these actions, and is still running.',
);

/** The report is about today's sources. A recording's own data files are as the run found them, so they stay. */
function folderFor({ folder, files }: Project, script: Script): Folder {
  const own = new Set(files.map(({ file }) => file.toLowerCase()));
  const recorded = new Disk(
    script.files?.filter(({ path }) => !own.has(path.toLowerCase()) && !isPascal(path)),
  );
  return { ...folder, read: (path) => recorded.read(path)?.bytes ?? folder.read(path) };
}

/** A copy is run on, so that the recording keeps its course. */
function* answered(run: Run): Work<Run> {
  if (run.status !== 'busy') return run;
  const patient = deepCopy(run).value;
  if (yield* settle(patient, ANSWER_MS)) return patient;
  const hasty = deepCopy(run).value;
  yield* settle(hasty, GLIMPSE_MS);
  return hasty;
}

function programFor(project: Project, script: Script): PascalProgram {
  const dialect = project.dialect ?? dialectOf(script);
  return pascalProgram(project.main, folderFor(project, script), {
    dialect,
    keepsFirstRules: !dialectOf(script),
  });
}

function captionOf({ machine }: Run, name: string): string {
  const button = machine.view?.buttons().find((each) => each.name.toLowerCase() === name.toLowerCase());
  return button?.caption ?? '';
}

/** Nothing for a window in which nothing was done. */
function* testOf(
  program: PascalProgram,
  { run, script: { steps } }: Player,
  captions: ReadonlyMap<Step, string>,
): Work<Trial | undefined> {
  const { display, console, input } = run.machine;
  const last = isFlooding(run) ? run : yield* pastClosingPause(program, run);
  const trial = trialOf(program, last, isFlooding(run) ? 'flood' : last.stop);
  if (display === 'console')
    return { ...trial, input: input.listens.keys ? consoleInput(steps, console.typed) : console.typed };
  const actions = windowActions(steps, captions);
  if (actions.length === 0 && trial.ending !== 'error') return undefined;
  const isOpen = (trial.ending === 'input' && !input.listens.line) || trial.ending === 'time';
  return {
    ...trial,
    input: '',
    actions,
    shot: shotOf(run, WINDOW),
    outcome: isOpen ? STILL_WORKING : trial.outcome,
  };
}

interface Manner {
  readonly mostShots: number;

  /** How long the program may go on after the script's last line. */
  readonly maxMs: number;
}

/** Plays a recording's input to the project's program, whichever program it was made with. */
export function* playRecording(project: Project, { script: given }: Recording, manner: Manner): Work<Played> {
  const script = overruled(given, project.dialect);
  const program = yield* awaitingParts(() => programFor(project, script));
  // A built-in game's `expect` lines are about that game's own state.
  const isOwn = isPascal(script.program);
  const player = new Player(withScreenLog(program), script, isOwn ? undefined : () => undefined);
  const { run } = player;
  const { steps } = script;
  const shots: Shot[] = [];
  const captions = new Map<Step, string>();
  const reach = (index: number): Work<unknown> =>
    withShare(untilFlood(run, player.reach({ index, timeMs: 0 })), () => player.index / steps.length);
  let lastKind = '';
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'button') {
      yield* reach(index);
      if (isFlooding(run)) break;
      const before = captionOf(run, step.name);
      // A form that is still being made has no buttons yet.
      if (!before) yield* reach(index + 1);
      captions.set(step, before || captionOf(run, step.name));
    }
    if (step.kind === 'mark' && shots.length < manner.mostShots) {
      yield* reach(index);
      if (isFlooding(run)) break;
      // After a `wait`, the moment is the author's choice.
      const seen = lastKind === 'wait' ? run : yield* withShare(answered(run), () => index / steps.length);
      shots.push(shotOf(seen, phrase(step.title, step.title)));
      yield index / steps.length;
    }
    if (step.kind !== 'mark') lastKind = step.kind;
  }
  yield* reach(steps.length);
  if (!steps.some(({ kind }) => kind === 'stop')) yield* withShare(settle(run, manner.maxMs), () => 1);
  const marks = steps.filter(({ kind }) => kind === 'mark').length;
  const isDrawn = run.machine.display === 'graph';
  if (marks === 0 && manner.mostShots > 0 && (isDrawn || run.machine.console.isAddressed))
    shots.push(shotOf(run, phrase('Экран в конце работы', 'The screen at the end')));
  return {
    shots,
    marksMissed: Math.max(marks - shots.length, 0),
    trial: yield* withShare(testOf(program, player, captions), () => 1),
    failures: player.failures,
  };
}
