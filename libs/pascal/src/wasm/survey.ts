import type { Routine, Variable } from '../ir/symbols.ts';
import { isAggregate } from '../ir/types.ts';
import type { Scalar } from '../values/operations.ts';
import { Format, SLOT_BYTES, slotsOf } from '../vm/format.ts';
import type { Image } from '../vm/image.ts';
import { absolute, inFrame, isInFrame, numberOf, operandsOf, shifted } from '../vm/operands.ts';
import { FIELD, Op, opOf } from '../vm/ops.ts';
import { type Stretch, addressesIn, stretchOf } from './region.ts';

/** What some code does by itself. A callee that is known only at run time is `undefined`. */
interface Doings {
  readonly reads: ReadonlySet<number>;
  readonly writes: ReadonlySet<number>;
  readonly callees: ReadonlySet<Routine | undefined>;
}

/** What the back end needs to know of a whole program. */
export class Survey {
  /** By operand: the variables that lie in slots, but for records and arrays. An open array or a procedure has two. */
  private readonly inSlots = new Map<Routine | undefined, Map<number, Variable>>();
  private readonly doings = new Map<Routine, Doings>();

  constructor(readonly image: Image) {
    for (const [variable, { area, offset, format }] of image.homes) {
      if (
        (isAggregate(variable.type) && !variable.indirect) ||
        format !== Format.Slot ||
        area === 'environment'
      )
        continue;
      const owner = area === 'global' ? undefined : variable.owner;
      const first = (owner ? inFrame : absolute)(offset / SLOT_BYTES);
      if (!this.inSlots.has(owner)) this.inSlots.set(owner, new Map());
      for (let slot = 0; slot < (variable.indirect ? 1 : slotsOf(variable.type)); slot++)
        this.inSlots.get(owner)!.set(shifted(first, slot), variable);
    }
  }

  constantAt(operand: number): Scalar | undefined {
    const { constants, globalsEnd } = this.image;
    return isInFrame(operand) ? undefined : constants[numberOf(operand) - globalsEnd]?.value;
  }

  slotVariableAt(routine: Routine, operand: number): Variable | undefined {
    return this.inSlots.get(isInFrame(operand) ? routine : undefined)?.get(operand);
  }

  /** Of the call at an address, if it is always the same. */
  calleeAt(pc: number): Routine | undefined {
    const { code, routines } = this.image;
    const id = this.constantAt(code[pc + FIELD.b]);
    return id ? routines[Number(id) - 1] : undefined;
  }

  doingsIn(stretch: Stretch): Doings {
    const { image } = this;
    const addresses = addressesIn(stretch);
    const operands = addresses.map((pc) => operandsOf(image, pc));
    const calls = addresses.filter((pc) => opOf(image.code[pc]) === Op.Call);
    return {
      reads: new Set(operands.flatMap(({ reads }) => reads)),
      writes: new Set(operands.flatMap(({ writes }) => writes)),
      callees: new Set(calls.map((pc) => this.calleeAt(pc))),
    };
  }

  doingsOf(routine: Routine): Doings {
    if (!this.doings.has(routine)) this.doings.set(routine, this.doingsIn(stretchOf(this.image, routine)));
    return this.doings.get(routine)!;
  }

  /** Tells which globals the callees, and theirs, may write. */
  writtenBy(callees: Doings['callees']): (operand: number) => boolean {
    const reached = new Set(callees);
    const written = new Set<number>();
    for (const routine of reached) {
      if (!routine || reached.has(undefined)) return () => true;
      const doings = this.doingsOf(routine);
      for (const operand of doings.writes) written.add(operand);
      for (const callee of doings.callees) reached.add(callee);
    }
    return (operand) => written.has(operand);
  }
}
