// `l[0]`, `l.Count`, `d['a']` and `x in s` call the library, which a watch may not. It asks the collection's contents instead.
import { PhrasedError } from 'pc2005/base';
import { dereferenced } from '../check/build.ts';
import type { Context } from '../check/context.ts';
import { asExpression } from '../check/designators.ts';
import { refuseOutsideDotNet } from '../check/dot-net.ts';
import { valueAs, valueOf } from '../check/expressions.ts';
import { elementOf } from '../check/sequences.ts';
import { fieldValues, itemsOf } from '../check/tuples.ts';
import { fieldsOf } from '../ir/symbols.ts';
import type { Call, Value } from '../ir/tree.ts';
import { BOOLEAN, INTEGER, POINTER, type Type, libraryNameOf } from '../ir/types.ts';
import { visitValues } from '../semantics/layout.ts';
import type { Expression } from '../syntax/tree.ts';
import { fault, indexFault, nilAccess } from '../values/faults.ts';
import type { Scalar } from '../values/operations.ts';
import { type Items, readableBase } from '../vm/contents.ts';
import { type Spot, spotAt } from '../vm/format.ts';
import { contentsOf } from '../vm/json.ts';
import type { Vm } from '../vm/vm.ts';

/** The operands are what follows the collection: an index, or the simple parts of a key. */
type Answer = (vm: Vm, items: Items, operands: readonly Scalar[]) => number;

interface Reader {
  valueOf(value: Value): Scalar;
  spotOf(place: Value): Spot;
}

function placeOfKey({ ram }: Vm, { count, at, keyAt = at }: Items, wanted: readonly Scalar[]): number {
  for (let place = 0; place < count; place++) {
    const { address, type } = keyAt(place);
    const parts: Scalar[] = [];
    visitValues(type, (simple, start) => parts.push(ram.read(spotAt(start, simple))), address);
    // One whole number may come as a double and as a bigint.
    if (parts.every((part, index) => String(part) === String(wanted[index]))) return place;
  }
  return -1;
}

function addressAt({ count, at }: Items, place: number): number {
  if (!(place >= 0 && place < count)) throw indexFault(place, 0, count - 1);
  return at(place).address;
}

const ANSWERS = {
  '<count>': (_, { count }) => count,
  '<element>': (_, items, [place = 0]) => addressAt(items, Number(place)),
  '<from end>': (_, items, [place]) => addressAt(items, items.count - Number(place)),
  '<contains>': (vm, items, key) => Number(placeOfKey(vm, items, key) >= 0),
  '<value>'(vm, items, key) {
    const place = placeOfKey(vm, items, key);
    if (place < 0) fault(undefined, 'в словаре нет такого ключа', 'the dictionary has no such key');
    return items.at(place).address;
  },
} satisfies Record<string, Answer>;

type Question = keyof typeof ANSWERS;

/** A question is a call of a routine that only the debugger has, so that `and` may stop short of it. */
function asking(name: Question, type: Type, args: Value[]): Value {
  const target = { id: 0, name, inLibrary: true, parameters: [], variables: [], locals: [] };
  return { kind: 'call', type, target, args };
}

/** Nothing, for any other call. */
export function answerTo(vm: Vm, { target, args }: Call, reader: Reader): number | undefined {
  if ('kind' in target || !Object.hasOwn(ANSWERS, target.name)) return undefined;
  const [collection, ...operands] = args;
  const contents = contentsOf(vm, reader.spotOf(collection)) ?? nilAccess();
  if (!('count' in contents))
    fault(
      undefined,
      'последовательность вычисляется при переборе, а наблюдение её не перебирает',
      'the sequence is computed when walked, and a watch does not walk it',
    );
  const answer: Answer = ANSWERS[target.name as Question];
  return answer(
    vm,
    contents,
    operands.map((operand) => reader.valueOf(operand)),
  );
}

const simpleParts = (value: Value): Value[] =>
  value.type.kind === 'record' ? fieldValues(value).flatMap(simpleParts) : [value];

function keyParts(context: Context, node: Expression, type: Type): Value[] {
  const types = itemsOf(type);
  return node.kind === 'tuple' && node.items.length === types?.length
    ? node.items.flatMap((item, index) => keyParts(context, item, types[index]))
    : simpleParts(valueAs(context, node, type));
}

/** What stands before a dot or a bracket need not be a value at all. */
function collectionIn(context: Context, node: Expression): Value | undefined {
  try {
    const value = valueOf(context, node);
    const { type } = value;
    return elementOf(type) && (readableBase(type) || libraryNameOf(type)) ? value : undefined;
  } catch (error) {
    if (error instanceof PhrasedError) return undefined;
    throw error;
  }
}

/** `member` is in lower case, or is `[]` or `in`. */
function questionOn(
  context: Context,
  base: Expression,
  member: string,
  args: readonly Expression[],
): Value | undefined {
  const collection = args.length <= 1 ? collectionIn(context, base) : undefined;
  if (!collection) return undefined;
  const [first] = args;
  if (first?.kind === 'slice') refuseOutsideDotNet(context, first.at);
  const family = libraryNameOf(readableBase(collection.type) ?? collection.type);
  const element = elementOf(collection.type)!;
  const [key, stored] = family === 'IDictionary' ? fieldsOf(element).map(({ type }) => type) : [element];
  const place = (question: Question, operands: Value[]): Value =>
    dereferenced(asking(question, POINTER, [collection, ...operands]), stored ?? element);
  if (!first) {
    if (member === 'count') return asking('<count>', INTEGER, [collection]);
    return member === 'peek' && (family === 'Stack' || family === 'Queue')
      ? place('<element>', [])
      : undefined;
  }
  if (member === 'in' || member === (stored ? 'containskey' : 'contains'))
    return asking('<contains>', BOOLEAN, [collection, ...keyParts(context, first, key)]);
  if (stored) return member === '[]' ? place('<value>', keyParts(context, first, key)) : undefined;
  if (member !== 'elementat' && !(member === '[]' && family === 'List')) return undefined;
  return first.kind === 'fromEnd'
    ? place('<from end>', [valueAs(context, first.operand, INTEGER)])
    : place('<element>', [valueAs(context, first, INTEGER)]);
}

function questionIn(context: Context, node: Expression): Value | undefined {
  if (node.kind === 'member') return questionOn(context, node.base, node.at.key, []);
  if (node.kind === 'index') return questionOn(context, node.base, '[]', node.args);
  if (node.kind === 'binary' && node.operator === 'in')
    return questionOn(context, node.right, 'in', [node.left]);
  if (node.kind === 'binary' && node.operator === 'not in') {
    const operand = questionOn(context, node.right, 'in', [node.left]);
    return operand && { kind: 'not', type: BOOLEAN, operand };
  }
  if (node.kind !== 'call' || node.base.kind !== 'member') return undefined;
  return questionOn(context, node.base.base, node.base.at.key, node.args);
}

const PARTS = ['base', 'operand', 'left', 'right', 'condition', 'yes', 'no', 'low', 'high', 'args', 'items'];

/** The expression with its questions to collections checked already. */
export function withQuestions(context: Context, node: Expression): Expression {
  const rewritten = (part: Expression): Expression => withQuestions(context, part);
  const parts = Object.entries(node)
    .filter(([key]) => PARTS.includes(key))
    .map(([key, part]) => [key, Array.isArray(part) ? part.map(rewritten) : rewritten(part as Expression)]);
  const own: Expression = { ...node, ...Object.fromEntries(parts) };
  // `l.Count()` is `l.Count`.
  if (own.kind === 'call' && own.base.kind === 'checked' && own.args.length === 0) return own.base;
  const question = questionIn(context, own);
  return question ? asExpression(question, node.at) : own;
}
