import { type Vm, callStack } from 'pc2005/pascal';
import type { Goal } from './debugger.ts';

function depthOf(vm: Vm, most = Infinity): number {
  const frames = callStack(vm);
  let depth = 0;
  while (depth <= most && !frames.next().done) depth++;
  return depth;
}

const atDepth =
  (most: number): Goal =>
  (vm) =>
    depthOf(vm, most) <= most;

/** These two serve both directions. Out of a handler leads to the next one's first statement. */
export const stepOver = (from: Vm): Goal => atDepth(Math.max(depthOf(from), 1));
export const stepOut = (from: Vm): Goal => atDepth(Math.max(depthOf(from) - 1, 1));

export function atLine(isWanted: (file: string, line: number) => boolean): Goal {
  return ({ place }) => !!place && isWanted(place.file, place.line);
}

export function inRoutine(name: string): Goal {
  return ({ routine }) => routine.name.toLowerCase().split('.').at(-1) === name.toLowerCase();
}

/** The first statement after the program has read a key. */
export function nextKey({ keysRead }: Vm): Goal {
  return (vm) => vm.keysRead > keysRead;
}
