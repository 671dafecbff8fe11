import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The wallpaper is downloaded as ever, but drawing it again under every change costs a tenth of a test. */
function leaveWallpaperUndrawn() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.desktop { background-size: 0 0 !important }');
  document.adoptedStyleSheets.push(sheet);
}

/** Every test fails on an uncaught error in any of its tabs. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const errors = [];
    context.on('weberror', (failure) => errors.push(failure.error().stack));
    await context.addInitScript(leaveWallpaperUndrawn);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const report = (page) => page.evaluate(() => window.pc2005?.report());
export const state = async (page) => (await report(page))?.state;
export const activeWindow = (page) => page.locator('.window.active');
export const click = (page, name) => activeWindow(page).getByRole('button', { name, exact: true }).click();

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

export const menuItem = (page, name) =>
  page
    .getByRole('menu')
    .last()
    .locator('[role^=menuitem]', { has: page.getByText(name, { exact: true }) });

/** Goes through the open menu, by the names of the items. */
export async function choose(page, ...names) {
  for (const name of names) await menuItem(page, name).click();
}

/** Goes through the active window's menus, from its menu bar or a phone's button. */
export async function menu(page, title, ...names) {
  const opener = activeWindow(page).locator('.menu-button');
  await opener.waitFor({ state: 'attached' });
  if (await opener.isVisible()) {
    await opener.click();
    await choose(page, title);
  } else await activeWindow(page).getByRole('menuitem', { name: title, exact: true }).click();
  await choose(page, ...names);
}

/** The visible controls that are under 40 pixels either way, or that lie off the screen with no way to scroll to them. */
export function smallTargets(page, within = 'body') {
  return page.locator(within).evaluate((root) => {
    const roles = ['tab', 'option', 'treeitem', 'row', 'menuitem', 'menuitemradio', 'menuitemcheckbox'];
    const controls = `button, select, a[href], input, ${roles.map((role) => `[role=${role}]`)}`;
    const scrolls = (element) =>
      !!element && (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
    return [...root.querySelectorAll(controls)]
      .filter((control) => control.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .filter((control) => !control.closest('.unseen, [inert], [aria-hidden=true]'))
      .flatMap((control) => {
        const target = control.closest('label') ?? control;
        const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
        const name = `${control.ariaLabel ?? target.textContent} <${control.localName}>`;
        if (Math.min(width, height) < 39.5) return `${name}: ${Math.round(width)}×${Math.round(height)}`;
        const isOnScreen = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
        return isOnScreen || scrolls(target) ? [] : `${name}: off the screen`;
      });
  });
}

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Drags an element by its middle with the mouse. */
export async function drag(page, target, right, down) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
  await page.mouse.up();
}

export async function openProgram(page, query, ready = '.window.active') {
  await page.goto(`./?program=${query}`);
  await page.locator(ready).first().waitFor();
}

export async function start(page, title) {
  await page.locator('.start-button').click();
  const items = page.locator('.start-menu').getByRole('menuitem');
  await items.first().waitFor();
  const item = items.filter({ has: page.getByText(title, { exact: true }) });
  if (await item.isVisible()) await item.click();
  else {
    await page.locator('.all-programs').click();
    await choose(page, title);
  }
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

export const item = (page, name) => activeWindow(page).getByRole('listbox').getByRole('option', { name });

export async function openItem(page, name) {
  await item(page, name).dblclick();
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
