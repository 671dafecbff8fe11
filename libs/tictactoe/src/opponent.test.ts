import { expect, it } from 'vitest';
import { NEW_GAME, play } from './game.ts';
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

it.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('lets %s beat %s over matches with both sides', (strong, weak) => {
  const wins = Array.from({ length: 40 }, (_, luck) => {
    const side = luck % 2 ? 'X' : 'O';
    let game = NEW_GAME;
    while (!game.result) game = play(game, chooseMove(game, game.turn === side ? strong : weak, luck));
    return game.result === side;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(20);
});
