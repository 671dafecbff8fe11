import type { HeapNode, Link } from './heap-graph.ts';

/** Names that say which of two pointers between a pair of nodes is the way back, the surest last. */
const BACKWARD_NAMES = [/^f?left/i, /^f?(prev|pred|back|parent|up|owner|father|rod)/i];

export interface PlacedNode {
  readonly node: HeapNode;
  readonly row: number;
  /** A tree's nodes are two columns wide, and overlap their neighbours of other rows. */
  readonly column: number;
  /** Its pointers that lead back: a list's `prev`, a tree's `parent`. They are drawn, but decide nothing. */
  readonly backward: readonly Link[];
}

/** A list runs from left to right, and a tree from the top down. */
export interface Figure {
  readonly kind: 'list' | 'tree';
  readonly nodes: readonly PlacedNode[];
}

function backwardness({ pointer }: Link): number {
  return BACKWARD_NAMES.findLastIndex((names) => names.test(pointer.name));
}

function isBackward(from: HeapNode, link: Link): boolean {
  const answer = link.to?.links.find(({ to }) => to === from);
  if (!answer || answer === link) return false;
  const lead = backwardness(link) - backwardness(answer);
  return lead === 0 ? (link.pointer.place ?? 0) > (answer.pointer.place ?? 0) : lead > 0;
}

/** A field that leads back anywhere does so everywhere, even where it is nil for the moment. */
function forwardLinks(nodes: readonly HeapNode[]): (node: HeapNode) => Link[] {
  const fieldOf = ({ datum }: HeapNode, { pointer }: Link): string => `${datum.type}.${pointer.name}`;
  const backward = new Set(
    nodes.flatMap((node) =>
      node.links
        .filter((link) => isBackward(node, link) || backwardness(link) === BACKWARD_NAMES.length - 1)
        .map((link) => fieldOf(node, link)),
    ),
  );
  return (node) => node.links.filter((link) => !backward.has(fieldOf(node, link)));
}

export function layOutHeap(nodes: readonly HeapNode[]): Figure[] {
  const linksOf = forwardLinks(nodes);
  const pointedAt = new Set(nodes.flatMap((node) => linksOf(node).map(({ to }) => to)));
  const seen = new Set<HeapNode>();

  /** In order: the first half of a node's branches, the node, and the rest. */
  function place(node: HeapNode, row: number, placed: PlacedNode[]): void {
    const branches = linksOf(node).map(({ to }) => (to && !seen.has(to) && seen.add(to) ? to : undefined));
    const half = Math.floor(branches.length / 2);
    for (const child of branches.slice(0, half)) if (child) place(child, row + 1, placed);
    const backward = node.links.filter((link) => !linksOf(node).includes(link));
    placed.push({ node, row, column: placed.length, backward });
    for (const child of branches.slice(half)) if (child) place(child, row + 1, placed);
  }

  function figureFrom(root: HeapNode): Figure[] {
    if (seen.has(root)) return [];
    const placed: PlacedNode[] = [];
    seen.add(root);
    place(root, 0, placed);
    if (placed.some(({ node }) => linksOf(node).length > 1))
      return [{ kind: 'tree', nodes: spacedOut(placed) }];
    return [{ kind: 'list', nodes: placed.map((own) => ({ ...own, row: 0 })) }];
  }

  // What nothing points at is a head or a root; only rings are left after those.
  return [...nodes.filter((node) => !pointedAt.has(node)), ...nodes].flatMap(figureFrom);
}

/** Brothers that follow one another, as in a node with three branches, may not overlap. */
function spacedOut(placed: readonly PlacedNode[]): PlacedNode[] {
  let column = -1;
  return placed.map((own, index) => {
    column += placed[index - 1]?.row === own.row ? 2 : 1;
    return { ...own, column };
  });
}
