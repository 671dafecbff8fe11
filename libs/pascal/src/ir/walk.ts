import type { Action, Place, Value } from './tree.ts';
import { type Type, isArray } from './types.ts';

export type Node = Value | Action;

function addAll(nodes: Node[], parts: readonly Node[]): void {
  for (let at = 0; at < parts.length; at++) nodes.push(parts[at]);
}

function addPartsOf(node: Node, nodes: Node[]): unknown {
  switch (node.kind) {
    case 'deref':
      return nodes.push(node.pointer);
    case 'field':
      return nodes.push(node.base);
    case 'element':
      return nodes.push(node.base, node.index);
    case 'address':
    case 'alias':
      return nodes.push(node.place);
    case 'length':
    case 'open':
      return nodes.push(node.array);
    case 'operation':
    case 'effect':
      return addAll(nodes, node.args);
    case 'call':
      if ('kind' in node.target) nodes.push(node.target);
      if (node.self) nodes.push(node.self);
      return addAll(nodes, node.args);
    case 'closure':
      return node.self && nodes.push(node.self);
    case 'compare':
    case 'and':
    case 'or':
      return nodes.push(node.left, node.right);
    case 'not':
      return nodes.push(node.operand);
    case 'list':
      return addAll(nodes, node.items);
    case 'sequence':
      addAll(nodes, node.actions);
      return node.result && nodes.push(node.result);
    case 'assign':
      return nodes.push(node.target, node.value);
    case 'evaluate':
      return nodes.push(node.value);
    case 'choose':
      for (const { condition, body } of node.arms) addAll(nodes, [condition, ...body]);
      return addAll(nodes, node.otherwise);
    case 'repeat':
      nodes.push(node.condition);
      return addAll(nodes, node.body);
    case 'count':
      nodes.push(node.counter, node.from, node.to);
      return addAll(nodes, node.body);
    case 'except':
    case 'finally':
      return addAll(nodes, [...node.body, ...node.handler]);
    default:
      return undefined;
  }
}

/** Every node of a body, outermost first. */
export function nodesIn(body: readonly Node[]): Node[] {
  const nodes: Node[] = [...body];
  for (let at = 0; at < nodes.length; at++) addPartsOf(nodes[at], nodes);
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
