import { type Run, TICKS_PER_MS } from 'pc2005/machine';
import {
  type PascalProcess,
  type PascalProgram,
  type Place,
  type Token,
  type Vm,
  callStack,
} from 'pc2005/pascal';
import type { Work } from 'pc2005/session';

/** A loop that goes round within this many statements is seen to. */
const STEPS_WATCHED = 100_000;
const STEPS_PER_YIELD = 2000;
const SLICE_TICKS = 20 * TICKS_PER_MS;
/** A sequence of the library's may go on for ever within one statement. */
const MOST_SLICES_IN_STATEMENT = 25;
const LOOPS = ['while', 'repeat', 'for', 'foreach', 'loop'];

function isInSequences({ routine }: Vm): boolean {
  return routine.inLibrary && !!(routine.node ?? routine.parent?.node)?.name.switches.lazy;
}

/** Runs one more statement, and tells whether the program goes on by itself. */
function step({ machine: { clock } }: Run, process: PascalProcess): boolean {
  process.stepLimit = process.vm.steps + 1;
  const status = process.resume(clock.ticks + SLICE_TICKS);
  const isAsleep = status === 'waiting' && clock.alarm < Infinity;
  if (isAsleep) clock.ticks = Math.max(clock.ticks, clock.alarm);
  return status === 'busy' || isAsleep;
}

/**
 * Takes a run that does not stop a little further, to see which loop holds it: the outermost
 * that goes round in the last call that never returns. The run is of no use afterwards.
 */
export function* endlessLoop(program: PascalProgram, run: Run, progress: number): Work<Place | undefined> {
  const process = run.process as PascalProcess;
  const { vm } = process;
  let leastDepth = Infinity;
  const visited = new Set<Token>();
  for (let count = 1, slices = 0; count <= STEPS_WATCHED && slices < MOST_SLICES_IN_STATEMENT; count++) {
    const { steps } = vm;
    const frames = [...callStack(vm)];
    // Between two elements, an iterator's call only seems to have returned.
    const isBetween = isInSequences(vm) && slices === 0;
    if (!isBetween && frames.length > 0 && frames.length <= leastDepth) {
      if (frames.length < leastDepth) visited.clear();
      leastDepth = frames.length;
      visited.add(frames[0].at);
    }
    if (!step(run, process)) break;
    slices = vm.steps === steps && isInSequences(vm) ? slices + 1 : 0;
    if (slices > 0 || count % STEPS_PER_YIELD === 0) yield progress;
  }
  const { statements } = program.compiled.loader.compilation;
  const loops = [...visited]
    .flatMap((at) => statements.get(at) ?? [])
    .filter(({ kind }) => LOOPS.includes(kind));
  return loops.sort((a, b) => a.at.start - b.at.start)[0]?.at ?? [...visited][0];
}
