// Routines without a name of the program's: lambdas, and the chains that `+=` makes of handlers.
import type { Routine, Signature } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import type { Type, TypeOf } from '../ir/types.ts';
import { fail, unsupported } from '../syntax/compile-error.ts';
import { assignmentAt, nameAt, routineOf } from '../syntax/made-up.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, RoutineNode, TypeNode } from '../syntax/tree.ts';
import { type Context, innerScope } from './context.ts';
import { defineRoutine, newRoutine } from './routines.ts';

type Procedural = TypeOf<'procedure'>;

/** Gives a type a name in a scope, so that made-up syntax can speak of it. */
function named({ scope }: Context, at: Token, name: string, type: Type): TypeNode {
  scope.names.set(name, { kind: 'type', name, type });
  return { kind: 'named', at: nameAt(at, name) };
}

function defined(context: Context, node: RoutineNode): Routine {
  const routine = newRoutine(context, node);
  defineRoutine(context, routine, node);
  return routine;
}

/** A routine nested where the lambda stands, with the heading that is wanted there. */
export function lambdaAs(outer: Context, node: Expression & { kind: 'lambda' }, type: Procedural): Value {
  const { at, names, body, end } = node;
  const { parameters, result } = type.signature;
  if (names.length !== parameters.length)
    fail(
      at,
      `у лямбда-выражения параметров должно быть ${parameters.length}, а дано ${names.length}`,
      `this lambda must have ${parameters.length} parameters, but has ${names.length}`,
    );
  const context = { ...innerScope(outer), inLoop: false };
  const heading = parameters.map(({ mode, type }, index) => ({
    name: names[index],
    mode,
    type: named(context, at, `<${index}>`, type),
  }));
  const target: Expression = { kind: 'name', at: nameAt(body.at, 'Result') };
  const statement =
    result && body.kind === 'call' ? assignmentAt(body.at, target, body.call, body.text) : body;
  const routine = defined(context, {
    ...routineOf(result ? 'function' : 'procedure', nameAt(at, '->'), heading, [statement], end),
    result: result && named(context, at, '<result>', result),
  });
  return { kind: 'closure', type, routine, virtual: false };
}

function chainSource({ parameters }: Signature): string {
  const heading = parameters.map(({ mode }, index) => `${mode === 'value' ? '' : mode} p${index}: t${index}`);
  const args = parameters.map((_, index) => `p${index}`);
  return `function Chain(first, second: handler): handler;
      procedure Both(${heading.join(';')}); begin first(${args}); second(${args}) end;
    begin
      if first = nil then Result := second else if second = nil then Result := first else Result := Both
    end;
    begin end.`;
}

/** A handler that calls one and then the other. */
export function chained(outer: Context, first: Value, second: Value, at: Token): Value {
  const type = first.type as Procedural;
  if (at.kind !== '+=' || type.signature.result)
    unsupported(at, `${at.kind} для ${type.name}`, `${at.kind} on ${type.name}`);
  const context = { ...innerScope(outer), isGlobal: true, routine: { ...outer.routine, inLibrary: true } };
  named(context, at, 'handler', type);
  type.signature.parameters.forEach((parameter, index) => named(context, at, `t${index}`, parameter.type));
  const [node] = parseModule(chainSource(type.signature), '<handlers>').implementation.declarations;
  return { kind: 'call', type, target: defined(context, node as RoutineNode), args: [first, second] };
}
