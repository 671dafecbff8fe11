// PascalABC.NET's sets of any values. A set of few possible members is a row of bits; the rest are the library's `SetOf<T>`.
import type { Value } from '../ir/tree.ts';
import { type Type, WORD, dynamicOf, isOrdinal, libraryNameOf, nominalOf } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { effect } from './build.ts';
import { type Context, followsLaterDotNet } from './context.ts';
import { callDotNet, dotNetType } from './dot-net.ts';
import { valueAs } from './expressions.ts';

export const isWideSet = (type: Type): boolean => libraryNameOf(type) === 'SetOf';

export function memberOfSet(type: Type): Type | undefined {
  if (type.kind === 'set') return type.element && nominalOf(type.element);
  return isWideSet(type) ? type.origin!.args[0] : undefined;
}

export function needsWideSet(context: Context, member: Type): boolean {
  return !isOrdinal(member) || (followsLaterDotNet(context) && (member.low < 0 || member.high > WORD.max));
}

export const wideSetOf = (context: Context, member: Type, at: Token): Type =>
  dotNetType(context, 'SetOf', [member], at);

/** `[a, b..c]`. */
export function wideLiteral(context: Context, items: readonly Expression[], member: Type, at: Token): Value {
  const as = (node: Expression): Value => valueAs(context, node, member);
  const singles = items.filter(({ kind }) => kind !== 'range');
  const list = valueAs(context, { kind: 'bars', at, items: singles }, dynamicOf(member));
  return items.reduce(
    (set, item) =>
      item.kind === 'range' ? callDotNet(context, 'WithRange', [set, as(item.low), as(item.high)], at) : set,
    callDotNet(context, 'SetFrom', [list], at, [member]),
  );
}

/** From one kind of set to another, or to one of other members. */
export function convertedSet(context: Context, set: Value, target: Type, at: Token): Value {
  const { type } = set;
  const member = memberOfSet(type) ?? memberOfSet(target)!;
  const items = type.kind === 'set' ? effect('arrayOfMembers', dynamicOf(member), [set], member) : set;
  return callDotNet(context, 'SetFromItems', [items], at, [member, target]);
}
