import type { Phrase } from 'pc2005/base';
import { type Board, DIRECTIONS, type Direction, isSolved, slide } from 'pc2005/fifteen';
import type { Puzzle } from './screen.ts';

interface Stand {
  readonly board: Board;
  readonly moves: number;
}

/** One board from its deal on: its moves, their history and the known way home. */
export class Round implements Puzzle {
  moves = 0;
  notice?: Phrase;
  record?: Phrase;
  seconds?: number;
  /** Results with help are kept apart. */
  assisted = false;
  isTyped = false;
  /** «Решить» has made some of its moves. */
  isPlayedOut = false;
  plan?: { moves: Direction[]; proven: boolean };
  start: Board;
  private past: Stand[] = [];
  private future: Stand[] = [];

  constructor(
    public board: Board,
    public playing: boolean,
  ) {
    this.start = board;
  }

  restart(board: Board): void {
    Object.assign(this, new Round(board, true), { notice: undefined, record: undefined, plan: undefined });
  }

  /** Each tile counts as a move, and the whole run is undone at once. Tells whether anything moved. */
  slide(directions: readonly Direction[]): boolean {
    const board = directions.reduce(slide, this.board);
    if (board === this.board) return false;
    const { plan } = this;
    const isPlanned = plan && directions.every((direction, index) => plan.moves[index] === direction);
    this.plan = isPlanned ? { ...plan, moves: plan.moves.slice(directions.length) } : undefined;
    this.past.push({ board: this.board, moves: this.moves });
    this.future = [];
    this.board = board;
    this.moves += directions.length;
    return true;
  }

  canTravel(way: 'undo' | 'redo'): boolean {
    return (way === 'undo' ? this.past : this.future).length > 0;
  }

  travel(way: 'undo' | 'redo'): boolean {
    if (!this.canTravel(way)) return false;
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    to.push({ board: this.board, moves: this.moves });
    Object.assign(this, from.pop(), { plan: undefined, assisted: true });
    return true;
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
