import { type Allowance, type Course, type Hot, keyOf } from '../vm/course.ts';
import { type Image, frameInfo } from '../vm/image.ts';
import { hasTarget } from '../vm/operands.ts';
import { Op, opOf } from '../vm/ops.ts';
import { functionFor } from './function.ts';
import { type Encoded, encodeModule } from './module.ts';
import { ModulePlan } from './module-plan.ts';
import { Region, isInside } from './region.ts';
import { returningThrough } from './returning.ts';
import type { Job } from './surroundings.ts';
import { Survey } from './survey.ts';

/** The engine takes in a module at one go, which Stop must wait for. A larger region is left to its loops. */
const MOST_INSTRUCTIONS = 5000;
/** What making a module takes, in instructions' worth, beside emitting them. */
const MODULE_WORK = { least: 30, share: 1 / 4 };
/** Leaving off and coming back takes as long as interpreting so many calls. */
const CALLS_IN_DECLINE = 30;
const OFTEN_CALLED = 16;
/** In instructions. */
const MOST_AROUND_LOOP = 100;
/** So many early failures of an instruction's guards make it troublesome. */
const MOST_FAILURES = 300;

/** A module, and the regions that its functions are made from. Rests are entered through one more, the last. */
export interface Unit {
  readonly module: WebAssembly.Module;
  readonly regions: readonly Region[];
  readonly inlined: readonly Region[];
}

/** The compiled parts of one course, for all its runs. */
export class Compilation {
  /** It changes when units are thrown away. */
  edition = 0;
  readonly survey: Survey;
  private job?: Job<void>;
  private readonly units = new Map<number, Unit | undefined>();
  private readonly seenLoops = new Set<number>();
  private readonly failures = new Map<number, number>();
  private readonly troublesome = new Set<number>();

  constructor(
    private readonly image: Image,
    private readonly course: Course,
  ) {
    this.survey = new Survey(image);
  }

  /**
   * One that has a function for the loop or the routine at an address; nothing if there can be none.
   * It is `unfinished` until calls have been allowed enough work, since a run must stay ready to stop.
   */
  unitFor(pc: number, hot: Hot, allowance: Allowance): Unit | 'unfinished' | undefined {
    const key = keyOf(pc, hot);
    while (!this.units.has(key)) {
      if (allowance.instructions <= 0) return 'unfinished';
      this.job ??= this.compile(new Region(this.image, pc, hot));
      const { done, value } = this.job.next();
      if (done) this.job = undefined;
      else allowance.instructions -= value;
    }
    return this.units.get(key);
  }

  /** A routine that is called again and again, and is little more than the loop at an address, would compile that twice. It is offered once. */
  routineInPlaceOf(pc: number): Region | undefined {
    const { image, course } = this;
    if (this.seenLoops.has(pc)) return undefined;
    this.seenLoops.add(pc);
    const loop = new Region(image, pc, 'loop');
    const routine = new Region(image, frameInfo(image, loop.routine, 'entry'), 'routine');
    const isCalledOften = course.heatOf(routine.start, 'routine') >= OFTEN_CALLED;
    return isCalledOften && routine.size <= loop.size + MOST_AROUND_LOOP ? routine : undefined;
  }

  /** Compiled code has had to leave a call to the interpreter, mostly since the routine is not compiled yet. */
  noteDeclined(routine: number): void {
    const { heat } = this.course;
    const key = keyOf(frameInfo(this.image, this.image.routines[routine - 1], 'entry'), 'routine');
    if (heat[key] > 0 && !this.units.has(key)) heat[key] += CALLS_IN_DECLINE;
  }

  /** A guard has failed soon after compiled code was entered. */
  noteFailure(pc: number): void {
    const count = (this.failures.get(pc) ?? 0) + 1;
    this.failures.set(pc, count);
    const op = opOf(this.image.code[pc]);
    if (count !== MOST_FAILURES || hasTarget(op) || op === Op.Return) return;
    this.troublesome.add(pc);
    const hasIt = (region: Region): boolean => isInside(pc, region);
    for (const [key, unit] of this.units)
      if (unit?.regions.some(hasIt) || unit?.inlined.some(hasIt)) this.units.delete(key);
    this.job = undefined;
    this.edition++;
  }

  private *compile(first: Region): Job<void> {
    if (first.size > MOST_INSTRUCTIONS) return void this.units.set(first.key, undefined);
    const plan = new ModulePlan(
      first,
      this.survey,
      this.course,
      this.troublesome,
      (key) => !!this.units.get(key),
    );
    const { regions, inlined } = plan;
    const functions: Encoded[] = [];
    for (const region of regions) functions.push(yield* functionFor(region, plan));
    if (first.kind === 'rest') functions.push(returningThrough(regions, this.survey.exits));
    const bytes = encodeModule(functions);
    yield MODULE_WORK.least + first.size * MODULE_WORK.share;
    const unit = { module: new WebAssembly.Module(bytes), regions, inlined };
    for (const { key } of regions) if (!this.units.get(key)) this.units.set(key, unit);
  }
}
