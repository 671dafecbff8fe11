import { type Direction, type Board as FifteenBoard, solve } from 'pc2005/fifteen';
import type { InputEvent, Machine } from 'pc2005/machine';
import { type Game, type Level, chooseMove, columnOf, rowOf } from 'pc2005/tictactoe';
const DAILY_FALLBACK = '20050901';

/** What a game asks the world. The answers are text, and are recorded like any other input. */
export type Question =
  | { readonly kind: 'solve'; readonly board: FifteenBoard }
  | { readonly kind: 'move'; readonly game: Game; readonly level: Level; readonly luck: number }
  | { readonly kind: 'date' }
  | {
      readonly kind: 'best';
      readonly moves: number;
      readonly assisted: boolean;
      /** A game from a typed position sets no best. */
      readonly isTyped?: boolean;
      /** Given if the game was timed. */
      readonly seconds?: number;
    };

export const spellMoves = (moves: readonly Direction[]): string => moves.map((move) => move[0]).join('');

/** A solution is `shortest:` or `good:` and the moves' first letters; a move is `column,row`; a best is `moves` or `moves,seconds`. */
export function answer(question: Question, onProgress?: (share: number) => void): string {
  switch (question.kind) {
    case 'solve':
      return `shortest:${spellMoves(solve(question.board, onProgress)!.moves)}`;
    case 'move': {
      const cell = chooseMove(question.game, question.level, question.luck);
      return `${columnOf(cell) + 1},${rowOf(cell) + 1}`;
    }
    case 'date':
      return DAILY_FALLBACK;
    case 'best':
      return [question.moves, question.seconds ?? []].flat().join();
  }
}

export const isRecorded = ({ options }: Machine): boolean => options.answers === 'recorded';

/** A game's open question. In live play and its recordings the answer comes later, as input. A hand-written script gets it at once. */
export class Asking {
  private onAnswer?: (answer: string) => void;

  constructor(private readonly machine: Machine) {}

  get question(): Question | undefined {
    return this.machine.question as Question | undefined;
  }

  get isOpen(): boolean {
    return !!this.onAnswer;
  }

  ask(question: Question, onAnswer: (answer: string) => void): void {
    this.onAnswer = onAnswer;
    if (isRecorded(this.machine)) this.machine.question = question;
    else this.hear(answer(question));
  }

  /** A `good` solution is an offer on the way to the shortest, so the question stays open. */
  hear(text: string): void {
    const { onAnswer } = this;
    if (!text.startsWith('good')) this.withdraw();
    onAnswer?.(text);
  }

  withdraw(): void {
    this.onAnswer = undefined;
    this.machine.question = undefined;
  }
}

export const answerIn = (event: InputEvent): string | undefined =>
  event.kind === 'set' && event.name === 'answer' ? event.value : undefined;
