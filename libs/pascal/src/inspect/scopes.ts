import { FRAME, type Variable } from '../check/symbols.ts';
import { resultFlagOf } from '../vm/image.ts';
import type { Token } from '../syntax/token.ts';
import { type StackFrame, callStack, variableAddress } from '../vm/inspect.ts';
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
  const { name, type, owner, offset, indirect } = variable;
  const address = variableAddress(vm, variable, fp);
  const naming = { name, path: name, isAlias: indirect || type.kind === 'open' };
  const isResult = owner?.result && offset === FRAME.result;
  return isResult && vm.image.traced && !vm.memory.num[fp + resultFlagOf(owner)]
    ? leaf(naming, type, undefined, { parts: [{ address, cells: type.size }] })
    : new StoredValue(vm, naming, address, type);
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
