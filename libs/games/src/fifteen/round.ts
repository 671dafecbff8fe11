import { type Board, DIRECTIONS, type Direction, isSolved, slide } from 'pc2005/fifteen';
import type { Phrase } from 'pc2005/machine';
import type { Puzzle } from './screen.ts';

/** One board from its deal on: its moves, their history and the known way home. */
export class Round implements Puzzle {
  moves = 0;
  notice?: Phrase;
  record?: Phrase;
  /** Results with help, or from a typed position, are kept apart. */
  assisted = false;
  plan?: { moves: Direction[]; proven: boolean };
  start: Board;
  private past: Board[] = [];
  private future: Board[] = [];

  constructor(
    public board: Board,
    public playing: boolean,
  ) {
    this.start = board;
  }

  restart(board: Board): void {
    Object.assign(this, new Round(board, true), { notice: undefined, record: undefined, plan: undefined });
  }

  slide(direction: Direction): void {
    const board = slide(this.board, direction);
    if (board === this.board) return;
    this.plan =
      this.plan?.moves[0] === direction ? { ...this.plan, moves: this.plan.moves.slice(1) } : undefined;
    this.past.push(this.board);
    [this.board, this.future] = [board, []];
    this.moves++;
  }

  travel(way: 'undo' | 'redo'): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    if (from.length === 0) return;
    to.push(this.board);
    [this.board, this.moves, this.plan, this.assisted] = [from.pop()!, this.past.length, undefined, true];
  }

  /** Takes a solver's answer, if its moves really solve this board. */
  adopt(answer: string): boolean {
    const moves = movesIn(answer);
    if (isSolved(moves.reduce(slide, this.board)))
      this.plan = { moves, proven: answer.startsWith('shortest') };
    return !!this.plan;
  }
}

export function movesIn(answer: string): Direction[] {
  return [...(answer.split(':')[1] ?? '')].flatMap((letter) =>
    DIRECTIONS.filter((direction) => direction[0] === letter),
  );
}
