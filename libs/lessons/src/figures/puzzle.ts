import { type Phrase, phrase } from 'pc2005/base';
import {
  BLANK,
  type Board,
  DIRECTIONS,
  SIDE,
  directionOfTile,
  inversions,
  parseBoard,
  slide,
} from 'pc2005/fifteen';
import { changedInversions, rowScene } from './row.ts';
import { type Box, CELL, FULL_WIDTH, type Scene, type Shape, type Tone } from './scene.ts';
import { type Body, fail, notEmpty, oneOf } from './source.ts';

const VIEWS = ['tiles', 'array', 'inversions', 'parity', 'distances'] as const;
type View = (typeof VIEWS)[number];

/** The number that the coursework keeps in the blank. */
const STORED_BLANK = SIDE * SIDE;
const BOARD = SIDE * CELL;
const GAP = 12;
const NOTE_HEIGHT = 24;
const CORNER = 7;

const hasArcs = (view: View): boolean => view === 'inversions' || view === 'parity';
const rowOf = (cell: number): number => Math.floor(cell / SIDE) + 1;
const columnOf = (cell: number): number => (cell % SIDE) + 1;
const tilesOf = (board: Board): number[] => board.filter((tile) => tile !== BLANK);

function distanceHome(tile: number, cell: number): number {
  if (tile === BLANK) return 0;
  return Math.abs(rowOf(cell) - rowOf(tile - 1)) + Math.abs(columnOf(cell) - columnOf(tile - 1));
}

function notesOn(board: Board, view: View, moves: number): (Phrase | string)[] {
  const blank = board.indexOf(BLANK);
  const made = phrase(`Ходов: ${moves}`, `Moves: ${moves}`);
  if (view === 'tiles') return [made];
  if (view === 'array') return [`Row = ${rowOf(blank)}`, `Col = ${columnOf(blank)}`, made];
  if (view === 'distances') {
    const sum = board.reduce((total, tile, cell) => total + distanceHome(tile, cell), 0);
    return [phrase(`Оценка: ${sum}`, `Estimate: ${sum}`), made];
  }
  const count = inversions(board);
  const sum = count + rowOf(blank);
  const total = phrase(
    `Сумма: ${sum}, ${sum % 2 ? 'нечётная' : 'чётная'}`,
    `Sum: ${sum}, ${sum % 2 ? 'odd' : 'even'}`,
  );
  return [
    phrase(`Инверсий: ${count}`, `Inversions: ${count}`),
    phrase(`Пустая в строке ${rowOf(blank)}`, `Row of the blank: ${rowOf(blank)}`),
    ...(view === 'parity' ? [total] : []),
    made,
  ];
}

/** The tile that has just moved is yellow, and those that it jumped in reading order are blue. */
function toneOfCell(board: Board, before: Board, cell: number, view: View): Tone | undefined {
  const left = board.indexOf(BLANK);
  const entered = before.indexOf(BLANK);
  if (cell === left) return 'grey';
  if (view === 'tiles' || view === 'distances')
    return distanceHome(board[cell], cell) > 0 ? 'yellow' : undefined;
  if (cell === entered) return 'yellow';
  const isJumped = cell > Math.min(left, entered) && cell < Math.max(left, entered);
  return hasArcs(view) && isJumped ? 'blue' : undefined;
}

function puzzleScene(board: Board, before: Board, view: View, moves: number): Scene {
  const tones = board.map((_, cell) => toneOfCell(board, before, cell, view));
  const touchOf = (cell: number): Box['touch'] => {
    const direction = directionOfTile(board, cell);
    const name = phrase(`Сдвинуть фишку ${board[cell]}`, `Slide tile ${board[cell]}`);
    return direction && { name, next: () => puzzleScene(slide(board, direction), board, view, moves + 1) };
  };
  const shapes = board.flatMap((tile, cell): Shape[] => {
    const x = (columnOf(cell) - 1) * CELL;
    const y = (rowOf(cell) - 1) * CELL;
    const text = tile === BLANK && view !== 'array' ? '' : String(tile || STORED_BLANK);
    const place = { x, y, width: CELL, height: CELL };
    const box: Box = {
      kind: 'box',
      ...place,
      text,
      tone: tones[cell],
      id: `tile ${tile}`,
      touch: touchOf(cell),
    };
    const distance = view === 'distances' ? distanceHome(tile, cell) : 0;
    if (distance === 0) return [box];
    const corner = { x: x + CELL - CORNER, y: y + CORNER + 1 };
    return [box, { kind: 'label', ...corner, text: String(distance), tone: 'red', isSmall: true }];
  });
  const notes = notesOn(board, view, moves);
  for (const [index, text] of notes.entries())
    shapes.push({ kind: 'label', x: BOARD + GAP, y: NOTE_HEIGHT * (index + 0.5), text, anchor: 'start' });
  const told = (language: keyof Phrase): string =>
    [board.join(' '), ...notes.map((note) => (typeof note === 'string' ? note : note[language]))].join('. ');
  const description = phrase(`Пятнашки: ${told('ru')}`, `The Fifteen: ${told('en')}`);
  if (!hasArcs(view)) return { width: FULL_WIDTH, height: BOARD, shapes, description };
  const tiles = tilesOf(board);
  const tileTones = tiles.flatMap((tile, place): [number, Tone][] => {
    const tone = tones[board.indexOf(tile)];
    return tone ? [[place, tone]] : [];
  });
  const arcs = changedInversions(tiles, tilesOf(before));
  const row = rowScene({ values: tiles.map(String), arcs, tones: new Map(tileTones) }, BOARD);
  return { width: FULL_WIDTH, height: row.height, shapes: [...shapes, ...row.shapes], description };
}

/** A board of the Fifteen whose tiles slide. */
export function puzzleFigure(body: Body): Scene {
  const rows = notEmpty(
    body,
    body.lines.filter(({ words }) => !['show', 'slide'].includes(words[0])),
  );
  const cells = rows.flatMap(({ words }) => words);
  const parsed = parseBoard(cells.map((word) => (word === '.' ? BLANK : word)).join(' '));
  if (parsed.problem) fail(rows[0], parsed.problem.ru, parsed.problem.en);
  const boards = [parsed.board];
  let view: View = 'tiles';
  for (const line of body.lines) {
    const [command, ...words] = line.words;
    if (command === 'show') view = oneOf(line, words[0] ?? '', VIEWS);
    if (command !== 'slide') continue;
    for (const word of words) {
      const next = slide(boards.at(-1)!, oneOf(line, word, DIRECTIONS));
      if (next === boards.at(-1)) fail(line, `ход ${word} невозможен`, `no tile can slide ${word}`);
      boards.push(next);
    }
  }
  return puzzleScene(boards.at(-1)!, boards.at(-2) ?? boards[0], view, boards.length - 1);
}
