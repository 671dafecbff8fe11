// A school program ends with `ReadKey` or `Readln`, only to keep its window open.
import { type Run, deepCopy } from 'pc2005/machine';
import type { PascalProgram } from 'pc2005/pascal';
import { type Work, deliver } from 'pc2005/session';
import { settle } from './trial.ts';

/** As in `Readln; Readln`. */
const MOST_PAUSES = 3;
const FAREWELL_MS = 2000;

/** A copy of the run that Enter has brought to its end, if that was all it waited for. Otherwise the run itself. */
export function* pastClosingPause(program: PascalProgram, run: Run): Work<Run> {
  const isPaused = ({ status, machine }: Run): boolean =>
    status === 'waiting'
      ? machine.input.listens.console
      : status === 'busy' && program.mentions('keypressed');
  if (!isPaused(run)) return run;
  const copy = deepCopy(run).value;
  const { console, input } = copy.machine;
  for (let pauses = 0; pauses < MOST_PAUSES && isPaused(copy); pauses++) {
    const lengthBefore = input.listens.line ? console.written.length : Infinity;
    deliver(copy.machine, { kind: 'press', code: 'Enter' });
    copy.rouse();
    yield* settle(copy, FAREWELL_MS);
    // A line that gets an answer was asked for in earnest.
    if (console.written.length > lengthBefore) return run;
  }
  return copy.stop === 'ended' ? copy : run;
}
