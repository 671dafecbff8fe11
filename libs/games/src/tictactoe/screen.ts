import type { Task } from 'pc2005/machine';
import type { Game } from 'pc2005/tictactoe';

export interface Table {
  screen: 'start' | 'game' | 'exit';
  game: Game;
  cursor: number;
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
  ExitMenu(): Task;
  cellAtPixel(x: number, y: number): number | undefined;
}
