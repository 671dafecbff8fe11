import { type Board, type Mark, SIDE } from './board.ts';
import { Pobeditel } from './winner.ts';

export type Result = Mark | 'draw' | null;

export interface Game {
  readonly board: Board;
  readonly turn: Mark;
  readonly result: Result;
  readonly winningRow?: readonly number[];
}

export const NEW_GAME: Game = { board: Array<'.'>(SIDE * SIDE).fill('.'), turn: 'X', result: null };

/** Marks a cell. An occupied cell or a finished game returns the same game. */
export function play(game: Game, cell: number): Game {
  if (game.result || game.board[cell] !== '.') return game;
  const board = game.board.with(cell, game.turn);
  const winningRow = Pobeditel(board, cell);
  const result = winningRow ? game.turn : board.includes('.') ? null : 'draw';
  return { board, turn: game.turn === 'X' ? 'O' : 'X', result, winningRow };
}
