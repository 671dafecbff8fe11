import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import {
  activeWindow,
  click,
  downloadBy,
  drop,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  start,
  state,
  storedFiles,
  storedText,
  test,
} from './pc.ts';

const moves = (page) => expect.poll(async () => (await state(page))?.moves);

async function playAndWatch(page) {
  await openProgram(page, 'fifteen');
  await press(page, 'ArrowRight ArrowRight ArrowDown');
  const live = await report(page);
  await click(page, 'Смотреть запись');
  await pauseAtEnd(page);
  return live;
}

async function pauseAtEnd(page) {
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await press(page, 'ArrowRight End');
}

test('real play downloads as a script, a PNG and a GIF', async ({ page }) => {
  const live = await playAndWatch(page);
  expect(replayOnCommandLine(await downloadBy(page, 'Скачать'))).toMatchObject({
    state: live.state,
    frame: live.frame,
  });
  expect(decode(await downloadBy(page, 'PNG'))).toMatchObject({ width: 276, height: 436 });
  expect(new GifReader(await downloadBy(page, 'GIF')).numFrames()).toBeGreaterThan(1);
});

test('taking over starts a new recording and leaves the old one whole', async ({ page }) => {
  await playAndWatch(page);
  await press(page, 'ArrowLeft');
  await moves(page).toBe(2);
  await press(page, 'KeyT');
  await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
  await press(page, 'ArrowLeft');
  const keys = async () =>
    (await storedFiles(page)).map(({ text }) => text.match(/(?<=press )\w+/g).join(' ')).sort();
  await expect.poll(keys).toEqual(['Right Right Down', 'Right Right Left']);
});

for (const ending of ['reload', 'killed tab']) {
  test(`a game is offered back after a ${ending}`, async ({ page, context }) => {
    await openProgram(page, 'fifteen');
    await press(page, 'F2 ArrowRight ArrowDown ArrowLeft ArrowUp');
    const { state: before } = await report(page);
    if (ending === 'reload') await page.reload();
    else {
      await expect.poll(() => storedText(page)).toContain('press Up');
      const crashed = page.waitForEvent('crash');
      (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
      await crashed;
      await page.close();
      page = await context.newPage();
      await openProgram(page, 'files');
    }
    await page.getByRole('button', { name: 'Продолжить' }).click();
    await expect.poll(() => state(page)).toEqual(before);
  });
}

test('two tabs keep both of their recordings', async ({ page, context }) => {
  await context.clock.setFixedTime(0);
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => openProgram(tab, 'fifteen')));
  await Promise.all([press(page, 'ArrowRight'), press(other, 'ArrowDown')]);
  await expect
    .poll(async () => (await storedText(page)).match(/press \w+/g)?.sort())
    .toEqual(['press Down', 'press Right']);
  await start(page, 'Мой компьютер');
  await page.getByRole('option', { name: 'Recordings' }).dblclick();
  await expect(page.getByRole('option')).toHaveCount(2);
});

test('a link opens at its moment in a clean profile, embedded too, and says when it is cut', async ({
  page,
  browser,
}) => {
  await playAndWatch(page);
  await press(page, 'ArrowLeft');
  await click(page, 'Копировать ссылку');
  const link = await page.locator('.dialog input').first().inputValue();
  const friend = await (await browser.newContext({ locale: 'en' })).newPage();
  await friend.goto(link);
  await moves(friend).toBe(2);
  expect(await storedFiles(friend)).toEqual([]);
  await friend.goto(link.slice(0, -12));
  await expect(activeWindow(friend)).toContainText('cut off or altered');
  await friend.goto(link.replace('#', '?embed#'));
  await moves(friend).toBe(2);
  await expect(friend.locator('.taskbar')).toHaveCount(0);
  await friend.context().close();
});

const STORAGE_FAULTS = {
  async full(page, baseURL) {
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  },
  denied: (page) =>
    page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException('', 'SecurityError');
          },
        });
      }
    }),
  newer: (page) => page.addInitScript(() => void indexedDB.open('pc2005', 99)),
};

for (const [fault, told] of [
  ['full', 'кончилось место'],
  ['denied', 'не даёт'],
  ['newer', 'более новой'],
]) {
  test(`with storage ${fault}, play goes on and download works`, async ({ page, baseURL }) => {
    await STORAGE_FAULTS[fault](page, baseURL);
    await playAndWatch(page);
    await expect(page.locator('.balloon')).toContainText(told);
    expect(replayOnCommandLine(await downloadBy(page, 'Скачать')).state.moves).toBe(3);
  });
}

test('a version 1 database opens', async ({ page }) => {
  await page.addInitScript(() => {
    const bytes = new TextEncoder().encode('program fifteen\npress Right\n');
    indexedDB.open('pc2005', 1).onupgradeneeded = ({ target }) =>
      target.result
        .createObjectStore('files', { keyPath: 'id' })
        .put({ id: 'a', path: 'old.keys', bytes, revision: 'b', modified: 1 });
  });
  await openProgram(page, 'player&file=OLD.KEYS');
  await moves(page).toBe(1);
});

test('the picture follows an edit, faults are marked, and markup stays text', async ({ page }) => {
  await openProgram(page, 'files');
  await drop(page, {
    "a&lt;b'.keys": Buffer.from('\ufeffPROGRAM Fifteen\r\nmark "<img src=x>"\r\npress Right\r\n', 'utf16le'),
  });
  await expect(activeWindow(page)).toHaveAccessibleName("a&lt;b'.keys");
  await pauseAtEnd(page);
  await expect(page.getByLabel('Глава')).toContainText('<img src=x>');
  await page.locator('.cm-content').focus();
  await press(page, 'Control+End');
  await page.keyboard.insertText('press Down\nexpect moves 7\n');
  await moves(page).toBe(2);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('expect moves 7');
  await page.keyboard.insertText('pres A');
  await expect(activeWindow(page)).toContainText('6: неизвестная команда «pres»');
  await click(page, 'Закрыть');
  await expect.poll(async () => (await storedFiles(page)).length).toBe(2);
});

test('files rename, delete with undo, and travel as a zip', async ({ page, browser, baseURL }) => {
  await openProgram(page, 'files');
  await drop(page, { 'one.keys': 'program fifteen', 'two.keys': 'program tictactoe' });
  const names = (tab) => expect(activeWindow(tab).locator('.name'));
  await names(page).toHaveText(['one.keys', 'two.keys']);
  await press(page, 'F2');
  await page.keyboard.type('TWO\n');
  await expect(activeWindow(page)).toContainText('уже занято');
  await page.keyboard.type('uno\n');
  await press(page, 'Delete');
  await names(page).toHaveText(['two.keys']);
  await press(page, 'Control+KeyZ');
  await names(page).toHaveText(['two.keys', 'uno.keys']);
  const buffer = await downloadBy(page, 'Весь диск в zip');
  const other = await (await browser.newContext({ baseURL })).newPage();
  await openProgram(other, 'files');
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'disk.zip', mimeType: 'application/zip', buffer });
  await expect
    .poll(async () => (await storedFiles(other)).map(({ path }) => path).sort())
    .toEqual(['Documents/two.keys', 'Documents/uno.keys']);
  await other.context().close();
});
