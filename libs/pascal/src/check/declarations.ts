import type { Action, Value } from '../ir/tree.ts';
import { type Type, VOID, isOrdinal, nominalOf } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { mentions } from '../syntax/spelling.ts';
import type { Token } from '../syntax/token.ts';
import type { Declaration, Member, TypeDefinition, TypeNode, Variables } from '../syntax/tree.ts';
import { addressOf, assign, constant, effect, evaluate, isConstant, variableValue } from './build.ts';
import { declareClass } from './classes.ts';
import { type Context, checkSize, declare, followsDotNet, newGlobal, newLocal } from './context.ts';
import { convert, mismatch } from './convert.ts';
import { declareRoutine } from './declare-routine.ts';
import { requireConstant, valueAs, valueOf, valueOrRoutine } from './expressions.ts';
import { declareGeneric } from './generic-types.ts';
import { LackedName, lackedType, refuseLackedType } from './lacked-names.ts';
import { propertyOf } from './members.ts';
import { declareObject, firstValuesOf } from './objects.ts';
import { absolutePlace } from './pointers.ts';
import { type Postponed, resolveType } from './resolve-type.ts';
import { isTuple, tupleParts } from './tuples.ts';

export function declareVariable(context: Context, name: Token, type: Type, indirect = false): Value {
  if (type.kind === 'void') mismatch(type, type, name);
  if (type.kind === 'nil')
    fail(name, `не понять, какого типа «${name.text}»`, `the type of "${name.text}" cannot be told`);
  const { compilation, routine, isGlobal } = context;
  const variable = isGlobal
    ? newGlobal(context, name.text, type, { indirect })
    : newLocal(context, name.text, type, indirect);
  checkSize(compilation.staticBytes, name);
  variable.declaredAt = name;
  declare(context, name, variable);
  if (context.inLoop) compilation.roundVariables.add(variable);
  if (!routine.inLibrary && name.text) (isGlobal ? compilation.globals : routine.variables).push(variable);
  return variableValue(variable);
}

function declareAbsolute(context: Context, { names, absolute }: Variables, type: Type): Action[] {
  const place = absolutePlace(context, absolute!, type);
  return names.map((name) => {
    const { variable } = declareVariable(context, name, type, true) as Value & { kind: 'variable' };
    return { kind: 'alias', variable, place };
  });
}

/** Returns the assignments of the initial values. A declaration among statements starts afresh each time it is met. */
export function declareVariables(context: Context, node: Variables, amongStatements = false): Action[] {
  const { names, type: typeName, value } = node;
  const declared = typeName && resolveType(context, typeName);
  if (node.absolute) return declareAbsolute(context, node, declared!);
  if (!value || declared?.lacked) {
    const variables = names.map((name) => declareVariable(context, name, declared!));
    const clear = (place: Value): Action => evaluate(effect('clear', VOID, [addressOf(place)], place.type));
    return [
      ...(amongStatements ? variables.map(clear) : []),
      ...variables.flatMap((each) => firstValuesOf(context, each)),
    ];
  }
  const actions: Action[] = [];
  const sources =
    names.length > 1 && !declared
      ? tupleParts(context, value, names.length, actions)
      : names.map(() => value);
  const values = sources.map((source) =>
    declared ? valueAs(context, source, declared) : valueOrRoutine(context, source),
  );
  const initialise = (name: Token, index: number): Action => {
    const variable = declareVariable(context, name, declared ?? nominalOf(values[index].type));
    return assign(variable, convert(context, values[index], variable.type, name));
  };
  return [...actions, ...names.map(initialise)];
}

/** A typed constant is a global with a first value, as in Turbo Pascal. */
function declareConstant(
  context: Context,
  { name, type: typeName, value: node }: Declaration & { kind: 'constant' },
): void {
  const start = { ...context, routine: context.unitRoutine, iterator: undefined };
  const type = typeName && resolveType(context, typeName);
  refuseLackedType(name, type);
  const value = type ? valueAs(start, node, type) : valueOf(start, node);
  if (!type && isConstant(value)) return declare(context, name, { kind: 'constant', name: name.text, value });
  if (!context.isGlobal && !type && !followsDotNet(context)) requireConstant(value, node.at);
  const variable = newGlobal(context, name.text, nominalOf(type ?? value.type), { readOnly: !type });
  declare(context, name, variable);
  context.unitPrologue.push(assign(variableValue(variable), convert(start, value, variable.type, name)));
}

/** A constant that is made from what we lack is lacked too. */
function declareConstantOrLack(context: Context, node: Declaration & { kind: 'constant' }): void {
  try {
    declareConstant(context, node);
  } catch (error) {
    if (!(error instanceof LackedName)) throw error;
    const value = constant(lackedType(context.compilation, error.lacked), 0);
    declare(context, node.name, { kind: 'constant', name: node.name.text, value });
  }
}

/** A record that must be known before its fields are, since it is generic or they name it, is declared as one with methods is. */
function asObject({ name, type: node }: TypeDefinition, isGeneric: boolean): TypeNode {
  if (node.kind !== 'record' || node.fields.variants.length > 0) return node;
  const { fixed } = node.fields;
  const namesItself = fixed.some(
    ({ type }) => type && type.kind !== 'pointer' && type.kind !== 'array' && mentions(type, name.key),
  );
  const holdsItself = fixed.some(
    ({ type }) => type?.kind === 'array' && !type.index && mentions(type, name.key),
  );
  if (!isGeneric && !namesItself && !holdsItself) return node;
  const members = fixed.map((group): Member => ({ ...group, visibility: 'public' }));
  return { kind: 'object', at: node.at, isRecord: true, members };
}

/** `onCreated` is told of a class or a record before its members are checked. */
export function declareType(
  context: Context,
  definition: TypeDefinition,
  postponed: Postponed,
  onCreated?: (type: Type) => void,
): Type {
  const { name } = definition;
  const node = followsDotNet(context) || onCreated ? asObject(definition, !!onCreated) : definition.type;
  if (node.kind === 'class') return declareClass(context, name, node, postponed, onCreated);
  if (node.kind === 'object') return declareObject(context, name, node, postponed, onCreated);
  let type = resolveType(context, node, postponed);
  const isShared = node.kind === 'named' || !!type.lacked || !!type.origin || isTuple(type);
  if (!isShared && !(onCreated && type.kind === 'procedure')) type.name = name.text;
  else if (context.routine.inLibrary && isOrdinal(type) && !onCreated) type = { ...type, name: name.text };
  declare(context, name, { kind: 'type', name: name.text, type });
  return type;
}

function declareTypes(context: Context, { types }: Declaration & { kind: 'types' }): void {
  const postponed: Postponed = [];
  for (const definition of types)
    if (definition.typeParameters || context.defers) declareGeneric(context, definition);
    else declareType(context, definition, postponed);
  for (const finish of postponed) finish();
}

export function checkDeclarations(context: Context, declarations: readonly Declaration[]): void {
  for (const declaration of declarations) {
    if (declaration.kind === 'variables') context.prologue.push(...declareVariables(context, declaration));
    else if (declaration.kind === 'constant') declareConstantOrLack(context, declaration);
    else if (declaration.kind === 'types') declareTypes(context, declaration);
    else if (declaration.kind === 'routine') declareRoutine(context, declaration);
    else if (declaration.kind === 'property')
      declare(context, declaration.name, propertyOf(context, declaration));
    else for (const { key, text } of declaration.names) context.labels.set(key, { name: text });
  }
}
