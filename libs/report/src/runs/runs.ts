import { type Phrase, phrase } from 'pc2005/base';

import { type ScriptError, type Work, withShare } from 'pc2005/session';
import { LIMITS } from '../document/limits.ts';
import type { Project } from '../source/project.ts';
import { isRecordingOf } from './beside.ts';
import { type TestInput, runOnInput } from './input-run.ts';
import { type Recording, playRecording } from './recording-run.ts';
import type { Shot, Trial } from './trial.ts';

export interface RunRequest {
  readonly recordings?: readonly Recording[];
  readonly inputs?: readonly TestInput[];
  /** What `Randomize` sets in a run on an input. */
  readonly seed?: number;
  /** The virtual time after which a run is taken for endless. */
  readonly maxMs?: number;
}

/** An `expect` or a `button` line that did not hold. */
export interface RecordingFailure {
  readonly recording: Recording;
  readonly error: ScriptError;
}

export interface Runs {
  readonly shots: Shot[];
  readonly trials: Trial[];
  readonly failures: RecordingFailure[];
  readonly warnings: Phrase[];
}

const DEFAULT_MAX_MS = 60_000;
/** For the run that nobody asked for. */
const FIRST_LOOK_MS = 3000;

/** A form has no console. */
export const takesTypedInput = ({ files }: Project): boolean => !files.some(({ role }) => role === 'form');

/** With nothing to feed it, a program is shown as it starts: its window, or its output if it needs no input. */
function* firstLook(project: Project, seed: number, maxMs: number, runs: Runs): Work<void> {
  const trial = yield* runOnInput(project, undefined, { seed, maxMs: Math.min(maxMs, FIRST_LOOK_MS) });
  if (trial.shot)
    runs.shots.push({
      ...trial.shot,
      title: phrase('Окно программы после запуска', "The program's window after its start"),
    });
  const isOver = trial.ending === 'ended' && (!trial.shot || trial.output.texts.length > 0);
  if (isOver || trial.ending === 'error' || trial.ending === 'flood')
    runs.trials.push({ ...trial, shot: undefined });
  else if (!trial.shot)
    runs.warnings.push(
      phrase(
        'тестов нет: без ввода программа сразу не завершается; задайте ввод или запись',
        'there are no test runs: the program does not end soon without input; give it an input or a recording',
      ),
    );
  else if (!takesTypedInput(project))
    runs.warnings.push(
      phrase(
        'тестов нет: запустите программу, поработайте в её окне и выберите запись этого запуска',
        'there are no test runs: run the program, work in its window, and choose the recording of that run',
      ),
    );
}

export function* runAll(project: Project, request: RunRequest): Work<Runs> {
  const { recordings = [], inputs = [], seed = 0, maxMs = DEFAULT_MAX_MS } = request;
  const runs: Runs = { shots: [], trials: [], failures: [], warnings: [] };
  const warn = (ru: string, en: string): unknown => runs.warnings.push(phrase(ru, en));
  if (project.obstacle) {
    warn(
      `снимков и тестов нет: ${project.obstacle.ru}`,
      `there are no screenshots or test runs: ${project.obstacle.en}`,
    );
    return runs;
  }
  if (Math.max(recordings.length, inputs.length) > LIMITS.runs)
    warn(
      `взяты только первые ${LIMITS.runs} записей и ${LIMITS.runs} тестов`,
      `only the first ${LIMITS.runs} recordings and ${LIMITS.runs} inputs are run`,
    );
  const count = Math.min(recordings.length, LIMITS.runs) + Math.min(inputs.length, LIMITS.runs);
  let done = 0;
  const share = (own: number): number => (done + Math.min(own, 1)) / count;
  for (const recording of recordings.slice(0, LIMITS.runs)) {
    const { name, script } = recording;
    if (!isRecordingOf(script, project.main))
      warn(
        `${name} — запись программы ${script.program}; её ввод подан программе ${project.main}`,
        `${name} is a recording of ${script.program}; its input was played to ${project.main}`,
      );
    const manner = { mostShots: LIMITS.screenshots - runs.shots.length, maxMs };
    const { shots, marksMissed, trial, failures } = yield* withShare(
      playRecording(project, recording, manner),
      share,
    );
    runs.shots.push(...shots);
    if (trial) runs.trials.push(trial);
    runs.failures.push(...failures.map((error) => ({ recording, error })));
    if (marksMissed > 0)
      warn(
        `${name}: меток без снимка: ${marksMissed}; снимков бывает не больше ${LIMITS.screenshots}`,
        `${name}: marks without a screenshot: ${marksMissed}; a report has at most ${LIMITS.screenshots}`,
      );
    done++;
  }
  const unread: TestInput[] = [];
  for (const input of inputs.slice(0, LIMITS.runs)) {
    const trial = yield* withShare(runOnInput(project, input, { seed, maxMs }), share);
    // A window that has not asked for the text would prove nothing.
    if (trial.shot && !trial.input && input.text.trim() && trial.ending !== 'error') unread.push(input);
    else runs.trials.push(trial);
    yield share(1);
    done++;
  }
  if (unread.length > 0)
    warn(
      `программа не читает ввод с консоли, и такие тесты пропущены (${unread.length}); тестом для неё служит запись запуска`,
      `the program reads no console input, so such tests are left out (${unread.length}); a recording of a run is its test`,
    );
  if (count === unread.length) yield* firstLook(project, seed, maxMs, runs);
  return runs;
}
