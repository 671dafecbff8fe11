import { type Board, DIRECTIONS, type Direction, isSolved, slide } from './board.ts';
import { manhattan } from './plain-search.ts';

interface Node {
  readonly board: Board;
  readonly length: number;
  readonly move?: Direction;
  readonly parent?: Node;
}

/** Trusting the estimate this much more than the moves made finds a solution quickly. */
const WEIGHT = 3;

/** A solution at once, without tables, though not the shortest. The board must be solvable. */
export function goodSolution(board: Board): Direction[] {
  const open: Node[][] = [[{ board, length: 0 }]];
  const seen = new Set([String.fromCharCode(...board)]);
  const pathTo = ({ move, parent }: Node): Direction[] => (move ? [...pathTo(parent!), move] : []);
  for (let rank = 0; ;) {
    const node = open[rank]?.pop();
    if (!node) rank++;
    else if (isSolved(node.board)) return pathTo(node);
    for (const move of node ? DIRECTIONS : []) {
      const next = slide(node!.board, move);
      if (seen.size === seen.add(String.fromCharCode(...next)).size) continue;
      const own = node!.length + 1 + WEIGHT * manhattan(next);
      (open[own] ??= []).push({ board: next, length: node!.length + 1, move, parent: node });
      rank = Math.min(rank, own);
    }
  }
}
