// Routines without a name of the program's: lambdas, and the chains that `+=` makes of handlers.
import type { Parameter, Routine, Signature } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { type Type, type TypeOf, procedureOf, sameType } from '../ir/types.ts';
import { counted, fail, unsupported } from '../syntax/compile-error.ts';
import { nameAt, resultAssignment, routineOf } from '../syntax/made-up.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, RoutineNode, Statement, TypeNode } from '../syntax/tree.ts';
import { retyped } from './build.ts';
import { type Context, innerScope } from './context.ts';
import { mismatch } from './convert.ts';
import { asTypeNode } from './generic-types.ts';
import { resolveType } from './resolve-type.ts';
import { makerFor } from './round-copies.ts';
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

type Lambda = Expression & { readonly kind: 'lambda' };
export type Closure = Value & { readonly kind: 'closure' };

/** A lambda's routine, and the value that stands for it. */
export interface CheckedLambda {
  readonly routine: Routine;
  readonly value: Value;
}

export const LAMBDA_NAME = '->';

/** `F` as `(x, y) -> F(x, y)`. */
function callingLambda(base: Expression, count: number): Lambda {
  const { at } = base;
  const names = Array.from({ length: count }, (_, index) => nameAt(at, `(${index})`));
  const args = names.map((name): Expression => ({ kind: 'name', at: name }));
  const body: Statement = { kind: 'call', at, call: { kind: 'call', at, base, args }, text: at.text };
  return { kind: 'lambda', at, names, types: [], unpacking: [], body, end: at };
}

/** A lambda may be checked twice for each one around it. Real programs stay far below this. */
const MOST_CHECKS = 1000;

function countCheck({ compilation: { lambdaChecks }, routine }: Context, at: Token): void {
  if (routine.inLibrary) return;
  lambdaChecks.set(at, (lambdaChecks.get(at) ?? 0) + 1);
  if (lambdaChecks.get(at)! > MOST_CHECKS)
    fail(
      at,
      'слишком много вложенных лямбда-выражений, чтобы вывести их типы; вынесите часть в функции',
      'too many nested lambdas to infer their types; move some into functions',
    );
}

/** A routine nested where the lambda stands. Without a `result`, a function takes the type of what it gives. */
function lambdaWith(
  outer: Context,
  source: Expression,
  { parameters, result }: Signature,
  isFunction: boolean,
): CheckedLambda {
  const node = source.kind === 'lambda' ? source : callingLambda(source, parameters.length);
  const { at, names, unpacking, body, end } = node;
  countCheck(outer, at);
  if (names.length !== parameters.length)
    fail(
      at,
      `у лямбда-выражения параметров должно быть ${parameters.length}, а дано ${names.length}`,
      `this lambda must have ${counted(parameters.length, 'parameter')}, but has ${names.length}`,
    );
  node.types.forEach((written, index) => {
    const type = written && resolveType(outer, written);
    if (type && !sameType(type, parameters[index].type)) mismatch(type, parameters[index].type, written.at);
  });
  // The main program has no locals but the exceptions that its handlers name.
  const around = outer.isGlobal && !outer.caught ? undefined : (outer.iterator?.home ?? outer.routine);
  const maker = makerFor(outer, node, around);
  // What the program did not write has no steps of its own.
  const isHidden = node !== source;
  const context = {
    ...outer,
    scope: (maker?.context ?? outer).scope,
    isTrial: true,
    inLazyUnit: outer.inLazyUnit || isHidden,
  };
  const heading = parameters.map(({ mode, type }, index) => ({
    name: names[index],
    mode,
    type: asTypeNode(type, at),
  }));
  const statement =
    isFunction && body.kind === 'call' ? resultAssignment(body.at, body.call, body.text) : body;
  const made: RoutineNode = {
    ...routineOf(
      isFunction ? 'function' : 'procedure',
      nameAt(at, LAMBDA_NAME),
      heading,
      [...unpacking, statement],
      end,
    ),
    result: result ? asTypeNode(result, at) : node.result,
  };
  const routine = newRoutine(context, made, undefined, {
    parent: maker?.context.routine ?? around,
    inLibrary: outer.routine.inLibrary || isHidden,
  });
  defineRoutine(context, routine, made);
  const type = procedureOf({ parameters: routine.parameters, result: routine.result });
  const closure: Closure = { kind: 'closure', type, routine, virtual: false };
  return { routine, value: maker?.made(closure) ?? closure };
}

/** A lambda, or a routine's name, with the heading that is wanted where it stands. */
export function lambdaAs(context: Context, node: Expression, type: Procedural): Value {
  return retyped(lambdaWith(context, node, type.signature, !!type.signature.result).value, type);
}

export function inferredLambda(
  context: Context,
  node: Expression,
  parameters: readonly Parameter[],
): CheckedLambda {
  return lambdaWith(context, node, { parameters }, node.kind !== 'lambda' || node.keyword !== 'procedure');
}

/** Where nothing says what is wanted, its parameters must have their types written. */
export function typedLambda(context: Context, node: Lambda): Value {
  const parameters = node.names.map(({ text: name }, index): Parameter => {
    const written =
      node.types[index] ??
      fail(
        node.names[index],
        `не понять, какого типа «${name}»; напишите так: (${name}: integer) -> …`,
        `the type of "${name}" cannot be told; write it so: (${name}: integer) -> …`,
      );
    return { name, mode: 'value', type: resolveType(context, written) };
  });
  return inferredLambda(context, node, parameters).value;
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
