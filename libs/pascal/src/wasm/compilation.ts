import { type Allowance, type Course, keyOf } from '../vm/course.ts';
import { type Image, frameInfo } from '../vm/image.ts';
import { hasTarget } from '../vm/operands.ts';
import { FIELD, Op, opOf } from '../vm/ops.ts';
import { isBigArithmetic } from './big-shortcuts.ts';
import { Choice } from './choice.ts';
import { Exits } from './exits.ts';
import { functionFor } from './function.ts';
import { encodeFunction, encodeModule } from './module.ts';
import { ModulePlan } from './module-plan.ts';
import { type Region, isInside } from './region.ts';
import { returningThrough } from './returning.ts';
import type { Common, Job } from './surroundings.ts';
import { Survey } from './survey.ts';

/** The engine takes in a module at one go, which Stop must wait for. A larger region is left to its loops. */
const MOST_INSTRUCTIONS = 5000;
/** What making a module takes, in instructions' worth, beside emitting them. */
const MODULE_WORK = 30;
/** Encoding so many bytes of a function takes as long as an instruction. */
const BYTES_IN_WORK = 300;
/** Leaving off and coming back takes as long as interpreting so many calls. */
const CALLS_IN_DECLINE = 30;
/** After a pause the interpreter finishes the frames, and enters at once a function of so many instructions. */
const LEAST_ENTERED = 16;
/** Above any threshold, and far from an overflow. */
export const STILL_HOT: number = 2 ** 20;
/** So many early failures of an instruction's guards make it troublesome. */
const MOST_FAILURES = 300;

/** A module, and the regions that its functions are made from. Rests are entered through one more, the last. */
export interface Unit {
  readonly module: WebAssembly.Module;
  readonly regions: readonly Region[];
  readonly inlined: readonly Region[];
}

/** The compiled parts of one course, for all its runs. */
export class Compilation implements Common {
  /** It changes when units are thrown away. */
  edition = 0;
  readonly survey: Survey;
  readonly choice: Choice;
  readonly exits = new Exits();
  readonly troublesome = new Set<number>();
  hasLargeIntegers = false;
  hasUpperBytes = false;
  private job?: Job<void>;
  private readonly units = new Map<number, Unit | undefined>();
  private readonly failures = new Map<number, number>();

  constructor(
    private readonly image: Image,
    readonly course: Course,
  ) {
    this.survey = new Survey(image);
    this.choice = new Choice(image, course, (key) => this.isTried(key));
  }

  get isBusy(): boolean {
    return !!this.job;
  }

  /** Starts on a module. The last one must be finished. */
  begin(region: Region): void {
    this.job = this.compile(region);
  }

  /** Goes on with it, and tells whether it is done. That may take several calls, since a run must stay ready to stop. */
  finish(allowance: Allowance): boolean {
    while (this.job && allowance.instructions > 0) {
      const { done, value } = this.job.next();
      if (done) this.job = undefined;
      else allowance.instructions -= value;
    }
    return !this.job;
  }

  /** The one that has a function for a place. */
  unitFor(key: number): Unit | undefined {
    return this.units.get(key);
  }

  /** Whether it has one, or can have none. */
  isTried(key: number): boolean {
    return this.units.has(key);
  }

  /** Compiled code has had to leave a call to the interpreter, mostly since the routine is not compiled yet. */
  noteDeclined(routine: number): void {
    const { heat } = this.course;
    const key = keyOf(frameInfo(this.image, this.image.routines[routine - 1], 'entry'), 'routine');
    if (heat[key] <= 0 || this.units.has(key)) return;
    heat[key] += CALLS_IN_DECLINE;
    this.choice.noteWanted(key);
  }

  /** Before a run that has them enters any of the code. */
  noteUpperBytes(): void {
    if (this.hasUpperBytes) return;
    this.hasUpperBytes = true;
    this.dropUnits(() => true);
  }

  /** A guard has failed soon after compiled code was entered. */
  noteFailure(pc: number): void {
    const count = (this.failures.get(pc) ?? 0) + 1;
    this.failures.set(pc, count);
    const { code, natives } = this.image;
    const op = opOf(code[pc]);
    if (count !== MOST_FAILURES || hasTarget(op) || op === Op.Return) return;
    if (!this.hasLargeIntegers && op === Op.Native && isBigArithmetic(natives[code[pc + FIELD.immediate]])) {
      this.hasLargeIntegers = true;
      this.failures.clear();
      return this.dropUnits(() => true);
    }
    this.troublesome.add(pc);
    this.dropUnits((region) => isInside(pc, region));
  }

  private dropUnits(isOutdated: (region: Region) => boolean): void {
    for (const [key, unit] of this.units)
      if (unit?.regions.some(isOutdated) || unit?.inlined.some(isOutdated)) this.units.delete(key);
    this.job = undefined;
    this.edition++;
  }

  private *compile(first: Region): Job<void> {
    if (first.size > MOST_INSTRUCTIONS) return this.giveUp(first);
    try {
      yield* this.makeUnit(first);
    } catch (error) {
      this.giveUp(first);
      throw error;
    }
  }

  private giveUp({ key }: Region): void {
    this.units.set(key, undefined);
  }

  private *makeUnit(first: Region): Job<void> {
    const plan = new ModulePlan(first, this, (key) => !!this.units.get(key), this.choice.recurring);
    const { regions, inlined } = plan;
    const functions: Uint8Array[] = [];
    for (const region of regions) {
      const encoded = encodeFunction(yield* functionFor(region, plan));
      functions.push(encoded);
      yield encoded.length / BYTES_IN_WORK;
    }
    if (first.kind === 'rest') functions.push(encodeFunction(returningThrough(regions, this.exits)));
    const bytes = encodeModule(functions);
    yield MODULE_WORK;
    const unit = { module: new WebAssembly.Module(bytes), regions, inlined };
    for (const { key } of regions) if (!this.units.get(key)) this.units.set(key, unit);
    for (const { key, size } of regions) if (size >= LEAST_ENTERED) this.course.heat[key] = STILL_HOT;
    for (const region of [...regions, ...inlined]) this.choice.noteTakenIn(region);
  }
}
