import { SIDE, directionOfTile, isSolvable } from 'pc2005/fifteen';
import { type Control, Form, ShowMessage, createControl } from 'pc2005/forms';
import { clBlack, clRed, fsBold } from 'pc2005/graphabc';
import type { InputEvent, Machine, Task } from 'pc2005/machine';
import type { Command, FifteenScreen, Puzzle } from './screen.ts';
import { TILE_SIZE, tilePicture } from './tiles.ts';
import { WORDS, movesLine, statusLine } from './words.ts';

const MARGIN = 8;
const FONT = { color: clBlack, size: 10, style: 0, name: 'Arial' };

function image(cell: number): Control {
  const [left, top] = [cell % SIDE, Math.floor(cell / SIDE)].map((index) => MARGIN + index * TILE_SIZE);
  return createControl('image', { name: `Image${cell + 1}`, left, top, width: TILE_SIZE, height: TILE_SIZE });
}

const button = (name: string, left: number, top: number): Control =>
  createControl('button', { name, left, top, width: 124, height: 29, font: FONT });

const label = (top: number): Control => createControl('label', { left: MARGIN, top, width: 260, font: FONT });

export function formScreen(machine: Machine, puzzle: Puzzle): FifteenScreen {
  const images = puzzle.board.map((_, cell) => image(cell));
  const [newGame, exit] = [button('Button1', MARGIN, 280), button('Button2', 144, 280)];
  const [moves, status] = [label(317), label(335)];
  moves.font = { ...FONT, style: fsBold };
  const parent = createControl('form', { width: 276, height: 358 });
  // No button takes the focus, so a stray Enter never deals anew.
  const form = new Form(
    machine,
    parent,
    [...images, newGame, exit, moves, status].map((control) =>
      Object.assign(control, { parent, tabStop: false }),
    ),
  );
  form.show();

  function show(): void {
    images.forEach((control, cell) => (control.picture = { surface: tilePicture(puzzle.board[cell]) }));
    newGame.caption = machine.say(WORDS.newGame);
    exit.caption = machine.say(WORDS.exit);
    moves.caption = machine.say(movesLine(puzzle));
    status.caption = machine.say(statusLine(puzzle));
    status.font = { ...FONT, color: isSolvable(puzzle.board) ? clBlack : clRed };
    form.invalidate();
  }

  function command(event: InputEvent): Command | undefined {
    const clicked = form.handle(event).find(({ kind }) => kind === 'click')?.control;
    if (clicked === newGame) return 'new';
    if (clicked === exit) return 'exit';
    return clicked && images.includes(clicked)
      ? directionOfTile(puzzle.board, images.indexOf(clicked))
      : undefined;
  }

  const announceWin = (): Task => ShowMessage(form, 'Win', machine.say(WORDS.win));
  return { show, command, announceWin };
}
