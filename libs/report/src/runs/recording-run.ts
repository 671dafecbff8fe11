import { type Folder, phrase } from 'pc2005/base';
import { Disk, type Run, deepCopy } from 'pc2005/machine';
import { type PascalProgram, pascalProgram } from 'pc2005/pascal';
import { dialectOf, isPascal, overruled } from 'pc2005/programs';
import { Player, type Script, type ScriptError, type Work, awaitingParts, withShare } from 'pc2005/session';
import type { Project } from '../source/project.ts';
import { type Shot, type Trial, isFlooding, shotOf, trialOf, untilFlood } from './trial.ts';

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
const SLICE_MS = 20;

/** The report is about today's sources. A recording's own data files are as the run found them, so they stay. */
function folderFor({ folder, files }: Project, script: Script): Folder {
  const own = new Set(files.map(({ file }) => file.toLowerCase()));
  const recorded = new Disk(
    script.files?.filter(({ path }) => !own.has(path.toLowerCase()) && !isPascal(path)),
  );
  return { ...folder, read: (path) => recorded.read(path)?.bytes ?? folder.read(path) };
}

/** Tells whether the program has come to rest. */
function* settle(run: Run, ms: number): Work<boolean> {
  const limit = run.timeMs + ms;
  while (run.status === 'busy' && !isFlooding(run) && run.turn(limit, SLICE_MS) !== 'idle') yield 0;
  return run.status !== 'busy';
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

interface Manner {
  readonly mostShots: number;

  /** How long the program may go on after the script's last line. */
  readonly maxMs: number;
}

/** Plays a recording's input to the project's program, whichever program it was made with. */
export function* playRecording(
  project: Project,
  { name, script: given }: Recording,
  manner: Manner,
): Work<Played> {
  const script = overruled(given, project.dialect);
  const program = yield* awaitingParts(() => programFor(project, script));
  // A built-in game's `expect` lines are about that game's own state.
  const isOwn = isPascal(script.program);
  const player = isOwn ? new Player(program, script) : new Player(program, script, () => undefined);
  const { run } = player;
  const { steps } = script;
  const shots: Shot[] = [];
  let lastKind = '';
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'mark' && shots.length < manner.mostShots) {
      yield* withShare(
        untilFlood(run, player.reach({ index, timeMs: 0 })),
        () => player.index / steps.length,
      );
      if (isFlooding(run)) break;
      // After a `wait`, the moment is the author's choice.
      const seen = lastKind === 'wait' ? run : yield* withShare(answered(run), () => index / steps.length);
      shots.push(shotOf(seen, phrase(step.title, step.title)));
      yield index / steps.length;
    }
    if (step.kind !== 'mark') lastKind = step.kind;
  }
  yield* withShare(
    untilFlood(run, player.reach({ index: steps.length, timeMs: 0 })),
    () => player.index / steps.length,
  );
  if (!steps.some(({ kind }) => kind === 'stop')) yield* withShare(settle(run, manner.maxMs), () => 1);
  const marks = steps.filter(({ kind }) => kind === 'mark').length;
  const isDrawn = run.machine.display === 'graph';
  if (marks === 0 && manner.mostShots > 0 && (isDrawn || run.machine.console.isAddressed))
    shots.push(shotOf(run, phrase(`Экран в конце записи ${name}`, `The screen at the end of ${name}`)));
  const trial = { ...trialOf(program, run, isFlooding(run) ? 'flood' : run.stop), source: name };
  const isTest = !isDrawn || trial.ending === 'error' || !!trial.input;
  return {
    shots,
    marksMissed: Math.max(marks - shots.length, 0),
    trial: isTest ? trial : undefined,
    failures: player.failures,
  };
}
