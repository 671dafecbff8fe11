import type { Routine } from '../check/symbols.ts';
import type { Type } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import { INSTRUCTION_SIZE, Op, STARTS_STATEMENT } from '../vm/ops.ts';
import { NEGATIVE_ZERO, type Native, type NativeCall } from '../vm/image.ts';

const MAX_INSTRUCTIONS = 2_000_000;

export const absolute = (address: number): number => address * 2;
export const inFrame = (offset: number): number => offset * 2 + 1;
export const shifted = (operand: number, cells: number): number => operand + cells * 2;

/** A place in the code, which jumps may name before it is known. */
export class Target {
  address?: number;
  readonly uses: number[] = [];
}

export class Assembler {
  readonly code: number[] = [];
  readonly places: (Token | undefined)[] = [];
  readonly owners: Routine[] = [];
  readonly natives: NativeCall[] = [];
  readonly constants = new Map<Scalar, number>();
  /** The routines that something calls; it grows while they are generated. */
  readonly needed = new Set<Routine>();
  routine!: Routine;
  /** The first free cell of the frame, and the most that it has ever needed. */
  top = 0;
  frameSize = 0;
  private place?: Token;
  private startsStatement = false;

  /** A `traced` program also reports the cells that it touches. */
  constructor(
    public staticEnd: number,
    readonly traced: boolean,
  ) {}

  begin(routine: Routine): void {
    this.routine = routine;
    this.top = this.frameSize = routine.localsEnd;
    this.place = undefined;
  }

  step(at: Token): void {
    if (this.routine.inLibrary) return;
    this.flushStep();
    [this.place, this.startsStatement] = [at, true];
  }

  emit(op: Op, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0): void {
    // A native may be tried again after waiting, and its statement must count once.
    if (op === Op.Native) this.flushStep();
    if (this.places.length >= MAX_INSTRUCTIONS && this.place)
      fail(this.place, 'программа слишком велика', 'the program is too large');
    if ((op === Op.Load || op === Op.Store) && d === 0 && this.fuseWithIndex(op, a, b)) return;
    this.code.push(op + (this.startsStatement ? STARTS_STATEMENT : 0), a, b, c, d, e, f, g);
    this.places.push(this.place);
    this.owners.push(this.routine);
    this.startsStatement = false;
  }

  jump(op: Op, target: Target, a = 0, b = 0): void {
    this.emit(op, a, b, 0, target.address);
    if (target.address === undefined) target.uses.push(this.code.length - INSTRUCTION_SIZE + 4);
  }

  bind(target: Target): Target {
    this.flushStep();
    target.address = this.code.length;
    for (const use of target.uses) this.code[use] = target.address;
    return target;
  }

  constant(value: Scalar): number {
    const key = Object.is(value, -0) ? NEGATIVE_ZERO : value;
    if (!this.constants.has(key)) this.constants.set(key, this.staticEnd++);
    return absolute(this.constants.get(key)!);
  }

  reserve(cells: number): number {
    this.frameSize = Math.max(this.frameSize, (this.top += cells));
    return inFrame(this.top - cells);
  }

  routineNumber(routine: Routine): number {
    this.needed.add(routine);
    return this.constant(routine.id);
  }

  callNative(run: Native, result: number, operands: readonly number[], types: readonly Type[]): void {
    this.emit(Op.Native, result, 0, 0, this.natives.push({ run, operands, types }) - 1);
  }

  /** An element's address that was computed only to be read or written at once needs no instruction more. */
  private fuseWithIndex(op: Op, value: number, address: number): boolean {
    const { code } = this;
    const last = code.length - INSTRUCTION_SIZE;
    if (
      this.startsStatement ||
      this.traced ||
      code[last] % STARTS_STATEMENT !== Op.Index ||
      code[last + 1] !== address ||
      code[last + 7] & 3
    )
      return false;
    code[last + 1] = value;
    code[last + 7] |= op === Op.Load ? 1 : 2;
    return true;
  }

  private flushStep(): void {
    if (this.startsStatement) this.emit(Op.Nothing);
  }
}
