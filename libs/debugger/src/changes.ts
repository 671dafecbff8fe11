// What tells a search through the past that a reading has changed.
import { callStack } from 'pc2005/pascal';
import type { Execution } from './execution.ts';

/** Asked wherever the replay stops. It gives a position, if one has been found since it was last asked. */
export type Judge = () => number | undefined;

export type Reading = (execution: Execution) => unknown;

/** It gives the first stop at which the reading is another. */
export function changeJudge(execution: Execution, read: Reading): Judge {
  let old = read(execution);
  return () => {
    const value = read(execution);
    const hasChanged = !Object.is(value, old);
    old = value;
    return hasChanged ? execution.steps : undefined;
  };
}

/** It gives the position of the statement that made a change, so it must be asked at each one. */
export function culpritJudge(execution: Execution, read: Reading): Judge {
  const findChange = changeJudge(execution, read);
  const begun = new Map<number, number>();
  let culprit = execution.steps;
  return () => {
    const answer = findChange() === undefined ? undefined : culprit;
    const [frame, caller] = callStack(execution.process.vm);
    // What changes after a function's `end` is the doing of the statement that called it.
    culprit = (frame?.at.kind === 'end' ? begun.get(caller?.fp) : undefined) ?? execution.steps;
    begun.set(frame?.fp, execution.steps);
    return answer;
  };
}
