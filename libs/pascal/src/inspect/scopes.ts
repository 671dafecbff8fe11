import { memoised } from '../ir/memoised.ts';
import type { Variable } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import { type StackFrame, callStack, spotFrom, spotOf } from '../vm/call-stack.ts';
import { type Spot, bytesAt } from '../vm/format.ts';
import { capturedBy, isShown, routineName, shownName, shownParameters } from '../vm/shown-names.ts';
import { statementsWhere } from '../vm/course.ts';
import type { Image } from '../vm/image.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum } from './datum.ts';
import { isControl } from './fields.ts';
import { StoredValue, leaf } from './stored-value.ts';

/** One frame of the call stack. */
export interface Call {
  /** The routine's, or a lambda's text. */
  readonly name: string;
  /** The statement that it stands at. */
  readonly at: Token;
  /** False for the main program and a unit's initialisation. */
  readonly isRoutine: boolean;
  readonly parameterCount: number;
  /** Its parameters, then its result and locals, then what it has captured. */
  variables(): Datum[];
}

/** By a loop's first word: where the first statement after it starts. */
const headingEnds = memoised((image: Image) =>
  memoised((loop: Token): number => {
    const later = statementsWhere(image, ({ file, start }) => file === loop.file && start > loop.start);
    return later.reduce((first, pc) => Math.min(first, image.places[pc / INSTRUCTION_SIZE]!.start), Infinity);
  }),
);

/** Of the variables that blocks declare under one name, the last before `at`, or in it if it is a loop's heading. */
export function inScope(image: Image, variables: readonly Variable[], at: Token): Variable[] {
  const end = at.kind === 'for' || at.key === 'foreach' ? headingEnds(image)(at) : at.start;
  const declared = variables.filter(
    ({ declaredAt }) => !declaredAt || declaredAt.file !== at.file || declaredAt.start < end,
  );
  return [...new Map(declared.map((variable) => [variable.name.toLowerCase(), variable])).values()];
}

/** The main program's blocks declare globals too, and may repeat a name. */
export function globalsInScope(vm: Vm): Variable[] {
  const byName = new Map<string, Variable[]>();
  for (const variable of vm.image.globals) {
    const key = `${variable.declaredAt?.file} ${variable.name.toLowerCase()}`;
    byName.set(key, [...(byName.get(key) ?? []), variable]);
  }
  return [...byName.values()].map((namesakes) => {
    const main = namesakes.length > 1 ? [...callStack(vm)].at(-1) : undefined;
    return (main && inScope(vm.image, namesakes, main.at)[0]) ?? namesakes[0];
  });
}

function datumOf(vm: Vm, variable: Variable, frame?: StackFrame): Datum {
  const { type, owner, indirect } = variable;
  const spotFor = (own: Variable): Spot => (frame ? spotFrom(vm, frame, own)! : spotOf(vm, own));
  const spot = spotFor(variable);
  const name = shownName(variable);
  const naming = { name, path: name, isAlias: indirect || type.kind === 'open' };
  const flag = owner?.resultVariable === variable && vm.image.layouts.get(owner)!.resultFlag;
  return flag && !vm.ram.read(spotFor(flag))
    ? leaf(vm, naming, type, undefined, { parts: [{ address: spot.address, bytes: bytesAt(spot) }] })
    : new StoredValue(vm, naming, spot);
}

const isData = (variable: Variable): boolean => isShown(variable) && !isControl(variable.type);

export function globalsOf(vm: Vm): Datum[] {
  return globalsInScope(vm)
    .filter(isData)
    .map((variable) => datumOf(vm, variable));
}

function callOf(vm: Vm, frame: StackFrame): Call {
  const { routine, at } = frame;
  return {
    name: routineName(routine),
    at,
    isRoutine: !!routine.node,
    parameterCount: shownParameters(routine).filter(isData).length,
    variables: () =>
      [...inScope(vm.image, routine.variables, at), ...capturedBy(routine)]
        .filter(isData)
        .map((variable) => datumOf(vm, variable, frame)),
  };
}

/** The user's routines that are running, innermost first. */
export function* callsOf(vm: Vm): Generator<Call> {
  for (const frame of callStack(vm)) yield callOf(vm, frame);
}
