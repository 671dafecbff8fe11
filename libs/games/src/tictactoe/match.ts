import { type InputEvent, type Machine, type Task, isEnter } from 'pc2005/machine';
import {
  CENTRE,
  type Game,
  type Level,
  type Mark,
  NEW_GAME,
  cellAt,
  play,
  threatsOf,
  wrapped,
} from 'pc2005/tictactoe';
import { type Cue, type Outcome, commandIn } from '../common/dashboard.ts';
import { hasSecondRules } from '../common/game-program.ts';
import type { Playable } from '../common/game-run.ts';
import { Asking, answerIn } from '../common/questions.ts';
import { GraphicScreen } from './graphics.ts';
import { type Grafika, OPPONENTS, type Table } from './screen.ts';
import { TextScreen } from './text-screen.ts';
import { WORDS, statusLine } from './words.ts';

const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Reads `column,row` or `column row`, each from 1. */
function cellNamed(text: string): number | undefined {
  const [column, row] = text.split(text.includes(',') ? ',' : ' ').map((number) => parseInt(number) - 1);
  return cellAt(column, row);
}

export class Match implements Table, Playable {
  screen: Table['screen'] = 'start';
  game = NEW_GAME;
  cursor = CENTRE;
  /** The cell that was last aimed at or marked. */
  touched = CENTRE;
  opponent: Table['opponent'];
  side: Mark;
  showsThreats = false;
  readonly hasSecondRules: boolean;
  cue?: Cue;
  outcome?: Outcome;
  readonly asking: Asking;
  private past: Game[] = [];
  private beganMs = 0;
  /** A game whose players were changed half-way counts for nobody. */
  private hasChangedHands = false;
  private readonly grafika: Grafika;

  constructor(private readonly machine: Machine) {
    this.opponent = (machine.options.opponent as Table['opponent']) ?? 'none';
    this.side = machine.options.side === 'o' ? 'O' : 'X';
    this.hasSecondRules = hasSecondRules(machine);
    this.asking = new Asking(machine);
    this.grafika = new (machine.options.display === 'text' ? TextScreen : GraphicScreen)(machine, this);
  }

  get computerToMove(): boolean {
    return this.opponent !== 'none' && this.game.turn !== this.side && !this.game.result;
  }

  /** Where in the past the last move of a human was made; -1 if none was. */
  get lastHumanMove(): number {
    return this.past.findLastIndex(({ turn }) => this.opponent === 'none' || turn === this.side);
  }

  get isOver(): boolean {
    return this.screen === 'exit';
  }

  *open(): Task {
    this.machine.title = this.machine.say(WORDS.title);
    yield* this.grafika.StartMenu(true);
  }

  *answer(event: InputEvent): Task {
    const key = this.keyOf(event);
    const command = commandIn(event);
    if (key === 'Escape') yield* this.leave();
    else if (command) yield* this.obey(...command);
    else if (event.kind === 'set') yield* this.applySetting(event);
    else if (key === 'Space') this.restart();
    else if (this.screen === 'start') yield* this.handleStart(key);
    else if (this.hasSecondRules && key === 'F2') yield* this.backToStart();
    else if (this.hasSecondRules && key === 'F7') this.undo();
    else this.handleMove(event, key);
  }

  private *leave(): Task {
    this.screen = 'exit';
    this.asking.withdraw();
    yield* this.grafika.ExitMenu();
  }

  private keyOf(event: InputEvent): string | undefined {
    if (event.kind === 'down') return event.code;
    return event.kind === 'mousedown' ? this.grafika.keyAtPixel(event.x, event.y) : undefined;
  }

  private *obey(name: string, argument: string): Task {
    if (name === 'new') this.restart();
    else if (name === 'start') yield* this.backToStart();
    else if (name === 'opponent') yield* this.seat(argument as Table['opponent'], this.side);
    else if (name === 'side') yield* this.seat(this.opponent, argument === 'o' ? 'O' : 'X');
    else if (this.screen !== 'game') return;
    else if (name === 'undo') this.undo();
    else if (name === 'threats') this.toggleThreats();
    else if (this.game.result) return;
    else if (name === 'cursor') this.moveCursor(cellNamed(argument) ?? this.cursor);
    else if (name === 'hint' && !this.computerToMove) this.hint();
  }

  private *applySetting(event: InputEvent): Task {
    const answer = answerIn(event);
    if (answer !== undefined) {
      if (this.game.board[cellNamed(answer) ?? -1] === '.') this.asking.hear(answer);
      return;
    }
    this.machine.title = this.machine.say(WORDS.title);
    if (this.screen === 'start') yield* this.grafika.StartMenu(false);
    else this.redraw();
  }

  private *handleStart(key = ''): Task {
    const nextOpponent = OPPONENTS[(OPPONENTS.indexOf(this.opponent) + 1) % OPPONENTS.length];
    if (isEnter(key)) this.restart();
    if (key === 'F3') yield* this.seat(nextOpponent, this.side);
    if (key === 'F4') yield* this.seat(this.opponent, this.side === 'X' ? 'O' : 'X');
  }

  /** A game under way goes on with the new players; any other starts anew. */
  private *seat(opponent: Table['opponent'], side: Mark): Task {
    if (opponent === this.opponent && side === this.side) return;
    const isUnderWay = this.lastHumanMove >= 0 && !this.game.result;
    this.opponent = opponent;
    this.side = side;
    if (this.screen === 'start') return yield* this.grafika.StartMenu(false);
    if (!isUnderWay) return this.restart();
    this.hasChangedHands = true;
    this.redraw();
    this.passTurn();
  }

  private clear(screen: Table['screen']): void {
    Object.assign(this, {
      screen,
      game: NEW_GAME,
      cursor: CENTRE,
      touched: CENTRE,
      past: [],
      hasChangedHands: false,
    });
  }

  private *backToStart(): Task {
    this.clear('start');
    this.asking.withdraw();
    yield* this.grafika.StartMenu(false);
  }

  private restart(): void {
    this.clear('game');
    this.cue = { sound: 'deal' };
    this.redraw();
    this.passTurn();
  }

  private redraw(): void {
    const { grafika, game } = this;
    grafika.Pole();
    grafika.HowPlay();
    game.board.forEach((mark, cell) => mark !== '.' && grafika.Symbol(cell));
    for (const mark of this.showsThreats && !game.result ? (['X', 'O'] as const) : []) {
      const { wins, threes } = threatsOf(game.board, mark);
      for (const cell of [...threes, ...wins]) grafika.Threat(cell, mark, wins.includes(cell));
    }
    if (!game.result) grafika.Kursor(this.cursor, true);
    grafika.Status();
  }

  private handleMove(event: InputEvent, key = ''): void {
    if (this.game.result) return;
    const clicked =
      event.kind === 'mousedown' && event.button === 'left'
        ? this.grafika.cellAtPixel(event.x, event.y)
        : undefined;
    if (ARROWS[key] || clicked !== undefined)
      this.moveCursor(clicked ?? wrapped(this.cursor, ...ARROWS[key]));
    if (key === 'F4') this.toggleThreats();
    else if (this.computerToMove) return;
    else if (isEnter(key) || clicked !== undefined) this.mark(this.cursor);
    else if (key === 'F3') this.hint();
    else if (key === 'F7') this.undo();
  }

  private toggleThreats(): void {
    this.showsThreats = !this.showsThreats;
    this.redraw();
  }

  private hint(): void {
    this.think('hard', (cell) => this.moveCursor(cell));
  }

  /** Against the computer, its reply is taken back too. */
  private undo(): void {
    const { lastHumanMove } = this;
    if (lastHumanMove < 0) return;
    [this.game] = this.past.splice(lastHumanMove);
    this.redraw();
    this.passTurn();
  }

  private moveCursor(cell: number): void {
    this.grafika.Kursor(this.cursor, false);
    this.cursor = this.touched = cell;
    if (this.showsThreats) this.redraw();
    else this.grafika.Kursor(cell, true);
  }

  private mark(cell: number): void {
    const next = play(this.game, cell);
    if (next === this.game) return;
    if (this.past.length === 0) this.beganMs = this.machine.clock.ms;
    this.past.push(this.game);
    this.game = next;
    this.touched = cell;
    this.grafika.Symbol(cell);
    this.grafika.Kursor(this.cursor, !next.result);
    if (this.showsThreats) this.redraw();
    else this.grafika.Status();
    this.cue = { sound: 'mark' };
    if (next.result) this.finish(next.result);
    this.passTurn();
  }

  private finish(winner: Mark | 'draw'): void {
    const { opponent, beganMs } = this;
    const result = winner === 'draw' ? winner : opponent === 'none' || winner === this.side ? 'win' : 'lose';
    this.machine.messages.push(this.machine.say(statusLine(this.game)));
    this.cue = { sound: result };
    if (opponent !== 'none' && !this.hasChangedHands) this.outcome = { beganMs, level: opponent, result };
  }

  private passTurn(): void {
    this.asking.withdraw();
    if (this.computerToMove) this.think(this.opponent as Level, (cell) => this.mark(cell));
  }

  private think(level: Level, onAnswer: (cell: number) => void): void {
    const { random } = this.machine;
    random.Randomize();
    const luck = random.Random(1_000_000);
    this.asking.ask({ kind: 'move', game: this.game, level, luck }, (answer) => onAnswer(cellNamed(answer)!));
  }
}
