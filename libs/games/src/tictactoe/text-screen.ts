import { Ink, type Machine, Sleep, type Task } from 'pc2005/machine';
import { type Mark, SIDE, columnOf, rowOf } from 'pc2005/tictactoe';
import { PAPER, putCentred, putFrame, startPage } from '../common/text-screen.ts';
import type { Grafika, Table } from './screen.ts';
import { RULES, WORDS, controlsOf, playerLine, statusLine } from './words.ts';

const LEFT = 3;
const TOP = 3;
const CELL_WIDTH = 3;
const PANEL = 52;
const INKS = { X: Ink.LightRed, O: Ink.LightCyan, '.': Ink.DarkGray };

export class TextScreen implements Grafika {
  constructor(
    private readonly machine: Machine,
    private readonly table: Table,
  ) {}

  *StartMenu(animated: boolean): Task {
    const { machine } = this;
    const title = machine.say(WORDS.title);
    startPage(machine, title);
    for (let length = 1; length <= title.length; length++) {
      putCentred(machine.console, 3, title.slice(0, length).padEnd(title.length), Ink.Yellow);
      if (animated) yield* Sleep(25);
    }
    RULES.forEach((line, row) => putCentred(machine.console, 6 + row, machine.say(line), Ink.White));
    this.putControls(28, 11);
    putCentred(machine.console, 22, machine.say(WORDS.begin), Ink.LightGreen);
  }

  Pole(): void {
    startPage(this.machine, this.machine.say(WORDS.title));
    putFrame(this.machine.console, LEFT, TOP, SIDE * CELL_WIDTH, SIDE, Ink.Black);
    for (let row = 0; row < SIDE; row++) {
      this.machine.console.put(LEFT, TOP + row, ' · '.repeat(SIDE), INKS['.'], Ink.Black);
    }
  }

  HowPlay(): void {
    this.machine.console.put(PANEL, TOP, this.machine.say(WORDS.controls), Ink.White, PAPER);
    this.putControls(PANEL, TOP + 2);
    if (!this.table.hasSecondRules) return;
    (['X', 'O'] as const).forEach((mark, row) => {
      const line = this.machine.say(playerLine(this.table, mark));
      this.machine.console.put(PANEL, TOP + 12 + row, line, INKS[mark], PAPER);
    });
  }

  Kursor(cell: number, visible: boolean): void {
    this.putCell(cell, visible ? '[]' : '  ', Ink.Black);
  }

  Symbol(cell: number): void {
    this.Kursor(cell, false);
  }

  Status(): void {
    const { game } = this.table;
    const line = this.machine.say(statusLine(game)).padEnd(SIDE * CELL_WIDTH);
    this.machine.console.put(LEFT, TOP + SIDE + 2, line, game.result ? Ink.Yellow : INKS[game.turn], PAPER);
    for (const cell of game.winningRow ?? []) this.putCell(cell, '──', Ink.Magenta);
  }

  *ExitMenu(): Task {
    startPage(this.machine, this.machine.say(WORDS.title));
    putCentred(this.machine.console, 11, this.machine.say(WORDS.goodbye), Ink.Yellow);
    yield* Sleep(1000);
  }

  Threat(cell: number, mark: Mark, wins: boolean): void {
    this.machine.console.put(
      LEFT + columnOf(cell) * CELL_WIDTH + 1,
      TOP + rowOf(cell),
      wins ? '!' : '•',
      INKS[mark],
      Ink.Black,
    );
  }

  keyAtPixel(): undefined {
    return undefined;
  }

  cellAtPixel(): undefined {
    return undefined;
  }

  private putCell(cell: number, [before, after]: string, paper: number): void {
    const column = LEFT + columnOf(cell) * CELL_WIDTH;
    const row = TOP + rowOf(cell);
    const mark = this.table.game.board[cell];
    this.machine.console.put(column, row, `${before} ${after}`, Ink.Yellow, paper);
    this.machine.console.put(column + 1, row, mark === '.' ? '·' : mark, INKS[mark], paper);
  }

  private putControls(column: number, top: number): void {
    controlsOf(this.table).forEach(([, key, action], row) => {
      this.machine.console.put(column, top + row, this.machine.say(key), Ink.Yellow, PAPER);
      this.machine.console.put(column + 9, top + row, this.machine.say(action), Ink.LightGray, PAPER);
    });
  }
}
