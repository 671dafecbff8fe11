import {
  type InputEvent,
  type Machine,
  type Process,
  ReadEvent,
  type State,
  type Task,
  isEnter,
  phrase,
  taskProcess,
} from 'pc2005/machine';
import { CENTRE, NEW_GAME, columnOf, play, rowOf, rowsOf, wrapped } from 'pc2005/tictactoe';
import { GAME_OPTIONS, type GameProgram } from '../game-program.ts';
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

const keyOf = (event: InputEvent): string => (event.kind === 'down' ? event.code : '');

class Match implements Table {
  screen: Table['screen'] = 'start';
  game = NEW_GAME;
  cursor = CENTRE;
  private readonly grafika: Grafika;

  constructor(private readonly machine: Machine) {
    this.grafika = new (machine.options.display === 'text' ? TextScreen : GraphicScreen)(machine, this);
  }

  *main(): Task {
    this.machine.title = this.machine.say(WORDS.title);
    yield* this.grafika.StartMenu(true);
    for (let event = yield* ReadEvent(); keyOf(event) !== 'Escape'; event = yield* ReadEvent()) {
      if (event.kind === 'set') yield* this.applySetting();
      else if (keyOf(event) === 'Space') this.restart();
      else if (this.screen === 'game') this.handleMove(event);
      else if (isEnter(keyOf(event)) || event.kind === 'mousedown') this.restart();
    }
    this.screen = 'exit';
    yield* this.grafika.ExitMenu();
  }

  state(): State {
    const { screen, game, cursor } = this;
    const place = [columnOf(cursor) + 1, rowOf(cursor) + 1];
    return { screen, board: rowsOf(game.board), cursor: place, turn: game.turn, result: game.result };
  }

  /** The cursor's cell first, then every mark. */
  describe(): string[] {
    if (this.screen !== 'game') return [];
    const name = (cell: number): string => {
      const [column, row, mark] = [columnOf(cell) + 1, rowOf(cell) + 1, this.game.board[cell]];
      const ru = `столбец ${column}, строка ${row}: ${mark.replace('.', 'пусто')}`;
      return this.machine.say(phrase(ru, `column ${column}, row ${row}: ${mark.replace('.', 'empty')}`));
    };
    const marks = this.game.board.flatMap((mark, cell) => (mark === '.' ? [] : name(cell)));
    return [`${this.machine.say(phrase('Курсор', 'Cursor'))}: ${name(this.cursor)}`, ...marks];
  }

  private *applySetting(): Task {
    this.machine.title = this.machine.say(WORDS.title);
    if (this.screen === 'start') yield* this.grafika.StartMenu(false);
    else this.redraw();
  }

  private restart(): void {
    this.screen = 'game';
    this.game = NEW_GAME;
    this.cursor = CENTRE;
    this.redraw();
  }

  private redraw(): void {
    const { grafika, game } = this;
    grafika.Pole();
    grafika.HowPlay();
    game.board.forEach((mark, cell) => mark !== '.' && grafika.Symbol(cell));
    if (!game.result) grafika.Kursor(this.cursor, true);
    grafika.Status();
  }

  private handleMove(event: InputEvent): void {
    if (this.game.result) return;
    const key = keyOf(event);
    if (ARROWS[key]) this.moveCursor(wrapped(this.cursor, ...ARROWS[key]));
    else if (isEnter(key)) this.mark();
    else if (event.kind === 'mousedown' && event.button === 'left') {
      const cell = this.grafika.cellAtPixel(event.x, event.y);
      if (cell === undefined) return;
      this.moveCursor(cell);
      this.mark();
    }
  }

  private moveCursor(cell: number): void {
    this.grafika.Kursor(this.cursor, false);
    this.cursor = cell;
    this.grafika.Kursor(cell, true);
  }

  private mark(): void {
    const next = play(this.game, this.cursor);
    if (next === this.game) return;
    this.game = next;
    this.grafika.Symbol(this.cursor);
    this.grafika.Kursor(this.cursor, !next.result);
    this.grafika.Status();
    if (next.result) this.machine.messages.push(this.machine.say(statusLine(next)));
  }
}

function start(machine: Machine): Process {
  const match = new Match(machine);
  machine.describe = () => match.describe();
  return taskProcess(machine, match.main(), () => match.state());
}

export const tictactoe: GameProgram = {
  name: 'tictactoe',
  title: WORDS.title,
  options: { ...GAME_OPTIONS, opponent: ['none'] },
  start,
};
