import type { Task } from 'pc2005/machine';
import { type Game, LEVELS, type Level, type Mark } from 'pc2005/tictactoe';

export const OPPONENTS: readonly Table['opponent'][] = ['none', ...LEVELS];

export interface Table {
  screen: 'start' | 'game' | 'exit';
  game: Game;
  cursor: number;
  opponent: Level | 'none';
  /** The human's, against the computer. */
  side: Mark;
  /** They show who plays which mark, and have a key back to the start screen. */
  readonly hasSecondRules: boolean;
}

/** The coursework's unit `Grafika`, under its names. Graphics and text mode each implement it. */
export interface Grafika {
  StartMenu(animated: boolean): Task;
  Pole(): void;
  HowPlay(): void;
  Kursor(cell: number, visible: boolean): void;
  Symbol(cell: number): void;
  /** Shows whose turn it is, or the result and the winning row. */
  Status(): void;
  /** Marks a free cell where a side would make a three, or win. */
  Threat(cell: number, mark: Mark, wins: boolean): void;
  /** The key that a click on the instructions stands for. */
  keyAtPixel(x: number, y: number): string | undefined;
  ExitMenu(): Task;
  cellAtPixel(x: number, y: number): number | undefined;
}
