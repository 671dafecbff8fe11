import { expect, it } from 'vitest';
import { NEW_GAME, play } from './game.ts';
import { LEVELS } from './levels.ts';
import { chooseMove, threatsOf } from './opponent.ts';

const free = ({ board }) => board.flatMap((mark, cell) => (mark === '.' ? cell : []));

it('leaves O no escape from hard as X', () => {
  const escapes = [];
  function walk(before, history) {
    const game = play(before, chooseMove(before, 'hard'));
    // Two ways to win cannot both be blocked, so only a win of O's own could save it.
    const decided =
      game.result === 'X' ||
      (threatsOf(game.board, 'X').wins.length > 1 && threatsOf(game.board, 'O').wins.length === 0);
    for (const cell of decided ? [] : free(game)) {
      const next = play(game, cell);
      if (next.result || history.length > 8) escapes.push([...history, cell]);
      else if (threatsOf(next.board, 'X').wins.length === 0) walk(next, [...history, cell]);
    }
  }
  walk(NEW_GAME, []);
  expect(escapes).toEqual([]);
}, 200_000);

it('punishes a mistake as O', () => {
  let game = [0, 112, 14, 113, 210].reduce(play, NEW_GAME);
  while (!game.result) game = play(game, chooseMove(game, 'hard'));
  expect(game.result).toBe('O');
});

const GAMES_A_SIDE = 20;
/** X wins between equals, so it is the wins as O that tell a stronger player. */
const LEAST_WINS = { X: 19, O: 15 };
const hardMoves = new Map();

/** `hard` takes no luck, so each of its positions is searched once. */
function moveOf(game, level, luck) {
  if (level !== 'hard') return chooseMove(game, level, luck);
  const position = game.board.join('');
  if (!hardMoves.has(position)) hardMoves.set(position, chooseMove(game, level));
  return hardMoves.get(position);
}

function outplays(level, rival) {
  const wins = { X: 0, O: 0 };
  for (let luck = 0; luck < 2 * GAMES_A_SIDE; luck++) {
    const side = luck % 2 ? 'X' : 'O';
    let game = NEW_GAME;
    while (!game.result) game = play(game, moveOf(game, game.turn === side ? level : rival, luck));
    if (game.result === side) wins[side]++;
  }
  return wins.X >= LEAST_WINS.X && wins.O >= LEAST_WINS.O;
}

it.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('lets %s beat %s with either mark', (strong, weak) => expect(outplays(strong, weak)).toBe(true));

it.each(LEVELS)('does not take %s for stronger than itself', (level) =>
  expect(outplays(level, level)).toBe(false),
);
