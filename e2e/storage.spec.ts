import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import {
  activeWindow,
  click,
  crash,
  diskWith,
  limitStorage,
  names,
  note,
  openItem,
  openProgram,
  pick,
  press,
  start,
  state,
  stored,
  storedFiles,
  switchTo,
  test,
} from './pc.ts';

const bigZip = () =>
  zipSync(
    Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.bin`, randomBytes(40_000)])),
    { level: 0 },
  );
const storedCount = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('pc2005').onsuccess = ({ target }) => {
          target.result.transaction('files').objectStore('files').count().onsuccess = ({ target }) =>
            resolve(target.result);
        };
      }),
  );

/** Keeps the database busy from another tab, so that every write waits. Returns what lets go. */
async function holdDatabase(context) {
  const holder = await context.newPage();
  await openProgram(holder, 'files', '.name');
  await holder.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('pc2005').onsuccess = ({ target }) => {
          const store = target.result.transaction('files', 'readwrite').objectStore('files');
          const again = () => (store.count().onsuccess = () => resolve(void again()));
          again();
        };
      }),
  );
  return () => holder.close();
}

test('all that "imported" counts is there when the tab is killed at once', async ({ page, context }) => {
  await diskWith(page, { 'big.zip': bigZip() });
  await crash(page);
  const next = await context.newPage();
  await openProgram(next, 'files&folder=big', '.name');
  await expect(activeWindow(next).getByRole('option').first()).toHaveAttribute('aria-setsize', '300');
});

test('an import that is cancelled half-way through its writing leaves nothing', async ({ page }) => {
  await openProgram(page, 'files', '.name');
  // After the hundredth file the transaction is kept waiting until Cancel is pressed.
  await page.evaluate(() => {
    const { put, getKey } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (...args) {
      count++;
      return put.apply(this, args);
    };
    IDBObjectStore.prototype.getKey = function (...args) {
      if (count < 100 || window.isCancelled) return getKey.apply(this, args);
      const request = getKey.apply(this, args);
      const wait = () =>
        (this.count().onsuccess = () =>
          window.isCancelled ? request.dispatchEvent(new Event('success')) : wait());
      request.addEventListener(
        'success',
        (event) => event.isTrusted && [event.stopImmediatePropagation(), wait()],
      );
      return request;
    };
  });
  await pick(page, { 'big.zip': bigZip() });
  await expect(activeWindow(page)).toContainText('Запись на диск');
  await expect.poll(() => page.locator('progress').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await click(page, 'Отмена');
  await page.evaluate(() => (window.isCancelled = true));
  await expect(activeWindow(page)).toContainText('Отменено: ничего не внесено');
  expect(await storedCount(page)).toBe(0);
});

test('an import that does not fit says so, and leaves nothing', async ({ page, baseURL }) => {
  await limitStorage(page, baseURL, 2_000_000);
  await openProgram(page, 'files', '.name');
  await pick(page, { 'big.zip': bigZip() });
  await expect(activeWindow(page)).toContainText(/Ничего не внесено.*В браузере кончилось место/s);
  expect(await storedCount(page)).toBe(0);
});

test('leaving asks while a write is pending, not after, and the write survives it', async ({
  page,
  context,
}) => {
  const asked = [];
  page.on('dialog', (dialog) => [asked.push(dialog.type()), dialog.accept()]);
  await diskWith(page, { 'a.txt': '' });
  await openItem(page, 'a.txt');
  await page.locator('.cm-content').click();
  const release = await holdDatabase(context);
  await page.keyboard.type('typed');
  await expect(page.locator('.file-status')).toHaveText('Сохраняется…');
  await page.goto('./?program=help');
  await release();
  await stored(page).toEqual({ 'a.txt': 'typed' });
  await openProgram(page, 'pascal&file=a.txt', '.cm-content');
  await page.keyboard.type('!');
  await expect(page.locator('.file-status')).toHaveText('Сохранено');
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
});

test.describe('with the storage full', () => {
  test('Save says that it has not, and the text is stored once there is room', async ({ page, baseURL }) => {
    await limitStorage(page, baseURL, 1);
    await openProgram(page, 'player', '.cm-content');
    await click(page, 'Сохранить');
    await expect(activeWindow(page)).toContainText('не сохранено: в браузере кончилось место');
    await expect(note(page, 'Сохранено')).toHaveCount(0);
    await limitStorage(page, baseURL);
    await expect(page.locator('.balloon')).toHaveCount(0);
    expect((await storedFiles(page)).map(({ path }) => path)).toEqual(['Demos/x-wins (2).keys']);
  });

  test('the editor says that its text is not saved, still runs it, and Shut down asks first', async ({
    page,
    baseURL,
  }) => {
    await limitStorage(page, baseURL, 1);
    await openProgram(page, 'pascal&file=Pascal/Samples/Guess.pas', '.cm-content');
    await press(page, 'Control+KeyA');
    await page.keyboard.insertText("begin write('on screen') end.");
    await expect(page.locator('.file-status')).toHaveText('Не сохранено');
    await press(page, 'F9');
    await expect(page.locator('.xterm-rows')).toContainText('on screen');
    await start(page, 'Выключение');
    await expect(activeWindow(page)).toContainText('Не всё сохранено');
  });

  test('a file can still be deleted, and other tabs see that', async ({ page, context, baseURL }) => {
    await limitStorage(page, baseURL, 9_000_000);
    await diskWith(page, { 'big.bin': randomBytes(5_000_000) });
    // Chromium is slow to notice a smaller quota, so the last few bytes are taken away by hand.
    await page.evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    const other = await context.newPage();
    await openProgram(other, 'files', '.name');
    await press(page, 'End Delete Enter');
    await expect(activeWindow(page)).toContainText('Даже для корзины нет места');
    await click(page, 'Удалить навсегда');
    await names(other).toHaveText(['Demos', 'Lessons', 'Pascal', 'Tasks']);
  });
});

test('the first own file asks for persistent storage, and the PC says what eviction means', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let isGranted = false;
    StorageManager.prototype.persist = async () => (isGranted = true);
    StorageManager.prototype.persisted = async () => isGranted;
  });
  await openProgram(page, 'files', '.name');
  await expect(activeWindow(page)).toContainText('Браузер может стереть диск');
  await pick(page, { 'a.txt': 'a' });
  await click(page, 'Браузер дал диску постоянное хранилище');
  await expect(activeWindow(page)).toContainText('может стереть его целиком и без вопроса');
});

test('a version 1 database opens whole, with its journal and its unfinished game', async ({ page }) => {
  await page.addInitScript(() => {
    const record = (id, path, text, more) => ({
      id,
      path,
      bytes: new TextEncoder().encode(text),
      revision: id,
      modified: 1,
      ...more,
    });
    const request = indexedDB.open('pc2005', 1);
    request.onsuccess = () => request.result.close();
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore('files', { keyPath: 'id' });
      files.put(record('a', 'Recordings/old.keys', 'program fifteen\npress Right\n', { unfinished: true }));
      files.put(record('b', 'Work', 'a file'));
      files.put(record('c', 'Work/a.txt', 'stored'));
      files.put(record('d', 'Pascal/Samples/Ball.pas', 'edited'));
    };
    const left = { id: 'c', path: 'Work/a.txt', bytes: btoa('last words'), revision: 'e', modified: 2 };
    localStorage.setItem('pc2005.journal-1', JSON.stringify([left]));
  });
  await openProgram(page, 'files', '.name');
  await names(page).toHaveText(['Demos', 'Lessons', 'Pascal', 'Recordings', 'Tasks', 'Work', 'Work (2)']);
  await page.getByRole('button', { name: 'Продолжить' }).click();
  await expect.poll(() => state(page)).toMatchObject({ moves: 1 });
  await switchTo(page, 'Мой компьютер');
  await press(page, 'End Delete Enter');
  await stored(page).toEqual({
    'Recordings/old.keys': expect.stringContaining('press Right'),
    'Work/a.txt': 'last words',
    'Pascal/Samples/Ball.pas': 'edited',
  });
});
