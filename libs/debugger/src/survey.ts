import { TICKS_PER_MS } from 'pc2005/machine';
import type { Action, Work } from 'pc2005/session';
import type { Debugger } from './debugger.ts';
import type { Execution, TimedAction } from './execution.ts';

/** The inputs that came during one statement. */
export interface InputMark {
  readonly step: number;
  readonly actions: Action[];
}

export interface Extent {
  readonly steps: number;
  /** With `unknown` the program was still going when the survey gave up. */
  readonly ending: 'ended' | 'input' | 'unknown';
  readonly marks: readonly InputMark[];
}

/** How far a survey looks past the last input and the furthest point that the run has reached. */
export const HORIZONS = { near: { steps: 100_000, ms: 5000 }, far: { steps: 10_000_000, ms: 60_000 } };
const STEPS_PER_YIELD = 10_000;
/** A run that has written more memory is long already, and a look ahead is not worth as much again. */
const MOST_COPIED = 2 ** 24;
const UNMARKED = new Set<Action['kind']>(['up', 'mouseup', 'mousemove', 'set']);

const endingOf = (blocked: Execution): Extent['ending'] => (blocked.status === 'exited' ? 'ended' : 'input');

function marksOf(inputs: readonly TimedAction[], steps: readonly number[]): InputMark[] {
  const marks: InputMark[] = [];
  for (const [index, step] of steps.entries()) {
    const { action } = inputs[index];
    if (UNMARKED.has(action.kind)) continue;
    if (marks.at(-1)?.step === step) marks.at(-1)!.actions.push(action);
    else marks.push({ step, actions: [action] });
  }
  return marks;
}

/** A copy is still made for inputs that are yet to come, since the timeline must mark them. */
function isTooLargeToCopy({ history, execution, inputs }: Debugger): boolean {
  return (history.before(Infinity)?.writtenBytes ?? 0) > MOST_COPIED && execution.delivered === inputs.length;
}

function extentSoFar({ execution, inputs, blocked }: Debugger): Extent {
  const { steps, inputSteps } = execution;
  return { steps, ending: blocked ? endingOf(execution) : 'unknown', marks: marksOf(inputs, inputSteps) };
}

/** Finds how long a run is, on a copy of it. The debugger may move meanwhile. */
export function* survey(session: Debugger, horizon = HORIZONS.far): Work<Extent> {
  if (isTooLargeToCopy(session)) return extentSoFar(session);
  const scout = yield* session.copyBefore(Infinity);
  const inputs = [...session.inputs];
  const lastMs = Math.max(inputs.at(-1)?.timeMs ?? 0, session.execution.machine.clock.ms) + horizon.ms;
  const { position } = session;
  const lastStep = (): number => Math.max(scout.inputSteps.at(-1) ?? 0, position) + horizon.steps;
  const extent = (ending: Extent['ending']): Extent => ({
    steps: scout.steps,
    ending,
    marks: marksOf(inputs, scout.inputSteps),
  });
  while (scout.advance(inputs, scout.steps + STEPS_PER_YIELD) !== 'blocked') {
    const isFar = scout.steps >= lastStep() || scout.machine.clock.ticks >= lastMs * TICKS_PER_MS;
    if (isFar && scout.delivered === inputs.length) return extent('unknown');
    yield 0;
  }
  return extent(endingOf(scout));
}

/** An endless run's first stretch on a timeline. */
const FIRST_SPAN = 50_000;

/** How many statements a timeline spans. An endless run's doubles whenever its end is reached. */
export function spanOf({ steps, ending, marks }: Extent, position: number): number {
  if (ending !== 'unknown') return Math.max(steps, position);
  let span = Math.max(Math.min(steps, FIRST_SPAN), 1);
  while (span <= Math.max(position, marks.at(-1)?.step ?? 0)) span *= 2;
  return span;
}
