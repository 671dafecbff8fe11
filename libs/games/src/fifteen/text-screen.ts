import { phrase } from 'pc2005/base';
import { BLANK, SIDE, isSolvable } from 'pc2005/fifteen';
import { Ink, type InputEvent, type Machine, type Task, isEnter } from 'pc2005/machine';
import { PAPER, putCentred, putFrame, startPage } from '../common/text-screen.ts';
import type { Command, FifteenScreen, Puzzle } from './screen.ts';
import { WORDS, movesLine, statusLine, timeLine } from './words.ts';

const LEFT = 6;
const TOP = 4;
const TILE_WIDTH = 8;
const TILE_HEIGHT = 4;
const PANEL = 45;
const KEYS: Readonly<Record<string, Command>> = { KeyN: 'new', KeyQ: 'exit', F10: 'exit' };
const HELP = [
  phrase('Стрелки, 4 6 8 5  сдвинуть фишку', 'Arrows, 4 6 8 5   slide a tile'),
  phrase('F2 или N          новая игра', 'F2 or N           new game'),
  phrase('F3, F4            подсказка, решить', 'F3, F4            hint, solve'),
  phrase('F7, F8            отменить, вернуть', 'F7, F8            undo, redo'),
  phrase('F10 или Q         выход', 'F10 or Q          exit'),
];

export class TextScreen implements FifteenScreen {
  constructor(
    private readonly machine: Machine,
    private readonly puzzle: Puzzle,
  ) {}

  show(): void {
    const { machine, puzzle } = this;
    const { console } = machine;
    startPage(machine, machine.say(WORDS.title));
    putFrame(console, LEFT, TOP, SIDE * TILE_WIDTH, SIDE * TILE_HEIGHT, Ink.Black);
    puzzle.board.forEach((tile, cell) => tile !== BLANK && this.putTile(tile, cell));
    console.put(PANEL, TOP, machine.say(movesLine(puzzle)), Ink.White, PAPER);
    if (puzzle.seconds !== undefined)
      console.put(PANEL, TOP + 1, machine.say(timeLine(puzzle.seconds)), Ink.White, PAPER);
    const statusInk = isSolvable(puzzle.board) ? Ink.Yellow : Ink.LightRed;
    console.put(LEFT - 1, TOP + 18, machine.say(statusLine(puzzle)).replace('\n', '. '), statusInk, PAPER);
    HELP.forEach((line, row) => console.put(PANEL, TOP + 6 + row, machine.say(line), Ink.LightCyan, PAPER));
  }

  command(event: InputEvent): Command | undefined {
    return event.kind === 'down' ? KEYS[event.code] : undefined;
  }

  *announceWin(nextEvent: () => Task<InputEvent>): Task {
    const { machine } = this;
    const { console } = machine;
    machine.messages.push(machine.say(WORDS.win));
    for (;;) {
      putFrame(console, 22, 10, 36, 5, Ink.Green);
      putCentred(console, 9, ' Win ', Ink.White, Ink.Green);
      putCentred(console, 11, machine.say(WORDS.win), Ink.White, Ink.Green);
      putCentred(console, 13, '[ OK ]', Ink.Black, Ink.LightGray);
      const event = yield* nextEvent();
      const code = event.kind === 'down' ? event.code : '';
      if (isEnter(code) || code === 'Escape' || code === 'Space') return;
    }
  }

  private putTile(tile: number, cell: number): void {
    const { console } = this.machine;
    const left = LEFT + (cell % SIDE) * TILE_WIDTH;
    const top = TOP + Math.floor(cell / SIDE) * TILE_HEIGHT;
    const [ink, paper] = tile % 2 ? [Ink.Black, Ink.LightGray] : [Ink.White, Ink.Red];
    ['┌──────┐', `│  ${String(tile).padStart(2)}  │`, '│      │', '└──────┘'].forEach((line, row) =>
      console.put(left, top + row, line, ink, paper),
    );
  }
}
