import type { Variable } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { SLOT_BYTES, bytesAt } from '../vm/format.ts';
import type { FrameLayout } from '../vm/image.ts';
import { Access } from '../vm/observer.ts';
import { inFrame } from '../vm/operands.ts';
import { Op } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Assembler } from './assembler.ts';
import type { Location, Locations } from './locations.ts';
import type { Storage } from './storage.ts';
import { VOID } from '../ir/types.ts';

/** The extra instructions of a traced program, which tell the debugger what it reads and writes. They cost no ticks. */
export class Tracing {
  constructor(
    private readonly out: Assembler,
    private readonly locations: Locations,
    private readonly storage: Storage,
  ) {}

  /** Of the library's doings, only writes beyond its own variables can concern the user's data. */
  touch(place: Value, location: Location, access: Access): void {
    if (!this.out.traced) return;
    const own = place.kind === 'variable' && !place.variable.indirect ? place.variable : undefined;
    if (this.out.routine.inLibrary && (own || (access !== Access.Write && !this.givesElement(place)))) return;
    if (own?.name !== '') this.report(access, location);
    // An array written out in brackets has no name, but a parameter may come to show it.
    else if (own.type.kind === 'array' && access === Access.Write) this.report(Access.Fresh, location);
  }

  /** A call gives the parameters their values, and makes the result and the locals anew. */
  enter({ localsEnd }: FrameLayout, parameters: readonly Variable[]): void {
    const { out, locations } = this;
    if (!out.traced || out.routine.inLibrary) return;
    this.report(
      Access.Fresh,
      locations.ofOperand(inFrame(FRAME.link), VOID),
      (localsEnd - FRAME.link) * SLOT_BYTES,
    );
    for (const parameter of parameters) this.report(Access.Write, locations.homeOf(parameter));
  }

  /** Until a function first uses its result, that holds a zero, which the debugger must not show. */
  mention(variable: Variable): void {
    const { owner } = variable;
    const flag = owner?.resultVariable === variable && this.storage.layouts.get(owner)!.resultFlag;
    if (flag) this.locations.store(this.locations.homeOf(flag), this.out.constant(1));
  }

  /** `list[i]` and `dictionary[key]` read the user's data, though in the library's code. */
  private givesElement({ kind }: Value): boolean {
    const { owner, node } = this.out.routine;
    return kind === 'element' && !!owner?.origin && owner.defaultProperty?.read?.name === node?.name.text;
  }

  private report(access: Access, location: Location, bytes = bytesAt(location)): void {
    const { out, locations } = this;
    out.scoped(() =>
      out.emit(Op.Touch, { a: locations.addressOf(location), immediate: bytes, transfer: access }),
    );
  }
}
