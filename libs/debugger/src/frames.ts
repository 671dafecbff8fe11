// A goal asks at each statement how deep the run is, and a stack may have a million frames, so the last answer is kept.
import { type Vm, callStack, calleeTowards } from 'pc2005/pascal';

interface Known {
  /** When the frames were these, or all that are left of them. */
  steps: number;
  /** The addresses of the user's frames, outermost first. */
  readonly frames: number[];
  /** While the run has a watched frame, its statements are deeper than this. */
  watchedDepth?: number;
}

/** One statement makes fewer new frames than this, since each routine stops at its first. */
const INNERMOST = 8;

const known = new WeakMap<Vm, Known>();

function innermostOf(vm: Vm, most: number): number[] {
  const frames: number[] = [];
  for (const { fp } of callStack(vm)) if (frames.push(fp) === most) break;
  return frames.reverse();
}

function framesAfter(last: Known | undefined, vm: Vm): number[] {
  const inner = innermostOf(vm, INNERMOST);
  if (inner.length < INNERMOST) return inner;
  const kept = last && vm.steps - last.steps <= 1 ? last.frames.lastIndexOf(inner[0]) : -1;
  if (!last || kept < 0) return innermostOf(vm, Infinity);
  last.frames.splice(kept, Infinity, ...inner);
  return last.frames;
}

/** Outermost first. They are good until the run moves. */
export function framesOf(vm: Vm): readonly number[] {
  const frames = framesAfter(known.get(vm), vm);
  known.set(vm, { steps: vm.steps, frames });
  return frames;
}

const isWatching = (vm: Vm, depth: number): boolean =>
  vm.watchedFrame > 0 && known.get(vm)?.watchedDepth === depth;

export const isDeeperThan = (vm: Vm, depth: number): boolean =>
  isWatching(vm, depth) || framesOf(vm).length > depth;

/**
 * Has a run that is deeper pause when it is back at a depth. It watches the call that was made from there,
 * which for a lambda is the library's, so that a million calls of the lambda are one.
 */
export function watchWayBack(vm: Vm, depth: number): void {
  if (isWatching(vm, depth)) return;
  const frames = framesOf(vm);
  vm.watchedFrame = calleeTowards(vm, frames[depth - 1], frames[depth]);
  known.get(vm)!.watchedDepth = depth;
}

/** Tells whether the run has paused because its watched frame is gone, and ends that watch. */
export function takeReturn(vm: Vm): boolean {
  if (vm.watchedFrame >= 0) return false;
  vm.watchedFrame = 0;
  const last = known.get(vm);
  // The frames outside that one are as they were.
  if (last) last.steps = vm.steps;
  return true;
}
