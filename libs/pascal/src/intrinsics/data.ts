import { phrase } from 'pc2005/base';
import {
  constant,
  effect,
  evaluate,
  integerConstant,
  operation,
  operationIn,
  sequence,
} from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { type Context, followsLaterDotNet, pinned, remembered } from '../check/context.ts';
import { convert, lengthOf, mismatch, toText } from '../check/convert.ts';
import { asExpression, designate, update, writable } from '../check/designators.ts';
import { operandBeside, valueAs, valueOf } from '../check/expressions.ts';
import type { Intrinsic } from '../check/library.ts';
import { isMatrix, sideOf } from '../check/matrices.ts';
import { binary, concatenate } from '../check/operators.ts';
import { assignment } from '../check/statements.ts';
import type { OperationName } from '../ir/primitives.ts';
import type { Action, Value } from '../ir/tree.ts';
import { INTEGER, NIL, STRING, type Type, type TypeOf, isArray, isTextual } from '../ir/types.ts';
import { isPlace } from '../ir/walk.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { swappedHalves } from './halves.ts';
import { unaryIntrinsic } from './ordinals.ts';

const ARRAY_OR_STRING = phrase('строка или динамический массив', 'a string or a dynamic array');
const MOST_CONCATENATED = 500;

const setLength: Intrinsic = (context, args, at) => {
  const [target, ...sizes] = expectArguments(args, 2, Infinity, at);
  const lengths = sizes.map((size) => valueAs(context, size, INTEGER));
  return update(context, target, (old) => {
    const { type } = old;
    if (type.kind === 'string')
      return operationIn(context.compilation.traits, 'resizeText', STRING, [old, lengths[0]]);
    if (type.kind !== 'dynamic') return mismatch(type, ARRAY_OR_STRING, target.at);
    const actions: Action[] = [];
    const array = remembered(context, effect('resizeArray', type, [old, ...lengths], type.element), actions);
    return sequence(actions, array);
  });
};

const copy: Intrinsic = (context, args, at) => {
  const [sourceNode, indexNode, countNode] = expectArguments(args, 1, 3, at);
  const source = valueOf(context, sourceNode);
  const index = indexNode ? valueAs(context, indexNode, INTEGER) : integerConstant(0);
  const count = countNode ? valueAs(context, countNode, INTEGER) : integerConstant(INTEGER.max);
  const { type } = source;
  if (isTextual(type)) return operation('copyText', STRING, [toText(context, source), index, count]);
  if (type.kind !== 'dynamic') return mismatch(type, ARRAY_OR_STRING, sourceNode.at);
  return effect('copyArray', type, [source, index, count], type.element);
};

/** `Delete` or `Insert`: argument number `target` is the string that changes. */
function editing(target: number, name: OperationName, types: readonly Type[]): Intrinsic {
  return (context, args, at) =>
    update(context, expectArguments(args, types.length, types.length, at)[target], (old) => {
      const operands = types.map((type, index) =>
        index === target ? convert(context, old, type, at) : valueAs(context, args[index], type),
      );
      return operation(name, STRING, operands);
    });
}

const concat: Intrinsic = (context, args, at) =>
  expectArguments(args, 1, MOST_CONCATENATED, at)
    .map((part) => valueAs(context, part, STRING))
    .reduce((all, part) => concatenate(context, all, part));

const length: Intrinsic = (context, args, at) => {
  const value = valueOf(context, expectArguments(args, 1, 2, at)[0]);
  if (isMatrix(value.type)) return matrixLength(context, value, args[1], at);
  const [node] = expectArguments(args, 1, 1, at);
  return isTextual(value.type) || isArray(value.type)
    ? lengthOf(context, value)
    : mismatch(value.type, phrase('строка или массив', 'a string or an array'), node.at);
};

/** Of one dimension, or else the number of all its elements. */
function matrixLength(context: Context, matrix: Value, dimension: Expression | undefined, at: Token): Value {
  if (dimension) return sideOf(context, matrix, valueAs(context, dimension, INTEGER));
  const actions: Action[] = [];
  const kept = remembered(context, matrix, actions);
  const sides = Array.from({ length: (matrix.type as TypeOf<'dynamic'>).rank! }, (_, each) =>
    sideOf(context, kept, integerConstant(each)),
  );
  return sequence(
    actions,
    sides.reduce((all, side) => binary(context, '*', all, side, at)),
  );
}

function changingSet(operator: '+' | '-'): Intrinsic {
  return (context, args, at) => {
    const [set, member] = expectArguments(args, 2, 2, at);
    return update(context, set, (old) =>
      binary(
        context,
        operator,
        old,
        operandBeside(context, old, { kind: 'brackets', at, items: [member] }),
        at,
      ),
    );
  };
}

const swap: Intrinsic = (context, args, at) => {
  if (args.length === 1) return swappedHalves(context, args[0]);
  const actions: Action[] = [];
  // In `Swap(a[Random(n)], …)` the index must be computed once.
  const places = expectArguments(args, 2, 2, at).map((node) => {
    const meaning = designate(context, node);
    const isPinned = meaning.kind === 'value' && isPlace(meaning.value) && followsLaterDotNet(context);
    return isPinned
      ? asExpression(pinned(context, writable(meaning.value, node.at), actions), node.at)
      : node;
  });
  const pair = (items: readonly Expression[]): Expression => ({ kind: 'tuple', at, items });
  return sequence([...actions, ...assignment(context, pair(places), pair(places.toReversed()))]);
};

const freeAndNil = unaryIntrinsic((context, node, at) => {
  const free = valueOf(context, { kind: 'member', base: node, at: { ...at, key: 'free', text: 'Free' } });
  return sequence([evaluate(free), ...assignment(context, node, { kind: 'nil', at })]);
});

const assigned = unaryIntrinsic((context, node, at) =>
  binary(context, '<>', valueOf(context, node), constant(NIL, 0), at),
);

export function dataIntrinsics(): IntrinsicRoutine[] {
  return [
    {
      heading: 'Length(x): integer',
      description: phrase('Длина строки или массива.', 'The length of a string or an array.'),
      check: length,
    },
    {
      heading: 'SetLength(var x; length, …)',
      description: phrase(
        'Меняет длину строки или динамического массива.',
        'Resizes a string or a dynamic array.',
      ),
      check: setLength,
    },
    {
      heading: 'Copy(x; index, count: integer)',
      description: phrase(
        'Часть строки или динамического массива.',
        'A part of a string or a dynamic array.',
      ),
      check: copy,
    },
    {
      heading: 'Delete(var s: string; index, count: integer)',
      description: phrase('Удаляет символы из строки.', 'Removes characters.'),
      check: editing(0, 'deleteText', [STRING, INTEGER, INTEGER]),
    },
    {
      heading: 'Insert(part: string; var s: string; index: integer)',
      description: phrase('Вставляет символы в строку.', 'Puts in characters.'),
      check: editing(1, 'insertText', [STRING, STRING, INTEGER]),
    },
    {
      heading: 'Concat(s, …): string',
      description: phrase('Соединяет строки.', 'Joins strings.'),
      check: concat,
    },
    {
      heading: 'Include(var s; member)',
      description: phrase('Добавляет элемент в множество.', 'Adds to a set.'),
      check: changingSet('+'),
    },
    {
      heading: 'Exclude(var s; member)',
      description: phrase('Убирает элемент из множества.', 'Removes from a set.'),
      check: changingSet('-'),
    },
    {
      heading: 'Swap(var a, b)',
      description: phrase(
        'Меняет местами значения двух переменных. Swap(x) даёт целое с переставленными половинами.',
        'Exchanges two variables. Swap(x) gives an integer with its halves exchanged.',
      ),
      check: swap,
    },

    {
      heading: 'Assigned(p): boolean',
      description: phrase('Отличен ли p от nil.', 'Whether p is not nil.'),
      check: assigned,
    },
    {
      heading: 'FreeAndNil(var x)',
      description: phrase(
        'Уничтожает объект и обнуляет его переменную.',
        'Frees an object and clears its variable.',
      ),
      check: freeAndNil,
    },
  ];
}
