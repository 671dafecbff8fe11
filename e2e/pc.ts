import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Every test fails on an uncaught error in the page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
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

/** What is in the browser's database, as path to text. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('pc2005'));
    const files = await done(database.transaction('files').objectStore('files').getAll());
    database.close();
    return files.map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
  });
}

export const storedText = async (page) => (await storedFiles(page)).map(({ text }) => text).join('\n');
