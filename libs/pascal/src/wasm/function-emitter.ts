import type { Routine } from '../ir/symbols.ts';
import type { Comparison } from '../ir/tree.ts';
import { conventionOf } from '../vm/calling.ts';
import { Format, SLOT_BYTES, isSimple } from '../vm/format.ts';
import { liveTemporaries } from '../vm/live-slots.ts';
import { hasTarget, inFrame, numberOf, operandsOf, shifted } from '../vm/operands.ts';
import { INSTRUCTION_SIZE, Op, STOPS_HERE } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import { memoryEndOf } from './accesses.ts';
import { compared, stepped } from './arithmetic.ts';
import { Body } from './body.ts';
import { toBounded, toSigned } from './conversions.ts';
import { emitterFor } from './emitters.ts';
import { Flow } from './flow.ts';
import { clearing, zeroing } from './formats.ts';
import {
  type Code,
  UNREACHABLE,
  call,
  callFromTable,
  f64,
  get,
  giveBack,
  i32,
  i64,
  set,
  when,
} from './instructions.ts';
import { Control, Reason, control } from './memory-map.ts';
import {
  COMPILED_TYPE,
  DECLINING,
  type Encoded,
  FRAME_LOCAL,
  LEFT_LOCAL,
  ROOM_LOCAL,
  callHost,
} from './module.ts';
import { wordsOfArguments, wordsOfResult } from './passing.ts';
import { type Region, addressesIn, frameInfo } from './region.ts';
import { Registers, addressOfSlot } from './registers.ts';
import { type Emitter, Site } from './site.ts';
import type { Survey } from './survey.ts';
import { INT32, INT64, integer, isNarrow } from './values.ts';

/** What the functions of one module share. */
export interface Surroundings {
  readonly survey: Survey;
  /** The course's, which may have stops. */
  readonly code: Int32Array;
  /** Instructions whose guards fail too often, and which the host therefore performs. */
  readonly troublesome: ReadonlySet<number>;
  /** Of a routine that is in this module. */
  functionOf(routine: Routine): number | undefined;
}

const COMPARISONS: Partial<Record<Op, Comparison>> = {
  [Op.JumpLess]: '<',
  [Op.JumpLessOrEqual]: '<=',
  [Op.JumpEqual]: '=',
  [Op.JumpNotEqual]: '<>',
};

/** A call takes no more of the host's stack than this, and this for each local. */
const HOST_FRAME_BYTES = 128;
const LOCAL_BYTES = 8;

export const changesCourse = (op: Op): boolean => hasTarget(op) || op === Op.Call || op === Op.Return;

/** Turns a region into a function. Frames lie where the interpreter has them, so it can take over at any instruction. */
export class FunctionEmitter {
  private readonly body = new Body();
  private readonly registers: Registers;
  private readonly flow: Flow;
  private readonly sites = new Map<number, Site>();
  private readonly emitters = new Map<number, Emitter | undefined>();
  private readonly longestRuns: Map<number, number>;

  constructor(
    private readonly region: Region,
    private readonly surroundings: Surroundings,
  ) {
    this.registers = new Registers(this.body, region, surroundings.survey);
    this.flow = new Flow(this.registers);
    for (const pc of addressesIn(region)) {
      const site = new Site(this.registers, pc);
      this.sites.set(pc, site);
      this.emitters.set(pc, this.emitterAt(site));
    }
    this.longestRuns = region.longestRuns((pc) => !this.emitters.get(pc));
  }

  emit(): Encoded {
    const { body, registers, region, flow } = this;
    body.emit(set(memoryEndOf({ body }), i64.load32U(control(Control.MemoryEnd))));
    registers.begin();
    if (!region.isRoutine) this.holdLimits();
    flow.begin();
    for (const site of this.sites.values()) {
      body.freeScratch();
      flow.arrive(site.pc);
      if (flow.isReached) this.instruction(site);
    }
    flow.arrive(region.end);
    body.emit(flow.isReached ? registers.leaving(Reason.Usual) : UNREACHABLE);
    return { locals: body.locals, code: [region.isRoutine ? this.opening() : [], body.code] };
  }

  /** Nothing for a call, or for what the host performs: after those the budget is looked at. */
  private emitterAt(site: Site): Emitter | undefined {
    const { op, pc } = site;
    if (op === Op.Call) return undefined;
    if (changesCourse(op)) return () => this.goOn(site);
    return this.surroundings.troublesome.has(pc) ? undefined : emitterFor(site);
  }

  /** What the interpreter does at a call, but for the part that only the caller knows. */
  private opening(): Code {
    const { region, body } = this;
    const { image, routine } = region;
    const [size, start, end] = (['size', 'localsStart', 'localsEnd'] as const).map((field) =>
      frameInfo(image, routine, field),
    );
    const frameEnd = i32.add(get(FRAME_LOCAL), i32.const(size * SLOT_BYTES));
    const obstacles = [
      i32.gt(frameEnd, i32.load(control(Control.StackEnd))),
      i32.lt(get(ROOM_LOCAL), i32.const(0)),
      i32.le(get(LEFT_LOCAL), i32.const(this.longestRuns.get(region.start)!)),
    ];
    const hasBytes = [
      ...routine.variables,
      ...routine.locals,
      ...(routine.resultVariable ? [routine.resultVariable] : []),
    ].some(
      (variable) =>
        !variable.indirect && (!isSimple(variable.type) || image.homes.get(variable)?.format !== Format.Slot),
    );
    return [
      set(
        ROOM_LOCAL,
        i32.sub(get(ROOM_LOCAL), i32.const(HOST_FRAME_BYTES + body.locals.length * LOCAL_BYTES)),
      ),
      obstacles.map((obstacle) => when(obstacle, giveBack(DECLINING))),
      f64.store(addressOfSlot(inFrame(FRAME.base)), f64.fromI32(get(FRAME_LOCAL))),
      (hasBytes ? clearing : zeroing)(addressOfSlot(inFrame(start)), end - start),
    ];
  }

  /** A loop that is entered on its way finds its limit in a slot, and should not convert that in each round. */
  private holdLimits(): void {
    const { registers, region } = this;
    const live = liveTemporaries(region.image, region.start);
    for (const { op, a, b } of this.sites.values()) {
      if ((op !== Op.CountUp && op !== Op.CountDown) || !live.includes(numberOf(b))) continue;
      const counter = registers.read(a);
      registers.holdLike(b, integer([], counter.kind === 'integer' && isNarrow(counter) ? INT32 : INT64));
    }
  }

  private instruction(site: Site): void {
    const { registers, region, flow } = this;
    const { pc } = site;
    if (this.surroundings.code[pc] >= STOPS_HERE) {
      this.body.emit(registers.leaving(Reason.Usual));
      flow.isReached = false;
      return;
    }
    if (region.loops.has(pc)) registers.checkBudget(this.longestRuns.get(pc)!);
    const emitter = this.emitters.get(pc);
    if (!emitter) return this.handOver(site);
    emitter(site);
    if (flow.isReached) registers.advanceTo(pc + INSTRUCTION_SIZE);
  }

  private goOn(site: Site): void {
    const { registers, flow } = this;
    const { op, a, b, immediate: target } = site;
    const comparison = COMPARISONS[op];
    if (comparison) return flow.jumpIf(compared(site, comparison, site.read(a), site.read(b)), target);
    if (op === Op.Jump) return flow.jump(target);
    if (op === Op.Return) {
      registers.send(inFrame(0), wordsOfResult(conventionOf(this.region.routine)));
      registers.pay();
      this.body.emit(giveBack(get(LEFT_LOCAL)));
      flow.isReached = false;
      return;
    }
    const [counter, limit] = [a, b].map((operand) => toSigned(site, site.read(operand)));
    const isUp = op === Op.CountUp;
    const goesOn = compared(site, isUp ? '<' : '>', counter, limit);
    flow.jumpIf(goesOn, target, () => site.give(stepped(counter, limit, isUp ? 1 : -1)));
  }

  /** A callee or the host finds all in memory, and gives back the budget. */
  private handOver(site: Site): void {
    const { registers, body, region } = this;
    const { pc } = site;
    const next = pc + INSTRUCTION_SIZE;
    const work =
      site.op === Op.Call
        ? this.calling(site)
        : callHost('perform', i32.const(pc), get(FRAME_LOCAL), get(LEFT_LOCAL));
    registers.saveAll();
    registers.advanceTo(next);
    registers.pay();
    body.emit(set(LEFT_LOCAL, work));
    registers.checkBudget(region.loops.has(next) ? 0 : (this.longestRuns.get(next) ?? 0));
    for (const operand of operandsOf(region.image, pc).writes) registers.reload(operand);
    if (site.op !== Op.Call) return;
    for (const [number, word] of wordsOfResult(region.image.conventions[site.count]))
      registers.receive(shifted(site.a, number), word);
  }

  private calling(site: Site): Code {
    const { surroundings, region } = this;
    const { pc, a, b } = site;
    const callee = surroundings.survey.calleeAt(pc);
    const own = callee && surroundings.functionOf(callee);
    const number = toBounded(site, site.read(b), { min: 1, max: region.image.routines.length });
    this.registers.send(a, wordsOfArguments(region.image.conventions[site.count], site.transfer !== 0));
    const header = (field: number, value: Code): Code => f64.store(addressOfSlot(shifted(a, field)), value);
    const args = [
      i32.add(get(FRAME_LOCAL), i32.const(numberOf(a) * SLOT_BYTES)),
      get(LEFT_LOCAL),
      get(ROOM_LOCAL),
    ];
    return [
      header(FRAME.returnTo, f64.const(pc + INSTRUCTION_SIZE)),
      header(FRAME.caller, f64.fromI32(i32.divU(get(FRAME_LOCAL), i32.const(SLOT_BYTES)))),
      header(FRAME.home, f64.const(0)),
      own === undefined ? callFromTable(COMPILED_TYPE, number.code, ...args) : call(own, ...args),
    ];
  }
}
