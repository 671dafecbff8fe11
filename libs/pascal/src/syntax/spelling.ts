import type { TypeNode } from './tree.ts';

/** The types that a type is written with. */
export function partsOfType(node: TypeNode): readonly TypeNode[] {
  switch (node.kind) {
    case 'named':
      return node.args ?? [];
    case 'tuple':
      return node.items;
    case 'enum':
      return node.names.map((at) => ({ kind: 'named', at }));
    case 'procedure': {
      const { parameters = [], result } = node.heading;
      return [...parameters.map(({ type }) => type), ...(result ? [result] : [])];
    }
    default:
      return 'element' in node ? [node.element] : [];
  }
}

/** The same text for types that are written alike. */
export function spellingOf(node: TypeNode): string {
  return `${node.kind === 'named' ? node.at.key : node.kind}(${partsOfType(node).map(spellingOf).join(',')})`;
}

export function mentions(node: TypeNode, key: string): boolean {
  return (
    (node.kind === 'named' && node.at.key === key) || partsOfType(node).some((part) => mentions(part, key))
  );
}
