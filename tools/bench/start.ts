import type { Browser, Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { percentile, rounded, show } from './measure.ts';
import { withSite } from './site.ts';
import { FIRST_OUTPUT, LABEL, SCRATCH_FILE, TEN_LINES } from './ten-lines.ts';

const COLD_MS = 300;
const WARM_MS = 50;
const MOST_KILOBYTES = 400;
const TABS = 3;
const RERUNS = 7;
/** Long enough for the page to come to rest. */
const PAUSE_MS = 700;
const PAUSES_BEFORE_F9 = { 'after a pause': PAUSE_MS, 'at once': 0 };

/** From the next key's own time stamp until the terminal has drawn this text. */
const timeOutput = (text: string): string => `{
  let began;
  addEventListener('keydown', (event) => (began = event.timeStamp), { capture: true, once: true });
  window.delay = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector('.xterm-rows')?.textContent.includes('${text}')) return;
    observer.disconnect();
    resolve(performance.now() - began);
  }).observe(document.querySelector('.dock'), { childList: true, subtree: true }));
}; 0`;
/** The same until the next frame, which is when a terminal draws. */
const TIME_FRAME = `window.delay = new Promise((resolve) => addEventListener('keydown', (event) =>
  requestAnimationFrame(() => resolve(performance.now() - event.timeStamp)), { capture: true, once: true })); 0`;

interface Weight {
  readonly plain: number;
  readonly gzipped: number;
}

interface Visit {
  readonly openingMs: number;
  readonly coldMs: number;
  readonly warmMs: number;
  readonly frameMs: number;
  readonly editor: Weight;
  /** What the program adds to the open editor. */
  readonly inEditor: Weight;
  readonly alone: Weight;
}

const median = (values: readonly number[]): number => percentile(values, 0.5);

async function timeKey(page: Page, stopwatch: string, key: string): Promise<number> {
  await page.evaluate(stopwatch);
  await page.keyboard.press(key);
  return page.evaluate<number>('delay');
}

/** The round's number tells its output from the last one's. */
async function paste(page: Page, source: string, round: number): Promise<void> {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+KeyA');
  await page.keyboard.insertText(source.replace(LABEL, `${round}${LABEL}`));
}

/** Presses F9 so long after pasting the program. In a pause the editor checks the text, and F9 need not compile it. */
async function timeRun(page: Page, source: string, round: number, pauseMs = 0): Promise<number> {
  await paste(page, source, round);
  if (pauseMs > 0) await page.waitForTimeout(pauseMs);
  return timeKey(page, timeOutput(`${round}${FIRST_OUTPUT}`), 'F9');
}

async function medianOfRounds(page: Page, time: (round: number) => Promise<number>): Promise<number> {
  const delays: number[] = [];
  for (let round = 1; round <= RERUNS; round++) {
    await page.waitForTimeout(PAUSE_MS);
    delays.push(await time(round));
  }
  return median(delays);
}

/** Gives a way to weigh, in kilobytes, what the page has asked for since the last weighing. */
function scales(page: Page): () => Promise<Weight> {
  const pending: Promise<Buffer>[] = [];
  page.on('response', (response) => pending.push(response.body()));
  const total = (files: Buffer[]): number => files.reduce((sum, file) => sum + file.length, 0) / 1000;
  return async () => {
    await page.waitForTimeout(PAUSE_MS);
    const bodies = await Promise.all(pending.splice(0));
    return { plain: total(bodies), gzipped: total(bodies.map((body) => gzipSync(body))) };
  };
}

/** In a fresh profile: runs the program in the editor, again and again, and then without the editor. */
async function visit(browser: Browser, url: string, source: string, pauseMs: number): Promise<Visit> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const weigh = scales(page);
  await page.goto(`${url}?program=pascal&file=${SCRATCH_FILE}`);
  await page.locator('.cm-content').waitFor();
  const openingMs = await page.evaluate<number>('performance.now()');
  const editor = await weigh();
  const coldMs = await timeRun(page, source, 0, pauseMs);
  const inEditor = await weigh();
  const warmMs = await medianOfRounds(page, (round) => timeRun(page, source, round, pauseMs));
  const frameMs = await medianOfRounds(page, () => timeKey(page, TIME_FRAME, 'ArrowLeft'));
  await weigh();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${url}?program=run&file=${SCRATCH_FILE}`);
  await page.locator('.xterm-rows', { hasText: FIRST_OUTPUT }).waitFor();
  const alone = await weigh();
  await page.close();
  return { openingMs, coldMs, warmMs, frameMs, editor, inEditor, alone };
}

function showTimes(name: string, visits: readonly Visit[]): void {
  const usual = (measure: keyof Visit & `${string}Ms`): number => median(visits.map((each) => each[measure]));
  show(`${name}, cold`, usual('coldMs'), 'ms', {
    atMost: COLD_MS,
    baseline: `opening the editor: ${rounded(usual('openingMs'))} ms`,
  });
  show(`${name}, warm`, usual('warmMs'), 'ms', {
    atMost: WARM_MS,
    baseline: `an arrow key to its frame: ${rounded(usual('frameMs'))} ms`,
  });
}

export function run(): Promise<void> {
  return withSite(async (browser, url) => {
    for (const [name, source] of Object.entries(TEN_LINES)) {
      let visits: Visit[] = [];
      for (const [manner, pauseMs] of Object.entries(PAUSES_BEFORE_F9)) {
        visits = [];
        while (visits.length < TABS) visits.push(await visit(browser, url, source, pauseMs));
        showTimes(`${name}: F9 ${manner}`, visits);
      }
      const [{ editor, inEditor, alone }] = visits;
      show(`${name}: download in the editor`, inEditor.gzipped, 'KB', {
        atMost: MOST_KILOBYTES,
        baseline: `the editor itself: ${rounded(editor.gzipped)} KB`,
      });
      show(`${name}: download by its URL`, alone.gzipped, 'KB', {
        atMost: MOST_KILOBYTES,
        baseline: `not gzipped: ${rounded(alone.plain)} KB`,
      });
    }
  });
}
