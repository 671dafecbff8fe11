import { memoised } from '../ir/memoised.ts';
import type { EffectName, OperationName } from '../ir/primitives.ts';
import { type Routine, findMember } from '../ir/symbols.ts';
import type { Action, Call, Value } from '../ir/tree.ts';
import { libraryNameOf } from '../ir/types.ts';
import { type Node, nodesIn } from '../ir/walk.ts';
import { isLibraryFile } from '../syntax/token.ts';

/** A variable, or a field of one, that a routine uses as a place in an array, a list or a string. */
export interface Indexing {
  readonly array: Value;
  /** 0 for a row of a grid, 1 for its column. */
  readonly dimension: number;
  readonly index: Value;
}

const SHIFTS: readonly OperationName[] = ['add', 'subtract', 'add32', 'subtract32'];
const INTO_TEXT: readonly (OperationName | EffectName)[] = [
  'characterAt',
  'replaceCharacter',
  'storeCharacter',
];

/** Equal for two mentions of one named place; nothing for an element, a temporary or a computed value. */
function placeKey(value: Value): string | undefined {
  if (value.kind === 'variable') {
    const { name, owner, declaredAt } = value.variable;
    return name ? `${owner?.id}:${name}:${declaredAt?.file}:${declaredAt?.start}` : undefined;
  }
  if (value.kind !== 'field' && value.kind !== 'deref') return undefined;
  const base = placeKey(value.kind === 'field' ? value.base : value.pointer);
  return base && (value.kind === 'field' ? `${base}.${value.field.name}` : `${base}^`);
}

/** The `j` of `j`, `j + 1` or `j - 1`. */
function withoutShift(value: Value): Value {
  if (value.kind !== 'operation') return value;
  const [left, right] = value.args;
  const isShift = value.name === 'wrap' || (SHIFTS.includes(value.name) && right.kind === 'constant');
  return isShift ? withoutShift(left) : value;
}

/** `list[i]` is a call of the library's. */
function isListAccess({ self, target }: Call): boolean {
  if (self?.type.kind !== 'class' || libraryNameOf(self.type) !== 'List' || 'kind' in target) return false;
  const { read, write } = self.type.defaultProperty!;
  return [read, write].some((accessor) => accessor?.name === target.node?.name.text);
}

/** What is indexed, and by what. */
function operandsOf(node: Node): readonly Value[] {
  if (node.kind === 'element') return [node.base, node.index];
  if (node.kind === 'call') return isListAccess(node) ? [node.self!, node.args[0]] : [];
  return (node.kind === 'operation' || node.kind === 'effect') && INTO_TEXT.includes(node.name)
    ? node.args
    : [];
}

function indexingIn(node: Node): Indexing | undefined {
  const [base, index] = operandsOf(node);
  if (!base) return undefined;
  let array = base.kind === 'address' ? base.place : base;
  let dimension = 0;
  for (; array.kind === 'element'; dimension++) array = array.base;
  return placeKey(array) ? { array, dimension, index: withoutShift(index) } : undefined;
}

/** `best := j` and `high := middle - 1` make places of `best` and `high`; so does `i := first` of `first`. */
function relativesOf(index: Value, assignments: readonly (Action & { kind: 'assign' })[]): Value[] {
  const key = placeKey(index);
  return assignments.flatMap(({ target, value }) => {
    // A number that is stored in a record is data, though it came from an index.
    if (placeKey(withoutShift(value)) === key) return target.kind === 'variable' ? target : [];
    return placeKey(target) === key ? value : [];
  });
}

/** `l[^1]` and `l.Count` read a field that the user cannot see. */
function isHidden(index: Value): boolean {
  if (index.kind !== 'field') return false;
  const member = findMember(index.base.type, index.field.name.toLowerCase());
  return member?.visibility === 'private' && isLibraryFile(member.file ?? '');
}

function findIndexings({ body = [] }: Routine): Indexing[] {
  const nodes = nodesIn(body);
  const assignments = nodes.filter((node) => node.kind === 'assign');
  const found = new Map<string, Indexing>();
  function add(indexing: Indexing | undefined): void {
    const key = indexing && placeKey(indexing.index);
    if (key && !isHidden(indexing.index))
      found.set(`${placeKey(indexing.array)} ${indexing.dimension} ${key}`, indexing);
  }
  nodes.map(indexingIn).forEach(add);
  for (const direct of [...found.values()])
    for (const index of relativesOf(direct.index, assignments)) add({ ...direct, index });
  return [...found.values()];
}

export const indexingsOf: (routine: Routine) => readonly Indexing[] = memoised(findIndexings);
