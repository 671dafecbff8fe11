import { SLOT_BYTES } from '../vm/format.ts';
import { inFrame, isInFrame, numberOf } from '../vm/operands.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import { type Address, type Code, get, i32 } from './instructions.ts';
import { inRam } from './memory-map.ts';
import { FRAME_LOCAL, completeFrame, header } from './module.ts';

/** A frame, at a known distance from the function's own. A routine that is inlined has one too, where a call would put it. */
export class Frame {
  private constructor(
    private readonly offset: number,
    private readonly call?: { readonly caller: Frame; readonly returnTo: number },
  ) {}

  static readonly OWN: Frame = new Frame(0);

  get address(): Code {
    return this.past(0);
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

  /** The address of one of its slots. */
  past(slots: number): Code {
    const bytes = this.offset + slots * SLOT_BYTES;
    return bytes === 0 ? get(FRAME_LOCAL) : i32.add(get(FRAME_LOCAL), i32.const(bytes));
  }

  slot(operand: number): Address {
    const bytes = numberOf(operand) * SLOT_BYTES;
    return isInFrame(operand) ? inRam(get(FRAME_LOCAL), this.offset + bytes) : inRam(i32.const(0), bytes);
  }

  /** Writes its header and those of the inlined frames below, which nothing needs until other code is to see them. */
  headers(): Code {
    if (!this.call) return [];
    const { caller, returnTo } = this.call;
    const own = header(
      (field) => this.slot(inFrame(field)),
      this.address,
      caller.address,
      i32.const(returnTo),
    );
    return [caller.headers(), own];
  }

  /** The same in less code, for the many ways out. */
  headersByCall(): Code {
    if (!this.call) return [];
    const { caller, returnTo } = this.call;
    return [caller.headersByCall(), completeFrame(this.address, caller.address, returnTo)];
  }
}
