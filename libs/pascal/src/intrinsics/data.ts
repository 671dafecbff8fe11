import { phrase } from 'pc2005/base';
import {
  addressOf,
  assign,
  constant,
  evaluate,
  integerConstant,
  native,
  pure,
  sequence,
} from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { temporary } from '../check/context.ts';
import { cast, convert, lengthOf, mismatch, toText } from '../check/convert.ts';
import { update, writable } from '../check/designators.ts';
import { ordinalOf, valueAs, valueOf } from '../check/expressions.ts';
import { binary, concatenate } from '../check/operators.ts';
import { assignment } from '../check/statements.ts';
import type { Intrinsic } from '../check/symbols.ts';
import { BYTE, INTEGER, NIL, STRING, type Type, VOID, isArray, isOrdinal, isTextual } from '../ir/types.ts';
import type { Native } from '../vm/image.ts';
import { byteSize, decodeCell, visitCells } from '../runtime/byte-layout.ts';
import type { Place } from '../syntax/compile-error.ts';
import type { Expression } from '../syntax/tree.ts';
import { fault } from '../values/faults.ts';
import { limitedText, repeated } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { typeOrValue, unaryIntrinsic } from './ordinals.ts';

const ARRAY_OR_STRING = phrase('строка или динамический массив', 'a string or a dynamic array');

const copyText = (text: string, index: number, count: number): string =>
  text.slice(Math.max(index, 1) - 1, Math.max(index, 1) - 1 + Math.max(count, 0));
const deleteText = (text: string, index: number, count: number): string =>
  index < 1 || count < 1 ? text : text.slice(0, index - 1) + text.slice(index - 1 + count);
const insertText = (part: string, text: string, index: number): string =>
  limitedText(text.slice(0, Math.max(index - 1, 0)) + part + text.slice(Math.max(index - 1, 0)));

function resize(vm: Vm, variable: number, element: Type, [length, ...inner]: readonly number[]): void {
  const { memory } = vm;
  const old = memory.num[variable];
  const array = memory.movedArray(element, length, { address: old, length: memory.lengthOf(old) });
  vm.spendOn((length * element.size) >> 2).memory.set(variable, array);
  if (element.kind === 'dynamic' && inner.length > 0)
    for (let index = 0; index < length; index++) resize(vm, array + index, element.element, inner);
}

const setLength: Intrinsic = (context, args, at) => {
  const [target, ...sizes] = expectArguments(args, 2, Infinity, at);
  const lengths = sizes.map((size) => valueAs(context, size, INTEGER));
  return update(context, target, (old) => {
    const { type } = old;
    if (type.kind === 'string')
      return pure(
        STRING,
        (text: string, length: number) =>
          (text + repeated(' ', length - text.length)).slice(0, Math.max(length, 0)),
        old,
        lengths[0],
      );
    if (type.kind !== 'dynamic') return mismatch(type, ARRAY_OR_STRING, target.at);
    const array = temporary(context, type);
    return sequence(
      [
        assign(array, old),
        evaluate(
          native(
            VOID,
            (vm, variable, ...counts) => resize(vm, variable, type.element, counts),
            addressOf(array),
            ...lengths,
          ),
        ),
      ],
      array,
    );
  });
};

const copy: Intrinsic = (context, args, at) => {
  const source = valueOf(context, expectArguments(args, 1, 3, at)[0]);
  const [index, count] = [0, INTEGER.max].map((fallback, position) =>
    args[position + 1] ? valueAs(context, args[position + 1], INTEGER) : integerConstant(fallback),
  );
  const { type } = source;
  if (isTextual(type)) return pure(STRING, copyText, toText(source), index, count);
  if (type.kind !== 'dynamic') return mismatch(type, ARRAY_OR_STRING, args[0].at);
  const run: Native = (vm, array: number, from: number, most: number) => {
    const length = Math.max(Math.min(most, vm.memory.lengthOf(array) - Math.max(from, 0)), 0);
    return vm.spendOn(length).memory.newArray(type.element, length, {
      address: array + Math.max(from, 0) * type.element.size,
      length,
    });
  };
  return native(type, run, source, index, count);
};

const length = unaryIntrinsic((context, node) => {
  const value = valueOf(context, node);
  return isTextual(value.type) || isArray(value.type)
    ? lengthOf(value)
    : mismatch(value.type, phrase('строка или массив', 'a string or an array'), node.at);
});

function pointerTarget(type: Type, at: Place): Type {
  return type.kind === 'pointer' && type.target
    ? type.target
    : mismatch(type, phrase('типизированный указатель', 'a typed pointer'), at);
}

const allocateNew = unaryIntrinsic((context, node) =>
  update(context, node, ({ type }) => {
    const { size } = pointerTarget(type, node.at);
    return native(type, (vm) => {
      const address = vm.spendOn(size).memory.allocate(size);
      if (vm.image.traced) vm.disposed.delete(address);
      return address;
    });
  }),
);

const dispose = unaryIntrinsic((context, node) => {
  const pointer = valueOf(context, node);
  pointerTarget(pointer.type, node.at);
  return native(VOID, (vm, address: number) => void (vm.image.traced && vm.disposed.add(address)), pointer);
});

const fillChar: Intrinsic = (context, args, at) => {
  const [target, size, filler] = expectArguments(args, 3, 3, at);
  const place = writable(valueOf(context, target), target.at);
  const run: Native = (vm, address: number, count: number, byte: number) => {
    if (count > byteSize(place.type))
      fault(
        'ERangeError',
        'FillChar выходит за пределы переменной',
        'FillChar runs past the end of the variable',
      );
    if (byte === 0 && count === byteSize(place.type))
      return vm.spendOn(place.type.size).memory.clear(address, place.type.size);
    const view = new DataView(new Uint8Array(256).fill(byte).buffer);
    visitCells(place.type, (type, cell, offset) => {
      const plain =
        isOrdinal(type) ||
        type.kind === 'real' ||
        type.kind === 'set' ||
        (type.kind === 'string' && type.capacity);
      if (offset < count)
        vm.spend(0.2).memory.set(
          address + cell,
          plain ? decodeCell(view, 0, type) : type.kind === 'string' ? '' : 0,
        );
    });
  };
  return native(
    VOID,
    run,
    addressOf(place),
    valueAs(context, size, INTEGER),
    cast(context, ordinalOf(context, filler), BYTE, at),
  );
};

function changingSet(operator: '+' | '-'): Intrinsic {
  return (context, args, at) => {
    const [set, member] = expectArguments(args, 2, 2, at);
    return update(context, set, (old) =>
      binary(context, operator, old, valueOf(context, { kind: 'brackets', at, items: [member] }), at),
    );
  };
}

const swap: Intrinsic = (context, args, at) => {
  const pair = (items: readonly Expression[]): Expression => ({ kind: 'tuple', at, items });
  return sequence(assignment(context, pair(expectArguments(args, 2, 2, at)), pair(args.toReversed())));
};

const freeAndNil = unaryIntrinsic((context, node, at) => {
  const free = valueOf(context, { kind: 'member', base: node, at: { ...at, key: 'free', text: 'Free' } });
  return sequence([evaluate(free), ...assignment(context, node, { kind: 'nil', at })]);
});

const assigned = unaryIntrinsic((context, node, at) =>
  binary(context, '<>', valueOf(context, node), constant(NIL, 0), at),
);

export function dataIntrinsics(): IntrinsicRoutine[] {
  const editing =
    (target: number, edit: (...args: never[]) => string, types: readonly Type[]): Intrinsic =>
    (context, args, at) =>
      update(context, expectArguments(args, 3, 3, at)[target], (old) =>
        pure(
          STRING,
          edit,
          ...types.map((type, index) =>
            index === target ? convert(context, old, type, at) : valueAs(context, args[index], type),
          ),
        ),
      );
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
      check: editing(0, deleteText, [STRING, INTEGER, INTEGER]),
    },
    {
      heading: 'Insert(part: string; var s: string; index: integer)',
      description: phrase('Вставляет символы в строку.', 'Puts in characters.'),
      check: editing(1, insertText, [STRING, STRING, INTEGER]),
    },
    {
      heading: 'Concat(s, …): string',
      description: phrase('Соединяет строки.', 'Joins strings.'),
      check: (context, args, at) =>
        expectArguments(args, 1, 500, at)
          .map((part) => valueAs(context, part, STRING))
          .reduce(concatenate),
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
      description: phrase('Меняет местами значения двух переменных.', 'Exchanges two variables.'),
      check: swap,
    },
    {
      heading: 'New(var p)',
      description: phrase('Создаёт то, на что указывает указатель.', 'Creates what a pointer points to.'),
      check: allocateNew,
    },
    {
      heading: 'Dispose(p)',
      description: phrase(
        'Освобождает то, на что указывает p; память вернётся, когда ссылок не останется.',
        'Gives up what p points to; the memory is reused once nothing points to it.',
      ),
      check: dispose,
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
    {
      heading: 'SizeOf(x): integer',
      description: phrase('Размер в байтах.', 'The size in bytes.'),
      check: unaryIntrinsic((context, node) => integerConstant(byteSize(typeOrValue(context, node)[0]))),
    },
    {
      heading: 'FillChar(var x; size: integer; value)',
      description: phrase('Заполняет переменную одним байтом.', 'Fills a variable with one byte.'),
      check: fillChar,
    },
  ];
}
