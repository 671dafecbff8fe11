// The methods that every object of .NET has, which the library's interface `IAnyObject` lists.
import { retyped } from '../check/build.ts';
import { call } from '../check/calls.ts';
import type { Context } from '../check/context.ts';
import { asExpression } from '../check/designators.ts';
import { dotNetType } from '../check/dot-net.ts';
import { type Meaning, type Routines, memberMeaning } from '../check/names.ts';
import { findMember } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';

/** The object keeps its own type, so that only the classes that it may be of need the method. */
export function callOnObject(
  context: Context,
  object: Value,
  name: string,
  args: readonly Value[],
  at: Token,
): Value {
  const face = retyped(object, dotNetType(context, 'IAnyObject', [], at));
  const method = memberMeaning(context, face, nameAt(at, name)) as Routines;
  const nodes = args.map((value) => asExpression(value, at));
  return call(context, { ...method, self: object }, nodes, at);
}

/** A method that the value's own type declares, and not `TObject`. */
export function ownMethod(
  context: Context,
  value: Value,
  name: string,
  count: number,
  at: Token,
): Meaning | undefined {
  const [root] = context.compilation.classes;
  const found = findMember(value.type, name.toLowerCase()) && memberMeaning(context, value, nameAt(at, name));
  if (found?.kind !== 'routines') return undefined;
  const overloads = found.overloads.filter(
    ({ owner, parameters }) => owner !== root && parameters.length === count,
  );
  return overloads.length > 0 ? { ...found, overloads } : undefined;
}
