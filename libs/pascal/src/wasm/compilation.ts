import type { Routine } from '../ir/symbols.ts';
import type { Course } from '../vm/course.ts';
import type { Image } from '../vm/image.ts';
import type { Hot } from '../vm/interpreter.ts';
import { opOf } from '../vm/ops.ts';
import { FunctionEmitter, type Surroundings, changesCourse } from './function-emitter.ts';
import { FIRST_COMPILED, encodeModule } from './module.ts';
import { Region, frameInfo } from './region.ts';
import { Survey } from './survey.ts';

/** Compiling holds up the run, by some tens of microseconds an instruction. A larger region is left to its loops. */
const MOST_INSTRUCTIONS = 3000;
const MOST_WITH_CALLEES = 1500;
/** So many early failures of an instruction's guards make it troublesome. */
const MOST_FAILURES = 300;

/** A module, and the regions that its functions are made from. */
export interface Unit {
  readonly module: WebAssembly.Module;
  readonly regions: readonly Region[];
}

/** A routine's entry may be a loop's top too. */
export const keyOf = (pc: number, hot: Hot): number => pc + Number(hot === 'routine');

/** The compiled parts of one course, for all its runs. */
export class Compilation {
  /** It changes when the units are thrown away. */
  edition = 0;
  private readonly survey: Survey;
  private readonly units = new Map<number, Unit | undefined>();
  private readonly failures = new Map<number, number>();
  private readonly troublesome = new Set<number>();

  constructor(
    private readonly image: Image,
    private readonly course: Course,
  ) {
    this.survey = new Survey(image);
  }

  /** One that has a function for the loop or the routine at an address, unless that is too large. */
  unitFor(pc: number, hot: Hot): Unit | undefined {
    const key = keyOf(pc, hot);
    if (!this.units.has(key)) this.compile(new Region(this.image, pc, hot === 'routine'), key);
    return this.units.get(key);
  }

  /** A guard has failed soon after compiled code was entered. */
  noteFailure(pc: number): void {
    const count = (this.failures.get(pc) ?? 0) + 1;
    this.failures.set(pc, count);
    if (count !== MOST_FAILURES || changesCourse(opOf(this.image.code[pc]))) return;
    this.troublesome.add(pc);
    this.units.clear();
    this.edition++;
  }

  /** A call within a module is the quickest, so the callees that have ever run come along. */
  private withCallees(first: Region): Region[] {
    const { image, survey } = this;
    const regions = [first];
    const seen = new Set<Routine | undefined>([undefined, first.isRoutine ? first.routine : undefined]);
    let { size } = first;
    for (const region of regions) {
      for (const callee of survey.doingsIn(region).callees) {
        const entry = seen.has(callee) ? 0 : frameInfo(image, callee!, 'entry');
        seen.add(callee);
        const added =
          entry && this.course.heat[keyOf(entry, 'routine')] ? new Region(image, entry, true) : undefined;
        if (!added || size + added.size > MOST_WITH_CALLEES) continue;
        regions.push(added);
        size += added.size;
      }
    }
    return regions;
  }

  private compile(first: Region, key: number): void {
    this.units.set(key, undefined);
    if (first.size > MOST_INSTRUCTIONS) return;
    const { survey, troublesome, course } = this;
    const regions = this.withCallees(first);
    const numbers = new Map(
      regions.map((region, index) => [region.isRoutine && region.routine, FIRST_COMPILED + index]),
    );
    const surroundings: Surroundings = {
      survey,
      troublesome,
      code: course.code,
      functionOf: (routine) => numbers.get(routine),
    };
    const functions = regions.map((region) => new FunctionEmitter(region, surroundings).emit());
    const unit = { module: new WebAssembly.Module(encodeModule(functions)), regions };
    this.units.set(key, unit);
    for (const { start } of regions.slice(1))
      if (!this.units.has(keyOf(start, 'routine'))) this.units.set(keyOf(start, 'routine'), unit);
  }
}
