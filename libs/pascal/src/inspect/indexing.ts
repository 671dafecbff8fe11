import { isConstant } from '../check/build.ts';
import type { Action, Value } from '../ir/tree.ts';
import type { Routine } from '../check/symbols.ts';
import { Op } from '../vm/ops.ts';
import { replaceCharacter } from '../values/operations.ts';

/** A variable, or a field of one, that a routine uses as a place in an array or a string. */
export interface Indexing {
  readonly array: Value;
  /** 0 for a row of a grid, 1 for its column. */
  readonly dimension: number;
  readonly index: Value;
}

const SHIFTS: readonly Op[] = [Op.Add, Op.Subtract, Op.Add32, Op.Subtract32];
const NARROWINGS: readonly Op[] = [Op.WrapSigned, Op.WrapUnsigned];

function partsOf(node: Value | Action): readonly (Value | Action)[] {
  switch (node.kind) {
    case 'deref':
      return [node.pointer];
    case 'field':
      return [node.base];
    case 'element':
      return [node.base, node.index];
    case 'address':
      return [node.place];
    case 'op':
    case 'native':
      return node.args;
    case 'call':
      return node.self ? [node.self, ...node.args] : node.args;
    case 'compare':
    case 'and':
    case 'or':
      return [node.left, node.right];
    case 'not':
      return [node.operand];
    case 'group':
      return node.items;
    case 'sequence':
      return node.result ? [...node.actions, node.result] : node.actions;
    case 'assign':
      return [node.target, node.value];
    case 'evaluate':
      return [node.value];
    case 'choose':
      return [...node.arms.flatMap(({ condition, body }) => [condition, ...body]), ...node.otherwise];
    case 'repeat':
      return [node.condition, ...node.body];
    case 'count':
      return [node.from, node.to, ...node.body];
    case 'except':
    case 'finally':
      return [...node.body, ...node.handler];
    default:
      return [];
  }
}

/** Equal for two mentions of one named place; nothing for an element, a temporary or a computed value. */
function placeKey(value: Value): string | undefined {
  if (value.kind === 'variable') {
    const { name, owner, offset } = value.variable;
    return name ? `${owner?.id ?? 0}:${offset}` : undefined;
  }
  if (value.kind !== 'field' && value.kind !== 'deref') return undefined;
  const base = placeKey(value.kind === 'field' ? value.base : value.pointer);
  return base && (value.kind === 'field' ? `${base}.${value.offset}` : `${base}^`);
}

/** The `j` of `j`, `j + 1` or `j - 1`. */
function withoutShift(value: Value): Value {
  if (value.kind !== 'op') return value;
  const [left, right] = value.args;
  const isShift = NARROWINGS.includes(value.op) || (SHIFTS.includes(value.op) && isConstant(right));
  return isShift ? withoutShift(left) : value;
}

function indexingIn(node: Value | Action): Indexing | undefined {
  const isCharacter =
    (node.kind === 'op' && node.op === Op.CharAt) ||
    (node.kind === 'native' && node.run === replaceCharacter);
  if (!isCharacter && node.kind !== 'element') return undefined;
  const [base, index] = partsOf(node) as Value[];
  let array = base;
  let dimension = 0;
  for (; array.kind === 'element'; dimension++) array = array.base;
  return placeKey(array) ? { array, dimension, index: withoutShift(index) } : undefined;
}

/** `best := j` and `high := middle - 1` make places of `best` and `high`; so does `i := first` of `first`. */
function relativesOf(index: Value, assignments: readonly (Action & { kind: 'assign' })[]): Value[] {
  const key = placeKey(index);
  return assignments.flatMap(({ target, value }) => {
    if (placeKey(withoutShift(value)) === key) return target;
    return placeKey(target) === key ? value : [];
  });
}

function findIndexings({ body = [] }: Routine): Indexing[] {
  const nodes: (Value | Action)[] = [...body];
  for (const node of nodes) for (const part of partsOf(node)) nodes.push(part);
  const assignments = nodes.filter((node) => node.kind === 'assign');
  const found = new Map<string, Indexing>();
  function add(indexing: Indexing | undefined): void {
    const key = indexing && placeKey(indexing.index);
    if (key) found.set(`${placeKey(indexing.array)} ${indexing.dimension} ${key}`, indexing);
  }
  nodes.map(indexingIn).forEach(add);
  for (const direct of [...found.values()])
    for (const index of relativesOf(direct.index, assignments)) add({ ...direct, index });
  return [...found.values()];
}

const known = new WeakMap<Routine, readonly Indexing[]>();

export function indexingsOf(routine: Routine): readonly Indexing[] {
  if (!known.has(routine)) known.set(routine, findIndexings(routine));
  return known.get(routine)!;
}
