import { type Heuristic, isSolvable, parseBoard, plainSearch } from 'pc2005/fifteen';
import { type Phrase, phrase } from 'pc2005/machine';
import {
  CENTRE,
  type Game,
  NEW_GAME,
  cellAt,
  chooseMove,
  columnOf,
  forcedWin,
  play,
  rowOf,
} from 'pc2005/tictactoe';
import { button, h, setWords } from '../../kit/dom.ts';

const NODE_LIMIT = 1_000_000;
const HEURISTICS: Readonly<Record<Heuristic, Phrase>> = {
  none: phrase('без оценки', 'no estimate'),
  manhattan: phrase('манхэттенская', 'Manhattan'),
  conflicts: phrase('с конфликтами', 'with conflicts'),
};

/** Runs IDA* on a board with each heuristic, pass by pass. The board can be edited. */
export function searchRace(text: string, signal: AbortSignal): HTMLElement {
  const [field, results] = [
    h('input', { value: text.trim(), class: 'wide', 'aria-label': phrase('Позиция', 'Position') }),
    h('div', { role: 'status' }),
  ];
  async function race(): Promise<void> {
    const parsed = parseBoard(field.value);
    if (parsed.problem || !isSolvable(parsed.board))
      return results.replaceChildren(h('p', {}, parsed.problem ?? phrase('Решения нет', 'No solution')));
    results.replaceChildren();
    for (const [heuristic, name] of Object.entries(HEURISTICS)) {
      const count = h('span');
      results.append(h('p', {}, h('strong', {}, name), ': ', count));
      for (const { bound, nodes, found } of plainSearch(parsed.board, heuristic as Heuristic)) {
        const ending = found
          ? phrase('решено', 'solved')
          : nodes > NODE_LIMIT
            ? phrase('брошено', 'given up')
            : phrase('…', '…');
        setWords(
          count,
          phrase(
            `глубина ${bound}, узлов ${nodes}, ${ending.ru}`,
            `depth ${bound}, ${nodes} nodes, ${ending.en}`,
          ),
        );
        await new Promise((resolve) => setTimeout(resolve, 60));
        if (nodes > NODE_LIMIT || signal.aborted) break;
      }
    }
  }
  void race();
  return h('div', {}, h('p', {}, field, ' ', button(phrase('Искать', 'Search'), race)), results);
}

/** The middle of the board. Each free cell is a branch: it shows in how many moves X wins if O plays there. */
export function winningTree(): HTMLElement {
  const [grid, trail] = [h('div', { class: 'game-tree' }), h('ol')];
  const games = [play(NEW_GAME, CENTRE)];
  function show(): void {
    const game = games.at(-1)!;
    const cells = Array.from({ length: 81 }, (_, at) => cellAt(3 + (at % 9), 3 + Math.floor(at / 9))!);
    const branch = (cell: number): HTMLElement => {
      const next = play(game, cell);
      const label = next === game ? game.board[cell].replace('.', '') : String(forcedWin(next)?.moves ?? '?');
      return button(label, () => games.push(play(next, chooseMove(next, 'hard'))) && show(), {
        disabled: next === game,
        'aria-label': `${columnOf(cell) + 1}, ${rowOf(cell) + 1}: ${label}`,
      });
    };
    grid.replaceChildren(...cells.map(branch));
    const node = ({ result }: Game, depth: number): HTMLElement =>
      h(
        'li',
        {},
        button(
          result ? phrase('X выиграл', 'X has won') : phrase('ход O', 'O to move'),
          () => (games.length = depth + 1) && show(),
        ),
      );
    trail.replaceChildren(...games.map(node));
  }
  show();
  return h('div', { class: 'toolbar' }, grid, trail);
}
