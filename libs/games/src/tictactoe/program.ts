import {
  type InputEvent,
  type Machine,
  type Process,
  type Progress,
  ReadEvent,
  type State,
  type Task,
  isEnter,
  phrase,
  taskProcess,
} from 'pc2005/machine';
import {
  CENTRE,
  type Game,
  LEVELS,
  type Level,
  type Mark,
  NEW_GAME,
  cellAt,
  columnOf,
  play,
  rowOf,
  rowsOf,
  threatsOf,
  wrapped,
} from 'pc2005/tictactoe';
import { GAME_OPTIONS, type GameProgram } from '../game-program.ts';
import { answerIn, ask } from '../questions.ts';
import { GraphicScreen } from './graphics.ts';
import type { Grafika, Table } from './screen.ts';
import { TextScreen } from './text-screen.ts';
import { WORDS, statusLine } from './words.ts';

const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const OPPONENTS = ['none', ...LEVELS] as const;

class Match implements Table {
  screen: Table['screen'] = 'start';
  game = NEW_GAME;
  cursor = CENTRE;
  opponent: Table['opponent'];
  side: Mark;
  showsThreats = false;
  private past: Game[] = [];
  private readonly grafika: Grafika;
  private onAnswer?: (cell: number) => void;

  constructor(private readonly machine: Machine) {
    this.opponent = (machine.options.opponent as Table['opponent']) ?? 'none';
    this.side = machine.options.side === 'o' ? 'O' : 'X';
    this.grafika = new (machine.options.display === 'text' ? TextScreen : GraphicScreen)(machine, this);
  }

  *main(): Task {
    this.machine.title = this.machine.say(WORDS.title);
    yield* this.grafika.StartMenu(true);
    for (;;) {
      const event = yield* ReadEvent();
      const key =
        event.kind === 'down'
          ? event.code
          : event.kind === 'mousedown'
            ? this.grafika.keyAtPixel(event.x, event.y)
            : undefined;
      if (key === 'Escape') break;
      if (event.kind === 'set') yield* this.applySetting(event);
      else if (key === 'Space') this.restart();
      else if (this.screen === 'game') this.handleMove(event, key);
      else yield* this.handleStart(key);
    }
    [this.screen, this.machine.question] = ['exit', undefined];
    yield* this.grafika.ExitMenu();
  }

  state(): State {
    const { screen, game, cursor } = this;
    return {
      screen,
      board: rowsOf(game.board),
      cursor: [columnOf(cursor) + 1, rowOf(cursor) + 1],
      turn: game.turn,
      result: game.result,
    };
  }

  /** The cursor's cell first, then every mark. */
  describe(): string[] {
    if (this.screen !== 'game') return [];
    const name = (cell: number): string => {
      const [column, row, mark] = [columnOf(cell) + 1, rowOf(cell) + 1, this.game.board[cell]];
      return this.machine.say(
        phrase(
          `столбец ${column}, строка ${row}: ${mark.replace('.', 'пусто')}`,
          `column ${column}, row ${row}: ${mark.replace('.', 'empty')}`,
        ),
      );
    };
    const marks = this.game.board.flatMap((mark, cell) => (mark === '.' ? [] : name(cell)));
    return [`${this.machine.say(phrase('Курсор', 'Cursor'))}: ${name(this.cursor)}`, ...marks];
  }

  private get computerToMove(): boolean {
    return this.opponent !== 'none' && this.game.turn !== this.side && !this.game.result;
  }

  private *applySetting(event: InputEvent): Task {
    const answer = answerIn(event);
    if (answer !== undefined) return this.hear(answer);
    this.machine.title = this.machine.say(WORDS.title);
    if (this.screen === 'start') yield* this.grafika.StartMenu(false);
    else this.redraw();
  }

  private *handleStart(key = ''): Task {
    if (isEnter(key)) this.restart();
    if (key === 'F3') this.opponent = OPPONENTS[(OPPONENTS.indexOf(this.opponent) + 1) % OPPONENTS.length];
    if (key === 'F4') this.side = this.side === 'X' ? 'O' : 'X';
    if (key === 'F3' || key === 'F4') yield* this.grafika.StartMenu(false);
  }

  private restart(): void {
    [this.screen, this.game, this.cursor, this.past] = ['game', NEW_GAME, CENTRE, []];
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
    if (key === 'F4') {
      this.showsThreats = !this.showsThreats;
      this.redraw();
    } else if (this.computerToMove) return;
    else if (isEnter(key) || clicked !== undefined) this.mark(this.cursor);
    else if (key === 'F3') this.think('hard', (cell) => this.moveCursor(cell));
    else if (key === 'F7') this.undo();
  }

  /** Against the computer, its reply is taken back too. */
  private undo(): void {
    const count = this.opponent === 'none' ? 1 : 2;
    if (this.past.length < count) return;
    [this.game] = this.past.splice(-count);
    this.redraw();
    this.passTurn();
  }

  private moveCursor(cell: number): void {
    this.grafika.Kursor(this.cursor, false);
    this.cursor = cell;
    if (this.showsThreats) this.redraw();
    else this.grafika.Kursor(cell, true);
  }

  private mark(cell: number): void {
    const next = play(this.game, cell);
    if (next === this.game) return;
    this.past.push(this.game);
    this.game = next;
    this.grafika.Symbol(cell);
    this.grafika.Kursor(this.cursor, !next.result);
    if (this.showsThreats) this.redraw();
    else this.grafika.Status();
    if (next.result) this.machine.messages.push(this.machine.say(statusLine(next)));
    this.passTurn();
  }

  private passTurn(): void {
    this.onAnswer = this.machine.question = undefined;
    if (this.computerToMove) this.think(this.opponent as Level, (cell) => this.mark(cell));
  }

  private think(level: Level, onAnswer: (cell: number) => void): void {
    const { random } = this.machine;
    random.Randomize();
    this.onAnswer = onAnswer;
    const answer = ask(this.machine, {
      kind: 'move',
      game: this.game,
      level,
      luck: random.Random(1_000_000),
    });
    if (answer !== undefined) this.hear(answer);
  }

  private hear(answer: string): void {
    const { onAnswer } = this;
    const [column, row] = answer.split(',').map((number) => parseInt(number) - 1);
    const cell = cellAt(column, row);
    if (cell === undefined || this.game.board[cell] !== '.') return;
    this.onAnswer = this.machine.question = undefined;
    onAnswer?.(cell);
  }
}

function start(machine: Machine): Process {
  const match = new Match(machine);
  machine.describe = () => match.describe();
  return taskProcess(machine, match.main(), () => match.state());
}

function progress({ screen, board, result }: State): Progress {
  if (!/[XO]/.test(String(board))) return 'no move';
  return result || screen === 'exit' ? 'over' : 'under way';
}

export const tictactoe: GameProgram = {
  name: 'tictactoe',
  title: WORDS.title,
  options: { ...GAME_OPTIONS, opponent: OPPONENTS, side: ['x', 'o'] },
  start,
  progress,
};
