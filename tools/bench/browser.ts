import type { Browser, Page, Response } from '@playwright/test';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encodeLink } from 'pc2005/session';
import { percentile, rounded, show } from './measure.ts';
import { randomScript } from './replay.ts';
import { withSite } from './site.ts';

export const FRAME_MS = 16.7;
const ASSETS = 'dist/site/assets';
const PASCAL_PROGRAMS = [
  'Shelf/Snake/Snake.pas',
  'Shelf/Blocks/Blocks.pas',
  'Shelf/Aquarium/Aquarium.pas',
  'Shelf/Mines/Mines.dpr',
];
const KEYS = ['ArrowRight', 'ArrowDown', 'Enter', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'ArrowRight'];

/** From the key's own time stamp to the end of its handlers, by when the canvas is written. */
export const TIME_KEYS = `window.delays = []; addEventListener('keydown', (event) => delays.push(performance.now() - event.timeStamp))`;
const COUNT_WORK = `window.work = 0;
  for (const [owner, name] of [[window, 'setTimeout'], [window, 'setInterval'], [window, 'requestAnimationFrame'],
    [CanvasRenderingContext2D.prototype, 'putImageData']]) {
    const original = owner[name];
    owner[name] = function (...args) { work++; return original.apply(this, args); };
  }`;

async function keyDelay(page: Page, restartKey: string): Promise<number> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(TIME_KEYS);
  for (let index = 0; index < 500; index++) {
    await page.keyboard.press(index % 125 ? KEYS[index % KEYS.length] : restartKey);
    await page.waitForTimeout(30);
  }
  return percentile(await page.evaluate<number[]>('delays'), 0.99);
}

/** Opens the address. Gives a way to weigh all that it downloaded, packed in some way. */
async function download(page: Page, url: string): Promise<(pack: (body: Buffer) => Buffer) => number> {
  const bodies: Promise<Buffer>[] = [];
  const note = (response: Response): unknown => bodies.push(response.body());
  page.on('response', note);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('response', note);
  const files = await Promise.all(bodies);
  return (pack) => files.reduce((sum, body) => sum + pack(body).length, 0) / 1000;
}

async function measurePascalDownloads(browser: Browser, url: string): Promise<void> {
  const files = readdirSync(ASSETS).filter((name) => name.startsWith('unit-'));
  // The worker has a copy of each.
  const units = [...new Map(files.map((name) => [name.split('-')[1], name])).values()];
  const allBytes = units.reduce((sum, name) => sum + gzipSync(readFileSync(join(ASSETS, name))).length, 0);
  for (const file of PASCAL_PROGRAMS) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const kilobytes = await download(page, `${url}?program=run&file=Pascal/${file}`);
    show(`${basename(file)}: download, gzipped`, kilobytes(gzipSync), 'KB', {
      baseline: `all units together: ${rounded(allBytes / 1000)} KB`,
    });
    await page.close();
  }
}

async function measureGame(
  browser: Browser,
  url: string,
  game: string,
  restartKey: string,
  emptyPageMs: number,
): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const kilobytes = await download(page, `${url}?program=${game}`);
  show(`${game}: download, gzipped`, kilobytes(gzipSync), 'KB', {
    atMost: 120,
    baseline: `not gzipped: ${rounded(kilobytes((body) => body))} KB`,
  });
  await page.waitForTimeout(1500);
  await page.evaluate(COUNT_WORK);
  await page.waitForTimeout(3000);
  show(`${game}: timers and draws in 3 idle seconds`, await page.evaluate<number>('work'), '', { atMost: 0 });
  const baseline = `an empty page: ${rounded(emptyPageMs)} ms`;
  show(`${game}: key to pixels, p99, CPU slowed 4×`, await keyDelay(page, restartKey), 'ms', {
    atMost: FRAME_MS,
    baseline,
  });
  await page.close();
}

async function measureScrubbing(browser: Browser, url: string, game: 'fifteen' | 'tictactoe'): Promise<void> {
  const page = await browser.newPage();
  await page.goto(
    `${url}?lang=en#${encodeLink({ text: randomScript(game, 10_000, 'wait 360ms\n'), position: 0 })}`,
  );
  await page.getByText('No errors').waitFor();
  const frames = await page.evaluate<number[]>(`(async () => {
    const [scrubber, frames] = [document.querySelector('.scrubber'), []];
    for (let share = 1, before = await new Promise(requestAnimationFrame); share > 0; share -= 0.005) {
      scrubber.value = scrubber.max * share;
      scrubber.dispatchEvent(new Event('input'));
      frames.push(-before + (before = await new Promise(requestAnimationFrame)));
    }
    return frames;
  })()`);
  show(`${game}: an hour scrubbed back, p95 frame`, percentile(frames, 0.95), 'ms', {
    baseline: `one frame: ${FRAME_MS} ms; the median: ${rounded(percentile(frames, 0.5))} ms`,
  });
  await page.close();
}

export function run(): Promise<void> {
  return withSite(async (browser, url) => {
    const emptyPage = await browser.newPage();
    const emptyPageMs = await keyDelay(emptyPage, 'KeyA');
    await emptyPage.close();
    await measureGame(browser, url, 'fifteen', 'F2', emptyPageMs);
    await measureGame(browser, url, 'tictactoe', 'Space', emptyPageMs);
    await measurePascalDownloads(browser, url);
    await measureScrubbing(browser, url, 'fifteen');
    await measureScrubbing(browser, url, 'tictactoe');
  });
}
