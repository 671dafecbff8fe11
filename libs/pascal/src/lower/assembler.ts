import type { Routine } from '../ir/symbols.ts';
import type { Type } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { Constant, NativeCall } from '../vm/image.ts';
import { FIELD, type Fields, INSTRUCTION_SIZE, Op, STARTS_STATEMENT, TAKE_ADDRESS } from '../vm/ops.ts';

const MAX_INSTRUCTIONS = 2_000_000;
const INDEXING: readonly Op[] = [Op.Index, Op.IndexDynamic, Op.IndexOpen];

export const absolute = (slot: number): number => slot * 2;
export const inFrame = (slot: number): number => slot * 2 + 1;
export const isInFrame = (operand: number): boolean => operand % 2 === 1;
export const numberOf = (operand: number): number => Math.floor(operand / 2);
export const shifted = (operand: number, slots: number): number => operand + slots * 2;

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
  readonly natives: NativeCall[] = [];
  readonly constants: Constant[] = [];
  routine!: Routine;
  /** The first free slot of the frame, and the most that it has ever needed. */
  top = 0;
  frameSize = 0;
  private readonly constantSlots = new Map<Scalar, number>();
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
    // A native may be tried again after waiting, and its statement must count once.
    if (op === Op.Native) this.flushStep();
    if (this.places.length >= MAX_INSTRUCTIONS && this.place)
      fail(this.place, 'программа слишком велика', 'the program is too large');
    if (op === Op.Access && this.fuseWithIndex(a, b, immediate, transfer)) return;
    const first = op + (this.startsStatement ? STARTS_STATEMENT : 0);
    this.code.push(first, a, b, c, immediate, transfer, low, count, stride, addend);
    this.places.push(this.place);
    this.owners.push(this.routine);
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

  constant(value: Scalar, type?: Type): number {
    const key = keyOf(value, type);
    if (!this.constantSlots.has(key)) {
      this.constantSlots.set(key, this.staticEnd);
      this.constants.push({ slot: this.staticEnd++, value, type });
    }
    return absolute(this.constantSlots.get(key)!);
  }

  reserve(slots: number): number {
    const operand = inFrame(this.top);
    this.top += slots;
    this.frameSize = Math.max(this.frameSize, this.top);
    return operand;
  }

  /** Temporaries that `work` reserves are free again after it. */
  scoped(work: () => void): void {
    const { top } = this;
    work();
    this.top = top;
  }

  callNative(call: NativeCall, destination = 0): void {
    this.emit(Op.Native, { a: destination, immediate: this.natives.push(call) - 1 });
  }

  /** An element's address that was computed only to be used at once needs no instruction more. */
  private fuseWithIndex(value: number, pointer: number, offset: number, transfer: number): boolean {
    const { code } = this;
    const last = code.length - INSTRUCTION_SIZE;
    const isIndexing = INDEXING.includes(code[last] % STARTS_STATEMENT);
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

/** A map cannot tell -0 from 0, nor a set from an integer, so all but plain numbers go by a tagged text. */
function keyOf(value: Scalar, type: Type | undefined): Scalar {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : value;
  return `${typeof value === 'string' ? 'text' : type?.kind} ${value}`;
}
