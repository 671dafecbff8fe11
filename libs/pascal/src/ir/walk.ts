import type { Action, Place, Value } from './tree.ts';
import { type Type, isArray } from './types.ts';

export type Node = Value | Action;

const NO_PARTS: readonly Node[] = [];

function partsOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'deref':
      return [node.pointer];
    case 'field':
      return [node.base];
    case 'element':
      return [node.base, node.index];
    case 'address':
    case 'alias':
      return [node.place];
    case 'length':
    case 'open':
      return [node.array];
    case 'operation':
    case 'effect':
      return node.args;
    case 'call':
      return [
        ...('kind' in node.target ? [node.target] : []),
        ...(node.self ? [node.self] : []),
        ...node.args,
      ];
    case 'closure':
      return node.self ? [node.self] : NO_PARTS;
    case 'compare':
    case 'and':
    case 'or':
      return [node.left, node.right];
    case 'not':
      return [node.operand];
    case 'list':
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
      return [node.counter, node.from, node.to, ...node.body];
    case 'except':
    case 'finally':
      return [...node.body, ...node.handler];
    default:
      return NO_PARTS;
  }
}

/** Every node of a body, outermost first. */
export function nodesIn(body: readonly Node[]): Node[] {
  const nodes: Node[] = [...body];
  for (const node of nodes) for (const part of partsOf(node)) nodes.push(part);
  return nodes;
}

/** Whether a value lies somewhere, if only inside a function's result. */
export function isStored(value: Value): value is Place {
  const { kind } = value;
  return kind === 'variable' || kind === 'deref' || kind === 'field' || kind === 'element';
}

/** Whether a value is a variable, or a part of one. */
export function isPlace(value: Value): boolean {
  if (value.kind === 'field') return value.base.type.kind !== 'record' || isPlace(value.base);
  if (value.kind === 'element') return value.base.type.kind !== 'array' || isPlace(value.base);
  return isStored(value);
}

/** The type that a value lies in memory as, whatever it has been cast to. */
export function storedType(value: Value): Type {
  switch (value.kind) {
    case 'variable':
      return value.variable.type;
    case 'deref':
      return value.target;
    case 'field':
      return value.field.type;
    case 'element':
      return isArray(value.base.type) ? value.base.type.element : value.type;
    default:
      return value.type;
  }
}
