import type { Variable } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import { type StackFrame, callStack, spotOf } from '../vm/call-stack.ts';
import { bytesAt } from '../vm/format.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum } from './datum.ts';
import { isControl } from './fields.ts';
import { StoredValue, leaf } from './stored-value.ts';

/** One frame of the call stack. */
export interface Call {
  /** The routine's. */
  readonly name: string;
  /** The statement that it stands at. */
  readonly at: Token;
  /** False for the main program and a unit's initialisation. */
  readonly isRoutine: boolean;
  readonly parameterCount: number;
  /** Its parameters, then its result and locals. */
  variables(): Datum[];
}

/** Of the variables that blocks declare under one name, the last before `at`. */
export function inScope(variables: readonly Variable[], at: Token): Variable[] {
  const declared = variables.filter(
    ({ declaredAt }) => !declaredAt || declaredAt.file !== at.file || declaredAt.start < at.start,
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
    return (main && inScope(namesakes, main.at)[0]) ?? namesakes[0];
  });
}

function datumOf(vm: Vm, variable: Variable, fp = 0): Datum {
  const { name, type, owner, indirect } = variable;
  const spot = spotOf(vm, variable, fp);
  const naming = { name, path: name, isAlias: indirect || type.kind === 'open' };
  const flag = owner?.resultVariable === variable && vm.image.layouts.get(owner)!.resultFlag;
  return flag && !vm.ram.read(spotOf(vm, flag, fp))
    ? leaf(vm, naming, type, undefined, { parts: [{ address: spot.address, bytes: bytesAt(spot) }] })
    : new StoredValue(vm, naming, spot);
}

const isData = ({ type }: Variable): boolean => !isControl(type);

export function globalsOf(vm: Vm): Datum[] {
  return globalsInScope(vm)
    .filter(isData)
    .map((variable) => datumOf(vm, variable));
}

function callOf(vm: Vm, { routine, at, fp }: StackFrame): Call {
  const parameters = routine.variables.slice(0, routine.parameters.length);
  return {
    name: routine.name,
    at,
    isRoutine: !!routine.node,
    parameterCount: parameters.filter(isData).length,
    variables: () =>
      inScope(routine.variables, at)
        .filter(isData)
        .map((variable) => datumOf(vm, variable, fp)),
  };
}

/** The user's routines that are running, innermost first. */
export function* callsOf(vm: Vm): Generator<Call> {
  for (const frame of callStack(vm)) yield callOf(vm, frame);
}
