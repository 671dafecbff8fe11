import type { Board, Mark } from './board.ts';
import type { Game } from './game.ts';
import type { Level } from './levels.ts';
import { Position, other, sideOf } from './position.ts';
import { forcedWin } from './threat-search.ts';

const DEFENCES_TRIED = 12;
const DEFENCE_NODES = 250;

/** The free cells where a side would win at once, and those where it would make a three. */
export function threatsOf(board: Board, mark: Mark): { wins: number[]; threes: number[] } {
  const position = new Position(board);
  return { wins: position.cellsBeside(sideOf(mark), 3), threes: position.cellsBeside(sideOf(mark), 2) };
}

/** The cell to mark in an unfinished game. `luck`, any whole number, varies the two lower levels. */
export function chooseMove(game: Pick<Game, 'board' | 'turn'>, level: Level, luck = 0): number {
  const { board, turn } = game;
  const position = new Position(board);
  const side = sideOf(turn);
  const [win] = position.cellsBeside(side, 3);
  if (win !== undefined) return win;
  const [block] = position.cellsBeside(other(side), 3);
  if (block !== undefined && level !== 'easy') return block;
  const forced = level === 'hard' && board.includes('X') ? forcedWin(game) : undefined;
  if (forced) return forced.cell;
  const roll =
    board.reduce(
      (hash, mark) => (Math.imul(hash ^ mark.charCodeAt(0), 0x01000193) + (hash >>> 15)) >>> 0,
      luck,
    ) % 1000;
  const ranked = position.ranked(
    board.flatMap((mark, cell) => (mark === '.' ? cell : [])),
    side,
  );
  if (level === 'easy')
    return block !== undefined && roll < 500 ? block : ranked[(4 + (roll % 16)) % ranked.length];
  if (level === 'normal') return roll < 150 ? (ranked[1] ?? ranked[0]) : ranked[0];
  const survival = (cell: number): number =>
    forcedWin({ board: board.with(cell, turn), turn: turn === 'X' ? 'O' : 'X' }, DEFENCE_NODES)?.moves ??
    Infinity;
  const longest = (): number =>
    ranked
      .slice(0, DEFENCES_TRIED)
      .map((cell) => [cell, survival(cell)])
      .reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  return board.includes('X') ? longest() : ranked[0];
}
