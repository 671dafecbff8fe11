import { type Page, chromium } from '@playwright/test';
import { zipSync } from 'fflate';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { launchOptions } from '../setup/browser.mjs';
import { FRAME_MS, TIME_KEYS } from './browser.ts';
import { percentile, rounded, show } from './measure.ts';
import { withServer } from './site.ts';

const FILES = 9000;
const RECORDINGS = 30_000;
/** The browser reports no shorter task. */
const LONG_TASK_MS = 50;
const KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const KEY_COUNT = 200;
/** Long enough for a key's recording to be stored, and its row redrawn. */
const KEY_GAP_MS = 120;

/** Notes when the files are handed over, when "imported" shows, and the longest task between. */
const TIME_IMPORT = `window.timing = new Promise((resolve) => {
  let start;
  let longest = 0;
  for (const type of ['change', 'drop']) addEventListener(type, ({ timeStamp }) => (start = timeStamp), true);
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
    .observe({ type: 'longtask' });
  const status = document.querySelector('.files-status span');
  new MutationObserver(() => {
    const ms = performance.now() - start;
    if (status.textContent.startsWith('Files imported')) setTimeout(() => resolve({ ms, longest }), 500);
  }).observe(status, { childList: true });
}), undefined`;
const bareWrite = (count: number, size: number): string => `new Promise((resolve) => {
  const request = indexedDB.open('baseline');
  request.onupgradeneeded = () => request.result.createObjectStore('files', { keyPath: 'id' });
  request.onsuccess = () => {
    const start = performance.now();
    const transaction = request.result.transaction('files', 'readwrite', { durability: 'strict' });
    for (let id = 0; id < ${count}; id++) transaction.objectStore('files').put({ id, bytes: new Uint8Array(${size}) });
    transaction.oncomplete = () => resolve(performance.now() - start);
  };
})`;

/** What the browser itself takes to hand over a dropped folder's files. */
const BARE_READ = `window.timing = new Promise((resolve) => {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const reader = event.dataTransfer.items[0].webkitGetAsEntry().createReader();
    const reads = [];
    for (let batch; (batch = await new Promise((done) => reader.readEntries(done))).length > 0; ) {
      const files = Promise.all(batch.map((entry) => new Promise((done) => entry.file(done))));
      reads.push(files.then((all) => new Blob(all).arrayBuffer()));
    }
    await Promise.all(reads);
    resolve(performance.now() - event.timeStamp);
  });
}), undefined`;

interface Timing {
  readonly ms: number;
  readonly longest: number;
}

function scripts(count: number, folder: string): Record<string, Uint8Array> {
  const script = (seed: number): Uint8Array =>
    Buffer.from(
      `program fifteen\nseed ${seed}\n${'wait 240ms\npress Right\nwait 310ms\npress Left\n'.repeat(12)}`,
    );
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${folder}/game ${index}.keys`, script(index)]),
  );
}

/** A profile on the host's disk, since a private one keeps IndexedDB in memory. */
async function withFreshDisk<Result>(
  url: string,
  use: (page: Page, scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'pc2005-bench-'));
  const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
    ...(await launchOptions()),
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    await page.goto(`${url}?program=files&lang=en`);
    await page.locator('.name').first().waitFor();
    return await use(page, scratch);
  } finally {
    await context.close();
    rmSync(scratch, { recursive: true });
  }
}

/** Drops a file or folder of the host on the open window, and gives what `probe` then puts into `timing`. */
async function drop<Result = Timing>(page: Page, path: string, probe = TIME_IMPORT): Promise<Result> {
  await page.evaluate(probe);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 640, y: 360, data });
  return page.evaluate('timing');
}

function asZip(scratch: string, files: Record<string, Uint8Array>): string {
  const path = join(scratch, 'files.zip');
  writeFileSync(path, zipSync(files));
  return path;
}

function asFolder(scratch: string, files: Record<string, Uint8Array>): string {
  const paths = Object.keys(files).map((path) => join(scratch, path));
  mkdirSync(dirname(paths[0]));
  Object.values(files).forEach((bytes, index) => writeFileSync(paths[index], bytes));
  return dirname(paths[0]);
}

async function measureImport(url: string, name: string, lay: typeof asZip, baseline: string): Promise<void> {
  const time = (count: number): Promise<Timing> =>
    withFreshDisk(url, (page, scratch) => drop(page, lay(scratch, scripts(count, 'Work'))));
  const tenth = await time(FILES / 10);
  const { ms, longest } = await time(FILES);
  show(`${name} of ${rounded(FILES)} files: until "imported"`, ms, 'ms', { atMost: 3000, baseline });
  show(`${name}: longest task`, Math.max(longest, LONG_TASK_MS), longest ? 'ms' : 'ms or less', {
    atMost: 100,
  });
  show(`${name}: cost of ten times the files`, ms / tenth.ms, '×', { atMost: 12 });
}

async function measureImports(url: string): Promise<void> {
  const files = scripts(FILES, 'Work');
  const writing = bareWrite(FILES, Object.values(files)[0].length);
  const writeMs = await withFreshDisk(url, (page) => page.evaluate<number>(writing));
  await measureImport(url, 'zip', asZip, `bare IndexedDB: ${rounded(writeMs)} ms`);
  const readMs = await withFreshDisk(url, async (page, scratch) => {
    await page.goto(`${url}service-worker.js`);
    return drop<number>(page, asFolder(scratch, files), BARE_READ);
  });
  await measureImport(url, 'folder', asFolder, `bare reading: ${rounded(readMs)} ms`);
}

/** `work` is all that the page's thread does until the next key: the move, its frames, the recording and the list. */
async function timeKeys(page: Page, url: string): Promise<{ delays: number[]; work: number[] }> {
  await page.goto(`${url}?program=files&folder=Recordings&lang=en`);
  await page.getByRole('dialog', { name: 'Recordings' }).waitFor();
  await page.locator('.start-button').click();
  await page.locator('.start-menu').getByRole('menuitem', { name: 'Fifteen' }).click();
  await page.locator('.screen canvas').waitFor();
  await page.evaluate(TIME_KEYS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  async function busyMs(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  }
  const work: number[] = [];
  for (let index = 0; index < KEY_COUNT; index++) {
    const before = await busyMs();
    await page.keyboard.press(KEYS[index % KEYS.length]);
    await page.waitForTimeout(KEY_GAP_MS);
    work.push((await busyMs()) - before);
  }
  return { delays: await page.evaluate<number[]>('delays'), work };
}

async function measureKeys(url: string): Promise<void> {
  const timeWith = (count: number): ReturnType<typeof timeKeys> =>
    withFreshDisk(url, async (page, scratch) => {
      await drop(page, asZip(scratch, scripts(count, 'Recordings')));
      return timeKeys(page, url);
    });
  const few = await timeWith(1);
  const many = await timeWith(RECORDINGS);
  for (const [name, series, share] of [
    ['key to pixels, p99', 'delays', 0.99],
    ['all work for a key, median', 'work', 0.5],
    ['all work for a key, p99', 'work', 0.99],
  ] as const) {
    show(`${rounded(RECORDINGS)} listed: ${name}`, percentile(many[series], share), 'ms', {
      atMost: FRAME_MS,
      baseline: `one listed: ${rounded(percentile(few[series], share))} ms`,
    });
  }
}

export function run(): Promise<void> {
  return withServer(async (url) => {
    await measureImports(url);
    await measureKeys(url);
  });
}
