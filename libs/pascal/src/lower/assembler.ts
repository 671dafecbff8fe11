import type { Routine } from '../ir/symbols.ts';
import { type Type, isAggregate } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { Range } from '../vm/blocks.ts';
import type { Convention } from '../vm/calling.ts';
import { SLOT_BYTES, slotsOf } from '../vm/format.ts';
import type { Constant, NativeCall, TryBlock } from '../vm/image.ts';
import { absolute, inFrame, numberOf } from '../vm/operands.ts';
import { FIELD, type Fields, INSTRUCTION_SIZE, Op, STARTS_STATEMENT, TAKE_ADDRESS, opOf } from '../vm/ops.ts';

const MAX_INSTRUCTIONS = 2_000_000;
/** A run may come to these twice, as after waiting or leaving compiled code, and their statement must count once. */
const RESUMED: readonly Op[] = [Op.Native, Op.Call, Op.Return];
const INDEXING: readonly Op[] = [Op.Index, Op.IndexDynamic, Op.IndexOpen];

/** A place in the code, which jumps may name before it is known. */
export class Target {
  address?: number;
  readonly uses: number[] = [];
}

/** Collects the code, the constants and the calls of natives, and hands out each frame's temporaries. */
export class Assembler {
  readonly code: number[] = [];
  readonly places: (Token | undefined)[] = [];
  readonly owners: Routine[] = [];
  readonly rooms: (readonly Range[])[] = [];
  readonly tries: (TryBlock | undefined)[] = [];
  readonly natives: NativeCall[] = [];
  readonly conventions: Convention[] = [];
  readonly constants: Constant[] = [];
  routine!: Routine;
  /** The innermost one around the next instruction. */
  openTry?: TryBlock;
  /** The most slots that the frame has ever needed, and the first that is free now. */
  frameSize = 0;
  private top = 0;
  private openRooms: readonly Range[] = [];
  private readonly constantSlots = new Map<Scalar, number>();
  private keptAddress?: number;
  private place?: Token;
  private startsStatement = false;

  /** A `traced` program also reports the bytes that it touches. */
  constructor(
    public staticEnd: number,
    readonly traced: boolean,
  ) {}

  begin(routine: Routine, localsEnd: number): void {
    this.routine = routine;
    this.top = this.frameSize = localsEnd;
    this.openRooms = [];
    this.place = undefined;
  }

  step(at: Token): void {
    if (this.routine.inLibrary) return;
    this.flushStep();
    this.place = at;
    this.startsStatement = true;
  }

  emit(op: Op, fields: Fields = {}): void {
    const {
      a = 0,
      b = 0,
      c = 0,
      immediate = 0,
      transfer = 0,
      low = 0,
      count = 0,
      stride = 0,
      addend = 0,
    } = fields;
    if (RESUMED.includes(op)) this.flushStep();
    if (this.places.length >= MAX_INSTRUCTIONS && this.place)
      fail(this.place, 'программа слишком велика', 'the program is too large');
    if (op === Op.Access && this.fuseWithIndex(a, b, immediate, transfer)) return;
    const first = op + (this.startsStatement ? STARTS_STATEMENT : 0);
    this.code.push(first, a, b, c, immediate, transfer, low, count, stride, addend);
    this.places.push(this.place);
    this.owners.push(this.routine);
    this.rooms.push(this.openRooms);
    this.tries.push(this.openTry);
    this.startsStatement = false;
  }

  move(to: number, from: number): void {
    if (to !== from) this.emit(Op.Move, { a: to, b: from });
  }

  jump(op: Op, target: Target, a = 0, b = 0): void {
    this.emit(op, { a, b, immediate: target.address });
    if (target.address === undefined) target.uses.push(this.code.length - INSTRUCTION_SIZE + FIELD.immediate);
  }

  bind(target: Target): Target {
    this.flushStep();
    target.address = this.code.length;
    for (const use of target.uses) this.code[use] = target.address;
    return target;
  }

  /** A call just before the edge of a `try` must return to an instruction on its own side. */
  crossInto(block: TryBlock | undefined): void {
    this.emit(Op.Nothing);
    this.openTry = block;
  }

  constant(value: Scalar): number {
    const key = keyOf(value);
    if (!this.constantSlots.has(key)) {
      this.constantSlots.set(key, this.staticEnd);
      this.constants.push({ slot: this.staticEnd++, value });
    }
    return absolute(this.constantSlots.get(key)!);
  }

  reserve(slots: number): number {
    const operand = inFrame(this.top);
    this.top += slots;
    this.frameSize = Math.max(this.frameSize, this.top);
    return operand;
  }

  /** Temporaries for a value of a type. */
  reserveFor(type: Type): number {
    return isAggregate(type) ? this.reserveRoom(type) : this.reserve(slotsOf(type));
  }

  /** The same for its bytes, as they would lie in a record. */
  reserveRoom(type: Type): number {
    const slots = Math.ceil(byteSize(type) / SLOT_BYTES);
    const operand = this.reserve(slots);
    this.clearRoom(operand, slots);
    return operand;
  }

  /** These temporaries hold bytes from now on, until they are free. */
  openRoom(operand: number, slots: number): void {
    this.openRooms = [...this.openRooms, { start: numberOf(operand), end: numberOf(operand) + slots }];
  }

  /** The same, where they hold leftovers, which must not reach the collector. */
  clearRoom(operand: number, slots: number): void {
    this.openRoom(operand, slots);
    this.emit(Op.Clear, { a: operand, immediate: slots });
  }

  freeFrom(slot: number): void {
    this.top = slot;
    if (this.openRooms.length > 0) this.openRooms = this.openRooms.filter(({ start }) => start < slot);
  }

  /** Temporaries that `work` reserves are free again after it. */
  scoped(work: () => void): void {
    const { top } = this;
    work();
    this.freeFrom(top);
  }

  callNative(call: NativeCall, destination = 0): void {
    this.emit(Op.Native, { a: destination, immediate: this.natives.push(call) - 1 });
  }

  /** If the last instruction has computed an address, more than one will use it. */
  keepAddress(): void {
    this.keptAddress = this.code.length - INSTRUCTION_SIZE;
  }

  /** An element's address that was computed only to be used at once needs no instruction more. */
  private fuseWithIndex(value: number, pointer: number, offset: number, transfer: number): boolean {
    const { code } = this;
    const last = code.length - INSTRUCTION_SIZE;
    const isIndexing = INDEXING.includes(opOf(code[last]));
    if (last === this.keptAddress) return false;
    const gaveIt =
      isIndexing && code[last + FIELD.a] === pointer && code[last + FIELD.transfer] === TAKE_ADDRESS;
    if (!gaveIt || transfer === TAKE_ADDRESS || this.startsStatement || this.traced) return false;
    code[last + FIELD.a] = value;
    code[last + FIELD.immediate] += offset;
    code[last + FIELD.transfer] = transfer;
    return true;
  }

  private flushStep(): void {
    if (this.startsStatement) this.emit(Op.Nothing);
  }
}

/** A map cannot tell -0 from 0, so that goes by a text, and a string by a longer one. */
function keyOf(value: Scalar): Scalar {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : value;
  return typeof value === 'string' ? `text ${value}` : value;
}
