import { type Variable, isLinked } from '../ir/symbols.ts';
import { conventionOf } from '../vm/calling.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import { frameInfo } from '../vm/image.ts';
import { liveTemporaries } from '../vm/live-slots.ts';
import { inFrame, isInFrame, numberOf, operandsOf, shifted } from '../vm/operands.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Body } from './body.ts';
import { type Guarded, kept, toBounded, toLike } from './conversions.ts';
import { Reason } from './exits.ts';
import type { Frame } from './frame.ts';
import { type Code, f64, get, giveBack, i32, set, when } from './instructions.ts';
import { type Control, control } from './memory-map.ts';
import { LEFT_LOCAL, leave } from './module.ts';
import { fitsWord, wordsOfArguments, wordsOfResult } from './passing.ts';
import type { Region } from './region.ts';
import type { Common } from './surroundings.ts';
import type { Survey } from './survey.ts';
import {
  INT32,
  INT64,
  UINT64,
  type Value,
  asSlot,
  bits,
  constant,
  integer,
  isNarrow,
  isUnsigned,
  partsOf,
  slot,
  typeOf,
  withParts,
  within,
} from './values.ts';

/** A temporary that is in locals. */
interface Held {
  readonly value: Value;
  /** Its slot has it too. */
  readonly isSaved: boolean;
}

/** How things stand at a point of the code. All ways to a label must agree on it. */
export interface Standing {
  /** By operand. One that is not here is in its slot. */
  readonly temporaries: ReadonlyMap<number, Held>;
  /** Ticks that are spent, but not yet taken from the budget. */
  readonly unpaid: number;
}

const ZERO = constant(0, []);
const WORD = integer([], INT32);

/** What a variable is kept as. A boolean's or an enumeration's bytes may hold more than its type has. */
function modelOf({ type, indirect }: Variable): Value {
  if (!indirect && type.kind === 'integer')
    return integer([], { min: Math.min(type.min, 0), max: Math.max(type.max, 0) });
  return indirect || fitsWord(type) ? WORD : slot([]);
}

/** Another way to a label may bring any value of the same kind. */
function widened(value: Value): Value {
  if (value.kind !== 'integer') return value.kind === 'slot' ? slot(value.code) : bits(value.words);
  if (isNarrow(value)) return integer(value.code, INT32);
  return integer(value.code, isUnsigned(value) ? UINT64 : INT64);
}

function suits(value: Value, model: Value): boolean {
  if (value.kind !== 'integer' || model.kind !== 'integer') return value.kind === model.kind;
  return typeOf(value) === typeOf(model) && within(value, model);
}

/**
 * Keeps operands in a function's locals. A variable is written to its slot too, and a temporary only when the
 * interpreter or the host is to see it. So leaving off at any instruction takes a few stores at most.
 */
export class Registers implements Guarded {
  /** Where the interpreter would go on. */
  pc: number;
  readonly survey: Survey;
  private temporaries = new Map<number, Held>();
  private unpaid = 0;
  private readonly variables = new Map<number, Value>();

  constructor(
    readonly body: Body,
    readonly region: Region,
    private readonly common: Common,
    readonly frame: Frame,
  ) {
    this.survey = common.survey;
    this.pc = region.start;
  }

  get standing(): Standing {
    return { temporaries: new Map(this.temporaries), unpaid: this.unpaid };
  }

  set standing({ temporaries, unpaid }: Standing) {
    this.temporaries = new Map(temporaries);
    this.unpaid = unpaid;
  }

  /** Chooses the variables to keep in locals, and loads them. An inlined routine is told where its arguments are. */
  begin(argumentAt?: (slot: number) => Value): void {
    const { region, survey } = this;
    const { routine, isRoutine, loops } = region;
    const { reads, writes, callees } = isRoutine ? survey.doingsOf(routine) : survey.doingsIn(region);
    const isWrittenByCallee = loops.size > 0 ? survey.writtenBy(callees) : () => true;
    const { result, end } = conventionOf(routine);
    const words = wordsOfArguments(conventionOf(routine), isLinked(routine));
    for (const operand of new Set([...reads, ...writes])) {
      const number = numberOf(operand);
      const model = this.modelAt(operand, words);
      if (!model || (!isInFrame(operand) && isWrittenByCallee(operand))) continue;
      this.variables.set(operand, this.inLocals(operand, model));
      const isOwn = isRoutine && isInFrame(operand);
      // A routine's result and its locals start as zero.
      const isNew =
        isOwn && (number >= end || (number >= result.slot && number < result.slot + result.slots));
      if (isNew) this.assign(operand, ZERO);
      else if (!reads.has(operand)) continue;
      else if (isOwn && argumentAt) this.assign(operand, argumentAt(number));
      else if (isOwn && words.has(number)) this.receive(operand, words.get(number)!);
      else this.reload(operand);
    }
  }

  /** For a routine that the present instruction calls on the slots from `start` on, and that is inlined. */
  enter(region: Region, frame: Frame, start: number): Registers {
    const inner = new Registers(this.body, region, this.common, frame);
    inner.unpaid = this.unpaid;
    inner.begin((slot) => this.read(shifted(start, slot)));
    return inner;
  }

  /** Ends that instruction. */
  comeBackFrom(inner: Registers, start: number): void {
    const { writes } = operandsOf(this.region.image, this.pc);
    this.unpaid = inner.unpaid;
    this.advanceTo(this.pc + INSTRUCTION_SIZE);
    for (const operand of writes)
      this.hold(operand, inner.read(inFrame(numberOf(operand) - numberOf(start))), true);
  }

  /** Whether it is a variable that only instructions reach, and that is kept in a local. */
  isInLocal(operand: number): boolean {
    return this.variables.has(operand);
  }

  private fromSlot(operand: number): Value {
    return slot(f64.load(this.frame.slot(operand)));
  }

  /** Nothing, for an operand that must be read from its slot each time. */
  private modelAt(operand: number, words: ReadonlyMap<number, Control>): Value | undefined {
    const { routine } = this.region;
    const variable = this.survey.slotVariableAt(routine, operand);
    if (variable) return this.region.image.homes.get(variable)!.isUnaliased ? modelOf(variable) : undefined;
    // These are no variable's home, so only the routine's own instructions use them.
    const number = numberOf(operand);
    const { environment } = this.region.image.layouts.get(routine)!;
    const isHandedOver = words.has(number) || wordsOfResult(conventionOf(routine)).has(number);
    return isInFrame(operand) && (isHandedOver || number === environment?.slot) ? WORD : undefined;
  }

  /** For an operand whose slot another routine has written, and a shared word too. */
  receive(operand: number, word: Control): void {
    const value = kept(this, integer(i32.load(control(word)), INT32));
    if (this.variables.has(operand)) this.assign(operand, value);
    else this.hold(operand, value, true);
  }

  /** Puts some slots of the frame that an operand starts into their shared words. */
  send(frame: number, words: ReadonlyMap<number, Control>): void {
    const sent = [...words].map(([number, word]) =>
      i32.store(control(word), toBounded(this, this.read(shifted(frame, number)), INT32).code),
    );
    this.body.emit(sent);
  }

  /** Its code is cheap to repeat, and good until the operand is written. */
  read(operand: number): Value {
    const { region, survey } = this;
    const known = survey.constantAt(operand);
    if (known !== undefined) return constant(known, f64.load(this.frame.slot(operand)));
    if (operand === inFrame(FRAME.base)) {
      const reach = frameInfo(region.image, region.routine, 'size') * SLOT_BYTES;
      return { ...integer(this.frame.address, INT32), reach };
    }
    return (
      this.temporaries.get(operand)?.value ??
      this.variables.get(operand) ??
      kept(this, this.fromSlot(operand))
    );
  }

  /** It may have a guard, so nothing else may have changed before it. */
  write(operand: number, result: Value): void {
    const value = kept(this, result);
    if (this.region.isTemporary(operand, this.pc)) return this.hold(operand, value, false);
    const stored = this.variables.has(operand) ? this.assign(operand, value) : value;
    this.body.emit(
      f64.store(this.frame.slot(operand), asSlot(value.kind === 'slot' || value.inSlot ? value : stored)),
    );
  }

  /** For an operand whose slot the host or a callee has written. */
  reload(operand: number): void {
    if (this.variables.has(operand)) this.assign(operand, kept(this, this.fromSlot(operand)));
    this.temporaries.delete(operand);
  }

  /** Puts the temporaries that are still needed into their slots. */
  saveAll(): void {
    for (const operand of this.temporaries.keys()) this.save(operand);
  }

  /** Ends the present instruction. */
  advanceTo(pc: number): void {
    this.unpaid += this.region.ticksAt(this.pc);
    this.moveTo(pc);
  }

  moveTo(pc: number): void {
    this.pc = pc;
    const live = liveTemporaries(this.region.image, pc);
    for (const operand of this.temporaries.keys())
      if (!live.includes(numberOf(operand))) this.temporaries.delete(operand);
  }

  /** Takes ticks from the budget, until only so many are unpaid. */
  pay(unpaid = 0): void {
    if (unpaid !== this.unpaid)
      this.body.emit(set(LEFT_LOCAL, i32.sub(get(LEFT_LOCAL), i32.const(this.unpaid - unpaid))));
    this.unpaid = unpaid;
  }

  /** Leaves off unless there is budget for more than so many ticks. */
  checkBudget(ticks: number): void {
    this.body.emit(when(i32.le(get(LEFT_LOCAL), i32.const(this.unpaid + ticks)), this.leaving(Reason.Usual)));
  }

  /** How many ticks the present instruction may spend beside those of the statements. It may be below zero. */
  spareTicks(): Code {
    return i32.sub(get(LEFT_LOCAL), i32.const(this.unpaid + this.region.longestRunFrom(this.pc) + 1));
  }

  guard(fails: Code): void {
    this.body.emit(when(fails, this.leaving(Reason.Guard)));
  }

  /** For a way out: it brings the slots up to date. */
  private saving(): Code {
    return [...this.temporaries].map(([operand, held]) => this.storing(operand, held));
  }

  /** The same for the budget too. */
  settled(): Code {
    return [this.saving(), set(LEFT_LOCAL, i32.sub(get(LEFT_LOCAL), i32.const(this.unpaid)))];
  }

  leaving(reason: Reason): Code {
    const { pc, frame, unpaid } = this;
    return [this.saving(), giveBack(leave(this.common.exits.numberOf({ pc, frame, unpaid, reason })))];
  }

  /** How things will stand at a label that this is the first way to. */
  standingForLabel(): Standing {
    const entries = [...this.temporaries].map(
      ([operand, held]) => [operand, { ...held, value: widened(held.value) }] as const,
    );
    return { temporaries: new Map(entries), unpaid: this.unpaid };
  }

  /** Makes things stand as they do at a label. */
  conform({ temporaries, unpaid }: Standing): void {
    for (const operand of this.temporaries.keys())
      if (temporaries.get(operand)?.isSaved ?? true) this.save(operand);
    for (const [operand, { value: model }] of temporaries) this.holdLike(operand, model);
    this.pay(unpaid);
  }

  /** Has a temporary in locals, with the kind and the bounds of a model. */
  holdLike(operand: number, model: Value): void {
    const held = this.temporaries.get(operand);
    if (held && suits(held.value, model)) return;
    this.hold(operand, kept(this, toLike(this, this.read(operand), model)), held?.isSaved ?? true);
  }

  private localsOf(operand: number, value: Value): number[] {
    return partsOf(value).map((_, index) =>
      this.body.local(`${this.frame.depth} ${operand} ${index}`, typeOf(value)),
    );
  }

  private inLocals(operand: number, value: Value): Value {
    return withParts(value, this.localsOf(operand, value).map(get));
  }

  private hold(operand: number, value: Value, isSaved: boolean): void {
    const parts = partsOf(value);
    this.body.emit(this.localsOf(operand, value).map((local, index) => set(local, parts[index])));
    this.temporaries.set(operand, { value: this.inLocals(operand, value), isSaved });
  }

  /** Gives the variable's new value. */
  private assign(operand: number, value: Value): Value {
    const variable = this.variables.get(operand)!;
    const [local] = this.localsOf(operand, variable);
    this.body.emit(set(local, partsOf(toLike(this, value, variable))[0]));
    return variable;
  }

  private storing(operand: number, { value, isSaved }: Held): Code {
    return isSaved ? [] : f64.store(this.frame.slot(operand), asSlot(value));
  }

  private save(operand: number): void {
    const held = this.temporaries.get(operand)!;
    if (held.isSaved) return;
    this.body.emit(this.storing(operand, held));
    this.temporaries.set(operand, { value: held.value, isSaved: true });
  }
}
