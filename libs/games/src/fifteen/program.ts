import {
  type Board,
  SIDE,
  SOLVED,
  dealFair,
  dealOriginal,
  isSolvable,
  isSolved,
  parseBoard,
} from 'pc2005/fifteen';
import {
  type InputEvent,
  type Machine,
  type Process,
  type Progress,
  Random,
  ReadEvent,
  Sleep,
  type State,
  type Task,
  taskProcess,
} from 'pc2005/machine';
import { GAME_OPTIONS, type GameProgram } from '../game-program.ts';
import { type Question, answerIn, ask, isRecorded } from '../questions.ts';
import { formScreen } from './form-screen.ts';
import { Round, movesIn } from './round.ts';
import type { Command, FifteenScreen } from './screen.ts';
import { textScreen } from './text-screen.ts';
import { WORDS, fewestLine, hintLine, parityLine, recordLine } from './words.ts';

/** Down is 5, not 2, as in the coursework. */
const KEYS: Readonly<Record<string, Command>> = {
  Numpad4: 'left',
  Numpad6: 'right',
  Numpad8: 'up',
  Numpad5: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  F2: 'new',
  F3: 'hint',
  F4: 'solve',
  F7: 'undo',
  F8: 'redo',
  F9: 'daily',
};
const SOLVING_STEP_MS = 200;

function dailyDeal(date: string): Board {
  const random = new Random(Math.imul(Number(date), 2654435761));
  random.Randomize();
  return dealFair(random);
}

class Fifteen {
  readonly round = new Round(SOLVED, false);
  private readonly screen: FifteenScreen;
  private solving = false;
  private onAnswer?: (answer: string) => void;

  constructor(private readonly machine: Machine) {
    this.screen = (machine.options.display === 'text' ? textScreen : formScreen)(machine, this.round);
  }

  *main(): Task {
    for (this.show(); ;) {
      const [next] = (this.solving && this.round.plan?.moves) || [];
      if (next) yield* Sleep(SOLVING_STEP_MS);
      const event = next && !this.machine.input.peek() ? undefined : yield* this.nextEvent();
      if (event?.kind === 'down' || event?.kind === 'mousedown') this.solving = false;
      const command = event
        ? (this.screen.command(event) ?? (event.kind === 'down' ? KEYS[event.code] : undefined))
        : next;
      if (command === 'exit') return;
      if (command && command !== 'taken') yield* this.obey(command);
      if (command) this.show();
    }
  }

  private show(): void {
    this.machine.title = this.machine.say(WORDS.title);
    this.screen.show();
  }

  private *nextEvent(): Task<InputEvent> {
    const event = yield* ReadEvent();
    const answer = answerIn(event);
    if (answer !== undefined) this.hear(answer);
    if (event.kind === 'set') this.show();
    return event;
  }

  private ask(question: Question, onAnswer: (answer: string) => void): void {
    this.onAnswer = onAnswer;
    const answer = ask(this.machine, question);
    if (answer !== undefined) this.hear(answer);
  }

  /** A `good` solution is an offer on the way to the shortest, so the question stays open. */
  private hear(answer: string): void {
    const { onAnswer } = this;
    if (!answer.startsWith('good')) this.onAnswer = this.machine.question = undefined;
    onAnswer?.(answer);
  }

  private *obey(command: Exclude<Command, 'exit'>): Task {
    const { round, machine } = this;
    const wasThinking = !!machine.question;
    round.notice = round.record = this.onAnswer = machine.question = undefined;
    if (typeof command === 'object') return this.setPosition(command.position);
    if (command === 'hint' || command === 'solve')
      return wasThinking && !round.plan ? undefined : this.help(command);
    if (command === 'daily') return this.ask({ kind: 'date' }, (date) => round.restart(dailyDeal(date)));
    if (command === 'new') {
      machine.random.Randomize();
      return round.restart((machine.options.deal === 'original' ? dealOriginal : dealFair)(machine.random));
    }
    if (command === 'undo' || command === 'redo') round.travel(command);
    else round.slide(command);
    if (round.playing && isSolved(round.board)) yield* this.win();
  }

  private setPosition(text: string): void {
    const parsed = parseBoard(text);
    if (parsed.problem) this.round.notice = parsed.problem;
    else this.round.restart(parsed.board);
    this.round.assisted ||= !parsed.problem;
  }

  private help(wish: 'hint' | 'solve'): void {
    const { round } = this;
    if (!isSolvable(round.board)) return void (round.notice = parityLine(round.board));
    const use = (accepted: boolean): void => {
      round.assisted = true;
      round.notice = hintLine(round.board, round.plan!.moves, round.plan!.proven);
      this.solving = wish === 'solve' && (accepted || round.plan!.proven);
    };
    if (round.plan && (round.plan.proven || wish === 'solve')) return use(true);
    round.notice = WORDS.thinking;
    this.ask({ kind: 'solve', board: round.board }, (answer) => round.adopt(answer) && use(false));
  }

  private *win(): Task {
    const { round } = this;
    const { moves, assisted, start } = round;
    // A hand-written script is spared the solver's tables unless it asks for help.
    if (isRecorded(this.machine)) {
      this.ask({ kind: 'best', moves, assisted }, (best) => {
        round.record = recordLine(best, assisted);
        this.ask(
          { kind: 'solve', board: start },
          (answer) =>
            answer.startsWith('shortest') && (round.notice = fewestLine(moves, movesIn(answer).length)),
        );
      });
    }
    this.show();
    yield* this.screen.announceWin(() => this.nextEvent());
    round.playing = this.solving = false;
  }
}

function start(machine: Machine): Process {
  const game = new Fifteen(machine);
  const { round } = game;
  const rowOfTiles = (_: unknown, row: number): string =>
    round.board
      .slice(row * SIDE, (row + 1) * SIDE)
      .map((tile) => tile || machine.say(WORDS.blank))
      .join(', ');
  machine.describe = () => Array.from({ length: SIDE }, rowOfTiles);
  return taskProcess(machine, game.main(), () => ({
    board: round.board,
    moves: round.moves,
    playing: round.playing,
    solvable: isSolvable(round.board),
  }));
}

function progress({ board, moves }: State): Progress {
  if (moves === 0) return 'no move';
  return isSolved(board as Board) ? 'over' : 'under way';
}

export const fifteen: GameProgram = {
  name: 'fifteen',
  title: WORDS.title,
  options: { ...GAME_OPTIONS, deal: ['fair', 'original'] },
  start,
  progress,
};
