import { nearest, phrase } from 'pc2005/base';
import { type ClassMember, type Overloads, type Routine, type Variable, findMember } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  CHAR,
  INTEGER,
  LONGEST_SHORT_STRING,
  type Ordinal,
  type Type,
  UNTYPED,
  VOID,
  isArray,
  isOrdinal,
  metaclassOf,
  nominalOf,
  sameFamily,
  shortStringOf,
} from '../ir/types.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { CompileError, fail, unsupported } from '../syntax/compile-error.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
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
import { type Context, pinned } from './context.ts';
import { cast, convert, mismatch } from './convert.ts';
import { dotNetClassMember, formattedText, simpleTypeMember } from './dot-net-classes.ts';
import { compound, valueAs, valueOf } from './expressions.ts';
import { type Intrinsic, isLibraryFile } from './library.ts';
import { refuseLackedMember, refuseLackedType } from './lacked-names.ts';
import {
  type Meaning,
  fieldValue,
  isInternal,
  knownMembers,
  libraryRoutine,
  lookUp,
  memberMeaning,
  ownModule,
  unitMember,
  unknownWord,
} from './names.ts';
import { ancestorMember, assignObject, isObjectType, newRecord } from './objects.ts';
import { advanced, castTarget, elementOfBlock } from './pointers.ts';
import { inDialect } from './resolve-type.ts';
import { textOf } from './show.ts';
import { dimensionNamed, isMatrix, sideOf } from './matrices.ts';

/** `x.Name` in PascalABC.NET, for values that are not objects, and the routine that it means. */
const EXTENSIONS: Readonly<Record<string, string>> = {
  length: 'length',
  count: 'length',
  high: 'high',
  low: 'low',
  tostring: '<text>',
  tointeger: 'strtoint',
  toreal: 'strtofloat',
  toupper: 'uppercase',
  tolower: 'lowercase',
  trim: 'trim',
  print: 'print',
  println: 'println',
  sqr: 'sqr',
  sqrt: 'sqrt',
  round: 'round',
  trunc: 'trunc',
  isodd: 'odd',
  code: 'ord',
  r: 'getred',
  g: 'getgreen',
  b: 'getblue',
  a: 'getalpha',
  toargb: 'colortoargb',
  getlength: 'length',
};

/** `Color.Red` is the library's `clRed`, and so for its other types that stand for .NET's. */
const TYPE_PREFIXES: Readonly<Record<string, string>> = {
  Color: 'cl',
  GColor: 'cl',
  Colors: 'cl',
  DashStyle: 'ps',
  HatchStyle: 'bh',
  BrushStyleType: '',
  FontStyleType: '',
  DateTime: 'datetime',
};
const TYPE_ROUTINES: Readonly<Record<string, string>> = {
  clfromargb: 'argb',
  clfromrgb: 'rgb',
  datetimenow: 'currentdatetime',
};

const valued = (value: Value): Meaning => ({ kind: 'value', value });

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
    if (routine.result && routine.node?.keyword === 'function' && meaning.overloads.includes(routine))
      return valued(variableValue(routine.resultVariable!));
  }
  return undefined;
}

/** `CreateFmt` is `Create` with `Format`'s arguments. */
function formatting(context: Context, create: Meaning, at: Token): Meaning {
  const format = libraryRoutine(context, { ...at, key: 'format' });
  const check: Intrinsic = (_, args) =>
    call(context, create, [asExpression(call(context, format, args, at), at)], at);
  return { kind: 'intrinsic', name: at.text, check };
}

/** `THack = class(TStringGrid)` is declared to reach what the library protects. */
const isOpenedByHeir = (type: Type, { file = '' }: ClassMember): boolean =>
  type.kind === 'class' && !type.inLibrary && isLibraryFile(file);

function member(context: Context, baseNode: Expression, at: Token): Meaning {
  const ofDotNet = dotNetClassMember(context, baseNode, at);
  if (ofDotNet) return ofDotNet;
  let base = (baseNode.kind === 'name' && ownModule(context, baseNode.at)) || designate(context, baseNode);
  // CRT's procedure `Window` hides GraphABC's object of that name, but only the object has members.
  if (
    baseNode.kind === 'name' &&
    base.kind === 'routines' &&
    base.overloads.every(({ result, inLibrary }) => inLibrary && !result)
  ) {
    base = lookUp(context, baseNode.at, ({ kind }) => kind !== 'routines');
  }
  if (base.kind === 'unit') return unitMember(context, base, at);
  if (base.kind === 'type' && isObjectType(base.type) && !base.type.tag && at.key === 'create') {
    const { type } = base;
    return { kind: 'intrinsic', name: at.text, check: (_, args) => newRecord(context, type, args, at) };
  }
  if (base.kind === 'type' && isObjectType(base.type)) return ancestorMember(context, base.type, at);
  if (base.kind === 'type' && base.type.kind !== 'class') return typeMember(context, base.type, at);
  if (base.kind === 'type' && at.key === 'createfmt')
    return formatting(context, member(context, baseNode, { ...at, key: 'create' }), at);
  let value = read(context, base, baseNode.at);
  // Delphi lets `p.x` stand for `p^.x`.
  if (value.type.kind === 'pointer' && value.type.target?.kind === 'record')
    value = dereferenced(value, value.type.target);
  const found = memberMeaning(value, at);
  const type = value.type.kind === 'metaclass' ? value.type.target : value.type;
  const declared = findMember(type, at.key);
  if (
    declared &&
    !isInternal(declared, at.file) &&
    (!found ||
      (declared.visibility === 'protected' &&
        declared.file !== moduleFileOf(at) &&
        !isOpenedByHeir(type, declared) &&
        !context.routine.owner &&
        !context.routine.parent?.owner))
  ) {
    fail(
      at,
      `«${at.text}» скрыто (${declared.visibility}) в классе ${type.name}`,
      `"${at.text}" is ${declared.visibility} in ${type.name}`,
    );
  }
  if (found) return found;
  if (context.compilation.hasForms) refuseLackedMember(at, type);
  if (
    type.kind === 'class' &&
    type.inLibrary &&
    !nearest(
      at.text,
      knownMembers(type).map(({ name }) => name),
    )
  )
    unsupported(at, `${type.name}.${at.text}`);
  if (type.kind === 'record' || type.kind === 'class')
    return unknownWord(
      at,
      knownMembers(type).map(({ name }) => name),
      `у ${type.name} нет поля`,
      `${type.name} has no member`,
    );
  const dimension = isMatrix(type) && dimensionNamed(at);
  if (dimension) return valued(sideOf(context, value, dimension));
  if (!Object.hasOwn(EXTENSIONS, at.key))
    unsupported(at, `.${at.text} у ${type.name}`, `.${at.text} of ${type.name}`);
  const check: Intrinsic = (_, args) => {
    if (at.key === 'tostring')
      return args.length === 0 ? textOf(context, value, at) : formattedText(context, value, args, at);
    const routine = libraryRoutine(context, { ...at, key: EXTENSIONS[at.key] });
    return call(context, routine, [asExpression(value, at), ...args], at);
  };
  return { kind: 'intrinsic', name: at.text, check };
}

function typeMember(context: Context, type: Type, at: Token): Meaning {
  const position = type.kind === 'enum' ? type.names!.findIndex((name) => name.toLowerCase() === at.key) : -1;
  if (position >= 0) return valued(constant(type, position));
  if (isOrdinal(type) && (at.key === 'maxvalue' || at.key === 'minvalue'))
    return valued(boundOf(type, at.key === 'maxvalue'));
  const known = simpleTypeMember(context, type, at);
  if (known) return known;
  if (!Object.hasOwn(TYPE_PREFIXES, type.name)) unsupported(at, `${type.name}.${at.text}`);
  const key = TYPE_PREFIXES[type.name] + at.key;
  return lookUp(context, { ...at, key: Object.hasOwn(TYPE_ROUTINES, key) ? TYPE_ROUTINES[key] : key });
}

function indexed(context: Context, base: Meaning, args: readonly Expression[], at: Token): Meaning {
  if (args.length === 0) return base;
  if (base.kind === 'property' && base.indices.length < base.property.indexCount) {
    return indexed(context, { ...base, indices: [...base.indices, args[0]] }, args.slice(1), at);
  }
  const value = read(context, base, at);
  const { type } = value;
  if (type.kind === 'class' && type.defaultProperty)
    return indexed(
      context,
      { kind: 'property', property: type.defaultProperty, self: value, indices: [] },
      args,
      at,
    );
  if (type.kind === 'pointer' && type.target?.kind === 'array')
    return indexed(context, valued(dereferenced(value, type.target)), args, at);
  if (type.kind === 'pointer' && type.target) {
    const moved = advanced(value, valueAs(context, args[0], INTEGER));
    return indexed(context, valued(dereferenced(moved, type.target)), args.slice(1), at);
  }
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
    return indexed(context, { kind: 'character', text: base, index: position }, args.slice(1), at);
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

function inherited(context: Context, node: Expression & { kind: 'inherited' }): Meaning {
  if (node.name?.key === 'createfmt')
    return formatting(
      context,
      inherited(context, { ...node, name: { ...node.name, key: 'create' } }),
      node.name,
    );
  const { self } = context;
  let method = context.routine;
  while (method.parent) method = method.parent;
  const parent = method.owner?.parent;
  if (!self || !parent) fail(node.at, 'inherited пишут только в методе', 'inherited belongs inside a method');
  const name = node.name ?? { ...node.at, key: method.node!.name.key };
  const ancestor = self.type.kind === 'metaclass' ? metaclassOf(parent) : (parent.instance ?? parent);
  const found = memberMeaning(retyped(self, ancestor), name);
  const meaning = found?.kind === 'routines' ? { ...found, inherited: true } : found;
  if (node.name && !meaning && context.compilation.hasForms) refuseLackedMember(node.name, parent);
  if (node.name)
    return (
      meaning ??
      unknownWord(
        name,
        knownMembers(parent).map((known) => known.name),
      )
    );
  const args = method.variables
    .slice(0, method.parameters.length)
    .map((parameter) => asExpression(variableValue(parameter), node.at));
  const callable =
    meaning?.kind === 'routines' &&
    meaning.overloads.some(
      (other) => other.parameters.length === args.length && !other.node?.directives.has('abstract'),
    );
  return valued(callable ? call(context, meaning, args, node.at) : sequence([]));
}

function called(context: Context, { base, args, at }: Expression & { kind: 'index' | 'call' }): Meaning {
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
      return member(context, node.base, node.at);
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

function accessor(
  context: Context,
  { property, self, indices }: Meaning & { kind: 'property' },
  { overloads }: Overloads,
  last: Value[],
  at: Token,
): Value {
  // The library's controls keep every ordinal property as an integer, behind one pair of accessors.
  const [{ inLibrary, result, parameters }] = overloads;
  const isUntyped = inLibrary && isOrdinal(property.type) && (result ?? parameters.at(-1)?.type) === INTEGER;
  const given = last.map((value) =>
    asExpression(isUntyped && value.type.kind !== 'integer' ? retyped(value, INTEGER) : value, at),
  );
  const args = [...indices, ...(property.index ? [asExpression(property.index, at)] : []), ...given];
  const value = call(context, { kind: 'routines', overloads, self }, args, at);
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
      return source.kind === 'field'
        ? fieldValue(meaning.self, source)
        : accessor(context, meaning, source, [], at);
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
  return sink.kind === 'field'
    ? assign(fieldValue(meaning.self, sink), value)
    : evaluate(accessor(context, meaning, sink, [value], at));
}

/** Makes a target safe to read and then assign: its indices are computed once. */
function pin(context: Context, meaning: Meaning, actions: Action[]): Meaning {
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
