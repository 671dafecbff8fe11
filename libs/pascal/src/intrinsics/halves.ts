// `Hi`, `Lo` and `Swap`, which Free Pascal defines by the size of their argument's type.
import { phrase } from 'pc2005/base';
import { integerConstant, isConstant, sequence } from '../check/build.ts';
import { type Context, remembered } from '../check/context.ts';
import { mismatch, wrapTo } from '../check/convert.ts';
import { valueOf } from '../check/expressions.ts';
import { integerOperation } from '../check/integer-operators.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  BYTE,
  CARDINAL,
  INT64,
  INTEGER,
  type Ordinal,
  SHORTINT,
  SMALLINT,
  WORD,
  nominalOf,
} from '../ir/types.ts';
import type { Expression } from '../syntax/tree.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { unaryIntrinsic } from './ordinals.ts';

const HALF_BYTE_BITS = 4;
const TYPES_OF_CONSTANTS = [SHORTINT, BYTE, SMALLINT, WORD, INTEGER, CARDINAL];

const halfBits = ({ bytes }: Ordinal): number => bytes * HALF_BYTE_BITS;

function typeToHalve(value: Value, { at }: Expression): Ordinal {
  const { type } = value;
  if (type.kind !== 'integer') return mismatch(type, INTEGER, at);
  const fitting = TYPES_OF_CONSTANTS.find(({ min, max }) => type.min >= min && type.max <= max);
  const declared = type.promoted ? INT64 : (nominalOf(type) as Ordinal);
  const own = isConstant(value) ? (fitting ?? INT64) : declared;
  return own.bytes === 1 && own.signed ? SMALLINT : own;
}

function low(value: Value, type: Ordinal): Value {
  return integerOperation('and', value, integerConstant(2 ** halfBits(type) - 1))!;
}

function high(value: Value, type: Ordinal): Value {
  return low(integerOperation('shr', value, integerConstant(halfBits(type)))!, type);
}

function taking(half: (value: Value, type: Ordinal) => Value): IntrinsicRoutine['check'] {
  return unaryIntrinsic((context, node) => {
    const value = valueOf(context, node);
    const type = typeToHalve(value, node);
    return wrapTo(half(value, type), [BYTE, WORD].find(({ bytes }) => bytes * 2 >= type.bytes) ?? CARDINAL);
  });
}

/** `Swap(x)`. A byte is taken as a word. */
export function swappedHalves(context: Context, node: Expression): Value {
  const actions: Action[] = [];
  const given = valueOf(context, node);
  const own = typeToHalve(given, node);
  const type = own.bytes === 1 ? WORD : own;
  const value = remembered(context, given, actions);
  const raised = integerOperation('*', low(value, type), integerConstant(2 ** halfBits(type)))!;
  const result = wrapTo(integerOperation('+', raised, high(value, type))!, type);
  return actions.length > 0 ? sequence(actions, result) : result;
}

export function halvesIntrinsics(): IntrinsicRoutine[] {
  return [
    {
      heading: 'Lo(x)',
      description: phrase(
        'Младшая половина целого: байт у word, слово у longint.',
        "An integer's low half: a byte of a word, a word of a longint.",
      ),
      check: taking(low),
    },
    {
      heading: 'Hi(x)',
      description: phrase(
        'Старшая половина целого: байт у word, слово у longint.',
        "An integer's high half: a byte of a word, a word of a longint.",
      ),
      check: taking(high),
    },
  ];
}
