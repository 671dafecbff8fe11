import { problem } from 'pc2005/base';
import { computed, constant, isPlace } from '../check/build.ts';
import type { Action, Compute, Value } from '../ir/tree.ts';
import { COMPARISONS } from '../check/operators.ts';
import type { Routine, Variable } from '../check/symbols.ts';
import type { TypeOf } from '../ir/types.ts';
import { indexFault, nilAccess } from '../values/faults.ts';
import type { Scalar } from '../values/operations.ts';
import { type StackFrame, callStack, elementsOf, variableAddress } from '../vm/inspect.ts';
import { Op } from '../vm/ops.ts';
import type { Vm } from '../vm/vm.ts';

function refuse(): never {
  throw problem('наблюдение не вызывает подпрограмм', 'a watch does not call routines');
}

/** Works out checked expressions over a paused program, and changes nothing in it. */
export class Evaluator {
  private readonly temporaries = new Map<Variable, Scalar>();
  private readonly frames = new Map<Routine | undefined, StackFrame | undefined>();

  /** Locals are those of the call `depth` frames out from the innermost. */
  constructor(
    private readonly vm: Vm,
    private readonly depth = 0,
  ) {}

  /** The nearest call of a routine, or of any. */
  frameOf(routine?: Routine): StackFrame | undefined {
    if (!this.frames.has(routine)) this.frames.set(routine, this.findFrame(routine));
    return this.frames.get(routine);
  }

  valueOf(value: Value): Scalar {
    switch (value.kind) {
      case 'constant':
        return value.value;
      case 'address':
        return this.addressOf(value.place);
      case 'and':
        return this.valueOf(value.left) && this.valueOf(value.right);
      case 'or':
        return this.valueOf(value.left) || this.valueOf(value.right);
      case 'not':
        return Number(!this.valueOf(value.operand));
      case 'compare':
        return Number(COMPARISONS[value.comparison](this.valueOf(value.left), this.valueOf(value.right)));
      case 'op':
      case 'native':
        return this.operation(value);
      case 'sequence':
        this.perform(value.actions);
        return this.valueOf(value.result ?? refuse());
      default:
        return this.stored(value);
    }
  }

  addressOf(place: Value): number {
    switch (place.kind) {
      case 'variable': {
        const { owner } = place.variable;
        return variableAddress(this.vm, place.variable, owner && (this.frameOf(owner) ?? nilAccess()).fp);
      }
      case 'field':
        return this.addressOf(place.base) + place.offset;
      case 'deref':
        return Number(this.valueOf(place.pointer)) || nilAccess();
      case 'element': {
        const type = place.base.type as TypeOf<'array'>;
        const { address, length, low } = elementsOf(this.vm.memory, this.addressOf(place.base), type);
        const index = Number(this.valueOf(place.index));
        if (!(index >= low && index < low + length)) throw indexFault(index, low, low + length - 1);
        return address + (index - low) * type.element.size;
      }
      default:
        return refuse();
    }
  }

  private findFrame(routine: Routine | undefined): StackFrame | undefined {
    let passed = 0;
    for (const frame of callStack(this.vm))
      if (passed++ >= this.depth && (!routine || frame.routine === routine)) return frame;
    return undefined;
  }

  private stored(value: Value): Scalar {
    if (value.kind === 'variable' && !value.variable.name)
      return this.temporaries.get(value.variable) ?? refuse();
    return isPlace(value) ? this.vm.memory.get(this.addressOf(value), value.type) : refuse();
  }

  private operation(value: Value & { kind: 'op' | 'native' }): Scalar {
    if (value.kind === 'op' && value.op === Op.ArrayLength)
      return this.vm.memory.lengthOf(Number(this.valueOf(value.args[0])));
    const folding = value.compute ?? refuse();
    // A pure native may still ask for the dialect's characters.
    const compute: Compute =
      value.kind === 'native' ? (...operands) => value.run(this.vm, ...operands) : folding;
    const args = value.args.map((argument) => constant(argument.type, this.valueOf(argument)));
    const result = computed(value.type, compute, args).value;
    // An integer operation may stand where a real is wanted.
    return typeof result === 'bigint' && !value.type.holdsRefs ? Number(result) : result;
  }

  /** Only what the checker writes inside an expression: a choice, and values kept for a moment. */
  private perform(actions: readonly Action[]): void {
    for (const action of actions) {
      if (action.kind === 'choose')
        this.perform(action.arms.find(({ condition }) => this.valueOf(condition))?.body ?? action.otherwise);
      else if (action.kind === 'assign' && action.target.kind === 'variable' && !action.target.variable.name)
        this.temporaries.set(action.target.variable, this.valueOf(action.value));
      else refuse();
    }
  }
}
