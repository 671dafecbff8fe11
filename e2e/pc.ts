import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Every test fails on an uncaught error in any of its tabs. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const errors = [];
    context.on('weberror', (failure) => errors.push(failure.error().stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const report = (page) => page.evaluate(() => window.pc2005?.report());
export const state = async (page) => (await report(page))?.state;
export const activeWindow = (page) => page.locator('.window.active');
export const click = (page, name) => activeWindow(page).getByRole('button', { name, exact: true }).click();

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function openProgram(page, query, ready = '.window.active') {
  await page.goto(`./?program=${query}`);
  await page.locator(ready).first().waitFor();
}

export async function start(page, title) {
  await page.locator('.start-button').click();
  await page.locator('.start-menu').getByRole('button', { name: title }).click();
  await expect(page.locator('.start-menu')).toBeHidden();
}

export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return readFileSync(await download.path());
}

export function replayOnCommandLine(input) {
  return JSON.parse(
    execFileSync(process.execPath, ['dist/node/cli.js', 'replay', '--json', '-'], {
      input,
      encoding: 'utf8',
    }),
  );
}

/** Drops files, given as name to bytes or text, on the desktop. */
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document
      .querySelector('.desktop')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

/** The files in the browser's database, without the bin. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('pc2005'));
    const entries = await done(database.transaction('files').objectStore('files').getAll());
    database.close();
    return entries
      .filter(({ bytes, deleted }) => bytes && !deleted)
      .map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
  });
}

export const storedText = async (page) => (await storedFiles(page)).map(({ text }) => text).join('\n');

/** Waits for what the database holds, as path to text. */
export const stored = (page) =>
  expect.poll(async () =>
    Object.fromEntries((await storedFiles(page)).map(({ path, text }) => [path, text])),
  );

export const names = (page) => expect(activeWindow(page).locator('.name'));
export const note = (page, text) => page.locator('.balloon', { hasText: text });
export const switchTo = (page, title) =>
  page.locator('.tasks button[aria-pressed=false]', { hasText: title }).first().click();

/** Picks files, given as name to bytes or text, in the active «Мой компьютер». */
export function pick(page, files) {
  const payload = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  return activeWindow(page).locator('input[type=file]:not([webkitdirectory])').setInputFiles(payload);
}

/** Puts files into the root of a fresh disk, and leaves «Мой компьютер» open there. */
export async function diskWith(page, files) {
  await openProgram(page, 'files', '.name');
  await pick(page, files);
  await expect(activeWindow(page)).toContainText('Внесено файлов');
}

export async function openItem(page, name) {
  await activeWindow(page).getByRole('option', { name }).dblclick();
}

/** Leaves the browser's storage this many bytes in all; without a number, its usual room. */
export async function limitStorage(page, baseURL, quotaSize) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });
}

export async function crash(page) {
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
}
