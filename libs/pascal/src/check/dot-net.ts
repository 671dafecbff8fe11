// The checker's way to the unit DotNet, where sequences, slices and much else of PascalABC.NET are written in Pascal.
import type { Value } from '../ir/tree.ts';
import type { Type } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import { call } from './calls.ts';
import type { Context } from './context.ts';
import { asExpression } from './designators.ts';
import { genericNamed, instanceOf } from './generic-types.ts';
import { type Meaning, findMeaning, lookUp } from './names.ts';

/** Where the dialect was only guessed, this makes the guess PascalABC.NET. */
export function refuseOutsideDotNet({ compilation, isWatch }: Context, at: Token): never {
  if (isWatch)
    fail(
      at,
      'наблюдение не выполняет код, а без этого такое выражение не вычислить',
      'a watch runs no code, and this expression needs some',
    );
  compilation.wantsDotNet ??= at;
  return fail(
    at,
    `«${at.text}» здесь — из PascalABC.NET: нужен диалект pabcnet`,
    `"${at.text}" here is PascalABC.NET's: it needs the dialect pabcnet`,
  );
}

export function requireDotNet(context: Context, at: Token): Context {
  return context.compilation.dotNet ?? refuseOutsideDotNet(context, at);
}

/** Its private routines too, whatever the program calls by that name. */
export function dotNetRoutine(
  context: Context,
  name: string,
  at: Token,
  typeArguments?: readonly Type[],
): Meaning {
  const found = lookUp(requireDotNet(context, at), nameAt(at, name));
  return found.kind === 'routines' ? { typeArguments, ...found } : found;
}

export function callDotNet(
  context: Context,
  name: string,
  args: readonly Value[],
  at: Token,
  typeArguments?: readonly Type[],
): Value {
  const nodes = args.map((value) => asExpression(value, at));
  return call(context, dotNetRoutine(context, name, at, typeArguments), nodes, at);
}

/** Whether it is the library's type of that name, and not a program's own. */
export function isDotNetType(
  { compilation: { dotNet } }: Context,
  type: Type,
  name: string,
  at: Token,
): boolean {
  if (!dotNet || type.name !== name) return false;
  return !!findMeaning(
    dotNet,
    nameAt(at, name),
    (meaning) => meaning.kind === 'type' && meaning.type === type,
  );
}

export function dotNetType(context: Context, name: string, args: readonly Type[], at: Token): Type {
  const generic = genericNamed(requireDotNet(context, at), nameAt(at, name), args.length);
  return instanceOf(context, generic, args, at);
}
