// Operators that a program or the library declares, as static methods or as extensions.
import { type Overloads, type Scope, findMember } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { type ClassType, type Type, metaclassOf } from '../ir/types.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { constant } from './build.ts';
import { callIfFits } from './calls.ts';
import type { Context } from './context.ts';
import { type Routines, routinesIn } from './names.ts';

export const classValue = (type: ClassType): Value => constant(metaclassOf(type), type.id);

/** Only these may have operators that come before the language's own. */
export const mayHaveOperators = ({ kind }: Type): boolean =>
  kind === 'class' || kind === 'record' || kind === 'dynamic';

function declaredIn(type: Type | undefined, key: string): Overloads[] {
  const member = findMember(type, key);
  const inherited = member && type?.kind === 'class' ? declaredIn(type.parent, key) : [];
  return member?.kind === 'routines' ? [member, ...inherited] : [];
}

export function operatorsOf(context: Context, key: string, types: readonly Type[]): Routines {
  const found = new Set(types.flatMap((type) => declaredIn(type, key)));
  for (let scope: Scope | undefined = context.scope; scope; scope = scope.parent) {
    const entity = scope.names.get(key);
    if (entity?.kind === 'routines') found.add(entity);
  }
  return routinesIn(context, [...found]);
}

/** `types` are those of the operands, as far as they are known before the operator is chosen. */
export function ownOperator(
  context: Context,
  sign: string,
  operands: readonly Expression[],
  types: readonly Type[],
  at: Token,
): Value | undefined {
  const name = nameAt(at, `operator${sign}`);
  const operators = operatorsOf(context, name.key, types);
  const exists = operators.overloads.length > 0 || operators.templates!.length > 0;
  return exists ? callIfFits(context, operators, operands, { ...name, text: sign }) : undefined;
}
