import { problem } from 'pc2005/base';
import { computed, constant } from '../check/build.ts';
import { standardLibrary } from '../intrinsics/standard-library.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import type { Action, Operation, Value } from '../ir/tree.ts';
import { type Type, type TypeOf, isWide } from '../ir/types.ts';
import { isPlace } from '../ir/walk.ts';
import { comparing } from '../semantics/comparisons.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import { meaningOf } from '../semantics/operations.ts';
import type { Compute } from '../semantics/site.ts';
import { fault, indexFault, nilAccess } from '../values/faults.ts';
import { packedSeparators } from '../values/formats.ts';
import type { Scalar } from '../values/operations.ts';
import { type Span, elementsAt, isInMemory } from '../vm/arrays.ts';
import { type StackFrame, callStack, isWithin, spotFrom, spotOf } from '../vm/call-stack.ts';
import { type Spot, spotAt } from '../vm/format.ts';
import type { Vm } from '../vm/vm.ts';
import { answerTo } from './questions.ts';

function refuse(): never {
  throw problem('наблюдение не вызывает подпрограмм', 'a watch does not call routines');
}

function refuseGone({ name }: Variable): never {
  return fault(
    undefined,
    `«${name}» больше нет: лямбда-выражение её не захватило`,
    `"${name}" is gone: the lambda did not capture it`,
  );
}

/** A program may read past a string's end, but a watch says that nothing is there. */
function strictly(operation: Operation): Operation {
  return operation.name === 'characterAt' ? { ...operation, subject: undefined } : operation;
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

  /** The nearest call of a routine or of one nested in it, or of any. */
  frameOf(routine?: Routine): StackFrame | undefined {
    if (!this.frames.has(routine)) this.frames.set(routine, this.findFrame(routine));
    return this.frames.get(routine);
  }

  valueOf(value: Value): Scalar {
    const { traits } = this.vm;
    switch (value.kind) {
      case 'constant':
        return value.value;
      case 'address':
        return this.spotOf(value.place).address;
      case 'length':
        return this.elementsOf(value.array).length;
      case 'and':
        return this.valueOf(value.left) && this.valueOf(value.right);
      case 'or':
        return this.valueOf(value.left) || this.valueOf(value.right);
      case 'not':
        return Number(!this.valueOf(value.operand));
      case 'compare':
        return this.apply(comparing(value.comparison, value.left.type, traits), value.type, [
          value.left,
          value.right,
        ]);
      case 'operation':
        return this.apply(meaningOf(strictly(value), traits), value.type, value.args);
      case 'call': {
        const answer = answerTo(this.vm, value, this);
        if (answer !== undefined) return answer;
        const isExternal = 'external' in value.target && value.target.external;
        const compute = isExternal
          ? standardLibrary().pureFunction(value.target as Routine, traits, this.vm.formats)
          : undefined;
        return this.apply(compute ?? refuse(), value.type, value.args);
      }
      case 'effect':
        return value.name === 'separators' ? packedSeparators(this.vm.formats) : refuse();
      case 'sequence':
        this.perform(value.actions);
        return this.valueOf(value.result ?? refuse());
      default:
        return this.stored(value);
    }
  }

  spotOf(place: Value): Spot {
    switch (place.kind) {
      case 'variable': {
        const { variable } = place;
        if (!this.vm.image.homes.has(variable)) refuse();
        if (!variable.owner) return spotOf(this.vm, variable);
        return (
          spotFrom(this.vm, this.frameOf(variable.owner) ?? nilAccess(), variable) ?? refuseGone(variable)
        );
      }
      case 'field': {
        const { base, field } = place;
        const whole =
          base.type.kind === 'record' ? this.spotOf(base).address : Number(this.valueOf(base)) || nilAccess();
        return this.inMemory(whole + offsetOf(base.type, field), field.type);
      }
      case 'deref':
        return this.inMemory(Number(this.valueOf(place.pointer)), place.target);
      case 'element': {
        const { element } = place.base.type as TypeOf<'array'>;
        const { address, length, low } = this.elementsOf(place.base);
        const index = Number(this.valueOf(place.index));
        if (!(index >= low && index < low + length)) throw indexFault(index, low, low + length - 1);
        return spotAt(address + (index - low) * byteSize(element), element);
      }
      default:
        return refuse();
    }
  }

  private inMemory(address: number, type: Type): Spot {
    return isInMemory(this.vm.ram, address, byteSize(type)) ? spotAt(address, type) : nilAccess();
  }

  private elementsOf(array: Value): Span & { low: number } {
    return elementsAt(this.vm.ram, this.spotOf(array).address, array.type as TypeOf<'array'>);
  }

  private findFrame(routine: Routine | undefined): StackFrame | undefined {
    let passed = 0;
    for (const frame of callStack(this.vm))
      if (passed++ >= this.depth && (!routine || isWithin(frame.routine, routine))) return frame;
    return undefined;
  }

  private stored(value: Value): Scalar {
    if (value.kind === 'variable' && !value.variable.name)
      return this.temporaries.get(value.variable) ?? refuse();
    return isPlace(value) ? this.vm.ram.read(this.spotOf(value)) : refuse();
  }

  private apply(compute: Compute, type: Type, args: readonly Value[]): Scalar {
    const operands = args.map((argument) => constant(argument.type, this.valueOf(argument)));
    const result = computed(type, compute, operands).value;
    // An integer operation may stand where a real is wanted.
    return typeof result === 'bigint' && !isWide(type) && type.kind !== 'set' ? Number(result) : result;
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
