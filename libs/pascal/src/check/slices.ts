// `a[1:5:2]`, and `a[^1]`.
import { phrase } from 'pc2005/base';
import type { Action, Value } from '../ir/tree.ts';
import { BOOLEAN, INTEGER, isArray, libraryNameOf } from '../ir/types.ts';
import { nodesIn } from '../ir/walk.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { constant, evaluate, integerConstant, sequence } from './build.ts';
import { type Context, remembered } from './context.ts';
import { convert, lengthOf, mismatch } from './convert.ts';
import { asExpression, read, store } from './designators.ts';
import { callDotNet } from './dot-net.ts';
import { valueAs } from './expressions.ts';
import { plus } from './integer-operators.ts';
import type { Meaning } from './names.ts';
import { binary } from './operators.ts';

/** How a bound was written, as the library's `Slice` takes it. */
const BOUND = { absent: 0, plain: 1, fromEnd: 2 } as const;

const SLICEABLE = phrase('динамический массив, список или строка', 'a dynamic array, a list or a string');

/** The index of a string's first character: 1, unless `{$zerobasedstrings}` says otherwise. */
export const firstCharacter = ({ switches }: Token): number => (switches.zerobased ? 0 : 1);

function boundOf(context: Context, node?: Expression): Value[] {
  if (!node) return [integerConstant(BOUND.absent), integerConstant(0)];
  const [how, number] = node.kind === 'fromEnd' ? [BOUND.fromEnd, node.operand] : [BOUND.plain, node];
  return [integerConstant(how), valueAs(context, number, INTEGER)];
}

function sliceOf(context: Context, node: Expression & { kind: 'slice' }, first: number): Value {
  const { from, to, stride, isSafe, at } = node;
  const by = stride ? valueAs(context, stride, INTEGER) : integerConstant(1);
  const rest = [by, integerConstant(first), constant(BOOLEAN, Number(isSafe))];
  return callDotNet(context, 'NewSlice', [...boundOf(context, from), ...boundOf(context, to), ...rest], at);
}

/** Some of `nodes` are slices. A matrix may have a plain index beside one. */
export function sliceMeaning(
  context: Context,
  base: Meaning,
  nodes: readonly Expression[],
  at: Token,
): Meaning {
  const whole = read(context, base, at);
  const isText = whole.type.kind === 'string';
  if (!isText && whole.type.kind !== 'dynamic' && libraryNameOf(whole.type) !== 'List')
    mismatch(whole.type, SLICEABLE, at);
  const indices = nodes.map((node) =>
    node.kind === 'slice'
      ? sliceOf(context, node, isText ? firstCharacter(at) : 0)
      : valueAs(context, node, INTEGER),
  );
  const name = { ...at, text: '[:]' };
  const value = callDotNet(context, 'Sliced', [whole, ...indices], name);
  function assign(part: Value): Action {
    const changed = callDotNet(context, 'WithSlice', [whole, ...indices, part], name);
    return isText ? store(context, base, changed, at) : evaluate(changed);
  }
  return { kind: 'computed', value, assign };
}

/** The index that `^n` means in a value. */
function indexFromEnd(
  context: Context,
  whole: Value,
  { operand, at }: Expression & { kind: 'fromEnd' },
): Expression {
  const { type } = whole;
  const count: Expression = { kind: 'member', at: nameAt(at, 'Count'), base: asExpression(whole, at) };
  const length =
    isArray(type) || type.kind === 'string' ? lengthOf(context, whole) : valueAs(context, count, INTEGER);
  const first = type.kind === 'array' ? type.index.low : type.kind === 'string' ? firstCharacter(at) : 0;
  const index = binary(context, '-', plus(length, first), valueAs(context, operand, INTEGER), at);
  return asExpression(convert(context, index, INTEGER, at), at);
}

/** The value is needed twice, for its length and for its element. One that calls something is computed once, and so is no variable. */
export function fromEnd(
  context: Context,
  base: Meaning,
  node: Expression & { kind: 'fromEnd' },
  indexed: (base: Meaning, index: Expression) => Meaning,
): Meaning {
  const whole = read(context, base, node.at);
  const mayAct = nodesIn([whole]).some((part) => part.kind === 'call' || part.kind === 'effect');
  if (!mayAct || base.kind === 'property') return indexed(base, indexFromEnd(context, whole, node));
  const actions: Action[] = [];
  const kept = remembered(context, whole, actions);
  const element = indexed({ kind: 'value', value: kept }, indexFromEnd(context, kept, node));
  return {
    kind: 'computed',
    value: sequence(actions, read(context, element, node.at)),
    assign: (value) => evaluate(sequence([...actions, store(context, element, value, node.at)])),
  };
}
