// Many places get hot at once. The outermost is compiled first, since its module takes the others in.
import type { Routine } from '../ir/symbols.ts';
import { type Course, type Hot, keyOf } from '../vm/course.ts';
import { type Image, frameInfo } from '../vm/image.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Vm } from '../vm/vm.ts';
import { Region, isInside, loopsIn, stretchOf } from './region.ts';

/** A loop with so many rounds, or a routine with so many calls, has shown what it mostly does. */
const OFTEN = 24;
/** In instructions: how much more than the hot place the one that is taken for it may have. */
const MOST_AROUND_LOOP = 100;
const LARGEST_OUTER_LOOP = 200;
const MOST_CALLERS = 24;
/**
 * The interpreter comes to a place that a module has taken in, or to one of a brief course, only for a few rounds at a time.
 * It must have spent about as long there as a module of its own would take to make.
 */
const WAITS_IF_SELDOM = 40;
/** One that is hot again within so many ticks is where the run spends its time, and that counts for so many waits. */
const STEADY = { withinTicks: 50_000, waits: 14 };

/** Where the run stands in its innermost frames, from the inside out. */
function placesOfCalls(vm: Vm): number[] {
  const { slots } = vm.ram;
  const places: number[] = [];
  for (let { pc, frame } = vm; vm.image.owners[pc / INSTRUCTION_SIZE] && places.length <= MOST_CALLERS;) {
    places.push(pc);
    pc = slots[frame + FRAME.returnTo] - INSTRUCTION_SIZE;
    frame = slots[frame + FRAME.caller];
  }
  return places;
}

/** Decides whether a place that has no function yet is to get one now. */
export class Choice {
  /** The routines that have been seen to have several frames at once. */
  readonly recurring = new Set<Routine>();
  private readonly takenIn = new Set<number>();
  /** By key: how long it has waited, and when it was last hot. */
  private readonly waits = new Map<number, { readonly count: number; readonly ticks: number }>();

  constructor(
    private readonly image: Image,
    private readonly course: Course,
    private readonly isTried: (key: number) => boolean,
  ) {}

  /** For a region that has become a function, or a part of one. */
  noteTakenIn({ key, loops }: Region): void {
    this.takenIn.add(key);
    for (const top of loops.keys()) this.takenIn.add(keyOf(top, 'loop'));
  }

  /** Compiled code has had to leave off for want of this function, which is far dearer than interpreting it. */
  noteWanted(key: number): void {
    this.waits.set(key, { count: WAITS_IF_SELDOM, ticks: -Infinity });
  }

  /** What to compile for a run that has come to a hot place, if anything. */
  regionFor(vm: Vm, hot: Hot): Region | undefined {
    if (this.mustWait(keyOf(vm.pc, hot), vm.machine.clock.ticks)) return undefined;
    return this.inPlaceOf(vm, hot) ?? this.asItIs(vm, hot);
  }

  /** The same with no wait, and nothing around it. */
  asItIs(vm: Vm, hot: Hot): Region | undefined {
    return hot !== 'rest' || this.isRecurring(vm) ? new Region(this.image, vm.pc, hot) : undefined;
  }

  /** Each call counts as a wait. */
  private mustWait(key: number, ticks: number): boolean {
    if (!this.course.isBrief && !this.takenIn.has(key)) return false;
    const last = this.waits.get(key) ?? { count: 0, ticks: -Infinity };
    const count = last.count + (Math.abs(ticks - last.ticks) < STEADY.withinTicks ? STEADY.waits : 1);
    this.waits.set(key, { count, ticks });
    return count <= WAITS_IF_SELDOM;
  }

  /** Whether the present routine is among those. One that a deep recursion only calls returns at once, so its rest is not worth a function. */
  private isRecurring(vm: Vm): boolean {
    const routines = placesOfCalls(vm).map((pc) => this.image.owners[pc / INSTRUCTION_SIZE]);
    for (const [index, routine] of routines.entries())
      if (routines.indexOf(routine) < index) this.recurring.add(routine);
    return this.recurring.has(vm.routine);
  }

  /** A place that the run will soon come to, and that has the present one inside. */
  private inPlaceOf(vm: Vm, hot: Hot): Region | undefined {
    if (hot === 'rest') return undefined;
    const own = keyOf(vm.pc, hot);
    if (this.takenIn.has(own)) return undefined;
    const outer = placesOfCalls(vm)
      .flatMap((pc) => this.loopAround(pc, own) ?? [])
      .at(-1);
    return outer ?? (hot === 'loop' ? this.routineAround(vm.pc) : undefined);
  }

  private isDue(key: number): boolean {
    return this.course.heat[key] >= OFTEN && !this.isTried(key) && !this.takenIn.has(key);
  }

  /** The outermost one that is due, other than the hot place itself. */
  private loopAround(pc: number, own: number): Region | undefined {
    const { image } = this;
    const loops = loopsIn(image.code, stretchOf(image, image.owners[pc / INSTRUCTION_SIZE]));
    const tops = [...loops]
      .filter(
        ([start, end]) =>
          isInside(pc, { start, end }) && end - start <= LARGEST_OUTER_LOOP * INSTRUCTION_SIZE,
      )
      .map(([top]) => top)
      .filter((top) => keyOf(top, 'loop') !== own && this.isDue(keyOf(top, 'loop')));
    return tops.length > 0 ? new Region(image, Math.min(...tops), 'loop') : undefined;
  }

  /** One that is called again and again, and is little more than the loop at an address. */
  private routineAround(top: number): Region | undefined {
    const loop = new Region(this.image, top, 'loop');
    const routine = new Region(this.image, frameInfo(this.image, loop.routine, 'entry'), 'routine');
    return this.isDue(routine.key) && routine.size <= loop.size + MOST_AROUND_LOOP ? routine : undefined;
  }
}
