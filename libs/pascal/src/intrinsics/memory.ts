// The heap, raw bytes, and the life of an `object`.
import { phrase } from 'pc2005/base';
import {
  addressOf,
  assign,
  constant,
  dereferenced,
  effect,
  evaluate,
  integerConstant,
  retyped,
  sequence,
  variableValue,
  when,
} from '../check/build.ts';
import { call, expectArguments } from '../check/calls.ts';
import { type Context, remembered } from '../check/context.ts';
import { cast, lengthOf, mismatch } from '../check/convert.ts';
import { asExpression, designate, update } from '../check/designators.ts';
import { ordinalOf, valueAs, valueOf } from '../check/expressions.ts';
import { integerOperation } from '../check/integer-operators.ts';
import type { Intrinsic } from '../check/library.ts';
import { fieldValue } from '../check/names.ts';
import { isObjectType } from '../check/objects.ts';
import { negated } from '../check/operators.ts';
import { addressExpression, rawBytesOf } from '../check/pointers.ts';
import { assignment } from '../check/statements.ts';
import type { Action, Value } from '../ir/tree.ts';
import { BYTE, CHAR, INTEGER, PCHAR, POINTER, STRING, type Type, UNTYPED, VOID } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { type Place, fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { typeOrValue, unaryIntrinsic } from './ordinals.ts';

const UNICODE_CHAR_BYTES = 2;

function pointerTarget(type: Type, at: Place): Type {
  return type.kind === 'pointer' && type.target
    ? type.target
    : mismatch(type, phrase('типизированный указатель', 'a typed pointer'), at);
}

/** `Init(1, 2)` or `Done`, called on what a pointer points to. */
function methodCall(context: Context, pointer: Value, node: Expression, keyword: string): Value {
  const [name, args] = node.kind === 'call' ? [node.base, node.args] : [node, []];
  const base = asExpression(dereferenced(pointer, pointerTarget(pointer.type, node.at)), name.at);
  const method = name.kind === 'name' ? designate(context, { kind: 'member', at: name.at, base }) : undefined;
  if (method?.kind !== 'routines' || method.overloads[0].node!.keyword !== keyword)
    fail(name.at, `здесь нужен ${keyword} объекта`, `the object's ${keyword} is needed here`);
  return call(context, method, args, name.at);
}

function created(context: Context, type: Type, at: Token, constructor?: Expression): Value {
  const fresh = effect('allocate', type, [], pointerTarget(type, at));
  if (!constructor) return fresh;
  const actions: Action[] = [];
  const pointer = remembered(context, fresh, actions);
  const hasFailed = negated(methodCall(context, pointer, constructor, 'constructor'));
  return sequence([...actions, when(hasFailed, [assign(pointer, constant(type, 0))])], pointer);
}

const allocateNew: Intrinsic = (context, args, at) => {
  const [target, constructor] = expectArguments(args, 1, 2, at);
  const meaning = designate(context, target);
  return meaning.kind === 'type'
    ? created(context, meaning.type, target.at, constructor)
    : update(context, target, ({ type }) => created(context, type, target.at, constructor));
};

const dispose: Intrinsic = (context, args, at) => {
  const [node, destructor] = expectArguments(args, 1, 2, at);
  const given = valueOf(context, node);
  if (given.type.kind !== 'pointer') mismatch(given.type, POINTER, node.at);
  if (!destructor) return effect('dispose', VOID, [given]);
  const actions: Action[] = [];
  const pointer = remembered(context, given, actions);
  const steps = [methodCall(context, pointer, destructor, 'destructor'), effect('dispose', VOID, [pointer])];
  return sequence([...actions, ...steps.map(evaluate)]);
};

const getMem: Intrinsic = (context, args, at) => {
  const [target, size] = expectArguments(args, 2, 2, at);
  return update(context, target, ({ type }) =>
    type.kind === 'pointer'
      ? effect('allocateBytes', type, [valueAs(context, size, INTEGER)])
      : mismatch(type, POINTER, target.at),
  );
};

const freeMem: Intrinsic = (context, args, at) => {
  const [pointer, ...size] = expectArguments(args, 1, 2, at);
  const sizes = size.map((node) => valueAs(context, node, INTEGER));
  return effect('dispose', VOID, [valueAs(context, pointer, POINTER), ...sizes]);
};

const fillChar: Intrinsic = (context, args, at) => {
  const [target, size, filler] = expectArguments(args, 3, 3, at);
  const { address, limit, afterwards } = rawBytesOf(context, target, true);
  const type = address.kind === 'address' ? address.place.type : CHAR;
  const count = valueAs(context, size, INTEGER);
  const byte = cast(context, ordinalOf(context, filler), BYTE, at);
  return sequence([evaluate(effect('fill', VOID, [address, count, byte, limit], type)), ...afterwards]);
};

const move: Intrinsic = (context, args, at) => {
  const [source, target, size] = expectArguments(args, 3, 3, at);
  const from = rawBytesOf(context, source, false).address;
  const { address, limit, afterwards } = rawBytesOf(context, target, true);
  const moving = effect('moveBytes', VOID, [from, address, valueAs(context, size, INTEGER), limit]);
  return sequence([evaluate(moving), ...afterwards]);
};

const setString: Intrinsic = (context, args, at) => {
  const [target, source, length] = expectArguments(args, 3, 3, at);
  const operands = [valueAs(context, source, PCHAR), valueAs(context, length, INTEGER)];
  return sequence(assignment(context, target, asExpression(effect('textOfBytes', STRING, operands), at)));
};

const sizeOf = unaryIntrinsic((context, node) => {
  const [type, value] = typeOrValue(context, node);
  if (type === UNTYPED) return integerConstant(0);
  // What a pointer or a parameter leads to may be an heir.
  const mayBeHeir = value?.kind === 'deref' || (value?.kind === 'variable' && value.variable.indirect);
  if (mayBeHeir && isObjectType(type) && type.tag)
    return effect('sizeOfObject', INTEGER, [addressOf(value)], type);
  if (type.kind === 'open' && value)
    return integerOperation('*', lengthOf(context, value), integerConstant(byteSize(type.element)))!;
  const isUnicode = type.kind === 'char' && context.compilation.traits.hasUnicodeChars;
  return integerConstant(isUnicode ? UNICODE_CHAR_BYTES : byteSize(type));
});

const typeOf = unaryIntrinsic((context, node, at) => {
  const [type, value] = typeOrValue(context, node);
  if (context.compilation.traits.isDotNet) unsupported(at, at.text);
  if (!isObjectType(type) || !type.tag)
    return mismatch(
      type,
      phrase('object с виртуальными методами', 'an object with virtual methods'),
      node.at,
    );
  return value ? retyped(fieldValue(value, type.tag), POINTER) : constant(POINTER, type.methods.id);
});

const failConstructor: Intrinsic = ({ routine }, args, at) => {
  expectArguments(args, 0, 0, at);
  if (routine.node?.keyword !== 'constructor')
    fail(at, 'Fail пишут только в конструкторе', 'Fail belongs inside a constructor');
  return sequence([
    assign(variableValue(routine.resultVariable!), constant(routine.result!, 0)),
    { kind: 'exit' },
  ]);
};

export function memoryIntrinsics(): IntrinsicRoutine[] {
  return [
    {
      heading: 'New(var p[; constructor])',
      description: phrase(
        'Создаёт то, на что указывает указатель. New(PType) даёт новый указатель.',
        'Creates what a pointer points to. New(PType) gives a new pointer.',
      ),
      check: allocateNew,
    },
    {
      heading: 'Dispose(p[; destructor])',
      description: phrase(
        'Освобождает то, на что указывает p; память вернётся, когда ссылок не останется.',
        'Gives up what p points to; the memory is reused once nothing points to it.',
      ),
      check: dispose,
    },
    {
      heading: 'GetMem(var p; size: integer)',
      description: phrase('Выделяет size байтов.', 'Takes size bytes.'),
      check: getMem,
    },
    {
      heading: 'FreeMem(p[; size: integer])',
      description: phrase('Освобождает то, что выделил GetMem.', 'Gives up what GetMem took.'),
      check: freeMem,
    },
    {
      heading: 'SizeOf(x): integer',
      description: phrase('Размер в байтах.', 'The size in bytes.'),
      check: sizeOf,
    },
    {
      heading: 'FillChar(var x; size: integer; value)',
      description: phrase('Заполняет переменную одним байтом.', 'Fills a variable with one byte.'),
      check: fillChar,
    },
    {
      heading: 'Move(const source; var target; size: integer)',
      description: phrase('Копирует байты.', 'Copies bytes.'),
      check: move,
    },
    {
      heading: 'SetString(var s: string; p: PChar; length: integer)',
      description: phrase(
        'Собирает строку из символов по указателю.',
        'Makes a string of the characters at a pointer.',
      ),
      check: setString,
    },
    {
      heading: 'Addr(x): pointer',
      description: phrase('То же, что @x.', 'The same as @x.'),
      check: unaryIntrinsic(addressExpression),
    },
    {
      heading: 'TypeOf(x): pointer',
      description: phrase(
        'Одно и то же значение у объектов одного типа object.',
        'A value that all objects of one object type share.',
      ),
      check: typeOf,
    },
    {
      heading: 'Fail',
      description: phrase(
        'Прерывает конструктор; New тогда даёт nil.',
        'Gives up in a constructor; New then gives nil.',
      ),
      check: failConstructor,
    },
  ];
}
