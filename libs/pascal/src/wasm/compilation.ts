import { type Course, type Hot, keyOf } from '../vm/course.ts';
import type { Image } from '../vm/image.ts';
import { hasTarget } from '../vm/operands.ts';
import { Op, opOf } from '../vm/ops.ts';
import { functionFor } from './function.ts';
import { type Encoded, encodeModule } from './module.ts';
import { ModulePlan } from './module-plan.ts';
import { Region } from './region.ts';
import { Survey } from './survey.ts';

/** Compiling holds up the run, by some tens of microseconds an instruction. A larger region is left to its loops. */
const MOST_INSTRUCTIONS = 3000;
/** So many early failures of an instruction's guards make it troublesome. */
const MOST_FAILURES = 300;

/** A module, and the regions that its functions are made from. */
export interface Unit {
  readonly module: WebAssembly.Module;
  readonly regions: readonly Region[];
}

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
    const op = opOf(this.image.code[pc]);
    if (count !== MOST_FAILURES || hasTarget(op) || op === Op.Return) return;
    this.troublesome.add(pc);
    this.units.clear();
    this.edition++;
  }

  private compile(first: Region, key: number): void {
    this.units.set(key, undefined);
    if (first.size > MOST_INSTRUCTIONS) return;
    const plan = new ModulePlan(first, this.survey, this.course, this.troublesome);
    const { regions } = plan;
    const functions: Encoded[] = [];
    for (const region of regions) functions.push(functionFor(region, plan));
    const unit = { module: new WebAssembly.Module(encodeModule(functions)), regions };
    for (const { key: own } of regions) if (!this.units.get(own)) this.units.set(own, unit);
  }
}
