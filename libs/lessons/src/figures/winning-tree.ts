import { type Phrase, phrase } from 'pc2005/base';
import { CENTRE, type Game, NEW_GAME, cellAt, chooseMove, forcedWin, play } from 'pc2005/tictactoe';
import { EMPTY, gridScene } from './grid.ts';
import { type Box, type Scene, type Tone, range, stepping } from './scene.ts';

/** The middle of the board: its first row and column, and its side. */
const FIRST = 3;
const SIDE = 9;
const SHOWN = range(SIDE, FIRST).flatMap((row) => range(SIDE, FIRST).map((column) => cellAt(column, row)!));

/** X's winning reply, or failing a proof the opponent's best. */
function answered(game: Game): Game {
  return game.result ? game : play(game, forcedWin(game)?.cell ?? chooseMove(game, 'hard'));
}

function captionOf({ result }: Game, movesMade: number): Phrase {
  if (result === 'X')
    return phrase(
      `Крестики выиграли своим ${movesMade}-м ходом. Вернитесь и попробуйте иначе.`,
      `X has won in ${movesMade} moves. Go back, and try another way.`,
    );
  return result
    ? phrase('Игра окончена.', 'The game is over.')
    : phrase('Ваш ход: выберите клетку.', 'Your move: pick a cell.');
}

function positionScene(games: readonly Game[]): Scene {
  const game = games.at(-1)!;
  const isFree = (cell: number): boolean => !game.result && game.board[cell] === EMPTY;
  const needs = SHOWN.map((cell) => (isFree(cell) ? forcedWin(play(game, cell))?.moves : 0));
  const known = needs.filter((need) => !!need) as number[];
  const texts = SHOWN.map((cell, place) => (isFree(cell) ? String(needs[place] ?? '?') : game.board[cell]));
  const tones = new Map<number, Tone>();
  for (const [place, cell] of SHOWN.entries()) {
    if (game.winningRow?.includes(cell)) tones.set(place, 'green');
    else if (game.board[cell] !== EMPTY) tones.set(place, game.board[cell] === 'X' ? 'red' : 'blue');
    else if (needs[place]! > Math.min(...known)) tones.set(place, 'yellow');
  }
  function touchOf(place: number): Box['touch'] {
    if (!isFree(SHOWN[place])) return undefined;
    const words = `${Math.floor(place / SIDE) + 1}, ${(place % SIDE) + 1}: ${texts[place]}`;
    const next = (): Scene => treeScene([...games, answered(play(game, SHOWN[place]))]);
    return { name: phrase(`Нолик в клетку ${words}`, `O in cell ${words}`), next };
  }
  const rows = range(SIDE).map((row) => texts.slice(row * SIDE, (row + 1) * SIDE));
  return { ...gridScene({ rows, tones, arrows: [] }, touchOf), caption: captionOf(game, games.length) };
}

function treeScene(games: readonly Game[]): Scene {
  return stepping(games.length, (step) => positionScene(games.slice(0, step + 1)), games.length - 1);
}

/** The reader plays O. Each free cell is a branch, and shows in how many moves X wins if O plays there. */
export function winningTreeScene(): Scene {
  return treeScene([play(NEW_GAME, CENTRE)]);
}
