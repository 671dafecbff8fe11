import { type Phrase, phrase } from 'pc2005/base';
import { SIDE, directionOfTile, isSolvable, slidesOfTile } from 'pc2005/fifteen';
import { Button, ClientArea, type Control, Edit, Form, Image, Label, ShowMessage } from 'pc2005/forms';
import { type Box, clBlack, clRed, fsBold } from 'pc2005/graphabc';
import { type InputEvent, type Machine, type Task, isEnter } from 'pc2005/machine';
import { commandIn } from '../common/dashboard.ts';
import { hasSecondRules } from '../common/game-program.ts';
import type { Command, FifteenScreen, Puzzle } from './screen.ts';
import { TILE_SIZE, tilePicture } from './tiles.ts';
import { WORDS, movesLine, statusLine, timeLine } from './words.ts';

const MARGIN = 8;
const LINE_HEIGHT = 16;
const WIDTH = 2 * MARGIN + SIDE * TILE_SIZE;
export const BOARD_BOX: Box = { left: 0, top: 0, right: WIDTH, bottom: WIDTH };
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

/** `createControl` would bring every kind of control into the first download. */
const made = (Kind: new () => Control, properties: Partial<Control>): Control =>
  Object.assign(new Kind(), properties);

function image(cell: number): Control {
  const [left, top] = [cell % SIDE, Math.floor(cell / SIDE)].map((index) => MARGIN + index * TILE_SIZE);
  return made(Image, { name: `Image${cell + 1}`, left, top, width: TILE_SIZE, height: TILE_SIZE });
}

const label = (left: number, top: number, width: number, style = 0, lines = 1): Control =>
  made(Label, { left, top, width, height: lines * LINE_HEIGHT, wordWrap: true, font: { ...FONT, style } });

export class FormScreen implements FifteenScreen {
  private readonly images = Array.from({ length: SIDE * SIDE }, (_, cell) => image(cell));
  private readonly buttons = BUTTONS.map(([name, , , left, top, width, height]) =>
    made(Button, { name, left, top, width, height }),
  );
  private readonly position = made(Button, { name: 'Position', left: 168, top: 402, width: 100, height: 26 });
  private readonly field = made(Edit, {
    left: MARGIN,
    top: 314,
    width: 260,
    height: 22,
    visible: false,
    maxLength: 200,
  });
  private readonly moves = label(MARGIN, 317, 260, fsBold);
  private readonly time = label(178, 317, 90, fsBold);
  private readonly status = label(MARGIN, 337, 260, 0, 2);
  private readonly form: Form;
  private shown = { board: [] as readonly number[], surroundings: '' };

  constructor(
    private readonly machine: Machine,
    private readonly puzzle: Puzzle,
  ) {
    const parent = made(ClientArea, { width: WIDTH, height: 436, font: FONT });
    const controls = [
      ...this.images,
      ...this.buttons,
      this.position,
      this.field,
      this.moves,
      this.time,
      this.status,
    ];
    // No button takes the focus, so a stray Enter never deals anew.
    for (const control of controls) Object.assign(control, { parent, tabStop: false });
    this.form = new Form(machine, parent, controls);
    this.form.show();
  }

  /** A move repaints only its tiles and the counters. */
  show(): void {
    const { machine, puzzle, form, images, field, moves, time, status, shown } = this;
    const { board, seconds } = puzzle;
    board.forEach((tile, cell) => {
      if (tile === shown.board[cell]) return;
      images[cell].picture = { surface: tilePicture(tile) };
      form.invalidate(images[cell]);
    });
    moves.caption = machine.say(movesLine(puzzle));
    time.caption = seconds === undefined ? '' : machine.say(timeLine(seconds));
    status.caption = machine.say(field.visible ? WORDS.typePosition : statusLine(puzzle));
    status.font = { ...FONT, color: isSolvable(board) ? clBlack : clRed };
    const surroundings = [machine.language, status.caption, status.font.color, puzzle.record?.ru].join();
    if (surroundings !== shown.surroundings || field.visible || puzzle.record) this.showSurroundings();
    else form.invalidate(moves, time);
    this.shown = { board, surroundings };
  }

  command(event: InputEvent): Command | 'taken' | undefined {
    const { form, field } = this;
    const [name, argument] = commandIn(event) ?? [];
    if (name === 'position' && !argument) return this.toggleField(true);
    if (name && field.visible) this.toggleField(false);
    if (field.visible && event.kind === 'down') {
      if (isEnter(event.code) || event.code === 'Escape') return this.toggleField(event.code !== 'Escape');
      form.applyKey(event.code, event.text, false);
      return 'taken';
    }
    const clicked = form.handle(event).find(({ kind }) => kind === 'click')?.control;
    if (!clicked) return undefined;
    if (clicked === this.position) return this.toggleField(true);
    const cell = this.images.indexOf(clicked);
    if (cell < 0) return BUTTONS[this.buttons.indexOf(clicked)]?.[1];
    return (hasSecondRules(this.machine) ? slidesOfTile : directionOfTile)(this.puzzle.board, cell);
  }

  announceWin(nextEvent: () => Task<InputEvent>): Task {
    return ShowMessage(this.form, 'Win', this.machine.say(WORDS.win), nextEvent);
  }

  private showSurroundings(): void {
    const { machine, position, field } = this;
    this.buttons.forEach((control, index) => (control.caption = machine.say(BUTTONS[index][2])));
    position.caption = machine.say(field.visible ? phrase('Задать', 'Set') : phrase('Позиция…', 'Position…'));
    this.form.invalidate();
  }

  /** The field keeps its text, so a slip can be mended. */
  private toggleField(accept: boolean): Command | 'taken' {
    const { field } = this;
    field.visible = !field.visible;
    this.form.focus(field);
    return !field.visible && accept ? { position: field.caption } : 'taken';
  }
}
