import { phrase } from 'pc2005/base';
import { integerConstant, isConstant, operation, retyped, sequence, variableValue } from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { type Context, followsDotNet, remembered } from '../check/context.ts';
import { cast, lengthOf, mismatch, wrapTo } from '../check/convert.ts';
import { asExpression, boundOf, designate, read, update } from '../check/designators.ts';
import { ordinalOf, valueAs, valueOf } from '../check/expressions.ts';
import { integerOperation, plus } from '../check/integer-operators.ts';
import type { Intrinsic } from '../check/library.ts';
import { binary, compare } from '../check/operators.ts';
import { assignment } from '../check/statements.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  CHAR,
  INT64,
  INTEGER,
  type Ordinal,
  QWORD,
  SMALLINT,
  type Type,
  isArray,
  isNumeric,
  isOrdinal,
  isWide,
  nominalOf,
  reaching,
} from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import type { IntrinsicRoutine } from './definition.ts';

/** An intrinsic of one argument. */
export function unaryIntrinsic(check: (context: Context, node: Expression, at: Token) => Value): Intrinsic {
  return (context, args, at) => check(context, expectArguments(args, 1, 1, at)[0], at);
}

const asNumber = (value: Value): Value =>
  value.type.kind === 'integer'
    ? value
    : retyped(value, reaching((value.type as Ordinal).min, (value.type as Ordinal).max, INTEGER));

function moved(context: Context, value: Value, operator: '+' | '-', amount: Value, at: Token): Value {
  if (value.type.kind === 'real' && context.compilation.traits.writesPlainly)
    return binary(context, operator, value, amount, at);
  if (value.type.kind === 'pointer') return binary(context, operator, value, amount, at);
  if (!isOrdinal(value.type)) mismatch(value.type, INTEGER, at);
  const result = binary(context, operator, asNumber(value), amount, at);
  return value.type.kind === 'integer' ? result : cast(context, result, nominalOf(value.type), at);
}

function stepping(operator: '+' | '-'): Intrinsic {
  return (context, args, at) => {
    const [target, amount] = expectArguments(args, 1, 2, at);
    return update(context, target, (old) =>
      moved(context, old, operator, amount ? valueOf(context, amount) : integerConstant(1), target.at),
    );
  };
}

/** The type that an argument names or has, and its value if it has one. */
export function typeOrValue(context: Context, node: Expression): [Type, Value?] {
  const meaning = designate(context, node);
  if (meaning.kind === 'type') return [meaning.type];
  const value = read(context, meaning, node.at);
  return [nominalOf(value.type), value];
}

function bound(high: boolean): Intrinsic {
  return unaryIntrinsic((context, node) => {
    const [type, value] = typeOrValue(context, node);
    if (isOrdinal(type) || type.kind === 'array')
      return boundOf(type.kind === 'array' ? type.index : type, high);
    if (type.kind === 'string' && type.capacity) return integerConstant(high ? type.capacity : 0);
    if (!value || !(isArray(type) || type.kind === 'string'))
      return mismatch(type, phrase('массив или порядковый тип', 'an array or an ordinal type'), node.at);
    const first = Number(type.kind === 'string');
    return high ? plus(lengthOf(context, value), first - 1) : integerConstant(first);
  });
}

function numberOf(context: Context, node: Expression): Value {
  const value = valueOf(context, node);
  return isNumeric(value.type) ? value : mismatch(value.type, phrase('число', 'a number'), node.at);
}

/** Free Pascal's `Abs` and `Sqr` give an integer's own type back, at least 32 bits wide. */
function ownWidth(result: Value, { type }: Value): Value {
  if (type.kind !== 'integer' || isConstant(result)) return result;
  return type.promoted || type.bytes === 8 || type.max > INTEGER.max ? result : wrapTo(result, INTEGER);
}

const absoluteValue = unaryIntrinsic((context, node) => {
  const value = numberOf(context, node);
  const { type } = value;
  if (isWide(type)) return operation('absolute64', type, [value]);
  if (type.kind !== 'integer') return operation('absolute', type, [value]);
  const size = reaching(0, Math.max(-type.min, type.max), type.nominal ?? type, type.promoted);
  return ownWidth(operation('absolute', size, [value]), value);
});

/** .NET's `Sqr` gives a type that holds the square of any 32 bits. */
function dotNetSquareOf({ max, signed }: Ordinal): Ordinal {
  if (max <= SMALLINT.max) return INTEGER;
  return signed ? INT64 : QWORD;
}

const square = unaryIntrinsic((context, node, at) => {
  const actions: Action[] = [];
  const value = remembered(context, numberOf(context, node), actions);
  const isWidened = followsDotNet(context) && value.type.kind === 'integer';
  const factor = isWidened ? wrapTo(value, dotNetSquareOf(nominalOf(value.type) as Ordinal)) : value;
  const product = binary(context, '*', factor, factor, at);
  const result = isWidened ? product : ownWidth(product, value);
  return actions.length > 0 ? sequence(actions, result) : result;
});

function leaving(kind: 'break' | 'continue'): Intrinsic {
  return (context, _, at) =>
    context.inLoop
      ? sequence([{ kind }])
      : fail(at, `${at.text} пишут только внутри цикла`, `${at.text} belongs inside a loop`);
}

const exit: Intrinsic = (context, args, at) => {
  const { routine, awaitsResult, iterator, beforeExit = [] } = context;
  const [value] = expectArguments(args, 0, (routine.result || awaitsResult) && !iterator ? 1 : 0, at);
  const { resultVariable } = routine;
  const result: Expression = resultVariable
    ? asExpression(variableValue(resultVariable), at)
    : { kind: 'name', at: nameAt(at, 'Result') };
  return sequence([...(value ? assignment(context, result, value) : []), ...beforeExit, { kind: 'exit' }]);
};

export function ordinalIntrinsics(): IntrinsicRoutine[] {
  const neighbour = (operator: '+' | '-'): Intrinsic =>
    unaryIntrinsic((context, node, at) =>
      moved(context, ordinalOf(context, node), operator, integerConstant(1), at),
    );
  const isOdd = unaryIntrinsic((context, node) =>
    compare(
      context,
      '<>',
      integerOperation('and', valueAs(context, node, INT64), integerConstant(1))!,
      integerConstant(0),
    ),
  );
  return [
    {
      heading: 'Inc(var x[; n])',
      description: phrase('Прибавляет 1 или n.', 'Adds 1, or n.'),
      check: stepping('+'),
    },
    {
      heading: 'Dec(var x[; n])',
      description: phrase('Вычитает 1 или n.', 'Subtracts 1, or n.'),
      check: stepping('-'),
    },
    {
      heading: 'Succ(x)',
      description: phrase('Следующее значение.', 'The next value.'),
      check: neighbour('+'),
    },
    {
      heading: 'Pred(x)',
      description: phrase('Предыдущее значение.', 'The previous value.'),
      check: neighbour('-'),
    },
    {
      heading: 'Ord(x): integer',
      description: phrase(
        'Номер значения; для символа — его код в Windows-1251, в Turbo Pascal — в CP866, а в PascalABC.NET — в Юникоде.',
        'The number of a value; for a character, its Windows-1251 code, in Turbo Pascal its CP866 one, and in PascalABC.NET its Unicode one.',
      ),
      check: unaryIntrinsic((context, node) => asNumber(ordinalOf(context, node))),
    },
    {
      heading: 'Chr(code: integer): char',
      description: phrase('Символ с данным кодом.', 'The character with a code.'),
      check: unaryIntrinsic((context, node, at) => cast(context, valueAs(context, node, INTEGER), CHAR, at)),
    },
    {
      heading: 'Low(x)',
      description: phrase('Первый индекс или наименьшее значение.', 'The first index or value.'),
      check: bound(false),
    },
    {
      heading: 'High(x)',
      description: phrase('Последний индекс или наибольшее значение.', 'The last index or value.'),
      check: bound(true),
    },
    { heading: 'Abs(x)', description: phrase('Модуль числа.', 'The absolute value.'), check: absoluteValue },
    { heading: 'Sqr(x)', description: phrase('Квадрат числа.', 'The square.'), check: square },
    {
      heading: 'Odd(x: integer): boolean',
      description: phrase('Нечётно ли x.', 'Whether x is odd.'),
      check: isOdd,
    },
    {
      heading: 'Break',
      description: phrase('Выходит из цикла.', 'Leaves the loop.'),
      check: leaving('break'),
    },
    {
      heading: 'Continue',
      description: phrase('Переходит к следующему шагу цикла.', "Goes to the loop's next round."),
      check: leaving('continue'),
    },
    {
      heading: 'Exit([result])',
      description: phrase('Выходит из подпрограммы.', 'Leaves the routine.'),
      check: exit,
    },
  ];
}
