import { SIDE, SOLVED, dealFair, dealOriginal, isSolvable, isSolved, slide } from 'pc2005/fifteen';
import { type Machine, type Process, ReadEvent, type Task, taskProcess } from 'pc2005/machine';
import { GAME_OPTIONS, type GameProgram } from '../game-program.ts';
import { formScreen } from './form-screen.ts';
import type { Command, FifteenScreen, Puzzle } from './screen.ts';
import { textScreen } from './text-screen.ts';
import { WORDS } from './words.ts';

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
};

function newGame({ random, options }: Machine): Puzzle {
  random.Randomize();
  return {
    board: options.deal === 'original' ? dealOriginal(random) : dealFair(random),
    moves: 0,
    playing: true,
  };
}

function* main(machine: Machine, puzzle: Puzzle, screen: FifteenScreen): Task {
  function show(): void {
    machine.title = machine.say(WORDS.title);
    screen.show();
  }
  show();
  for (;;) {
    const event = yield* ReadEvent();
    const command = (event.kind === 'down' ? KEYS[event.code] : undefined) ?? screen.command(event);
    if (command === 'exit') return;
    if (command === 'new') Object.assign(puzzle, newGame(machine));
    else if (command) {
      const board = slide(puzzle.board, command);
      if (board !== puzzle.board) puzzle.moves++;
      puzzle.board = board;
      if (puzzle.playing && isSolved(board)) {
        show();
        yield* screen.announceWin();
        puzzle.playing = false;
      }
    }
    if (command || event.kind === 'set') show();
  }
}

function describe(machine: Machine, { board }: Puzzle): string[] {
  const names = board.map((tile) => tile || machine.say(WORDS.blank));
  return Array.from({ length: SIDE }, (_, row) => names.slice(row * SIDE, (row + 1) * SIDE).join(', '));
}

function start(machine: Machine): Process {
  const puzzle: Puzzle = { board: SOLVED, moves: 0, playing: false };
  const screen = (machine.options.display === 'text' ? textScreen : formScreen)(machine, puzzle);
  machine.describe = () => describe(machine, puzzle);
  return taskProcess(machine, main(machine, puzzle, screen), () => ({
    ...puzzle,
    solvable: isSolvable(puzzle.board),
  }));
}

export const fifteen: GameProgram = {
  name: 'fifteen',
  title: WORDS.title,
  options: { ...GAME_OPTIONS, deal: ['fair', 'original'] },
  start,
};
