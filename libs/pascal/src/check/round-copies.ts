// In PascalABC.NET each round of a loop has its own variables, and a lambda keeps those of the round that made it.
// Here a variable has one home, so the lambda is made inside a small routine that copies them.
import type { Routine, Scope, Variable } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import type { Expression } from '../syntax/tree.ts';
import { assign, variableValue } from './build.ts';
import { type Context, innerScope, newLocal } from './context.ts';
import type { Closure } from './lambdas.ts';

interface Copy {
  readonly original: Variable;
  readonly copy: Variable;
}

/** The routine that a lambda is nested in, and how to get the lambda from it. */
export interface Maker {
  readonly context: Context;
  made(closure: Closure): Value;
}

function namesIn(node: unknown, found = new Set<string>()): Set<string> {
  if (typeof node !== 'object' || !node) return found;
  const { kind, at } = node as Expression;
  if (kind === 'name') found.add(at.key);
  else if (kind !== 'checked' && !('switches' in node))
    for (const part of Object.values(node)) namesIn(part, found);
  return found;
}

function roundVariables(context: Context, lambda: Expression): Variable[] {
  return [...namesIn(lambda)].flatMap((key) => {
    let scope: Scope | undefined = context.scope;
    while (scope && !scope.names.has(key)) scope = scope.parent;
    const entity = scope?.names.get(key);
    return entity?.kind === 'variable' && context.compilation.roundVariables.has(entity) ? entity : [];
  });
}

/** A variable that changes after its declaration stays shared: a copy would miss the change. */
function copying({ original, copy }: Copy): Action {
  const { type } = original;
  const mayChange =
    original.written || copy.written || (type.kind === 'record' && !!type.methods && !type.methods.inLibrary);
  if (!mayChange) return assign(variableValue(copy), variableValue(original));
  Object.assign(copy, { indirect: true });
  return { kind: 'alias', variable: copy, place: variableValue(original) };
}

/** Nothing, for a lambda that uses no variable of a round. */
export function makerFor(outer: Context, lambda: Expression, parent?: Routine): Maker | undefined {
  const originals = outer.inLoop ? roundVariables(outer, lambda) : [];
  if (originals.length === 0) return undefined;
  const { compilation } = outer;
  const routine = compilation.addRoutine('', { inLibrary: true, parent });
  const context = { ...innerScope(outer), routine, iterator: undefined, isGlobal: false };
  const copies = originals.map((original): Copy => {
    const copy = newLocal(context, original.name, original.type);
    context.scope.names.set(original.declaredAt!.key, copy);
    routine.variables.push(copy);
    return { original, copy };
  });
  function made(closure: Closure): Value {
    const { type } = closure;
    const result: Variable = { kind: 'variable', name: 'Result', type, owner: routine };
    Object.assign(routine, {
      result: type,
      resultVariable: result,
      body: [assign(variableValue(result), closure)],
    });
    // Whether a variable changes is known only when all is checked.
    compilation.lastTouches.push(() => routine.body!.unshift(...copies.map(copying)));
    return { kind: 'call', type, target: routine, args: [] };
  }
  return { context, made };
}
