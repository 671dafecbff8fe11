// A variable that holds a function without parameters is called by its bare name, where only its result makes sense.
import type { Value } from '../ir/tree.ts';
import { type Type, isOrdinal } from '../ir/types.ts';

/** A reference is left out, since the routine itself could be meant in its place. */
export function bareResultOf(type: Type): Type | undefined {
  if (type.kind !== 'procedure' || type.signature.parameters.length > 0) return undefined;
  const { result } = type.signature;
  return result && (isOrdinal(result) || result.kind === 'real' || result.kind === 'string')
    ? result
    : undefined;
}

export function bareCallOf(target: Value): Value | undefined {
  const type = bareResultOf(target.type);
  return type && { kind: 'call', type, target, args: [] };
}
