import type { Game } from './game.ts';
import { Position, type Side, other, sideOf } from './position.ts';

const MAX_DEPTH = 10;

/** Proves wins. It is bounded by nodes, not by time, so it plays alike on every host. */
class ThreatSearch {
  constructor(
    private readonly position: Position,
    private readonly side: Side,
    private nodesLeft: number,
  ) {}

  /** The first move of the shortest win found, and in how many moves it wins. */
  find(): { cell: number; moves: number } | undefined {
    // An unbroken chain of threes is cheap to look for, and must not be missed for want of nodes.
    const chain = this.attack(MAX_DEPTH * 2, false);
    for (let moves = 1; moves <= (chain ? MAX_DEPTH * 2 : MAX_DEPTH) && this.nodesLeft > 0; moves++) {
      const line = this.attack(moves, !chain);
      if (line) return { cell: line[0], moves };
    }
    return chain && { cell: chain[0], moves: Math.ceil(chain.length / 2) };
  }

  /** The cells of a winning line, its first move first. A `quiet` search may also play moves that make no three. */
  private attack(moves: number, quiet: boolean): number[] | undefined {
    const { position, side } = this;
    const wins = position.cellsBeside(side, 3);
    if (wins.length > 0) return wins;
    const blocks = position.cellsBeside(other(side), 3);
    if (moves < 2 || blocks.length > 1 || --this.nodesLeft < 0) return undefined;
    const threes = position.cellsBeside(side, 2);
    const candidates =
      blocks.length > 0
        ? blocks
        : quiet && moves > 2
          ? position.ranked([...new Set([...threes, ...position.cellsBeside(side, 1)])], side)
          : threes;
    for (const cell of candidates) {
      const line = this.after(cell, side, () => this.defend(moves - 1, quiet));
      if (line) return [cell, ...line];
    }
    return undefined;
  }

  private defend(moves: number, quiet: boolean): number[] | undefined {
    const { position, side } = this;
    const threats = position.cellsBeside(side, 3);
    if (threats.length > 1) return threats;
    const answered = (reply: number): number[] | undefined =>
      this.after(reply, other(side), () => this.attack(moves, quiet));
    if (threats.length === 1) {
      const line = answered(threats[0]);
      return line && [threats[0], ...line];
    }
    // If a pass loses to a chain of threes, only a reply near that chain, or a three of the defender's own, can matter.
    const chain = quiet ? this.attack(moves, false) : undefined;
    return chain && [...position.cellsBeside(other(side), 2), ...position.around(chain)].every(answered)
      ? chain
      : undefined;
  }

  private after<Result>(cell: number, side: Side, look: () => Result): Result {
    this.position.toggle(cell, side);
    const result = look();
    this.position.toggle(cell, side);
    return result;
  }
}

export function forcedWin(
  { board, turn }: Pick<Game, 'board' | 'turn'>,
  nodes = 5000,
): { cell: number; moves: number } | undefined {
  return new ThreatSearch(new Position(board), sideOf(turn), nodes).find();
}
