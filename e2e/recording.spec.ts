import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { encodeLink } from 'pc2005/session';
import {
  activeWindow,
  click,
  crash,
  downloadBy,
  drop,
  limitStorage,
  menu,
  names,
  note,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  start,
  state,
  stored,
  storedFiles,
  storedText,
  switchTo,
  test,
} from './pc.ts';

const moves = (page) => expect.poll(async () => (await state(page))?.moves);

async function playAndWatch(page) {
  await openProgram(page, 'fifteen');
  await press(page, 'ArrowRight ArrowRight ArrowDown');
  const live = await report(page);
  await menu(page, 'Запись', 'Смотреть запись');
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
  expect(decode(await downloadBy(page, 'Кадр в PNG'))).toMatchObject({ width: 276, height: 436 });
  expect(new GifReader(await downloadBy(page, 'Запись в GIF')).numFrames()).toBeGreaterThan(1);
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
      await crash(page);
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
  await expect(activeWindow(page).getByRole('option')).toHaveCount(2);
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
  full: (page, baseURL) => limitStorage(page, baseURL, 1),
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

async function addLine(page, line) {
  await activeWindow(page).locator('.cm-content').focus();
  await press(page, 'Control+End');
  await page.keyboard.insertText(`${line}\n`);
}

test('a saved edit of a recording outlives its game', async ({ page }) => {
  await playAndWatch(page);
  await addLine(page, 'expect moves 3');
  await click(page, 'Сохранить');
  await expect(note(page, 'Сохранено')).toBeVisible();
  await switchTo(page, /^Пятнашки/);
  await click(page, 'Закрыть');
  await page.reload();
  expect((await storedFiles(page)).map(({ text }) => text.split('\n').at(-2))).toEqual(['expect moves 3']);
});

test('the player follows a game that goes on, and says when it has edits of its own', async ({ page }) => {
  await playAndWatch(page);
  const player = page.locator('.player-window');
  await switchTo(page, /^Пятнашки/);
  await press(page, 'ArrowLeft');
  await expect(player.locator('.cm-content')).toContainText('press Left');
  await switchTo(page, '.keys');
  await addLine(page, '# mine');
  await switchTo(page, /^Пятнашки/);
  await press(page, 'ArrowUp');
  await expect(player).toContainText('Файл на диске тем временем изменился');
  await switchTo(page, '.keys');
  await click(page, 'Сохранить');
  await expect(note(page, 'Оставлены оба текста')).toBeVisible();
  const endings = async () =>
    (await storedFiles(page)).map(({ text }) => /# mine|press Up/.exec(text)[0]).sort();
  await expect.poll(endings).toEqual(['# mine', 'press Up']);
});

test('leaving with an unsaved edit asks, and the next visit says where it was kept', async ({ page }) => {
  const asked = [];
  page.on('dialog', (dialog) => [asked.push(dialog.type()), dialog.accept()]);
  await openProgram(page, 'player', '.cm-content');
  await addLine(page, '# mine');
  await openProgram(page, 'help');
  await expect(note(page, 'С прошлого раза')).toContainText('x-wins (2).keys');
  await expect.poll(() => storedText(page)).toContain('# mine');
  expect(asked).toEqual(['beforeunload']);
});

test('a recording that is deleted while its game is open stays deleted', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await press(page, 'ArrowRight');
  await start(page, 'Мой компьютер');
  await page.getByRole('option', { name: 'Recordings' }).click();
  await press(page, 'Delete Enter');
  await stored(page).toEqual({});
  await switchTo(page, 'Пятнашки');
  await press(page, 'ArrowDown');
  await expect(activeWindow(page)).toContainText('Запись удалена');
  await click(page, 'Закрыть');
  await names(page).toHaveText(['Demos', 'Lessons', 'Pascal', 'Tasks']);
});

test.describe('the offer to continue', () => {
  const offers = (page) => note(page, 'Игра не закончена');

  async function leaveOneGameUnfinished(page) {
    await openProgram(page, 'fifteen');
    await press(page, 'ArrowRight');
    await expect.poll(() => storedText(page)).toContain('program fifteen');
  }

  test('leaves out a won game, and a game with no move leaves nothing at all', async ({ page }) => {
    await openProgram(page, 'tictactoe');
    await press(page, 'Enter ArrowLeft');
    await openProgram(page, 'tictactoe');
    await press(page, `Enter ${'Enter ArrowDown Enter ArrowUp ArrowRight '.repeat(3)}Enter`);
    await expect.poll(() => state(page)).toMatchObject({ result: 'X' });
    await leaveOneGameUnfinished(page);
    await page.reload();
    await expect(offers(page)).toHaveText([/fifteen/]);
    expect(await storedFiles(page)).toHaveLength(2);
  });

  for (const [item, after] of [['Перезагрузка'], ['Выключение', 'Включить']]) {
    test(`comes after «${item}»`, async ({ page }) => {
      await leaveOneGameUnfinished(page);
      await start(page, item);
      if (after) await page.getByRole('button', { name: after }).click();
      await page.getByRole('button', { name: 'Продолжить' }).click();
      await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
      await moves(page).toBe(1);
    });
  }

  for (const hasLocks of [true, false]) {
    test(`leaves out a game that another tab is playing, ${hasLocks ? 'by its lock' : 'over plain HTTP too'}`, async ({
      page,
      context,
    }) => {
      if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
      await leaveOneGameUnfinished(page);
      await openProgram(page, 'tictactoe');
      await press(page, 'Enter Enter');
      await expect.poll(() => storedText(page)).toContain('program tictactoe');
      const other = await context.newPage();
      await openProgram(other, 'help');
      await expect(offers(other)).toHaveText([/fifteen/]);
      await page.getByRole('button', { name: 'Продолжить' }).click();
      await expect(offers(other)).toHaveCount(0);
    });
  }
});

test('a link comes back after a reload, and can be followed again once it is closed', async ({ page }) => {
  const link = `./#${encodeLink({ text: 'program fifteen\npress Right Down\n', position: 1000 })}`;
  await page.goto(link);
  await moves(page).toBe(2);
  await page.reload();
  await moves(page).toBe(2);
  await click(page, 'Закрыть');
  expect(new URL(page.url()).hash).toBe('');
  await page.goto(link);
  await expect(activeWindow(page)).toHaveAccessibleName('shared.keys');
});

for (const [line, cause] of [
  ['pres A', 'неизвестная команда'],
  ['expect moves 9', 'ожида'],
]) {
  test(`a link to a script with "${line}" comes with a warning`, async ({ page }) => {
    await playAndWatch(page);
    await addLine(page, line);
    await click(page, 'Копировать ссылку');
    await expect(activeWindow(page)).toContainText(new RegExp(`В сценарии ошибка.*${cause}`, 's'));
    await click(page, 'Всё равно копировать');
    await expect(page.locator('.dialog input').first()).toHaveValue(/#r1/);
  });
}
