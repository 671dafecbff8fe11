import { SLOT_BYTES } from '../vm/format.ts';
import { frameInfo } from '../vm/image.ts';
import { inFrame, isInFrame, numberOf } from '../vm/operands.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import { type Address, type Code, f64, get, i32 } from './instructions.ts';
import { inRam } from './memory-map.ts';
import { FRAME_LOCAL } from './module.ts';
import type { Region } from './region.ts';

/** A frame, at a known distance from the function's own. A routine that is inlined has one too, where a call would put it. */
export class Frame {
  private constructor(
    private readonly offset: number,
    private readonly call?: { readonly caller: Frame; readonly returnTo: number },
  ) {}

  static readonly OWN: Frame = new Frame(0);

  get address(): Code {
    return this.offset === 0 ? get(FRAME_LOCAL) : i32.add(get(FRAME_LOCAL), i32.const(this.offset));
  }

  /** How many frames lie between it and the function's own, itself included. */
  get depth(): number {
    return this.call ? this.call.caller.depth + 1 : 0;
  }

  /** That of the routine that the call at `pc` calls on the slots from an operand on. */
  ofCallee(pc: number, operand: number): Frame {
    return new Frame(this.offset + numberOf(operand) * SLOT_BYTES, {
      caller: this,
      returnTo: pc + INSTRUCTION_SIZE,
    });
  }

  /** In bytes from the function's own frame, if this one is a routine's. */
  endFor({ image, routine }: Region): number {
    return this.offset + frameInfo(image, routine, 'size') * SLOT_BYTES;
  }

  slot(operand: number): Address {
    const bytes = numberOf(operand) * SLOT_BYTES;
    return isInFrame(operand) ? inRam(get(FRAME_LOCAL), this.offset + bytes) : inRam(i32.const(0), bytes);
  }

  /** Writes its header and those of the inlined frames below, which nothing needs until other code is to see them. */
  headers(): Code {
    if (!this.call) return [];
    const { caller, returnTo } = this.call;
    const fields = [
      [FRAME.returnTo, f64.const(returnTo)],
      [FRAME.caller, f64.fromI32(i32.divU(caller.address, i32.const(SLOT_BYTES)))],
      [FRAME.home, f64.const(0)],
      [FRAME.base, f64.fromI32(this.address)],
    ] as const;
    return [caller.headers(), fields.map(([field, value]) => f64.store(this.slot(inFrame(field)), value))];
  }

  /** The host's way to do the same, once the function whose own frame starts at a slot has left off. Gives this one's. */
  complete(slots: Float64Array, own: number): number {
    const frame = own + this.offset / SLOT_BYTES;
    if (!this.call) return frame;
    slots[frame + FRAME.returnTo] = this.call.returnTo;
    slots[frame + FRAME.caller] = this.call.caller.complete(slots, own);
    slots[frame + FRAME.home] = 0;
    slots[frame + FRAME.base] = frame * SLOT_BYTES;
    return frame;
  }
}
