// What follows a dot: a member of an object, of a type or of a unit, or an extension method.
import { nearest } from 'pc2005/base';
import { type ClassMember, type Routine, findMember } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type ClassType, NIL, type Type, isArray, isOrdinal, metaclassOf, nominalOf } from '../ir/types.ts';
import { fail, unsupported } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import { type Token, isLibraryFile, moduleFileOf } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { assign, constant, dereferenced, evaluate, retyped, sequence, variableValue, when } from './build.ts';
import { call, expectArguments } from './calls.ts';
import { type Context, followsDotNet, followsLaterDotNet, remembered, temporary } from './context.ts';
import { mismatch } from './convert.ts';
import { defaultOf } from './creation.ts';
import { asExpression, boundOf, designate, read, valued } from './designators.ts';
import { dotNetRoutine, refuseOutsideDotNet, requireDotNet } from './dot-net.ts';
import { valueOf } from './expressions.ts';
import { refuseLackedMember } from './lacked-names.ts';
import type { Intrinsic } from './library.ts';
import { dimensionNamed, isMatrix, sideOf } from './matrices.ts';
import {
  type Meaning,
  extensionKey,
  findMeaning,
  isExtensionKey,
  isInternal,
  knownMembers,
  libraryRoutine,
  lookUp,
  memberMeaning,
  outerOverloads,
  ownModule,
  routinesIn,
  unitMember,
  unknownWord,
  visibleNames,
} from './names.ts';
import { ancestorMember, isObjectType, newRecord } from './objects.ts';
import { binary } from './operators.ts';
import { classValue } from './own-operators.ts';
import { elementOf } from './sequences.ts';
import { textOf } from './show.ts';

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

const BUILT_IN_NAMES = ['Length', 'High', 'Low', 'RowCount', 'ColCount'];
const OF_LISTS = ['add', 'addrange', 'insert', 'remove', 'removeat', 'clear'];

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

export function member(context: Context, baseNode: Expression, at: Token): Meaning {
  context.compilation.onDot?.(context, baseNode, at);
  let base = (baseNode.kind === 'name' && ownModule(context, baseNode.at)) || designate(context, baseNode);
  // CRT's procedure `Window` hides GraphABC's object of that name, but only the object has members.
  if (
    baseNode.kind === 'name' &&
    base.kind === 'routines' &&
    !base.templates?.length &&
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
  const value = read(context, base, baseNode.at);
  // Delphi lets `p.x` stand for `p^.x`.
  const { type } = value;
  return valueMember(
    context,
    type.kind === 'pointer' && type.target?.kind === 'record' ? dereferenced(value, type.target) : value,
    at,
  );
}

const isInMethod = (routine?: Routine): boolean =>
  !!routine && (!!routine.owner || isInMethod(routine.parent));

function refuseIfHidden(context: Context, type: Type, isFound: boolean, at: Token): void {
  const declared = findMember(type, at.key);
  if (!declared || isInternal(declared, at.file)) return;
  const isProtected =
    declared.visibility === 'protected' &&
    declared.file !== moduleFileOf(at) &&
    !isOpenedByHeir(type, declared) &&
    !isInMethod(context.routine);
  if (isFound && !isProtected) return;
  fail(
    at,
    `«${at.text}» скрыто (${declared.visibility}) в классе ${type.name}`,
    `"${at.text}" is ${declared.visibility} in ${type.name}`,
  );
}

/** What every dialect knows of a value that is no object. */
function builtInMember(context: Context, value: Value, at: Token): Meaning | undefined {
  const { type } = value;
  const dimension = isMatrix(type) && dimensionNamed(at);
  if (dimension) return { kind: 'value', value: sideOf(context, value, dimension) };
  if (type.kind === 'record' || type.kind === 'class' || !Object.hasOwn(EXTENSIONS, at.key)) return undefined;
  const check: Intrinsic = (_, args) => {
    if (at.key === 'tostring') return expectArguments(args, 0, 0, at) && textOf(context, value, at);
    const routine = libraryRoutine(context, { ...at, key: EXTENSIONS[at.key] });
    return call(context, routine, [asExpression(value, at), ...args], at);
  };
  return { kind: 'intrinsic', name: at.text, check };
}

function extension(context: Context, receiver: Value, at: Token): Meaning | undefined {
  const builtIn = builtInMember(context, receiver, at);
  const keepsBuiltIn = builtIn && !followsLaterDotNet(context) && !isArray(receiver.type);
  const groups = keepsBuiltIn || context.isWatch ? [] : outerOverloads(context.scope, extensionKey(at.key));
  return groups.length > 0
    ? { receiver, otherwise: builtIn && (() => builtIn), ...routinesIn(context, groups) }
    : builtIn;
}

function refuseUnknown(context: Context, type: Type, at: Token, isStatic: boolean): never {
  const { hasForms, dotNet } = context.compilation;
  if (context.isWatch && outerOverloads(context.scope, extensionKey(at.key)).length > 0)
    refuseOutsideDotNet(context, at);
  if (hasForms) refuseLackedMember(at, type);
  const members = knownMembers(type).map(({ name }) => name);
  const isStructure = type.kind === 'record' || type.kind === 'class';
  if (!isStructure && !dotNet) refuseOutsideDotNet(context, { ...at, text: `.${at.text}` });
  if (type.kind === 'class' && elementOf(type) && at.key === 'length')
    fail(at, `у ${type.name} вместо Length пишут Count`, `${type.name} has Count in place of Length`);
  if (type.kind === 'dynamic' && OF_LISTS.includes(at.key))
    fail(
      at,
      `у массива нет метода «${at.text}»; он есть у List`,
      `an array has no method "${at.text}"; a List has`,
    );
  const isOwn = type.kind === 'class' ? !type.inLibrary : type.kind === 'record' && !type.methods?.inLibrary;
  const known = isOwn
    ? members
    : [...members, ...BUILT_IN_NAMES, ...visibleNames(context.scope, isExtensionKey)];
  // The real library has more than ours, so only a near miss is called a slip, and in `Math` not even that.
  if (!isOwn && (isStatic || !nearest(at.text, known, type.origin || !isStructure ? 1 : undefined)))
    unsupported(at, `${type.name}.${at.text}`);
  return unknownWord(
    at,
    known,
    `у ${type.name} нет ${isOwn ? 'поля' : 'метода'}`,
    `${type.name} has no member`,
  );
}

function valueMember(context: Context, value: Value, at: Token): Meaning {
  const found = memberMeaning(context, value, at);
  const type = value.type.kind === 'metaclass' ? value.type.target : value.type;
  if (type.kind === 'void') mismatch(type, type, at);
  refuseIfHidden(context, type, !!found, at);
  const otherwise = (): Meaning | undefined =>
    type === value.type ? extension(context, value, at) : undefined;
  if (!found) return otherwise() ?? refuseUnknown(context, type, at, type !== value.type && !!type.origin);
  const mayFallBack =
    followsDotNet(context) && outerOverloads(context.scope, extensionKey(at.key)).length > 0;
  return mayFallBack ? ({ ...found, otherwise } as Meaning) : found;
}

/** `a?.b` or `a?.b(c)`: the default value of its type, where `a` is nil. */
export function safely(
  context: Context,
  baseNode: Expression,
  rest: (base: Expression) => Expression,
): Value {
  const { at } = baseNode;
  const actions: Action[] = [];
  const base = remembered(context, valueOf(context, baseNode), actions);
  const exists = binary(context, '<>', base, constant(NIL, 0), at);
  const value = valueOf(context, rest(asExpression(base, at)));
  if (value.type.kind === 'void') return sequence([...actions, when(exists, [evaluate(value)])]);
  const result = temporary(context, nominalOf(value.type));
  return sequence(
    [...actions, when(exists, [assign(result, value)], [assign(result, defaultOf(context, result.type))])],
    result,
  );
}

/** `integer.Parse` is in the library's class `IntegerStatics`, and so for the other simple types. */
function staticMember(context: Context, type: Type, at: Token): Meaning | undefined {
  if (type.kind === 'string' && at.key === 'format') return libraryRoutine(context, at);
  const library = requireDotNet(context, at);
  if (type.name === 'DateTime' && at.key === 'create') return dotNetRoutine(context, 'NewDateTime', at);
  const statics = findMeaning(library, nameAt(at, `${type.name}Statics`), ({ kind }) => kind === 'type');
  return statics?.kind === 'type'
    ? memberMeaning(context, classValue(statics.type as ClassType), at)
    : undefined;
}

function typeMember(context: Context, type: Type, at: Token): Meaning {
  const number = type.kind === 'enum' ? type.numbers?.get(at.key) : undefined;
  if (number !== undefined) return valued(constant(type, number));
  if (isOrdinal(type) && (at.key === 'maxvalue' || at.key === 'minvalue'))
    return valued(boundOf(type, at.key === 'maxvalue'));
  if (!Object.hasOwn(TYPE_PREFIXES, type.name) || (type.name === 'DateTime' && at.key !== 'now'))
    return staticMember(context, type, at) ?? unsupported(at, `${type.name}.${at.text}`);
  const key = TYPE_PREFIXES[type.name] + at.key;
  return lookUp(context, { ...at, key: Object.hasOwn(TYPE_ROUTINES, key) ? TYPE_ROUTINES[key] : key });
}

export function inherited(context: Context, node: Expression & { kind: 'inherited' }): Meaning {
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
  const found = memberMeaning(context, retyped(self, ancestor), name);
  const meaning =
    found?.kind === 'routines' || (found?.kind === 'property' && followsDotNet(context))
      ? { ...found, inherited: true }
      : found;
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
