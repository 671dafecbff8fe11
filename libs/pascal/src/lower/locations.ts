import type { Routine, Variable } from '../ir/symbols.ts';
import { POINTER, type Type, isAggregate } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import type { Passed } from '../vm/calling.ts';
import { Format, SLOT_BYTES, formatOf, isSimple } from '../vm/format.ts';
import { absolute, inFrame, isInFrame, numberOf, shifted } from '../vm/operands.ts';
import { Op, TAKE_ADDRESS, loading, storing } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Assembler } from './assembler.ts';
import { chargeFor } from './helpers.ts';
import type { Storage } from './storage.ts';

/** A value at some bytes past the address that an operand holds. */
export interface Location {
  readonly pointer: number;
  readonly offset: number;
  readonly type: Type;
  readonly format: Format;
}

const BASE = inFrame(FRAME.base);
const LINK_OFFSET = FRAME.link * SLOT_BYTES;

/** Finds variables, and moves values between memory and operands. */
export class Locations {
  constructor(
    private readonly out: Assembler,
    private readonly storage: Storage,
  ) {}

  behind(pointer: number, type: Type, offset = 0): Location {
    return { pointer, offset, type, format: formatOf(type) };
  }

  inside(whole: Location, offset: number, type: Type): Location {
    return this.behind(whole.pointer, type, whole.offset + offset);
  }

  /** The slots that an operand starts. */
  ofOperand(operand: number, type: Type): Location {
    const pointer = isInFrame(operand) ? BASE : this.out.constant(0);
    return { pointer, offset: numberOf(operand) * SLOT_BYTES, type, format: Format.Slot };
  }

  /** An argument or the result, in the frame that an operand starts. */
  ofPassed(frame: number, { slot, type, format }: Passed): Location {
    return { ...this.ofOperand(shifted(frame, slot), type), format };
  }

  /** For an `indirect` variable, the slot with its address. */
  homeOf(variable: Variable): Location {
    const { area, offset, format } = this.storage.homes.get(variable)!;
    const isOwn = variable.owner === this.out.routine;
    let pointer = this.out.constant(0);
    if (area !== 'global') pointer = isOwn && area === 'frame' ? BASE : this.scopeOf(variable.owner!);
    return { pointer, offset, format, type: variable.indirect ? POINTER : variable.type };
  }

  isInSlot(variable: Variable): boolean {
    return !variable.indirect && this.storage.homes.get(variable)!.format === Format.Slot;
  }

  ofVariable(variable: Variable): Location {
    const home = this.homeOf(variable);
    return variable.indirect ? this.behind(this.load(home), variable.type) : home;
  }

  /** An operand with the address of what a routine's nested ones see: its environment, or else its frame. */
  scopeOf(owner: Routine): number {
    const { routine } = this.out;
    if (owner === routine) {
      const { environment } = this.storage.layouts.get(routine)!;
      return environment ? inFrame(environment.slot) : BASE;
    }
    let scope = inFrame(FRAME.link);
    for (let outer = routine.parent!; outer !== owner; outer = outer.parent!)
      scope = this.load(this.behind(scope, POINTER, LINK_OFFSET));
    return scope;
  }

  /** The operand that is the location itself, if there is one. */
  direct({ pointer, offset, format }: Location): number | undefined {
    if (format !== Format.Slot || offset % SLOT_BYTES !== 0) return undefined;
    if (pointer === BASE) return inFrame(offset / SLOT_BYTES);
    return pointer === this.out.constant(0) ? absolute(offset / SLOT_BYTES) : undefined;
  }

  addressOf({ pointer, offset }: Location): number {
    const { out } = this;
    if (pointer === out.constant(0)) return out.constant(offset);
    if (offset === 0) return pointer;
    const address = out.reserve(1);
    out.emit(Op.Access, { a: address, b: pointer, immediate: offset, transfer: TAKE_ADDRESS });
    return address;
  }

  /** Returns an operand with the value, which is `wish` if it must be copied. */
  load(from: Location, wish?: number): number {
    const { pointer, offset, type, format } = from;
    const direct = this.direct(from);
    if (direct !== undefined) return direct;
    const operand = wish ?? this.out.reserveFor(type);
    if (isSimple(type))
      this.out.emit(Op.Access, { a: operand, b: pointer, immediate: offset, transfer: loading(format) });
    else this.copy(this.ofOperand(operand, type), from);
    return operand;
  }

  store(to: Location, operand: number): void {
    const { pointer, offset, type, format } = to;
    const direct = this.direct(to);
    if (!isSimple(type)) this.copy(to, this.ofOperand(operand, type));
    else if (direct !== undefined) this.out.move(direct, operand);
    else this.out.emit(Op.Access, { a: operand, b: pointer, immediate: offset, transfer: storing(format) });
  }

  copy(to: Location, from: Location): void {
    const { type } = to;
    if (to.pointer === from.pointer && to.offset === from.offset && to.format === from.format) return;
    if (isSimple(type)) return this.store(to, this.load(from, this.direct(to)));
    if (!isAggregate(type)) return this.copyPair(to, from);
    chargeFor(this.out, type.size);
    this.out.emit(Op.Copy, { a: this.addressOf(to), b: this.addressOf(from), immediate: byteSize(type) });
  }

  /** An open array or a procedure is two simple values. Both are read first, as one may lie where its address is. */
  private copyPair(to: Location, from: Location): void {
    const halvesOf = (pair: Location): Location[] =>
      [0, SLOT_BYTES].map((at) => this.inside(pair, at, POINTER));
    this.out.keepAddress();
    const halves = halvesOf(from).map((half) => this.load(half));
    halvesOf(to).forEach((half, index) => this.store(half, halves[index]));
  }
}
