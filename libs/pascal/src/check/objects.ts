// Turbo Pascal's `object` types. Each is a record, and a class that holds only its methods.
import { phrase } from 'pc2005/base';
import { type Routine, fieldsOf, findMember } from '../ir/symbols.ts';
import type { Action, Call, Value } from '../ir/tree.ts';
import {
  type ClassType,
  type RecordType,
  type Type,
  VOID,
  WORD,
  extendsObject,
  simple,
} from '../ir/types.ts';
import { isPlace } from '../ir/walk.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, Member, TypeNode } from '../syntax/tree.ts';
import { addressOf, assign, effect, evaluate, integerConstant, retyped, sequence, when } from './build.ts';
import { call } from './calls.ts';
import { addFieldsOf, withConstants } from './classes.ts';
import { type Context, declare, pinned, remembered, temporary } from './context.ts';
import { mismatch } from './convert.ts';
import { interfaceNamed, requireImplementations } from './interfaces.ts';
import { addBehaviour } from './members.ts';
import { type Meaning, fieldValue, knownMembers, memberMeaning, unknownWord } from './names.ts';
import { compare } from './operators.ts';
import { classValue } from './own-operators.ts';
import { type Postponed, packsUnasked, resolveType } from './resolve-type.ts';

type ObjectNode = TypeNode & { readonly kind: 'object' };

const TAG_KEY = '<tag>';

export const isObjectType = (type: Type): type is RecordType & { methods: ClassType } =>
  type.kind === 'record' && !!type.methods;

function parentOf(context: Context, { parent }: ObjectNode): RecordType | undefined {
  if (!parent) return undefined;
  const type = resolveType(context, parent);
  return isObjectType(type) ? type : mismatch(type, phrase('тип object', 'an object type'), parent.at);
}

function needsTag(member: Member): boolean {
  return member.kind === 'routine' && (member.keyword === 'constructor' || member.directives.has('virtual'));
}

function addFields(context: Context, record: RecordType, node: ObjectNode, postponed: Postponed): void {
  for (const member of node.members)
    if (member.kind === 'variables') addFieldsOf(context, record, member, postponed);
  if (!record.tag && !node.isRecord && node.members.some(needsTag)) {
    record.tag = { kind: 'field', name: '', type: WORD };
    record.members.set(TAG_KEY, record.tag);
  }
  record.packed = packsUnasked(context, record);
  record.size = fieldsOf(record).reduce((size, { type }) => size + type.size, 0) || 1;
}

/** The fields come first, since a method's heading may need the type's size. */
export function declareObject(
  outer: Context,
  name: Token,
  node: ObjectNode,
  postponed: Postponed,
  onCreated?: (type: Type) => void,
): RecordType {
  const { classes, records } = outer.compilation;
  const parent = parentOf(outer, node);
  const record: RecordType = {
    kind: 'record',
    name: name.text,
    packed: false,
    size: parent?.size ?? 1,
    members: new Map(),
    parent,
    tag: parent?.tag,
  };
  const methods: ClassType = (record.methods = {
    kind: 'class',
    ...simple(name.text),
    id: classes.length + 1,
    inLibrary: outer.routine.inLibrary,
    members: new Map(),
    parent: parent?.methods,
    virtuals: [...(parent?.methods?.virtuals ?? [])],
    complete: true,
    instance: record,
  });
  classes.push(methods);
  records.push(record);
  declare(outer, name, { kind: 'type', name: name.text, type: record });
  onCreated?.(record);
  const context = withConstants(outer, methods, node.shared);
  addFields(context, record, node, postponed);
  methods.interfaces = node.interfaces?.map((base) => interfaceNamed(context, base));
  addBehaviour(context, methods, node.members, node.shared ?? [], postponed);
  if (methods.interfaces && !context.defers)
    postponed.push(() => requireImplementations(context, methods, name));
  return record;
}

/** What gives a new record's fields their first values, those of the records within it too. */
export function firstValuesOf(context: Context, place: Value): Action[] {
  const { type } = place;
  const { initialisers } = context.compilation;
  if (type.kind !== 'record' || initialisers.size === 0) return [];
  const inner = fieldsOf(type).flatMap((field) => firstValuesOf(context, fieldValue(place, field)));
  const target = type.methods && initialisers.get(type.methods);
  return target
    ? [...inner, evaluate({ kind: 'call', type: VOID, target, self: addressOf(place), args: [] })]
    : inner;
}

/** Marks an object as one of its own type, as a constructor does. */
export function tagging(object: Value): Action[] {
  const { type } = object;
  if (!isObjectType(type) || !type.tag) return [];
  return [assign(fieldValue(object, type.tag), integerConstant(type.methods.id))];
}

/** An heir's value as its ancestor's: the fields that they share, and the ancestor's methods. */
export function sliced(context: Context, value: Value, target: Type): Value {
  const copy = temporary(context, target);
  return sequence([assign(copy, retyped(value, target)), ...tagging(copy)], copy);
}

/** Assignment changes an object's fields, never its methods. */
export function assignObject(context: Context, place: Value, value: Value): Action {
  const { tag } = place.type as RecordType;
  if (!tag) return assign(place, value);
  const actions: Action[] = [];
  const source = isPlace(value) ? value : remembered(context, value, actions);
  const target = pinned(context, place, actions);
  const own = remembered(context, fieldValue(target, tag), actions);
  const hasOwn = compare(context, '<>', own, integerConstant(0));
  return evaluate(
    sequence([...actions, assign(target, source), when(hasOwn, [assign(fieldValue(target, tag), own)])]),
  );
}

/** A method gets its object by address. */
export function callObjectMethod(context: Context, method: Call, isInherited: boolean): Value {
  const self = method.self!;
  const isOnSelf = self.kind === 'variable' && self.variable === self.variable.owner?.self;
  const constructs = (method.target as Routine).node!.keyword === 'constructor' && !isInherited && !isOnSelf;
  if (!constructs && isPlace(self)) return { ...method, self: addressOf(self) };
  const actions: Action[] = [];
  const object = pinned(context, self, actions);
  return sequence([...actions, ...(constructs ? tagging(object) : [])], {
    ...method,
    self: addressOf(object),
  });
}

/** `new R(…)` and `R.Create(…)` give a record that starts empty and has been through its constructor. */
export function newRecord(context: Context, type: Type, args: readonly Expression[], at: Token): Value {
  const record = temporary(context, type);
  const actions = [
    evaluate(effect('clear', VOID, [addressOf(record)], type)),
    ...firstValuesOf(context, record),
  ];
  const create = memberMeaning(context, record, { ...at, key: 'create', text: type.name });
  const takesNone =
    create?.kind === 'routines' &&
    create.overloads.some(({ parameters }) => parameters.every(({ fallback }) => fallback));
  if (args.length > 0 || takesNone)
    actions.push(
      evaluate(
        call(
          context,
          create ?? fail(at, `у ${type.name} нет конструктора`, `${type.name} has no constructor`),
          args,
          at,
        ),
      ),
    );
  return sequence(actions, record);
}

/** `TParent.Draw` inside a method of an heir, or a static member of a record. */
export function ancestorMember(context: Context, type: RecordType, at: Token): Meaning {
  const { self } = context;
  const declared = findMember(type, at.key);
  const isStatic =
    declared?.kind === 'property'
      ? declared.isStatic
      : declared?.kind !== 'field' && !type.tag && !(self && extendsObject(self.type, type));
  const shared = (isStatic || !declared) && memberMeaning(context, classValue(type.methods!), at);
  if (shared) return shared;
  if (!self || !extendsObject(self.type, type))
    fail(
      at,
      `«${at.text}» есть у объекта, а не у типа ${type.name}`,
      `"${at.text}" belongs to an object, not to the type ${type.name}`,
    );
  const known = knownMembers(type).map(({ name }) => name);
  const found = memberMeaning(context, retyped(self, type), at) ?? unknownWord(at, known);
  return found.kind === 'routines' ? { ...found, inherited: true } : found;
}
