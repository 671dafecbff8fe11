import type { Comparison } from '../ir/tree.ts';
import { liveTemporaries } from '../vm/live-slots.ts';
import { hasTarget, numberOf } from '../vm/operands.ts';
import { INSTRUCTION_SIZE, Op, STOPS_HERE } from '../vm/ops.ts';
import { compared, stepped } from './arithmetic.ts';
import { callRoutine, calleeOf, clearingLocals, performOnHost } from './calls.ts';
import { toSigned } from './conversions.ts';
import { emitterFor } from './emitters.ts';
import { errorPathsIn } from './error-paths.ts';
import { Reason } from './exits.ts';
import { Flow } from './flow.ts';
import { Forwarding } from './forwarding.ts';
import { Ownership } from './ownership.ts';
import { type Region, addressesIn } from './region.ts';
import type { Registers } from './registers.ts';
import { type Emitter, Site } from './site.ts';
import type { Job, Surroundings } from './surroundings.ts';
import { INT32, INT64, integer, isNarrow } from './values.ts';

const COMPARISONS: Partial<Record<Op, Comparison>> = {
  [Op.JumpLess]: '<',
  [Op.JumpLessOrEqual]: '<=',
  [Op.JumpEqual]: '=',
  [Op.JumpNotEqual]: '<>',
};

/** A call that is made so seldom, against its busiest neighbour, is not worth inlining. */
const RARE_SHARE = 1 / 32;

/** Emits a region's instructions. Frames lie where the interpreter has them, so it can take over at any instruction. */
export class RegionEmitter {
  private readonly region: Region;
  private readonly flow: Flow;
  private readonly sites: Site[];
  private readonly forwarding: Forwarding;
  private readonly ownership = new Ownership();
  /** Nothing for a call, or for what the host performs: after those the budget is looked at. */
  private readonly emitters = new Map<number, Emitter | undefined>();
  private readonly longestRuns: Map<number, number>;
  private readonly errorPaths: ReadonlySet<number>;
  /** Of any call in the region. */
  private mostUses?: number;

  constructor(
    private readonly registers: Registers,
    private readonly surroundings: Surroundings,
  ) {
    this.region = registers.region;
    this.flow = new Flow(registers, surroundings);
    this.sites = addressesIn(this.region).map((pc) => new Site(registers, pc));
    this.errorPaths = errorPathsIn(this.region, surroundings.survey);
    this.forwarding = new Forwarding(this.sites);
    for (const site of this.sites) this.emitters.set(site.pc, this.emitterAt(site));
    this.longestRuns = this.region.longestRuns((pc) => !this.emitters.get(pc));
  }

  /** The budget must be above this when the region is entered. */
  get firstTicks(): number {
    return this.ticksFrom(this.region.start);
  }

  /** Tells whether the region's end can be reached. A routine's end is its return, which is left to the caller. */
  *emit(): Job<boolean> {
    const { region, flow, registers } = this;
    if (!region.isRoutine) this.holdLimits();
    this.ownership.begin(this.sites);
    flow.begin();
    for (const site of this.sites) {
      registers.body.freeScratch();
      flow.arrive(site.pc);
      if (flow.isReached && site.op !== Op.Return) yield* this.instruction(site);
      yield 1;
    }
    flow.arrive(region.end);
    return flow.isReached;
  }

  private ticksFrom(pc: number): number {
    return this.region.loops.has(pc) ? 0 : (this.longestRuns.get(pc) ?? 0);
  }

  private emitterAt(site: Site): Emitter | undefined {
    if (hasTarget(site.op)) return () => this.jump(site);
    const { surroundings } = this;
    return surroundings.troublesome.has(site.pc) ? undefined : emitterFor(site, surroundings);
  }

  /** A loop that is entered on its way finds its limit in a slot, and should not convert that in each round. */
  private holdLimits(): void {
    const { registers, region } = this;
    const live = liveTemporaries(region.image, region.start);
    for (const { op, a, b } of this.sites) {
      if ((op !== Op.CountUp && op !== Op.CountDown) || !live.includes(numberOf(b))) continue;
      const counter = registers.read(a);
      registers.holdLike(b, integer([], counter.kind === 'integer' && isNarrow(counter) ? INT32 : INT64));
    }
  }

  private *instruction(site: Site): Job<void> {
    const { registers, region, flow } = this;
    const { pc, op } = site;
    const next = pc + INSTRUCTION_SIZE;
    if (this.surroundings.course.code[pc] >= STOPS_HERE || this.errorPaths.has(pc)) {
      registers.body.emit(registers.leaving(Reason.Usual));
      flow.isReached = false;
      return;
    }
    if (region.loops.has(pc)) registers.checkBudget(this.longestRuns.get(pc)!);
    const emitter = this.emitters.get(pc);
    this.ownership.before(site, !!emitter);
    if (op === Op.Call) return yield* this.call(site, this.ticksFrom(next));
    if (!emitter) return performOnHost(site, this.ticksFrom(next));
    const loaded = this.forwarding.loadedAt(site);
    if (loaded) site.give(loaded);
    else emitter(site);
    this.forwarding.note(site);
    if (flow.isReached) registers.advanceTo(next);
  }

  private jump(site: Site): void {
    const { flow } = this;
    const { op, a, b, immediate: target } = site;
    const comparison = COMPARISONS[op];
    if (comparison) return flow.jumpIf(compared(site, comparison, site.read(a), site.read(b)), target);
    if (op === Op.Jump) return flow.jump(target);
    const [counter, limit] = [a, b].map((operand) => toSigned(site, site.read(operand)));
    const isUp = op === Op.CountUp;
    const goesOn = compared(site, isUp ? '<' : '>', counter, limit);
    flow.jumpIf(goesOn, target, () => site.give(stepped(counter, limit, isUp ? 1 : -1)));
  }

  private isRare({ pc }: Site): boolean {
    const { course } = this.surroundings;
    this.mostUses ??= Math.max(...this.sites.map((site) => course.heatOf(site.pc, 'uses')));
    return course.heatOf(pc, 'uses') <= this.mostUses * RARE_SHARE;
  }

  private *call(site: Site, ticksAfter: number): Job<void> {
    const { registers, surroundings } = this;
    const callee = calleeOf(site, surroundings);
    if (!callee) surroundings.noteUnknownCallee();
    const region = callee && !this.isRare(site) && surroundings.toInline(callee, registers.frame.depth);
    if (!region) return callRoutine(site, callee && surroundings.functionOf(callee), ticksAfter);
    const { body } = registers;
    const frame = registers.frame.ofCallee(site.pc, site.a);
    body.inlinedEnd = Math.max(body.inlinedEnd, frame.endFor(region));
    const inner = registers.enter(region, frame, site.a, clearingLocals(body, region, frame));
    const emitter = new RegionEmitter(inner, surroundings);
    // Some budget is always left, so what spends none needs no look.
    if (emitter.firstTicks > 0) inner.checkBudget(emitter.firstTicks);
    this.flow.isReached = yield* emitter.emit();
    if (!this.flow.isReached) return;
    registers.comeBackFrom(inner, site.a);
    if (ticksAfter > 0) registers.checkBudget(ticksAfter);
  }
}
