import type { Board, Direction } from 'pc2005/fifteen';
import type { InputEvent, Task } from 'pc2005/machine';

export interface Puzzle {
  board: Board;
  moves: number;
  /** The coursework's `Idet_Igra`: false in practice mode. */
  playing: boolean;
}

export type Command = Direction | 'new' | 'exit';

/** The form and the text mode are two screens for one game. */
export interface FifteenScreen {
  show(): void;
  /** What an input means here, beyond the keys that both screens share. */
  command(event: InputEvent): Command | undefined;
  announceWin(): Task;
}
