import { type Phrase, phrase } from 'pc2005/base';
import { BLANK, type Board, type Direction, inversions, isSolvable, isSolved, slide } from 'pc2005/fifteen';
import { FIFTEEN_CARD } from './card.ts';
import type { Puzzle } from './screen.ts';

export const WORDS = {
  title: FIFTEEN_CARD.title,
  thinking: phrase('Думаю…', 'Thinking…'),
  typePosition: phrase(
    '16 чисел по строкам, пустая клетка — 0; затем Enter',
    '16 numbers, row by row, the blank as 0; then Enter',
  ),
  // The spelling is the coursework's.
  win: phrase('Похдравляю! Вы выйграли!', 'Congratulations! You have won!'),
  practice: phrase('Тренировка. F2 — новая игра', 'Practice. F2 starts a game'),
  practiceWithoutKeys: phrase(
    'Тренировка. «Новая игра» перемешает фишки',
    'Practice. New game shuffles the tiles',
  ),
  playedOut: phrase('Собрал компьютер. Теперь вы!', 'The computer did it. Your turn!'),
  blank: phrase('пусто', 'blank'),
};

/** Beside a timer there is no room for the best, which then has a line of its own. */
export function movesLine({ moves, record, seconds }: Puzzle): Phrase {
  if (!record || seconds !== undefined) return phrase(`Ходов: ${moves}`, `Moves: ${moves}`);
  return phrase(`Ходов: ${moves}, ${record.ru}`, `Moves: ${moves}, ${record.en}`);
}

/** `1:05`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const timeLine = (seconds: number): Phrase =>
  phrase(`Время: ${clockText(seconds)}`, `Time: ${clockText(seconds)}`);

function movesCount(count: number): Phrase {
  const last = count % 10;
  const isTeen = Math.floor(count / 10) % 10 === 1;
  const word = isTeen || last === 0 || last > 4 ? 'ходов' : last === 1 ? 'ход' : 'хода';
  return phrase(`${count} ${word}`, `${count} ${count === 1 ? 'move' : 'moves'}`);
}

export function statusLine({ playing, board, notice, record, seconds }: Puzzle): Phrase {
  if (record && seconds !== undefined)
    return notice ? phrase(`${record.ru}\n${notice.ru}`, `${record.en}\n${notice.en}`) : record;
  if (notice) return notice;
  if (!isSolvable(board)) return phrase('Этот расклад неразрешим!', 'This deal is unsolvable!');
  if (!playing) return WORDS.practice;
  if (seconds !== undefined && isSolved(board)) return phrase('Собрано!', 'Solved!');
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
  const count = inversions(board);
  const row = Math.floor(board.indexOf(BLANK) / 4) + 1;
  return phrase(
    `Решения нет: инверсии (${count}) и строка пустой клетки (${row}) дают нечётную сумму`,
    `No solution: the inversions (${count}) and the blank's row (${row}) have an odd sum`,
  );
}

export const fewestLine = (moves: number, fewest: number): Phrase =>
  phrase(`Ваших ходов: ${moves}, а хватило бы ${fewest}`, `Your moves: ${moves}; the fewest: ${fewest}`);

export function perfectLine(moves: number): Phrase {
  const { ru, en } = movesCount(moves);
  return phrase(`Идеально: ${ru}, короче нельзя!`, `Perfect: ${en}, the fewest possible!`);
}

export function recordLine(best: string, assisted: boolean, isTimed: boolean): Phrase {
  if (!isTimed) {
    return assisted
      ? phrase(`рекорд с помощью: ${best}`, `assisted best: ${best}`)
      : phrase(`рекорд: ${best}`, `best: ${best}`);
  }
  const [moves = 0, seconds = 0] = best.split(',').map((number) => parseInt(number) || 0);
  const { ru, en } = movesCount(moves);
  const time = clockText(seconds);
  return assisted
    ? phrase(`Рекорды с помощью: ${ru}, ${time}`, `Assisted bests: ${en}, ${time}`)
    : phrase(`Рекорды: ${ru}, ${time}`, `Bests: ${en}, ${time}`);
}
