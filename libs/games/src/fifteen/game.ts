import {
  type Board,
  type Direction,
  SOLVED,
  dealFair,
  dealOriginal,
  isSolvable,
  isSolved,
  parseBoard,
} from 'pc2005/fifteen';
import { type InputEvent, type Machine, Random, ReadEvent, Sleep, type Task } from 'pc2005/machine';
import { type Cue, commandIn } from '../common/dashboard.ts';
import { hasSecondRules } from '../common/game-program.ts';
import type { Playable } from '../common/game-run.ts';
import { Asking, answerIn, isRecorded } from '../common/questions.ts';
import { FormScreen } from './form-screen.ts';
import { Round, movesIn } from './round.ts';
import type { Command, FifteenScreen } from './screen.ts';
import { Stopwatch } from './stopwatch.ts';
import { TextScreen } from './text-screen.ts';
import { WORDS, fewestLine, hintLine, parityLine, perfectLine, recordLine } from './words.ts';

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
const ENTER: InputEvent = {
  kind: 'down',
  code: 'Enter',
  text: '\r',
  shift: false,
  control: false,
  alt: false,
};

function dailyDeal(date: string): Board {
  const random = new Random(Math.imul(Number(date), 2654435761));
  random.Randomize();
  return dealFair(random);
}

export class Fifteen implements Playable {
  readonly round = new Round(SOLVED, false);
  cue?: Cue;
  isAnnouncing = false;
  isOver = false;
  readonly asking: Asking;
  private readonly screen: FifteenScreen;
  private readonly stopwatch: Stopwatch;
  private wish: 'hint' | 'solve' = 'hint';
  private solving = false;
  /** A command that has closed the `Win` box, and is still to be obeyed. */
  private postponed?: InputEvent;

  constructor(private readonly machine: Machine) {
    this.asking = new Asking(machine);
    this.stopwatch = new Stopwatch(machine.clock);
    this.screen = new (machine.options.display === 'text' ? TextScreen : FormScreen)(machine, this.round);
    this.show();
  }

  /** It goes on for as long as there is a solution to play out, or a command that was put off. */
  *answer(first: InputEvent): Task {
    yield* this.handle(this.noted(first));
    while (!this.isOver) {
      const [next] = (this.solving && this.round.plan?.moves) || [];
      if (!next && !this.postponed) return;
      if (next) yield* Sleep(SOLVING_STEP_MS);
      const event =
        next && !this.machine.input.peek() ? undefined : (this.postponed ?? this.noted(yield* ReadEvent()));
      this.postponed = undefined;
      yield* this.handle(event, next);
    }
  }

  /** Brings the timer up to date, and asks to be woken when it next changes. */
  tick(): void {
    const { seconds, nextChange } = this.stopwatch;
    this.machine.clock.alarm = nextChange;
    if (this.round.seconds !== undefined && this.round.seconds !== seconds) this.show();
  }

  private show(): void {
    this.machine.title = this.machine.say(WORDS.title);
    if (hasSecondRules(this.machine)) this.round.seconds = this.stopwatch.seconds;
    this.screen.show();
  }

  /** Without an event, it makes the solution's next move. */
  private *handle(event: InputEvent | undefined, next?: Direction): Task {
    if (event && (event.kind === 'down' || event.kind === 'mousedown' || commandIn(event)))
      this.solving = false;
    const command = event ? this.commandOf(event) : next;
    if (!event) this.round.isPlayedOut = true;
    if (command === 'exit') return void (this.isOver = true);
    if (command && command !== 'taken') yield* this.obey(command);
    if (command) this.show();
  }

  private commandOf(event: InputEvent): Command | 'taken' | undefined {
    const own = this.screen.command(event);
    if (own) return own;
    const [name, argument] = commandIn(event) ?? [];
    if (name) return name === 'position' ? { position: argument! } : (name as Command);
    if (event.kind !== 'down') return undefined;
    return event.code === 'Escape' && hasSecondRules(this.machine) ? 'cancel' : KEYS[event.code];
  }

  /** An answer or a setting takes effect whatever the game is doing. */
  private noted(event: InputEvent): InputEvent {
    const answer = answerIn(event);
    if (answer !== undefined) this.asking.hear(answer);
    if (event.kind === 'set') this.show();
    return event;
  }

  private *obey(command: Exclude<Command, 'exit'>): Task {
    const { round, machine } = this;
    if (command === 'cancel') return this.cancel();
    if (command === 'hint' || command === 'solve') return this.help(command);
    this.forget();
    if (Array.isArray(command)) this.slide(command);
    else if (typeof command === 'object') return this.setPosition(command.position);
    else if (command === 'daily')
      return this.asking.ask({ kind: 'date' }, (date) => this.deal(dailyDeal(date)));
    else if (command === 'new') {
      machine.random.Randomize();
      return this.deal((machine.options.deal === 'original' ? dealOriginal : dealFair)(machine.random));
    } else if (command === 'undo' || command === 'redo') {
      if (round.travel(command)) this.cue = { sound: 'move' };
    } else this.slide([command]);
    if (round.playing && isSolved(round.board)) yield* this.win();
  }

  private forget(): void {
    this.round.notice = undefined;
    this.round.record = undefined;
    this.asking.withdraw();
  }

  /** A solution that was offered on the way stays. */
  private cancel(): void {
    this.asking.withdraw();
    if (this.round.notice?.ru === WORDS.thinking.ru) this.round.notice = undefined;
  }

  private slide(directions: readonly Direction[]): void {
    if (!this.round.slide(directions)) return;
    this.cue = { sound: 'move' };
    if (this.round.playing && hasSecondRules(this.machine)) this.stopwatch.start();
  }

  private deal(board: Board): void {
    this.round.restart(board);
    this.stopwatch.reset();
    this.cue = { sound: 'deal' };
  }

  private setPosition(text: string): void {
    const parsed = parseBoard(text);
    if (parsed.problem) {
      this.round.notice = parsed.problem;
      this.cue = { sound: 'error' };
      return;
    }
    this.deal(parsed.board);
    this.round.assisted = true;
    this.round.isTyped = true;
  }

  private help(wish: 'hint' | 'solve'): void {
    const { round } = this;
    const { question } = this.asking;
    const isKnown = round.plan && (round.plan.proven || wish === 'solve');
    const isBeingSought = question?.kind === 'solve' && question.board === round.board;
    this.wish = wish;
    if (isBeingSought && !isKnown && hasSecondRules(this.machine)) return;
    this.forget();
    // By the first rules, asking again withdraws the question.
    if (question && !round.plan && !hasSecondRules(this.machine)) return;
    if (!isSolvable(round.board)) return void (round.notice = parityLine(round.board));
    if (isKnown) return this.usePlan(true);
    round.notice = WORDS.thinking;
    this.asking.ask(
      { kind: 'solve', board: round.board },
      (answer) => round.adopt(answer) && this.usePlan(false),
    );
  }

  private usePlan(isAccepted: boolean): void {
    const { round } = this;
    const { moves, proven } = round.plan!;
    round.assisted = true;
    round.notice = hintLine(round.board, moves, proven);
    this.solving = this.wish === 'solve' && (isAccepted || proven);
  }

  private *win(): Task {
    this.stopwatch.stop();
    this.cue = { sound: 'win' };
    // A hand-written script is spared the solver's tables unless it asks for help.
    if (this.round.isPlayedOut && hasSecondRules(this.machine)) this.round.notice = WORDS.playedOut;
    else if (isRecorded(this.machine)) this.askForBest();
    this.show();
    this.isAnnouncing = true;
    yield* this.screen.announceWin(() => this.nextEventInBox());
    this.isAnnouncing = false;
    this.round.playing = false;
    this.solving = false;
  }

  private *nextEventInBox(): Task<InputEvent> {
    const event = this.noted(yield* ReadEvent());
    const [name] = commandIn(event) ?? [];
    if (name === 'cancel') this.cancel();
    if (!name || name === 'cancel') return event;
    this.postponed = event;
    return ENTER;
  }

  private askForBest(): void {
    const { moves, assisted, isTyped } = this.round;
    const isTimed = hasSecondRules(this.machine);
    if (isTimed && isTyped) return this.askForFewest();
    const seconds = isTimed ? this.stopwatch.seconds : undefined;
    this.asking.ask({ kind: 'best', moves, assisted, isTyped, seconds }, (best) => {
      this.round.record = recordLine(best, assisted, isTimed);
      this.askForFewest();
    });
  }

  private askForFewest(): void {
    const { round } = this;
    const { moves, start } = round;
    this.asking.ask({ kind: 'solve', board: start }, (answer) => {
      if (!answer.startsWith('shortest')) return;
      const fewest = movesIn(answer).length;
      round.notice =
        moves === fewest && hasSecondRules(this.machine) ? perfectLine(moves) : fewestLine(moves, fewest);
    });
  }
}
