import type { Browser, Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { percentile, rounded, show } from './measure.ts';
import { withSite } from './site.ts';
import { FIRST_OUTPUT, SCRATCH_FILE, TEN_LINES } from './ten-lines.ts';

const COLD_MS = 300;
const WARM_MS = 50;
const MOST_KILOBYTES = 400;
const TABS = 5;
const RERUNS = 8;

/** From the next key's own time stamp until a new terminal has the output. */
const TIME_OUTPUT = `{
  const old = document.querySelector('.xterm-rows');
  let began;
  addEventListener('keydown', (event) => (began = event.timeStamp), { capture: true, once: true });
  window.delay = new Promise((resolve) => new MutationObserver((_, observer) => {
    const rows = document.querySelector('.xterm-rows');
    if (rows === old || !rows?.textContent.includes('${FIRST_OUTPUT}')) return;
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
  readonly withEditor: Weight;
  readonly alone: Weight;
}

const median = (values: readonly number[]): number => percentile(values, 0.5);

async function timeKey(page: Page, stopwatch: string, key: string): Promise<number> {
  await page.evaluate(stopwatch);
  await page.keyboard.press(key);
  return page.evaluate<number>('delay');
}

async function medianOfReruns(page: Page, stopwatch: string, key: string): Promise<number> {
  const delays: number[] = [];
  while (delays.length < RERUNS) {
    await page.waitForTimeout(200);
    delays.push(await timeKey(page, stopwatch, key));
  }
  return median(delays);
}

/** Gives a way to weigh, in kilobytes, what the page has asked for since the last weighing. */
function scales(page: Page): () => Promise<Weight> {
  const pending: Promise<Buffer>[] = [];
  page.on('response', (response) => pending.push(response.body()));
  const total = (files: Buffer[]): number => files.reduce((sum, file) => sum + file.length, 0) / 1000;
  return async () => {
    await page.waitForTimeout(300);
    const bodies = await Promise.all(pending.splice(0));
    return { plain: total(bodies), gzipped: total(bodies.map((body) => gzipSync(body))) };
  };
}

/** In a fresh profile: opens the editor, pastes the program, presses F9 at once, and then runs it without the editor. */
async function visit(browser: Browser, url: string, source: string): Promise<Visit> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const weigh = scales(page);
  await page.goto(`${url}?program=pascal&file=${SCRATCH_FILE}`);
  await page.locator('.cm-content').focus();
  const openingMs = await page.evaluate<number>('performance.now()');
  await page.keyboard.press('Control+KeyA');
  await page.keyboard.insertText(source);
  const coldMs = await timeKey(page, TIME_OUTPUT, 'F9');
  const withEditor = await weigh();
  const warmMs = await medianOfReruns(page, TIME_OUTPUT, 'F9');
  const frameMs = await medianOfReruns(page, TIME_FRAME, 'ArrowLeft');
  await weigh();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${url}?program=run&file=${SCRATCH_FILE}`);
  await page.locator('.xterm-rows', { hasText: FIRST_OUTPUT }).waitFor();
  const alone = await weigh();
  await page.close();
  return { openingMs, coldMs, warmMs, frameMs, withEditor, alone };
}

function showWeight(name: string, { plain, gzipped }: Weight): void {
  show(name, gzipped, 'KB', { atMost: MOST_KILOBYTES, baseline: `not gzipped: ${rounded(plain)} KB` });
}

export function run(): Promise<void> {
  return withSite(async (browser, url) => {
    for (const [name, source] of Object.entries(TEN_LINES)) {
      const visits: Visit[] = [];
      while (visits.length < TABS) visits.push(await visit(browser, url, source));
      const usual = (measure: keyof Visit & `${string}Ms`): number =>
        median(visits.map((each) => each[measure]));
      show(`${name}: F9 to output, cold`, usual('coldMs'), 'ms', {
        atMost: COLD_MS,
        baseline: `opening the editor: ${rounded(usual('openingMs'))} ms`,
      });
      show(`${name}: F9 to output, warm`, usual('warmMs'), 'ms', {
        atMost: WARM_MS,
        baseline: `an arrow key to its frame: ${rounded(usual('frameMs'))} ms`,
      });
      showWeight(`${name}: editor and F9, gzipped`, visits[0].withEditor);
      showWeight(`${name}: run by its URL, gzipped`, visits[0].alone);
    }
  });
}
