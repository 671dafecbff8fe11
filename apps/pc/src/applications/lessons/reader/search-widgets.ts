import { type Phrase, phrase } from 'pc2005/base';
import { type Board, type Heuristic, isSolvable, parseBoard, plainSearch } from 'pc2005/fifteen';
import { winningTreeScene } from 'pc2005/lessons';
import { button, h, setWords } from '../../../kit/dom.ts';
import { sentence } from '../../../kit/language.ts';
import { FigureView } from '../figures/figure-view.ts';

/** A pass cannot be interrupted, and the next is several times longer than all before it. */
const NODE_LIMIT = 400_000;
const PASS_PAUSE_MS = 80;
const HEURISTICS: Readonly<Record<Heuristic, Phrase>> = {
  none: phrase('нет', 'none'),
  manhattan: phrase('манхэттенская', 'Manhattan'),
  conflicts: phrase('с конфликтами', 'with conflicts'),
};
const HEADINGS = [phrase('Оценка', 'Estimate'), phrase('Ходов', 'Moves'), phrase('Позиций', 'Positions')];
const UNSOLVABLE = phrase(
  'Это поле не собрать: вспомните урок 3.',
  'This board cannot be solved: see lesson 3.',
);
const GIVEN_UP = phrase('сдался', 'gave up');

/** A row of the table, which follows one search pass by pass. */
function runner(
  board: Board,
  heuristic: Heuristic,
): { row: HTMLElement; run: (signal: AbortSignal) => Promise<void> } {
  const moves = h('td', { align: 'right' });
  const positions = h('td', { align: 'right' });
  async function run(signal: AbortSignal): Promise<void> {
    for (const { bound, nodes, found } of plainSearch(board, heuristic)) {
      const isGivenUp = !found && nodes > NODE_LIMIT;
      setWords(moves, isGivenUp ? GIVEN_UP : `${found ? '' : '> '}${bound}`);
      setWords(positions, phrase(nodes.toLocaleString('ru'), nodes.toLocaleString('en')));
      await new Promise((resolve) => setTimeout(resolve, PASS_PAUSE_MS));
      if (isGivenUp || signal.aborted) return;
    }
  }
  return { row: h('tr', {}, h('td', {}, HEURISTICS[heuristic]), moves, positions), run };
}

/** Runs IDA* on a board with each heuristic in turn. The board can be edited. */
export function searchRace(text: string, signal: AbortSignal): HTMLElement {
  const field = h('input', { value: text.trim(), 'aria-label': phrase('Позиция', 'Position') });
  const results = h('div', { role: 'status' });
  let current = new AbortController();

  async function race(): Promise<void> {
    current.abort();
    current = new AbortController();
    const stopped = AbortSignal.any([signal, current.signal]);
    const parsed = parseBoard(field.value);
    if (parsed.problem || !isSolvable(parsed.board))
      return results.replaceChildren(h('p', {}, parsed.problem ? sentence(parsed.problem) : UNSOLVABLE));
    const runners = (Object.keys(HEURISTICS) as Heuristic[]).map((heuristic) =>
      runner(parsed.board, heuristic),
    );
    const headings = h('tr', {}, ...HEADINGS.map((heading) => h('th', {}, heading)));
    results.replaceChildren(
      h('table', { class: 'markdown-table' }, headings, ...runners.map(({ row }) => row)),
    );
    for (const { run } of runners) if (!stopped.aborted) await run(stopped);
  }

  field.addEventListener('keydown', ({ key }) => key === 'Enter' && void race());
  void race();
  return h(
    'div',
    { class: 'search-race' },
    h('p', {}, field, button(phrase('Искать', 'Search'), race)),
    results,
  );
}

export function winningTree(): HTMLElement {
  return new FigureView(winningTreeScene()).element;
}
