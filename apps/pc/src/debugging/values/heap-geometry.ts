// Where the heap's nodes stand. The page could lay them out, but it would need an element for each, in sight or not.
import { type Box, type Size, boxAt } from './boxes.ts';
import type { HeapNode } from './heap-graph.ts';
import type { Figure } from './heap-layout.ts';

export interface Geometry extends Size {
  readonly rooms: ReadonlyMap<HeapNode, Box>;
}

/** These are in em. An arrow that goes round a row needs the room below it. */
const MARGIN = { side: 0.2, below: 1.2 };
const LIST_GAP = 1.6;
const TREE_GAP = { across: 0.7, down: 0.2 };

/** These two give the rooms of a figure's nodes, from its own corner. */
function listRooms(sizes: readonly Size[], em: number): Box[] {
  let left = 0;
  return sizes.map((size) => {
    const room = boxAt({ x: left, y: 0 }, size);
    left = room.right + LIST_GAP * em;
    return room;
  });
}

function treeRooms({ nodes }: Figure, sizes: readonly Size[], em: number): Box[] {
  const widest = Math.max(...sizes.map(({ width }) => width));
  const pitch = (widest + TREE_GAP.across * em) / 2;
  const heights: number[] = [];
  for (const [at, { row }] of nodes.entries()) heights[row] = Math.max(heights[row] ?? 0, sizes[at].height);
  const tops = [0];
  for (const height of heights) tops.push(tops.at(-1)! + height + TREE_GAP.down * em);
  return nodes.map(({ row, column }, at) =>
    boxAt({ x: column * pitch + (widest - sizes[at].width) / 2, y: tops[row] }, sizes[at]),
  );
}

/** Figures stand one below another. All is in pixels, and a node starts at a whole one, so that its lines are sharp. */
export function geometryOf(
  figures: readonly Figure[],
  sizeOf: (node: HeapNode) => Size,
  em: number,
): Geometry {
  const rooms = new Map<HeapNode, Box>();
  let width = 0;
  let height = 0;
  for (const figure of figures) {
    const sizes = figure.nodes.map(({ node }) => sizeOf(node));
    const own = figure.kind === 'list' ? listRooms(sizes, em) : treeRooms(figure, sizes, em);
    for (const [at, { left, top }] of own.entries()) {
      const corner = { x: Math.round(MARGIN.side * em + left), y: Math.round(height + top) };
      rooms.set(figure.nodes[at].node, boxAt(corner, sizes[at]));
    }
    width = Math.max(width, ...own.map(({ right }) => right + 2 * MARGIN.side * em));
    height += Math.max(...own.map(({ bottom }) => bottom)) + MARGIN.below * em;
  }
  return { rooms, width, height };
}
