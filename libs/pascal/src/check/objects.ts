// Turbo Pascal's `object` types. Each is a record, and a class that holds only its methods.
import { phrase } from 'pc2005/base';
import { type Routine, fieldsOf } from '../ir/symbols.ts';
import type { Action, Call, Value } from '../ir/tree.ts';
import {
  type ClassType,
  type RecordType,
  type Type,
  WORD,
  extendsObject,
  simple,
  VOID,
} from '../ir/types.ts';
import { isPlace } from '../ir/walk.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, Member, TypeNode } from '../syntax/tree.ts';
import { addressOf, assign, evaluate, integerConstant, retyped, sequence, when, effect } from './build.ts';
import { addBehaviour, addFieldsOf } from './classes.ts';
import { type Context, declare, pinned, remembered, temporary } from './context.ts';
import { mismatch } from './convert.ts';
import { type Meaning, fieldValue, knownMembers, memberMeaning, unknownWord } from './names.ts';
import { compare } from './operators.ts';
import { type Postponed, packsUnasked, resolveType } from './resolve-type.ts';
import { call } from './calls.ts';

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

function recordOf(context: Context, name: Token, node: ObjectNode, postponed: Postponed): RecordType {
  const parent = parentOf(context, node);
  const record: RecordType = {
    kind: 'record',
    name: name.text,
    packed: false,
    size: parent?.size ?? 1,
    members: new Map(),
    parent,
    tag: parent?.tag,
  };
  for (const member of node.members)
    if (member.kind === 'variables') addFieldsOf(context, record, member, postponed);
  if (!record.tag && !node.isRecord && node.members.some(needsTag)) {
    record.tag = { kind: 'field', name: '', type: WORD };
    record.members.set(TAG_KEY, record.tag);
  }
  record.packed = packsUnasked(context, record);
  record.size = fieldsOf(record).reduce((size, { type }) => size + type.size, 0) || 1;
  return record;
}

/** The fields come first, since a method's heading may need the type's size. */
export function declareObject(context: Context, name: Token, node: ObjectNode, postponed: Postponed): void {
  const { classes, records } = context.compilation;
  const record = recordOf(context, name, node, postponed);
  const parent = record.parent?.methods;
  record.methods = {
    kind: 'class',
    ...simple(name.text),
    id: classes.length + 1,
    inLibrary: context.routine.inLibrary,
    members: new Map(),
    parent,
    virtuals: [...(parent?.virtuals ?? [])],
    complete: true,
    instance: record,
  };
  classes.push(record.methods);
  records.push(record);
  declare(context, name, { kind: 'type', name: name.text, type: record });
  for (const member of node.members)
    if (member.kind !== 'variables') addBehaviour(context, record.methods, member, postponed);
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
  const actions = [evaluate(effect('clear', VOID, [addressOf(record)], type))];
  const create = memberMeaning(record, { ...at, key: 'create', text: type.name });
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

/** `TParent.Draw` inside a method of an heir. */
export function ancestorMember({ self }: Context, type: RecordType, at: Token): Meaning {
  if (!self || !extendsObject(self.type, type))
    fail(
      at,
      `«${at.text}» есть у объекта, а не у типа ${type.name}`,
      `"${at.text}" belongs to an object, not to the type ${type.name}`,
    );
  const known = knownMembers(type).map(({ name }) => name);
  const found = memberMeaning(retyped(self, type), at) ?? unknownWord(at, known);
  return found.kind === 'routines' ? { ...found, inherited: true } : found;
}
