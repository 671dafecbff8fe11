import { phrase } from 'pc2005/base';
import type { Field, Overloads, Routine, Variable } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  CHAR,
  INTEGER,
  LONGEST_SHORT_STRING,
  type Ordinal,
  type Type,
  UNTYPED,
  VOID,
  dynamicOf,
  isArray,
  isOrdinal,
  metaclassOf,
  nominalOf,
  sameFamily,
  shortStringOf,
} from '../ir/types.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { CompileError, fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, TypeNode } from '../syntax/tree.ts';
import { indexFault } from '../values/faults.ts';
import {
  addressOf,
  assign,
  constant,
  dereferenced,
  effect,
  evaluate,
  integerConstant,
  isConstant,
  operationIn,
  retyped,
  sequence,
  variableValue,
} from './build.ts';
import { call } from './calls.ts';
import { type Context, followsDotNet, followsLaterDotNet, pinned, remembered } from './context.ts';
import { cast, convert, mismatch } from './convert.ts';
import { refuseOutsideDotNet } from './dot-net.ts';
import { inherited, member, safely } from './dots.ts';
import { compound, valueAs, valueOf } from './expressions.ts';
import { findGeneric, instanceOf } from './generic-types.ts';
import { plus } from './integer-operators.ts';
import { refuseLackedType } from './lacked-names.ts';
import { type Meaning, fieldValue, isDeclared, lookUp, routinesIn } from './names.ts';
import { assignObject, isObjectType } from './objects.ts';
import { advanced, castTarget, elementOfBlock } from './pointers.ts';
import { inDialect, resolveType } from './resolve-type.ts';
import { elementOf, isSequence } from './sequences.ts';
import { firstCharacter, fromEnd, sliceMeaning } from './slices.ts';
import { isTuple, itemOfTuple } from './tuples.ts';

export const valued = (value: Value): Meaning => ({ kind: 'value', value });

/** A checked value in the place of source, so that routines which take source can take it too. */
export const asExpression = (value: Value, at: Token): Expression => ({ kind: 'checked', at, value });

export function boundOf(type: Ordinal, high: boolean): Value {
  const bound = high ? type.high : type.low;
  if (type.kind !== 'integer') return constant(type, bound);
  // As a double, the last 64-bit value has been rounded up.
  return integerConstant(bound > Number.MAX_SAFE_INTEGER ? BigInt(bound) - 1n : BigInt(bound));
}

/** Inside a function, its name without brackets is its result. */
function ownResult(context: Context, meaning: Meaning): Meaning | undefined {
  if (meaning.kind !== 'routines') return undefined;
  for (let routine: Routine | undefined = context.routine; routine; routine = routine.parent) {
    const isNamed =
      meaning.overloads.includes(routine) ||
      meaning.templates?.some(({ node }) => node.name === routine!.node?.name);
    if (routine.result && routine.node?.keyword === 'function' && isNamed)
      return valued(variableValue(routine.resultVariable!));
  }
  return undefined;
}

function indexed(context: Context, base: Meaning, args: readonly Expression[], at: Token): Meaning {
  if (args.length === 0) return base;
  const [first, ...rest] = args;
  if (args.some(({ kind }) => kind === 'slice')) return sliceMeaning(context, base, args, at);
  if (first.kind === 'fromEnd') {
    if (first.character && !followsDotNet(context))
      return indexed(context, base, [{ kind: 'text', at: first.character }, ...rest], at);
    return fromEnd(context, base, first, (whole, index) => indexed(context, whole, [index, ...rest], at));
  }
  if (base.kind === 'property' && base.indices.length < base.property.indexCount) {
    return indexed(context, { ...base, indices: [...base.indices, args[0]] }, args.slice(1), at);
  }
  const value = read(context, base, at);
  const { type } = value;
  const property = (type.kind === 'record' ? type.methods : type.kind === 'class' ? type : undefined)
    ?.defaultProperty;
  if (property) return indexed(context, { kind: 'property', property, self: value, indices: [] }, args, at);
  if (isTuple(type)) return indexed(context, valued(itemOfTuple(context, value, first)), rest, at);
  if (type.kind === 'pointer' && type.target?.kind === 'array')
    return indexed(context, valued(dereferenced(value, type.target)), args, at);
  if (type.kind === 'pointer' && type.target) {
    const moved = advanced(value, valueAs(context, args[0], INTEGER));
    return indexed(context, valued(dereferenced(moved, type.target)), args.slice(1), at);
  }
  if (isSequence(type)) mismatch(type, dynamicOf(elementOf(type)!), at);
  if (type.kind !== 'string' && !isArray(type))
    fail(
      at,
      `индекс бывает у массива или строки, а это ${type.name}`,
      `only an array or a string takes an index; this is ${type.name}`,
    );
  const wanted = type.kind === 'array' ? type.index : INTEGER;
  const position = valueOf(context, args[0]);
  if (!isOrdinal(position.type) || !sameFamily(position.type, wanted))
    mismatch(position.type, wanted.kind === 'integer' ? INTEGER : wanted, args[0].at);
  if (type.kind === 'string')
    return indexed(
      context,
      { kind: 'character', text: base, index: firstCharacter(at) ? position : plus(position, 1) },
      rest,
      at,
    );
  const unbounded = !at.switches.r && elementOfBlock(value, position);
  if (unbounded) return indexed(context, valued(unbounded), args.slice(1), at);
  if (
    type.kind === 'array' &&
    !context.isWatch &&
    isConstant(position) &&
    !(Number(position.value) >= wanted.low && Number(position.value) <= wanted.high)
  ) {
    throw new CompileError(args[0].at, indexFault(Number(position.value), wanted.low, wanted.high).phrase);
  }
  return indexed(
    context,
    valued({ kind: 'element', type: type.element, base: value, index: position }),
    args.slice(1),
    at,
  );
}

/** `default(T)` and `typeof(T)` read as calls. */
function questionOnType(
  context: Context,
  base: Expression,
  args: readonly Expression[],
): Expression | undefined {
  const { kind, at } = base;
  if (kind !== 'name' || args.length !== 1 || args[0].kind !== 'name') return undefined;
  const type: TypeNode = { kind: 'named', at: args[0].at };
  if (at.key === 'default' && !isDeclared(context, at)) return { kind: 'default', at, type };
  return at.key === 'typeof' && followsLaterDotNet(context) ? { kind: 'typeof', at, type } : undefined;
}

/** `Name&<T>`, of a type or of a routine. */
function specialised(context: Context, { base, types, at }: Expression & { kind: 'specialised' }): Meaning {
  const typeArguments = types.map((node) => resolveType(context, node));
  const generic = base.kind === 'name' && findGeneric(context, at, types.length);
  if (generic) return { kind: 'type', name: at.text, type: instanceOf(context, generic, typeArguments, at) };
  const meaning = designate(context, base, true);
  if (
    meaning.kind === 'routines' &&
    meaning.templates?.some(({ node }) => node.typeParameters!.length >= types.length)
  )
    return { ...meaning, typeArguments };
  return fail(at, `«${at.text}» не принимает таких типов в <>`, `"${at.text}" takes no such types in <>`);
}

function called(context: Context, { base, args, at }: Expression & { kind: 'index' | 'call' }): Meaning {
  if (base.kind === 'member' && base.isSafe)
    return valued(
      safely(context, base.base, (object) => ({
        kind: 'call',
        at,
        args,
        base: { ...base, base: object, isSafe: false },
      })),
    );
  const question = questionOnType(context, base, args);
  if (question) return valued(compound(context, question));
  const callee = designate(context, base, true);
  if (callee.kind !== 'type' || args.length !== 1) return valued(call(context, callee, args, at));
  const operand = valueOf(context, args[0]);
  const value = cast(context, operand, callee.type, at);
  const isWritable = isPlace(operand) && !isReadOnly(operand);
  return { kind: 'value', value, target: isWritable ? castTarget(operand, callee.type) : undefined };
}

/** The type of what a designator gives when it is read, where that needs no choice among overloads. */
function typeMeant(meaning: Meaning): Type | undefined {
  if (meaning.kind === 'value') return meaning.value.type;
  if (meaning.kind === 'property') return meaning.property.type;
  if (meaning.kind === 'routines' && meaning.overloads.length === 1) return meaning.overloads[0].result;
  return meaning.kind === 'type' ? meaning.type : undefined;
}

export function designate(context: Context, node: Expression, isCallee = false): Meaning {
  const meaning = meaningOf(context, node, isCallee);
  if (node.kind !== 'checked') refuseLackedType(node.at, typeMeant(meaning));
  return meaning;
}

function meaningOf(context: Context, node: Expression, isCallee: boolean): Meaning {
  switch (node.kind) {
    case 'name': {
      const meaning = lookUp(context, node.at);
      if (meaning.kind === 'type') return { ...meaning, type: inDialect(context, meaning.type, node.at) };
      return (!isCallee && ownResult(context, meaning)) || meaning;
    }
    case 'member':
      if (node.isSafe)
        return valued(safely(context, node.base, (base) => ({ ...node, base, isSafe: false })));
      return member(context, node.base, node.at);
    case 'specialised':
      return specialised(context, node);
    case 'type':
      return { kind: 'type', name: node.at.text, type: resolveType(context, node.type) };
    case 'index':
      if (node.args.length === 0) fail(node.at, 'не хватает индекса', 'the index is missing');
      return indexed(context, designate(context, node.base), node.args, node.at);
    case 'inherited':
      return inherited(context, node);
    case 'call':
      return called(context, node);
    case 'deref': {
      const pointer = valueOf(context, node.base);
      if (pointer.type.kind !== 'pointer') mismatch(pointer.type, phrase('указатель', 'a pointer'), node.at);
      return valued(dereferenced(pointer, pointer.type.target ?? UNTYPED));
    }
    case 'checked':
      return valued(node.value as Value);
    default:
      return valued(compound(context, node));
  }
}

const storageOf = (self: Value, holder: Field | Variable): Value =>
  holder.kind === 'field' ? fieldValue(self, holder) : variableValue(holder);

function accessor(
  context: Context,
  { property, self, indices, inherited }: Meaning & { kind: 'property' },
  methods: Overloads,
  last: Value[],
  at: Token,
): Value {
  const { overloads } = routinesIn(context, [methods]);
  if (overloads.length === 0) refuseOutsideDotNet(context, at);
  // The library's controls keep every ordinal property as an integer, behind one pair of accessors.
  const [{ inLibrary, result, parameters }] = overloads;
  const isUntyped =
    inLibrary &&
    !overloads[0].owner?.origin &&
    isOrdinal(property.type) &&
    (result ?? parameters.at(-1)?.type) === INTEGER;
  const given = last.map((value) =>
    asExpression(isUntyped && value.type.kind !== 'integer' ? retyped(value, INTEGER) : value, at),
  );
  const args = [...indices, ...(property.index ? [asExpression(property.index, at)] : []), ...given];
  const value = call(context, { kind: 'routines', overloads, self, inherited }, args, at);
  return isUntyped && result && property.type.kind !== 'integer' ? retyped(value, property.type) : value;
}

/** Turbo Pascal checks an index against a string's capacity, and without `{$R+}` Delphi checks nothing. */
function characterOf({ compilation }: Context, text: Value, index: Value, at: Token): Value {
  const isShort = text.type.kind === 'string' && !!text.type.capacity;
  const readable = isShort || at.switches.r ? text.type : shortStringOf(LONGEST_SHORT_STRING);
  return operationIn(compilation.traits, 'characterAt', CHAR, [text, index], readable);
}

/** Such a string is an array of bytes, all of which a program may write. */
function isShortStringPlace({ compilation }: Context, text: Value): boolean {
  const type = storedType(text);
  return isPlace(text) && type.kind === 'string' && !!type.capacity && !compilation.traits.isDotNet;
}

export function read(context: Context, meaning: Meaning, at: Token): Value {
  switch (meaning.kind) {
    case 'value':
    case 'computed':
      return meaning.value;
    case 'routines':
    case 'intrinsic':
      return call(context, meaning, [], at);
    case 'character':
      return characterOf(context, read(context, meaning.text, at), meaning.index, at);
    case 'property': {
      const source =
        meaning.property.read ??
        fail(
          at,
          `свойство «${meaning.property.name}» нельзя читать`,
          `the property "${meaning.property.name}" cannot be read`,
        );
      return source.kind === 'routines'
        ? accessor(context, meaning, source, [], at)
        : storageOf(meaning.self, source);
    }
    default:
      if (meaning.kind === 'type' && meaning.type.kind === 'class')
        return constant(metaclassOf(meaning.type), meaning.type.id);
      return fail(
        at,
        `«${meaning.name}» — имя типа или модуля, а здесь нужно значение`,
        `"${meaning.name}" names a type or a unit, but a value is needed here`,
      );
  }
}

/** The variable that a value is, or is a part of. */
function variableUnder(value: Value): Variable | undefined {
  let root = value;
  while (
    (root.kind === 'field' && root.base.type.kind === 'record') ||
    (root.kind === 'element' && root.base.type.kind !== 'dynamic')
  )
    root = root.base;
  return root.kind === 'variable' ? root.variable : undefined;
}

const isReadOnly = (value: Value): boolean => !!variableUnder(value)?.readOnly;

/** What a designator names when it is to be changed. */
function targetOf(context: Context, meaning: Meaning, at: Token): Value {
  return (meaning.kind === 'value' && meaning.target) || read(context, meaning, at);
}

/** Checks that a value is a variable that may be changed. */
export function writable(value: Value, at: Token): Value {
  if (!isPlace(value) || isReadOnly(value)) {
    fail(
      at,
      'это нельзя изменить: здесь нужна переменная',
      'this cannot be changed: a variable is needed here',
    );
  }
  const variable = variableUnder(value);
  if (variable) variable.written = true;
  return value;
}

export function typeOfTarget(context: Context, meaning: Meaning, at: Token): Type {
  if (meaning.kind === 'property') return meaning.property.type;
  if (meaning.kind === 'computed') return meaning.value.type;
  return meaning.kind === 'character' ? CHAR : nominalOf(writable(targetOf(context, meaning, at), at).type);
}

/** Assigns a value that has the target's type already. */
export function store(context: Context, meaning: Meaning, value: Value, at: Token): Action {
  if (meaning.kind === 'character') {
    const actions: Action[] = [];
    const text = pin(context, meaning.text, actions);
    const type = typeOfTarget(context, text, at);
    const whole = read(context, text, at);
    const { traits } = context.compilation;
    actions.push(
      isShortStringPlace(context, whole)
        ? evaluate(
            effect('storeCharacter', VOID, [addressOf(whole), meaning.index, value], storedType(whole)),
          )
        : store(
            context,
            text,
            operationIn(traits, 'replaceCharacter', type, [whole, meaning.index, value]),
            at,
          ),
    );
    return evaluate(sequence(actions));
  }
  if (meaning.kind === 'computed') return meaning.assign(value);
  if (meaning.kind !== 'property') {
    const place = writable(targetOf(context, meaning, at), at);
    return isObjectType(place.type) ? assignObject(context, place, value) : assign(place, value);
  }
  const sink =
    meaning.property.write ??
    fail(
      at,
      `свойство «${meaning.property.name}» только для чтения`,
      `the property "${meaning.property.name}" is read-only`,
    );
  return sink.kind === 'routines'
    ? evaluate(accessor(context, meaning, sink, [value], at))
    : assign(storageOf(meaning.self, sink), value);
}

/** Makes a target safe to read and then assign: its indices are computed once. */
function pin(context: Context, meaning: Meaning, actions: Action[]): Meaning {
  if (meaning.kind === 'property' && followsLaterDotNet(context)) {
    const self =
      meaning.self.type.kind === 'class' ? remembered(context, meaning.self, actions) : meaning.self;
    const once = (index: Expression): Expression =>
      asExpression(remembered(context, valueOf(context, index), actions), index.at);
    return { ...meaning, self, indices: meaning.indices.map(once) };
  }
  const place = meaning.kind === 'value' && (meaning.target ?? meaning.value);
  return place && isPlace(place) ? valued(pinned(context, place, actions)) : meaning;
}

/** `target := change(target)`. */
export function update(context: Context, node: Expression, change: (old: Value) => Value): Value {
  const actions: Action[] = [];
  const found = designate(context, node);
  const type = typeOfTarget(context, found, node.at);
  const target = pin(context, found, actions);
  actions.push(
    store(context, target, convert(context, change(read(context, target, node.at)), type, node.at), node.at),
  );
  return sequence(actions);
}
