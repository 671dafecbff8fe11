import { type Board, SOLVED } from './board.ts';

export interface BoardProblem {
  readonly ru: string;
  readonly en: string;
}

/** Reads 16 numbers, row by row, with the blank as 0 or 16. */
export function parseBoard(text: string): { board: Board; problem?: undefined } | { problem: BoardProblem } {
  const words = text.split(/[\s,;|/[\]"\ufeff]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word) || Number(word) > 16)?.slice(0, 20);
  if (stray)
    return {
      problem: { ru: `«${stray}» — не число от 0 до 16`, en: `"${stray}" is not a number from 0 to 16` },
    };
  if (words.length !== SOLVED.length)
    return {
      problem: {
        ru: `нужно 16 чисел, а дано ${words.length}`,
        en: `expected 16 numbers, but there are ${words.length}`,
      },
    };
  const board = words.map((word) => Number(word) % 16);
  const twice = board.find((tile, cell) => board.indexOf(tile) < cell);
  const missing = SOLVED.find((tile) => !board.includes(tile));
  return twice === undefined
    ? { board }
    : {
        problem: {
          ru: `${twice} стоит дважды, а ${missing} нет`,
          en: `${twice} appears twice, and ${missing} is missing`,
        },
      };
}
