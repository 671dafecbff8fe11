import type { Phrase } from 'pc2005/base';
import type { Board, Direction } from 'pc2005/fifteen';
import type { InputEvent, Task } from 'pc2005/machine';

export interface Puzzle {
  board: Board;
  moves: number;
  /** The coursework's `Idet_Igra`: false in practice mode. */
  playing: boolean;
  /** A hint, a result or a complaint, until the next move. */
  notice?: Phrase;
  /** The best result so far, after a win. */
  record?: Phrase;
  /** The timer's reading. The first rules have no timer. */
  seconds?: number;
}

/** Several directions slide a run of tiles. */
export type Command =
  | Direction
  | Direction[]
  | 'cancel'
  | 'new'
  | 'exit'
  | 'hint'
  | 'solve'
  | 'undo'
  | 'redo'
  | 'daily'
  | { readonly position: string };

/** The form and the text mode are two screens for one game. */
export interface FifteenScreen {
  show(): void;
  /** What an input means here. `taken` keeps it from the keys that both screens share. */
  command(event: InputEvent): Command | 'taken' | undefined;
  announceWin(nextEvent: () => Task<InputEvent>): Task;
}
