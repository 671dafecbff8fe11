import { BLANK, type Board } from './board.ts';
import { isSolvable } from './parity.ts';
import { NEIGHBOURS } from './pattern-table.ts';

export type Heuristic = 'none' | 'manhattan' | 'conflicts';

export function manhattan(board: ArrayLike<number>): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    const home = board[cell] - 1;
    if (home >= 0) sum += Math.abs((home & 3) - (cell & 3)) + Math.abs((home >> 2) - (cell >> 2));
  }
  return sum;
}

/** For the home places (1 to 4, or 0) of a line's four tiles: how many must step out of it to let the others pass. */
const STEPPING_OUT = Uint8Array.from({ length: 4096 }, (_, code) => {
  const places = [9, 6, 3, 0].map((shift) => (code >> shift) & 7).filter(Boolean);
  const rising: number[] = [];
  places.forEach((place) =>
    rising.push(1 + Math.max(0, ...rising.filter((_, earlier) => places[earlier] < place))),
  );
  return places.length - Math.max(0, ...rising);
});

function linearConflicts(board: ArrayLike<number>): number {
  let extra = 0;
  for (let line = 0; line < 4; line++) {
    let row = 0;
    let column = 0;
    for (let step = 0; step < 4; step++) {
      const across = board[line * 4 + step] - 1;
      const down = board[step * 4 + line] - 1;
      row = (row << 3) | (across >> 2 === line ? (across & 3) + 1 : 0);
      column = (column << 3) | (down >= 0 && (down & 3) === line ? (down >> 2) + 1 : 0);
    }
    extra += 2 * (STEPPING_OUT[row] + STEPPING_OUT[column]);
  }
  return extra;
}

/** IDA* with a textbook heuristic, for the lesson and the benchmark. It yields after each pass. */
export function* plainSearch(
  board: Board,
  heuristic: Heuristic,
): Generator<{ bound: number; nodes: number; found: boolean }> {
  const cells = Uint8Array.from(board);
  let nodes = 0;
  function search(blank: number, previous: number, left: number): boolean {
    const distance = manhattan(cells);
    if (distance === 0) return true;
    if (
      left === 0 ||
      (heuristic !== 'none' && distance > left) ||
      (heuristic === 'conflicts' && distance + linearConflicts(cells) > left)
    )
      return false;
    for (let direction = 0; direction < 4; direction++) {
      const from = NEIGHBOURS[blank * 4 + direction];
      if (from < 0 || from === previous) continue;
      nodes++;
      cells[blank] = cells[from];
      cells[from] = BLANK;
      if (search(from, blank, left - 1)) return true;
      cells[from] = cells[blank];
      cells[blank] = BLANK;
    }
    return false;
  }
  let found = !isSolvable(board);
  for (let bound = manhattan(board) % 2; !found; bound += 2) {
    found = search(board.indexOf(BLANK), -1, bound);
    yield { bound, nodes, found };
  }
}
