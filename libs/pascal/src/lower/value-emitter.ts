import type { Action, Operation, Place, Value } from '../ir/tree.ts';
import {
  BYTE,
  type Ordinal,
  type Type,
  type TypeOf,
  VOID,
  countOf,
  isAggregate,
  isWide,
} from '../ir/types.ts';
import { type Node, isPlace, isStored, nodesIn, storedType } from '../ir/walk.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import { meaningOf, reachOf } from '../semantics/operations.ts';
import { holdsArrays } from '../vm/arrays.ts';
import { Format, formatOf, isSimple, slotsOf } from '../vm/format.ts';
import { Access } from '../vm/observer.ts';
import { shifted } from '../vm/operands.ts';
import { Op, TAKE_ADDRESS } from '../vm/ops.ts';
import type { Assembler } from './assembler.ts';
import { CallEmitter } from './call-emitter.ts';
import { ConditionEmitter } from './condition-emitter.ts';
import { shareArraysIn } from './helpers.ts';
import type { Location, Locations } from './locations.ts';
import { INSTRUCTIONS } from './natives.ts';
import { appendedCharacter, appending, isShortText, onlyCharacterOf } from './short-texts.ts';
import type { Operands, Tools } from './tools.ts';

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

/** Whether computing the values runs a routine, which may change any variable. */
function callsPascal(values: readonly Value[]): boolean {
  return nodesIn(values).some(
    (node) => node.kind === 'call' && !('external' in node.target && node.target.external),
  );
}

/** Whether computing the values may change a variable. */
function hasEffects(values: readonly Value[]): boolean {
  const mayChange = (node: Node): boolean =>
    node.kind === 'effect' ||
    node.kind === 'sequence' ||
    (node.kind === 'call' && node.args.some(({ kind }) => kind === 'address'));
  return callsPascal(values) || nodesIn(values).some(mayChange);
}

/** Turns expressions into instructions. An operand has a simple value as a slot does, and any other as it lies in memory. */
export class ValueEmitter implements Operands {
  readonly calls: CallEmitter;
  readonly conditions: ConditionEmitter;
  private readonly out: Assembler;
  private readonly locations: Locations;

  constructor(
    private readonly tools: Tools,
    private readonly perform: (actions: readonly Action[]) => void,
  ) {
    this.out = tools.out;
    this.locations = tools.locations;
    this.calls = new CallEmitter(tools, this);
    this.conditions = new ConditionEmitter(tools, this, this.calls);
  }

  /** Returns an operand that holds the value. `wish` is used if an instruction can write there as its last act. */
  value(value: Value, wish?: number): number {
    const { out, locations } = this;
    if (isStored(value)) return locations.load(this.source(value), wish);
    switch (value.kind) {
      case 'constant':
        return value.type.kind === 'procedure'
          ? this.pair(out.constant(0), out.constant(0))
          : out.constant(value.value);
      case 'address':
        return locations.addressOf(this.locateAs(value.place));
      case 'length':
        return this.length(value.array, wish);
      case 'open':
        return this.open(value.array);
      case 'operation':
        return this.operation(value, wish);
      case 'effect':
        return this.calls.effect(value, wish);
      case 'call':
        return this.calls.call(value, wish);
      case 'closure': {
        const pair = out.reserve(2);
        out.move(shifted(pair, 1), out.constant(0));
        out.move(pair, this.calls.bindRoutine(value.routine, value, shifted(pair, 1)));
        return pair;
      }
      case 'list':
        return this.list(value.items, value.type as TypeOf<'array'>);
      case 'sequence':
        this.perform(value.actions);
        return value.result ? this.value(value.result, wish) : 0;
      default:
        return this.conditions.value(value, wish);
    }
  }

  /** Puts a value at an operand, as an argument is passed. */
  into(value: Value, operand: number): void {
    if (isAggregate(value.type)) this.out.clearRoom(operand, slotsOf(value.type));
    this.put(value, this.locations.ofOperand(operand, value.type));
  }

  /** Free Pascal reads a plain variable last, unless arithmetic must widen it: in `x + F(x)`, after `F` has changed it. */
  operands(values: readonly Value[], isArithmetic = false): number[] {
    const early = values.map((value, index) => {
      if (!this.isFixed(value)) return this.value(value);
      const isWidened =
        isArithmetic && value.type.kind === 'integer' && byteSize(storedType(value)) < WORD_BYTES;
      const isInOrder = isWidened || (this.tools.traits.readsInOrder && isSimple(value.type));
      return isInOrder && callsPascal(values.slice(index + 1)) ? this.kept(value) : undefined;
    });
    return values.map((value, index) => early[index] ?? this.value(value));
  }

  assign(target: Value, value: Value): void {
    const { locations } = this;
    if (this.appendInPlace(target, value)) return;
    const own = target.kind === 'variable' && this.isFixed(target) ? target.variable : undefined;
    const wish = own && isSimple(own.type) ? locations.direct(locations.homeOf(own)) : undefined;
    const isTargetFirst = this.tools.traits.readsInOrder && !this.isFixed(target) && callsPascal([value]);
    const early = isTargetFirst ? this.pinned(this.locate(target)) : undefined;
    // Otherwise the value comes first: computing it may move the array that the target lies in.
    const source = this.copied(value, wish);
    const location = early ?? this.locate(target);
    // A variable's read is of interest only where its value is seen to travel.
    if (value.kind === 'variable' && this.out.traced)
      this.tools.tracing.touch(value, this.locate(value), Access.Read);
    locations.copy(location, source);
    this.tools.tracing.touch(target, location, Access.Write);
  }

  shortTextsInPlace(values: readonly Value[]): number[] | undefined {
    if (!values.every((value) => this.liesInBytes(value)) || hasEffects(values)) return undefined;
    return values.map((value) => this.locations.addressOf(this.source(value as Place)));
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

  private liesInBytes(text: Value): boolean {
    return isShortText(text) && (text.kind !== 'variable' || !this.locations.isInSlot(text.variable));
  }

  private appendInPlace(target: Value, value: Value): boolean {
    const character = appendedCharacter(target, value);
    if (!character || !this.liesInBytes(target) || hasEffects([character])) return false;
    const code = this.value(character);
    const location = this.locate(target);
    this.out.callNative(appending(location.type, this.locations.addressOf(location), code));
    this.tools.tracing.touch(target, location, Access.Write);
    return true;
  }

  /** The value as it is now, in a temporary. */
  private kept(value: Value): number {
    const operand = this.out.reserve(1);
    this.out.move(operand, this.value(value, operand));
    return operand;
  }

  /** The same place, whatever becomes of the variable that points to it. */
  private pinned(location: Location): Location {
    const pointer = this.out.reserve(1);
    this.out.move(pointer, location.pointer);
    return { ...location, pointer };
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
    const isInFormat = isPlace(value) && (!isSimple(type) || formatOf(storedType(value)) === formatOf(type));
    if (isAggregate(type) || isInFormat) return this.locate(value);
    const room = out.reserveRoom(type);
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
    const start = this.out.reserveFor(type);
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
    const character = name === 'concatenate' ? onlyCharacterOf(args[1], this.tools.traits) : undefined;
    if (character) {
      const [text, code] = this.operands([args[0], character]);
      return this.computed(Op.AppendCharacter, wish, text, code);
    }
    const op = INSTRUCTIONS[name];
    if (op === undefined)
      return this.calls.computation(meaningOf(operation, this.tools.traits), operation, wish);
    const [b, c] = this.operands(args, operation.type.kind === 'integer');
    return this.computed(op, wish, b, c, reachOf(subject));
  }

  /** A short string that lies in bytes need not be read whole for its length or one character. */
  private inShortText({ args: [text, index], subject }: Operation, wish?: number): number | undefined {
    const { locations } = this;
    if (!isShortText(text)) return undefined;
    const location = this.source(text as Place);
    if (location.format === Format.Slot) {
      const handle = locations.load(location);
      return index
        ? this.computed(Op.CharacterAt, wish, handle, this.value(index), reachOf(subject))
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
}
