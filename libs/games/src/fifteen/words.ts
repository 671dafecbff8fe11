import { BLANK, type Board, type Direction, inversions, isSolvable, slide } from 'pc2005/fifteen';
import { type Phrase, phrase } from 'pc2005/machine';
import type { Puzzle } from './screen.ts';

export const WORDS = {
  title: phrase('Пятнашки', 'Fifteen'),
  thinking: phrase('Думаю…', 'Thinking…'),
  typePosition: phrase(
    '16 чисел по строкам, пустая клетка — 0; затем Enter',
    '16 numbers, row by row, the blank as 0; then Enter',
  ),
  // The spelling is the coursework's.
  win: phrase('Похдравляю! Вы выйграли!', 'Congratulations! You have won!'),
  blank: phrase('пусто', 'blank'),
};

export function movesLine({ moves, record }: Puzzle): Phrase {
  return phrase(
    `Ходов: ${moves}${record ? `, ${record.ru}` : ''}`,
    `Moves: ${moves}${record ? `, ${record.en}` : ''}`,
  );
}

export function statusLine({ playing, board, notice }: Puzzle): Phrase {
  if (notice) return notice;
  if (!isSolvable(board)) return phrase('Этот расклад неразрешим!', 'This deal is unsolvable!');
  if (!playing) return phrase('Тренировка. F2 — новая игра', 'Practice. F2 starts a game');
  return phrase('Расставьте фишки по порядку', 'Put the tiles in order');
}

const ARROWS = { left: '←', right: '→', up: '↑', down: '↓' };

export function hintLine(board: Board, moves: readonly Direction[], proven: boolean): Phrase {
  if (moves.length === 0) return phrase('Уже собрано', 'Already solved');
  const move = `${board[slide(board, moves[0]).indexOf(BLANK)]} ${ARROWS[moves[0]]}`;
  if (proven)
    return phrase(
      `Фишка ${move}. Осталось ходов: ${moves.length}`,
      `Tile ${move}. Moves to go: ${moves.length}`,
    );
  return phrase(
    `Фишка ${move}. Ходов: ${moves.length}; что путь кратчайший, не доказано`,
    `Tile ${move}. ${moves.length} moves, not proven shortest`,
  );
}

export function parityLine(board: Board): Phrase {
  const [count, row] = [inversions(board), Math.floor(board.indexOf(BLANK) / 4) + 1];
  return phrase(
    `Решения нет: инверсии (${count}) и строка пустой клетки (${row}) дают нечётную сумму`,
    `No solution: the inversions (${count}) and the blank's row (${row}) have an odd sum`,
  );
}

export const fewestLine = (moves: number, fewest: number): Phrase =>
  phrase(`Ваших ходов: ${moves}, а хватило бы ${fewest}`, `Your moves: ${moves}; the fewest: ${fewest}`);
export const recordLine = (best: string, assisted: boolean): Phrase =>
  assisted
    ? phrase(`рекорд с помощью: ${best}`, `assisted best: ${best}`)
    : phrase(`рекорд: ${best}`, `best: ${best}`);
