import { type Parameter, type Routine, passesAddress } from '../ir/symbols.ts';
import type { Action, Call, Comparison, Effect, Operation, Place, Value } from '../ir/tree.ts';
import { BYTE, type Ordinal, type Type, type TypeOf, VOID, countOf, isWide } from '../ir/types.ts';
import { isPlace, isStored, storedType } from '../ir/walk.ts';
import { effectOf } from '../runtime/effects.ts';
import { unchecked } from '../runtime/files.ts';
import { comparing } from '../semantics/comparisons.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import { meaningOf } from '../semantics/operations.ts';
import { inDialect } from '../semantics/site.ts';
import type { Traits } from '../syntax/dialect.ts';
import { holdsArrays } from '../vm/arrays.ts';
import { Format, SLOT_BYTES, formatOf, isSimple, slotsOf } from '../vm/format.ts';
import { type Native, type NativeArgument, Passing } from '../vm/image.ts';
import { Access } from '../vm/observer.ts';
import { Op, TAKE_ADDRESS } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import { type Assembler, Target, numberOf, shifted } from './assembler.ts';
import { findVirtual, shareArraysIn } from './helpers.ts';
import type { Location, Locations } from './locations.ts';
import {
  EDITING,
  INSTRUCTIONS,
  type NativeFinder,
  passingOf,
  passingOfParameter,
  withoutVm,
} from './natives.ts';
import type { Tracing } from './tracing.ts';

/** What the emitters of one program share. */
export interface Tools {
  readonly out: Assembler;
  readonly locations: Locations;
  readonly tracing: Tracing;
  readonly traits: Traits;
  readonly nativeOf: NativeFinder;
}

type Compare = Value & { readonly kind: 'compare' };

const JUMPS: Readonly<Record<Comparison, { op: Op; isSwapped?: boolean; opposite: Comparison }>> = {
  '=': { op: Op.JumpEqual, opposite: '<>' },
  '<>': { op: Op.JumpNotEqual, opposite: '=' },
  '<': { op: Op.JumpLess, opposite: '>=' },
  '<=': { op: Op.JumpLessOrEqual, opposite: '>' },
  '>': { op: Op.JumpLess, isSwapped: true, opposite: '<=' },
  '>=': { op: Op.JumpLessOrEqual, isSwapped: true, opposite: '<' },
};
const MOST_ADDEND = 2 ** 16;
const WORD_BYTES = 4;
const BYTE_BITS = 8;

/** Splits `i + 1` or `i - 1` into the part that varies and a small constant. */
function withoutAddend(index: Value): [varying: Value, addend: number] {
  if (index.kind !== 'operation' || isWide(index.type)) return [index, 0];
  const [left, right] = index.args;
  const sign = Number(index.name === 'add') - Number(index.name === 'subtract');
  const isSmall = sign !== 0 && right.kind === 'constant' && Math.abs(Number(right.value)) < MOST_ADDEND;
  return isSmall ? [left, sign * Number(right.value)] : [index, 0];
}

/** Whether a slot's own number says all about a comparison's sides. */
const isPlain = ({ left, right }: Compare): boolean =>
  left.type.kind !== 'string' && !isWide(left.type) && !isWide(right.type);

/** Turns expressions into instructions. An operand has a simple value as a slot does, and any other as it lies in memory. */
export class ValueEmitter {
  private readonly out: Assembler;
  private readonly locations: Locations;

  constructor(
    private readonly tools: Tools,
    private readonly perform: (actions: readonly Action[]) => void,
  ) {
    this.out = tools.out;
    this.locations = tools.locations;
  }

  /** Returns an operand that holds the value. `wish` is used if an instruction can write there as its last act. */
  value(value: Value, wish?: number): number {
    const { out, locations } = this;
    if (isStored(value)) return locations.load(this.source(value), wish);
    switch (value.kind) {
      case 'constant':
        return value.type.kind === 'procedure'
          ? this.pair(out.constant(0), out.constant(0))
          : out.constant(value.value, value.type);
      case 'address':
        return locations.addressOf(this.locateAs(value.place));
      case 'length':
        return this.length(value.array, wish);
      case 'open':
        return this.open(value.array);
      case 'operation':
        return this.operation(value, wish);
      case 'effect':
        return this.effect(value, wish);
      case 'call':
        return 'external' in value.target && value.target.external
          ? this.external(value.target, value, wish)
          : this.call(value);
      case 'closure': {
        const pair = out.reserve(2);
        out.move(shifted(pair, 1), out.constant(0));
        out.move(pair, this.bindRoutine(value.routine, value, shifted(pair, 1)));
        return pair;
      }
      case 'list':
        return this.list(value.items, value.type as TypeOf<'array'>);
      case 'sequence':
        this.perform(value.actions);
        return value.result ? this.value(value.result, wish) : 0;
      default:
        return value.kind === 'compare' && !isPlain(value)
          ? this.comparison(value, wish)
          : this.truth(value, wish);
    }
  }

  /** Puts a value at an operand, as an argument is passed. */
  into(value: Value, operand: number): void {
    this.put(value, this.locations.ofOperand(operand, value.type));
  }

  assign(target: Value, value: Value): void {
    const { locations } = this;
    const own = target.kind === 'variable' && this.isFixed(target) ? target.variable : undefined;
    const wish = own && isSimple(own.type) ? locations.direct(locations.homeOf(own)) : undefined;
    // The value comes first: computing it may move the array that the target lies in.
    const source = this.copied(value, wish);
    const location = this.locate(target);
    // A variable's read is of interest only where its value is seen to travel.
    if (value.kind === 'variable' && this.out.traced)
      this.tools.tracing.touch(value, this.locate(value), Access.Read);
    locations.copy(location, source);
    this.tools.tracing.touch(target, location, Access.Write);
  }

  /** Jumps if the condition is `outcome`, and otherwise goes on. */
  branch(condition: Value, outcome: boolean, target: Target): void {
    const { out } = this;
    if (condition.kind === 'not') return this.branch(condition.operand, !outcome, target);
    if (condition.kind === 'compare' && isPlain(condition))
      return this.branchOnComparison(condition, outcome, target);
    if (condition.kind !== 'and' && condition.kind !== 'or')
      return out.jump(
        outcome ? Op.JumpNotEqual : Op.JumpEqual,
        target,
        this.value(condition),
        out.constant(0),
      );
    const deciding = condition.kind === 'or';
    const after = new Target();
    this.branch(condition.left, deciding, deciding === outcome ? target : after);
    this.branch(condition.right, outcome, target);
    out.bind(after);
  }

  locate(value: Value): Location {
    const { locations } = this;
    switch (value.kind) {
      case 'variable':
        this.tools.tracing.mention(value.variable);
        return locations.ofVariable(value.variable);
      case 'field': {
        const { base, field } = value;
        const whole = base.type.kind === 'record' ? this.locate(base) : this.target(base, VOID);
        return locations.inside(whole, offsetOf(base.type, field), field.type);
      }
      case 'deref':
        return this.target(value.pointer, value.target);
      case 'element':
        return this.element(value);
      default:
        return locations.ofOperand(this.value(value), value.type);
    }
  }

  /** Calls a library routine's native. Each operand is as its parameter is passed. */
  callExternal(
    routine: Routine,
    operands: readonly number[],
    destination: number,
    isUnchecked = false,
  ): void {
    const { result = VOID } = routine;
    const { run, isInputOutput } = this.tools.nativeOf(routine);
    const self: Parameter[] = routine.owner ? [{ name: 'Self', mode: 'value', type: routine.owner }] : [];
    const args = [...self, ...routine.parameters].map((parameter, index): NativeArgument => {
      const { type } = parameter;
      const isCopy = type.kind === 'record' && !passesAddress(parameter);
      const operand = isCopy
        ? this.locations.addressOf(this.locations.ofOperand(operands[index], type))
        : operands[index];
      return { operand, type, passing: passingOfParameter(parameter) };
    });
    const guarded = isInputOutput && isUnchecked ? unchecked(run) : run;
    this.out.callNative({ run: inDialect(guarded, result, this.tools.traits), args, result }, destination);
  }

  /** Whether finding the value takes no work: a variable of this routine or a global, or a fixed part of one. */
  private isFixed(value: Value): boolean {
    if (value.kind === 'field') return value.base.type.kind === 'record' && this.isFixed(value.base);
    if (value.kind === 'element')
      return value.base.type.kind === 'array' && value.index.kind === 'constant' && this.isFixed(value.base);
    return (
      value.kind === 'variable' &&
      !value.variable.indirect &&
      (value.variable.owner ?? this.out.routine) === this.out.routine
    );
  }

  /** As in Free Pascal, plain variables are read last: in `x + F(x)`, after `F` has changed it. */
  private operands(values: readonly Value[]): number[] {
    const early = values.map((value) => (this.isFixed(value) ? undefined : this.value(value)));
    return values.map((value, index) => early[index] ?? this.value(value));
  }

  private source(place: Place): Location {
    const location = this.locate(place);
    if (place.kind !== 'variable') this.tools.tracing.touch(place, location, Access.Read);
    return location;
  }

  /** Where a value that is about to get a second home can be copied from. */
  private copied(value: Value, wish?: number): Location {
    const { out, locations } = this;
    const { type } = value;
    if (value.kind === 'sequence' && value.result) {
      this.perform(value.actions);
      return this.copied(value.result, wish);
    }
    const isTemporary = value.kind === 'variable' && !value.variable.name && !value.variable.indirect;
    const isSecondName = isStored(value) && !isTemporary && holdsArrays(type);
    if (isStored(value) && !isSimple(type)) {
      const location = this.source(value);
      if (isSecondName) shareArraysIn(out, locations.addressOf(location), type);
      return location;
    }
    const operand = this.value(value, wish);
    if (isSecondName) out.emit(Op.Share, { a: operand });
    return locations.ofOperand(operand, type);
  }

  private put(value: Value, location: Location): void {
    const { out, locations } = this;
    out.scoped(() => locations.copy(location, this.copied(value, locations.direct(location))));
  }

  /** Where a value lies in the format of its type. One that does not, as after a cast, is copied so. */
  private locateAs(value: Value): Location {
    const { out, locations } = this;
    const { type } = value;
    if (!isSimple(type) || (isPlace(value) && formatOf(storedType(value)) === formatOf(type)))
      return this.locate(value);
    const room = out.reserve(Math.ceil(byteSize(type) / SLOT_BYTES));
    const copy = locations.inside(locations.ofOperand(room, type), 0, type);
    this.put(value, copy);
    return copy;
  }

  private target(pointer: Value, type: Type): Location {
    const operand = this.value(pointer);
    this.out.emit(Op.CheckNil, { a: operand });
    return this.locations.behind(operand, type);
  }

  private element({ base, index }: Place & { kind: 'element' }): Location {
    const { out, locations } = this;
    const type = base.type as TypeOf<'array' | 'dynamic' | 'open'>;
    const stride = byteSize(type.element);
    if (type.kind === 'array' && index.kind === 'constant')
      return locations.inside(
        this.locate(base),
        (Number(index.value) - type.index.low) * stride,
        type.element,
      );
    const [varying, addend] = withoutAddend(index);
    const common = { stride, addend, transfer: TAKE_ADDRESS };
    const address = out.reserve(1);
    if (type.kind === 'array') {
      const { pointer, offset } = this.locate(base);
      const bounds = { low: type.index.low, count: countOf(type.index) };
      out.emit(Op.Index, {
        a: address,
        b: pointer,
        c: this.value(varying),
        immediate: offset,
        ...bounds,
        ...common,
      });
    } else {
      const [b, c] = this.operands([base, varying]);
      out.emit(type.kind === 'open' ? Op.IndexOpen : Op.IndexDynamic, { a: address, b, c, ...common });
    }
    return locations.behind(address, type.element);
  }

  private computed(op: Op, wish: number | undefined, b: number, c = 0, immediate = 0): number {
    const a = wish ?? this.out.reserve(1);
    this.out.emit(op, { a, b, c, immediate });
    return a;
  }

  private pair(first: number, second: number): number {
    const pair = this.out.reserve(2);
    this.out.move(pair, first);
    this.out.move(shifted(pair, 1), second);
    return pair;
  }

  private length(array: Value, wish?: number): number {
    const operand = this.value(array);
    return array.type.kind === 'open' ? shifted(operand, 1) : this.computed(Op.ArrayLength, wish, operand);
  }

  private open(array: Value): number {
    const { type } = array;
    if (type.kind === 'array')
      return this.pair(this.locations.addressOf(this.locate(array)), this.out.constant(countOf(type.index)));
    const first = this.value(array);
    return this.pair(first, this.computed(Op.ArrayLength, undefined, first));
  }

  private list(items: readonly Value[], type: TypeOf<'array'>): number {
    const { locations } = this;
    const start = this.out.reserve(slotsOf(type));
    const whole = locations.ofOperand(start, type);
    items.forEach((item, index) =>
      this.put(item, locations.inside(whole, index * byteSize(type.element), type.element)),
    );
    return start;
  }

  private operation(operation: Operation, wish?: number): number {
    const { name, args, subject } = operation;
    if (name === 'wrap' && byteSize(subject!) <= WORD_BYTES) {
      const { bytes, signed } = subject as Ordinal;
      const dropped = (WORD_BYTES - bytes) * BYTE_BITS;
      return this.computed(signed ? Op.WrapSigned : Op.WrapUnsigned, wish, this.value(args[0]), 0, dropped);
    }
    const inPlace =
      name === 'characterAt' || name === 'textLength' ? this.inShortText(operation, wish) : undefined;
    if (inPlace !== undefined) return inPlace;
    const op = INSTRUCTIONS[name];
    if (op === undefined)
      return this.native(withoutVm(meaningOf(operation, this.tools.traits)), operation, wish);
    const [b, c] = this.operands(args);
    return this.computed(op, wish, b, c);
  }

  /** A short string that lies in bytes need not be read whole for its length or one character. */
  private inShortText({ args: [text, index] }: Operation, wish?: number): number | undefined {
    const { locations } = this;
    if (!isStored(text) || formatOf(storedType(text)) < Format.ShortText) return undefined;
    const location = this.source(text);
    if (location.format === Format.Slot) {
      const handle = locations.load(location);
      return index
        ? this.computed(Op.CharacterAt, wish, handle, this.value(index))
        : this.computed(Op.TextLength, wish, handle);
    }
    if (!index) return locations.load(locations.inside(location, 0, BYTE), wish);
    return this.computed(
      Op.ShortCharacterAt,
      wish,
      locations.addressOf(location),
      this.value(index),
      location.format,
    );
  }

  private effect(effect: Effect, wish?: number): number {
    const run = effectOf(effect, this.tools.traits);
    return this.native(effect.isUnchecked ? unchecked(run) : run, effect, wish);
  }

  private native(
    run: Native,
    { type, args, name }: Pick<Value, 'type'> & { args: readonly Value[]; name?: string },
    wish?: number,
  ): number {
    const operands = this.operands(args);
    const isEditing = EDITING.some((editing) => editing === name);
    const passed = args.map(({ type: own }, index) => ({
      operand: operands[index],
      type: own,
      passing: isEditing && index === 0 ? Passing.EditedText : passingOf(own),
    }));
    const destination = wish ?? this.out.reserve(slotsOf(type));
    this.out.callNative({ run, args: passed, result: type }, destination);
    return destination;
  }

  private external(routine: Routine, { self, args, type, isUnchecked }: Call, wish?: number): number {
    const operands = this.operands(routine.owner ? [self!, ...args] : args);
    const destination = wish ?? this.out.reserve(slotsOf(type));
    this.callExternal(routine, operands, destination, isUnchecked);
    return destination;
  }

  private comparison({ comparison, left, right, type }: Compare, wish?: number): number {
    return this.native(
      withoutVm(comparing(comparison, left.type, this.tools.traits)),
      { type, args: [left, right] },
      wish,
    );
  }

  private branchOnComparison(compare: Compare, outcome: boolean, target: Target): void {
    const { out } = this;
    const { comparison, left, right } = compare;
    // With NaN about, "not less" is not "greater or equal".
    if (!outcome && left.type.kind === 'real' && this.tools.traits.hasInfinity) {
      const holds = new Target();
      this.branchOnComparison(compare, true, holds);
      out.jump(Op.Jump, target);
      out.bind(holds);
      return;
    }
    const { op, isSwapped } = JUMPS[outcome ? comparison : JUMPS[comparison].opposite];
    const [a, b] = this.operands([left, right]);
    out.jump(op, target, isSwapped ? b : a, isSwapped ? a : b);
  }

  private truth(condition: Value, wish?: number): number {
    const { out } = this;
    const result = wish ?? out.reserve(1);
    const no = new Target();
    const end = new Target();
    this.branch(condition, false, no);
    out.move(result, out.constant(1));
    out.jump(Op.Jump, end);
    out.bind(no);
    out.move(result, out.constant(0));
    out.bind(end);
    return result;
  }

  /** Puts `Self` or the enclosing scope at `link`, and returns an operand with the routine's number. */
  private bindRoutine(
    routine: Routine,
    { self, virtual }: Pick<Call, 'self' | 'virtual'>,
    link: number,
  ): number {
    const { out } = this;
    if (self && routine.owner) this.into(self, link);
    else if (routine.parent) out.move(link, this.locations.scopeOf(routine.parent));
    if (!virtual) return out.constant(routine.id);
    const number = out.reserve(1);
    findVirtual(out, routine, link, number);
    return number;
  }

  private call(call: Call): number {
    const { out } = this;
    const { target, args, type } = call;
    const resultSlots = FRAME.result + slotsOf(type);
    const filled = args.reduce((slots, argument) => slots + slotsOf(argument.type), resultSlots);
    const frame = out.reserve(filled);
    const link = shifted(frame, FRAME.link);
    let arrival = shifted(frame, resultSlots);
    for (const argument of args) {
      this.into(argument, arrival);
      arrival = shifted(arrival, slotsOf(argument.type));
    }
    const number = 'kind' in target ? this.value(target) : this.bindRoutine(target, call, link);
    if ('kind' in target) out.move(link, shifted(number, 1));
    out.emit(Op.Call, { a: frame, b: number, immediate: filled });
    out.top = numberOf(frame) + resultSlots;
    return shifted(frame, FRAME.result);
  }
}
