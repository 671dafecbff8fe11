import { isLinked } from '../ir/symbols.ts';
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
import { wordsOfArguments } from './passing.ts';
import type { Region } from './region.ts';
import { type Held, type Standing, suits } from './standing.ts';
import type { Common } from './surroundings.ts';
import type { Survey } from './survey.ts';
import {
  INT32,
  type Pointer,
  type Value,
  asSlot,
  constant,
  integer,
  isNarrow,
  partsOf,
  slot,
  typeOf,
  withParts,
} from './values.ts';
import { type Kept, keptVariables } from './variables.ts';

const ZERO = constant(0, []);

/**
 * Keeps operands in a function's locals. A global is written to its slot at once, and the others at a call, at a loop's
 * top, or when the interpreter or the host is to see them. So leaving off at any instruction takes a few stores.
 */
export class Registers implements Guarded {
  /** Where the interpreter would go on. */
  pc: number;
  readonly survey: Survey;
  private temporaries = new Map<number, Held>();
  private unsaved = new Set<number>();
  private reaches = new Map<number, number>();
  private unpaid = 0;
  private readonly kept: readonly Kept[];
  private readonly variables = new Map<number, Value>();

  constructor(
    readonly body: Body,
    readonly region: Region,
    private readonly common: Common,
    readonly frame: Frame,
  ) {
    this.survey = common.survey;
    this.pc = region.start;
    this.kept = keptVariables(region, this.survey);
  }

  get standing(): Standing {
    const { temporaries, unsaved, reaches, unpaid } = this;
    return {
      temporaries: new Map(temporaries),
      unsaved: new Set(unsaved),
      reaches: new Map(reaches),
      unpaid,
    };
  }

  set standing({ temporaries, unsaved, reaches, unpaid }: Standing) {
    this.temporaries = new Map(temporaries);
    this.unsaved = new Set(unsaved);
    this.reaches = new Map(reaches);
    this.unpaid = unpaid;
  }

  /** Loads the variables that are kept in locals. An inlined routine is told where its arguments are. */
  begin(argumentAt?: (slot: number) => Value): void {
    const { routine } = this.region;
    const words = wordsOfArguments(conventionOf(routine), isLinked(routine));
    for (const { operand, model, start } of this.kept) {
      const number = numberOf(operand);
      this.variables.set(operand, this.inLocals(operand, model));
      if (start === 'zero') this.assign(operand, ZERO);
      else if (start === 'argument' && argumentAt) this.assign(operand, argumentAt(number));
      else if (start === 'argument' && words.has(number)) this.receive(operand, words.get(number)!);
      else this.reload(operand);
    }
  }

  /**
   * For a routine that the present instruction calls on the slots from `start` on, and that is inlined.
   * `opening` readies its frame. The arguments that it keeps in locals are left for it to save.
   */
  enter(region: Region, frame: Frame, start: number, opening: Code): Registers {
    const inner = new Registers(this.body, region, this.common, frame);
    for (const { operand } of inner.kept.filter((each) => each.start === 'argument')) {
      const own = shifted(start, numberOf(operand));
      const held = this.temporaries.get(own);
      if (!held || held.isSaved) continue;
      inner.temporaries.set(operand, held);
      this.temporaries.set(own, { ...held, isSaved: true });
    }
    this.saveAll();
    this.body.emit(opening);
    inner.unpaid = this.unpaid;
    inner.begin((slot) => this.read(shifted(start, slot)));
    inner.unsaved = new Set(inner.temporaries.keys());
    inner.temporaries.clear();
    return inner;
  }

  /** Ends that instruction. */
  comeBackFrom(inner: Registers, start: number): void {
    const { writes } = operandsOf(this.region.image, this.pc);
    this.unpaid = inner.unpaid;
    this.advanceTo(this.pc + INSTRUCTION_SIZE);
    for (const operand of writes) {
      const result = inFrame(numberOf(operand) - numberOf(start));
      this.hold(operand, inner.read(result), !inner.unsaved.has(result));
    }
  }

  /** Whether it is a variable that only instructions reach, and that is kept in a local. */
  isInLocal(operand: number): boolean {
    return this.variables.has(operand);
  }

  private fromSlot(operand: number): Value {
    return slot(f64.load(this.frame.slot(operand)));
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
    const variable = this.variables.get(operand);
    if (variable?.kind === 'integer' && isNarrow(variable))
      return { ...variable, reach: this.reaches.get(operand) };
    return this.temporaries.get(operand)?.value ?? variable ?? kept(this, this.fromSlot(operand));
  }

  /** It may have a guard, so nothing else may have changed before it. */
  write(operand: number, result: Value): void {
    const value = kept(this, result);
    if (this.region.isTemporary(operand, this.pc)) return this.hold(operand, value, false);
    const isKept = this.variables.has(operand);
    const stored = isKept ? this.assign(operand, value) : value;
    // An inlined routine may read a global's slot.
    if (isKept && isInFrame(operand)) this.unsaved.add(operand);
    else this.body.emit(this.storing(operand, value.kind === 'slot' || value.inSlot ? value : stored));
  }

  /** For an operand that has passed a check on every way from here, so that it needs no other until it is written. */
  noteChecked(operand: number, pointer: Pointer): void {
    if (this.variables.has(operand)) this.reaches.set(operand, pointer.reach);
    else if (this.region.isTemporary(operand, this.pc))
      this.hold(operand, pointer, this.temporaries.get(operand)?.isSaved ?? true);
  }

  /** For an operand whose slot the host or a callee has written. */
  reload(operand: number): void {
    if (this.variables.has(operand)) this.assign(operand, kept(this, this.fromSlot(operand)));
    this.temporaries.delete(operand);
  }

  /** Puts the variables, and the temporaries that are still needed, into their slots. */
  saveAll(): void {
    for (const operand of this.temporaries.keys()) this.save(operand);
    this.saveVariables(() => true);
  }

  saveVariables(isWanted: (operand: number) => boolean): void {
    for (const operand of [...this.unsaved].filter(isWanted)) {
      this.body.emit(this.storing(operand, this.variables.get(operand)!));
      this.unsaved.delete(operand);
    }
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
    const stores: Code[] = [];
    for (const [operand, { value, isSaved }] of this.temporaries)
      if (!isSaved) stores.push(this.storing(operand, value));
    for (const operand of this.unsaved) stores.push(this.storing(operand, this.variables.get(operand)!));
    return stores;
  }

  /** The same for the budget too. */
  settled(): Code {
    return [this.saving(), set(LEFT_LOCAL, i32.sub(get(LEFT_LOCAL), i32.const(this.unpaid)))];
  }

  leaving(reason: Reason): Code {
    const { pc, frame, unpaid } = this;
    return [this.saving(), giveBack(leave(this.common.exits.numberOf({ pc, frame, unpaid, reason })))];
  }

  /** Makes things stand as they do at a label. */
  conform({ temporaries, unsaved, unpaid }: Standing): void {
    this.saveVariables((operand) => !unsaved.has(operand));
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
    if (value.kind === 'integer' && value.reach) this.reaches.set(operand, value.reach);
    else this.reaches.delete(operand);
    return variable;
  }

  private storing(operand: number, value: Value): Code {
    return f64.store(this.frame.slot(operand), asSlot(value));
  }

  private save(operand: number): void {
    const held = this.temporaries.get(operand)!;
    if (held.isSaved) return;
    this.body.emit(this.storing(operand, held.value));
    this.temporaries.set(operand, { value: held.value, isSaved: true });
  }
}
