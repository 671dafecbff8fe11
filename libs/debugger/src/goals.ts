import { type PascalProgram, type Vm, statementsWhere } from 'pc2005/pascal';
import { framesOf, isDeeperThan, watchWayBack } from './frames.ts';

/** Asked before each statement whether to stop there. */
export interface Goal {
  (vm: Vm): boolean;
  /**
   * Instructions of which the run must come to one before the goal can be met, unless its watched frame ends first.
   * It goes there at full speed.
   */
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

/** A recursion comes to the same instructions at every depth, so its landmark is the end of one frame. */
function atDepth(most: number): Goal {
  function landmarks(vm: Vm): number[] | undefined {
    if (!isDeeperThan(vm, most)) return undefined;
    watchWayBack(vm, most);
    return [];
  }
  return withLandmarks((vm) => !isDeeperThan(vm, most), landmarks);
}

/** These two serve both directions. Out of a handler leads to the next one's first statement. */
export const stepOver = (from: Vm): Goal => atDepth(Math.max(framesOf(from).length, 1));
export const stepOut = (from: Vm): Goal => atDepth(Math.max(framesOf(from).length - 1, 1));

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
