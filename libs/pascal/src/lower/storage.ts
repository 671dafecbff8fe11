import type { CheckedProgram } from '../ir/program.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import { BOOLEAN, isAggregate, isWide } from '../ir/types.ts';
import { byteSize, roundUp } from '../semantics/layout.ts';
import type { Range } from '../vm/blocks.ts';
import { type Passed, conventionOf } from '../vm/calling.ts';
import { Format, SLOT_BYTES, formatOf, holdsReferences, isSimple } from '../vm/format.ts';
import type { FrameLayout, Home } from '../vm/image.ts';
import { FRAME } from '../vm/stack.ts';
import type { Usage } from './usage.ts';

/** Addresses below this are never used, so that nil stands out. */
const FIRST_SLOT = 2;

/** Hands out whole slots, one variable after another. */
class Area {
  constructor(
    readonly name: Home['area'],
    public end: number,
  ) {}

  take(bytes: number, format: Format, isUnaliased = false): Home {
    const offset = this.end * SLOT_BYTES;
    this.end += roundUp(bytes, SLOT_BYTES) / SLOT_BYTES;
    return { area: this.name, offset, format, isUnaliased };
  }
}

/** Gives each variable its home. */
export class Storage {
  readonly homes = new Map<Variable, Home>();
  readonly layouts = new Map<Routine, FrameLayout>();
  /** The globals that the collector must look at. */
  readonly roots: Range[] = [];
  /** The slot after the globals. */
  readonly globalsEnd: number;

  constructor(
    { statics }: CheckedProgram,
    private readonly usage: Usage,
    private readonly traced: boolean,
  ) {
    const globals = new Area('global', FIRST_SLOT);
    for (const variable of statics) {
      const start = globals.end;
      const { format } = this.place(variable, globals);
      const { type } = variable;
      const mayHoldHandle = format === Format.Slot && type.kind === 'string';
      if (mayHoldHandle || variable.indirect || holdsReferences(type))
        this.roots.push({ start, end: globals.end });
    }
    this.globalsEnd = globals.end;
    for (const routine of usage.routines) this.layouts.set(routine, this.layOut(routine));
  }

  /**
   * A simple variable stays in a slot, where instructions work on it directly, unless something may reach its bytes.
   * A set or a wide integer never does, since each new value could need a handle. Nor does an integer
   * that routines share, which compiled code cannot keep in a register, and would have to convert at each use.
   */
  private staysInSlot(variable: Variable): boolean {
    if (variable.indirect) return true;
    const { type } = variable;
    if (formatOf(type) === Format.Set || isWide(type)) return false;
    if (type.kind === 'integer' && this.usage.shared.has(variable)) return false;
    const isSlotSized = formatOf(type) === Format.Slot && byteSize(type) === SLOT_BYTES;
    return isSimple(type) && (isSlotSized || !this.usage.addressed.has(variable));
  }

  private isUnaliased(variable: Variable): boolean {
    const { addressed, captured } = this.usage;
    const { indirect, type } = variable;
    return !captured.has(variable) && (indirect || (!addressed.has(variable) && !isAggregate(type)));
  }

  private place(variable: Variable, area: Area): Home {
    const { type } = variable;
    const isUnaliased = this.isUnaliased(variable);
    const home = this.staysInSlot(variable)
      ? area.take(SLOT_BYTES, Format.Slot, isUnaliased)
      : area.take(byteSize(type), formatOf(type), isUnaliased);
    this.homes.set(variable, home);
    return home;
  }

  private layOut(routine: Routine): FrameLayout {
    const { usage, homes } = this;
    const { variables, locals, resultVariable, self } = routine;
    const { parameters, result, end } = conventionOf(routine);
    const frame = new Area('frame', end);
    const localsStart = frame.end;
    // An environment has its link where a frame has, so that a chain of scopes may mix the two.
    const environment = usage.outlived.has(routine) ? new Area('environment', FRAME.link + 1) : undefined;
    const areaOf = (variable: Variable): Area =>
      environment && usage.captured.has(variable) ? environment : frame;

    const inSlot = (variable: Variable, slot: number, format = Format.Slot): void => {
      const isUnaliased = this.isUnaliased(variable);
      homes.set(variable, { area: areaOf(variable).name, offset: slot * SLOT_BYTES, format, isUnaliased });
    };

    /** What the caller reads or writes stays where the caller has it, if it can. */
    const settle = (variable: Variable, { slot, format, isBytes }: Passed): void => {
      const stays = isBytes || this.staysInSlot(variable) || !isSimple(variable.type);
      if (stays && areaOf(variable) === frame) inSlot(variable, slot, format);
      else this.place(variable, areaOf(variable));
    };

    if (self) inSlot(self, FRAME.link);
    if (!routine.external)
      parameters.forEach((passed, index) => variables[index] && settle(variables[index], passed));
    if (resultVariable) settle(resultVariable, result);
    for (const variable of locals) this.place(variable, areaOf(variable));
    let resultFlag: Variable | undefined;
    if (this.traced && resultVariable && !routine.inLibrary) {
      resultFlag = { kind: 'variable', name: '', type: BOOLEAN, owner: routine };
      const home = this.place(resultFlag, areaOf(resultVariable));
      homes.set(resultFlag, { ...home, isUnaliased: !usage.captured.has(resultVariable) });
    }
    const environmentSlot = environment ? frame.end++ : 0;
    return {
      localsStart,
      localsEnd: frame.end,
      environment: environment && { slot: environmentSlot, bytes: environment.end * SLOT_BYTES },
      resultFlag,
    };
  }
}
