import { SIDE, directionOfTile, isSolvable } from 'pc2005/fifteen';
import { type Control, Form, ShowMessage, createControl } from 'pc2005/forms';
import { clBlack, clRed, fsBold } from 'pc2005/graphabc';
import { type InputEvent, type Machine, type Phrase, isEnter, phrase } from 'pc2005/machine';
import type { Command, FifteenScreen, Puzzle } from './screen.ts';
import { TILE_SIZE, tilePicture } from './tiles.ts';
import { WORDS, movesLine, statusLine } from './words.ts';

const MARGIN = 8;
const FONT = { color: clBlack, size: 10, style: 0, name: 'Arial' };

/** Name, command, caption, and left, top, width and height. */
const BUTTONS: readonly (readonly [string, Command, Phrase, ...number[]])[] = [
  ['Button1', 'new', phrase('Новая игра', 'New game'), 8, 280, 124, 29],
  ['Button2', 'exit', phrase('Выход', 'Exit'), 144, 280, 124, 29],
  ['Hint', 'hint', phrase('Подсказка', 'Hint'), 8, 372, 82, 26],
  ['Solve', 'solve', phrase('Решить', 'Solve'), 94, 372, 70, 26],
  ['Daily', 'daily', phrase('Расклад дня', 'Daily deal'), 168, 372, 100, 26],
  ['Undo', 'undo', phrase('Отменить', 'Undo'), 8, 402, 82, 26],
  ['Redo', 'redo', phrase('Вернуть', 'Redo'), 94, 402, 70, 26],
];

function image(cell: number): Control {
  const [left, top] = [cell % SIDE, Math.floor(cell / SIDE)].map((index) => MARGIN + index * TILE_SIZE);
  return createControl('image', { name: `Image${cell + 1}`, left, top, width: TILE_SIZE, height: TILE_SIZE });
}

const label = (top: number): Control =>
  createControl('label', { left: MARGIN, top, width: 260, wordWrap: true });

export function formScreen(machine: Machine, puzzle: Puzzle): FifteenScreen {
  const images = puzzle.board.map((_, cell) => image(cell));
  const buttons = BUTTONS.map(([name, , , left, top, width, height]) =>
    createControl('button', { name, left, top, width, height }),
  );
  const position = createControl('button', { name: 'Position', left: 168, top: 402, width: 100, height: 26 });
  const field = createControl('edit', {
    left: MARGIN,
    top: 314,
    width: 260,
    height: 22,
    visible: false,
    maxLength: 200,
  });
  const [moves, status] = [label(317), label(337)];
  moves.font = { ...FONT, style: fsBold };
  const parent = createControl('form', { width: 276, height: 436, font: FONT });
  // No button takes the focus, so a stray Enter never deals anew.
  const form = new Form(
    machine,
    parent,
    [...images, ...buttons, position, field, moves, status].map((control) =>
      Object.assign(control, { parent, tabStop: false }),
    ),
  );
  form.show();

  function show(): void {
    images.forEach((control, cell) => (control.picture = { surface: tilePicture(puzzle.board[cell]) }));
    buttons.forEach((control, index) => (control.caption = machine.say(BUTTONS[index][2])));
    position.caption = machine.say(field.visible ? phrase('Задать', 'Set') : phrase('Позиция…', 'Position…'));
    moves.caption = machine.say(movesLine(puzzle));
    status.caption = machine.say(field.visible ? WORDS.typePosition : statusLine(puzzle));
    status.font = { ...FONT, color: isSolvable(puzzle.board) ? clBlack : clRed };
    form.invalidate();
  }

  /** The field keeps its text, so a slip can be mended. */
  function toggleField(accept: boolean): Command | 'taken' {
    field.visible = !field.visible;
    form.focus(field);
    return !field.visible && accept ? { position: field.caption } : 'taken';
  }

  function command(event: InputEvent): Command | 'taken' | undefined {
    if (field.visible && event.kind === 'down') {
      if (isEnter(event.code) || event.code === 'Escape') return toggleField(event.code !== 'Escape');
      form.applyKey(event.code, event.text, false);
      return 'taken';
    }
    const clicked = form.handle(event).find(({ kind }) => kind === 'click')?.control;
    if (!clicked) return undefined;
    if (clicked === position) return toggleField(true);
    return images.includes(clicked)
      ? directionOfTile(puzzle.board, images.indexOf(clicked))
      : BUTTONS[buttons.indexOf(clicked)]?.[1];
  }

  return {
    show,
    command,
    announceWin: (nextEvent) => ShowMessage(form, 'Win', machine.say(WORDS.win), nextEvent),
  };
}
