// `[cache]`: a function keeps its results in a dictionary, by its arguments.
import type { Action, Value } from '../ir/tree.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { evaluate, variableValue, when } from './build.ts';
import { type Context, newGlobal, remembered } from './context.ts';
import { callDotNet, dotNetType } from './dot-net.ts';
import { recordFrom, tupleOf } from './tuples.ts';

/** What the function does `first`, and what it does `last` if it has had to compute its result. */
export function caching(context: Context, at: Token): { first: Action[]; last: Action[] } {
  const { parameters, variables, resultVariable, self } = context.routine;
  if (!resultVariable || parameters.length === 0)
    fail(
      at,
      '[cache] ставят перед функцией с параметрами и типом результата',
      '[cache] goes before a function with parameters and a result type',
    );
  const args = [...variables.slice(0, parameters.length), ...(self ? [self] : [])].map(variableValue);
  const types = args.map(({ type }) => type);
  const first: Action[] = [];
  const key = remembered(
    context,
    args.length === 1 ? args[0] : recordFrom(context, tupleOf(context, types), args, at),
    first,
  );
  const result = variableValue(resultVariable);
  const type = dotNetType(context, 'Dictionary', [key.type, result.type], at);
  const table = variableValue(newGlobal(context, '', type, {}));
  const withTable = (name: string): Value => callDotNet(context, name, [table, key, result], at);
  return {
    first: [...first, when(withTable('Recall'), [{ kind: 'exit' }])],
    last: [evaluate(withTable('Remember'))],
  };
}
