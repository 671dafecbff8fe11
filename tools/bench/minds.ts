import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { type Board, SOLVED, dealFair, parseBoard, plainSearch, slide, solve } from 'pc2005/fifteen';
import { Random } from 'pc2005/machine';
import { NEW_GAME, chooseMove, play } from 'pc2005/tictactoe';
import { onCommandLine } from './command-line.ts';
import { percentile, rounded, show, timed } from './measure.ts';
import { withSite } from './site.ts';

function boardsIn(file: string | undefined): Board[] {
  const random = new Random(0);
  if (!file) return Array.from({ length: 100 }, () => dealFair(random));
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const parsed = parseBoard(line);
      if (parsed.problem) throw new Error(`${file}: ${parsed.problem.en}`);
      return parsed.board;
    });
}

/** `file` has a board on each line; without it, 100 seeded deals are used. */
/** From the key's time stamp until the screen has each text. A wait from outside would look only twice a second. */
const TIME_HINTS = `{
  let began;
  addEventListener('keydown', (event) => (began = event.timeStamp), { capture: true, once: true });
  window.hints = Promise.all(['Tile', 'Moves to go'].map((text) => new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('.screen-text').textContent.includes(text) && resolve(performance.now() - began))
      .observe(document, { childList: true, characterData: true, subtree: true }))));
}; 0`;

const VISITS = 5;

/** Each page has a fresh profile. */
async function timeHints(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(`${url}?program=fifteen&lang=en&seed=1`);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.evaluate(TIME_HINTS);
  await page.keyboard.press('F3');
  return page.evaluate<number[]>('hints').finally(() => page.close());
}

export async function run(file?: string): Promise<void> {
  const tables = timed(() => solve(slide(SOLVED, 'right')));
  let moves = 0;
  const solved = boardsIn(file)
    .map((board) => ({ board, ms: timed(() => (moves += solve(board)!.moves.length)) }))
    .sort((a, b) => a.ms - b.ms);
  const total = (some: typeof solved): number => some.reduce((sum, { ms }) => sum + ms, 0);
  show(`${solved.length} boards, ${moves} moves, tables included`, (tables + total(solved)) / 1000, 's', {
    atMost: 10,
    baseline: `the tables: ${rounded(tables / 1000)} s`,
  });
  show('the median board', solved[solved.length >> 1].ms, 'ms', { atMost: 30 });
  show('peak memory of pc2005 solve', onCommandLine('solve', solved[0].board.join(' '), 1).megabytes, 'MB', {
    atMost: 150,
  });
  const easiest = solved.slice(0, 10);
  const baseline = timed(() => easiest.map(({ board }) => [...plainSearch(board, 'conflicts')]));
  show('the ten easiest', total(easiest), 'ms', {
    baseline: `Manhattan and linear conflicts: ${rounded(baseline)} ms`,
  });

  const turns: number[] = [];
  for (let luck = 0; luck < 40; luck++) {
    for (let game = NEW_GAME; !game.result;) {
      const level = (game.turn === 'X') === luck < 10 ? 'hard' : luck % 2 ? 'normal' : 'easy';
      turns.push(timed(() => (game = play(game, chooseMove(game, level, luck)))));
    }
  }
  show('slowest move in 40 games with hard', Math.max(...turns), 'ms', { atMost: 200 });

  await withSite(async (browser, url) => {
    const visits: number[][] = [];
    while (visits.length < VISITS) visits.push(await timeHints(browser, url));
    for (const [index, name] of ['first hint in a cold browser', 'the same, proven shortest'].entries()) {
      const times = visits.map((visit) => visit[index]);
      show(name, percentile(times, 0.5), 'ms', {
        atMost: 2000,
        baseline: `the slowest: ${rounded(Math.max(...times))} ms`,
      });
    }
  });
}
