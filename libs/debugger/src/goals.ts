import {
  type PascalProgram,
  type StackFrame,
  type Vm,
  callStack,
  statementsWhere,
  waysOutOf,
} from 'pc2005/pascal';

/** Asked before each statement whether to stop there. */
export interface Goal {
  (vm: Vm): boolean;
  /** Instructions of which the run must come to one before the goal can be met. It goes there at full speed. */
  readonly landmarks?: (vm: Vm) => readonly number[] | undefined;
}

type Image = NonNullable<PascalProgram['compiled']['image']>;
type StatementTest = Parameters<typeof statementsWhere>[1];

export const withLandmarks = (isMet: (vm: Vm) => boolean, landmarks: Goal['landmarks']): Goal =>
  Object.assign(isMet, { landmarks });

export const NEVER: Goal = withLandmarks(
  () => false,
  () => [],
);

/** The landmarks of a goal that is met when any of these is. */
export function landmarksOf(goals: readonly Goal[]): Goal['landmarks'] {
  return (vm) => {
    const each = goals.map((goal) => goal.landmarks?.(vm));
    return each.every((landmarks) => landmarks !== undefined) ? each.flat() : undefined;
  };
}

function depthOf(vm: Vm, most = Infinity): number {
  const frames = callStack(vm);
  let depth = 0;
  while (depth <= most && !frames.next().done) depth++;
  return depth;
}

/** Finding a frame by its depth from the bottom takes a walk of the whole stack. */
const DEEPEST_WALKED = 10_000;

function atDepth(most: number): Goal {
  function waysBack(vm: Vm): number[] | undefined {
    const frames: StackFrame[] = [];
    for (const frame of callStack(vm)) if (frames.push(frame) > DEEPEST_WALKED) return undefined;
    return frames.length > most ? waysOutOf(vm, frames[frames.length - most - 1]) : undefined;
  }
  return withLandmarks((vm) => depthOf(vm, most) <= most, waysBack);
}

/** These two serve both directions. Out of a handler leads to the next one's first statement. */
export const stepOver = (from: Vm): Goal => atDepth(Math.max(depthOf(from), 1));
export const stepOut = (from: Vm): Goal => atDepth(Math.max(depthOf(from) - 1, 1));

/** The test must always give the same answer for the same statement. */
function atStatement(test: StatementTest): Goal {
  const known = new WeakMap<Image, number[]>();
  return withLandmarks(
    ({ place, routine }) => !!place && test(place, routine),
    ({ image }) => known.get(image) ?? known.set(image, statementsWhere(image, test)).get(image),
  );
}

/** The test is asked at every statement, which `onLine` spares. */
export function atLine(isWanted: (file: string, line: number) => boolean): Goal {
  return ({ place }) => !!place && isWanted(place.file, place.line);
}

export function onLine(file: string, line: number | undefined): Goal {
  return atStatement((place) => place.file === file && place.line === line);
}

export function inRoutine(name: string): Goal {
  return atStatement((_, routine) => routine.name.toLowerCase().split('.').at(-1) === name.toLowerCase());
}

/** The first statement after the program has read a key. */
export function nextKey({ keysRead }: Vm): Goal {
  return (vm) => vm.keysRead > keysRead;
}
