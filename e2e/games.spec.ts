import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { HARDEST, ONE_MOVE_LEFT, boardOf, cellPixel, marksOf, screenText, startRows } from './games.ts';
import { paste, placeOfPixel } from './input.ts';
import {
  activeWindow,
  click,
  downloadBy,
  menu,
  menuItem,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  start,
  state,
  test,
} from './pc.ts';

const X_WINS = `${'Enter ArrowDown Enter ArrowUp ArrowRight '.repeat(3)}Enter`;
const searching = (page) => activeWindow(page).getByRole('progressbar');
const setting = (page, name) => page.evaluate((name) => localStorage.getItem(`pc2005.${name}`), name);

async function openPosition(page, board) {
  await openProgram(page, 'fifteen', 'canvas');
  await menu(page, 'Игра', 'Позиция…');
  await page.keyboard.insertText(board);
  await press(page, 'Enter');
  expect(await boardOf(page)).toBe(board);
}

test('a click slides a run of tiles, the timer runs, and the menu undoes', async ({ page }) => {
  await page.clock.install();
  await openPosition(page, ONE_MOVE_LEFT);
  await page.mouse.click(...(await placeOfPixel(page, 170, 40)));
  expect(await boardOf(page)).toBe('1 2 0 4 5 6 3 8 9 10 7 12 13 14 11 15');
  await page.clock.fastForward('02:00');
  await screenText(page).toContainText(/Ходов: 3.*Время: 2:\d\d/);
  await menu(page, 'Игра', 'Отменить');
  expect(await boardOf(page)).toBe(ONE_MOVE_LEFT);
  await press(page, 'Control+Y');
  expect((await state(page)).moves).toBe(3);
});

test('«Позиция…» takes four pasted lines', async ({ page }) => {
  await openProgram(page, 'fifteen', 'canvas');
  await click(page, 'Позиция…');
  await paste(page, '1\t2\t3\t4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n');
  await press(page, 'Enter');
  expect(await boardOf(page)).toBe(ONE_MOVE_LEFT);
});

test('a typed position sets no best, and a perfect game is called so', async ({ page }) => {
  await openPosition(page, ONE_MOVE_LEFT);
  await press(page, 'ArrowLeft');
  await screenText(page).toContainText('Собрано!');
  await screenText(page).toContainText('Идеально: 1 ход', { timeout: 60_000 });
  expect([await setting(page, 'best'), await setting(page, 'best-assisted')]).toEqual([null, null]);
});

test('«Рекорды» shows the stored bests, and resets them after a question', async ({ page }) => {
  await openProgram(page, 'fifteen', 'canvas');
  await page.evaluate(() =>
    Object.assign(localStorage, { 'pc2005.best': 84, 'pc2005.best-time': 65, 'pc2005.games-easy-win': 3 }),
  );
  await menu(page, 'Игра', 'Рекорды…');
  const unassisted = page.getByRole('row', { name: 'Без помощи' });
  await expect(unassisted).toHaveText('Без помощи841:05');
  expect(await seriousFaults(page)).toEqual([]);
  await activeWindow(page).getByRole('button', { name: 'Сбросить' }).press('Enter');
  await press(page, 'Escape');
  await expect(unassisted).toContainText('84');
  await activeWindow(page).getByRole('button', { name: 'Сбросить' }).press('Enter');
  await press(page, 'Enter');
  await expect(unassisted).toHaveText('Без помощи——');
  expect(await setting(page, 'games-easy-win')).toBe('3');
  await press(page, 'Escape ArrowRight');
  expect((await state(page)).moves).toBe(1);
});

test('a lost game is counted once, though it is undone and lost again', async ({ page }) => {
  await startRows(page, '&opponent=hard&seed=1');
  async function playAt(column, row) {
    await page.mouse.click(...(await placeOfPixel(page, ...cellPixel(column, row))));
    await page.waitForFunction(() => {
      const { result, turn } = window.pc2005.report().state;
      return result || turn === 'X';
    });
  }
  const corners = [1, 15].flatMap((row) => [1, 5, 11, 15].map((column) => [column, row]));
  for (let loss = 0; loss < 2; loss++) {
    while (!(await state(page)).result) await playAt(...corners.shift());
    await press(page, 'F7');
    expect((await state(page)).result).toBeNull();
  }
  await menu(page, 'Игра', 'Рекорды…');
  await expect(page.getByRole('row', { name: 'трудно' }).getByRole('cell')).toHaveText([/./, '0', '1', '0']);
});

test('the menu seats the players, and the recording of that replays', async ({ page }) => {
  await startRows(page);
  await menu(page, 'Игра', 'Соперник', 'Компьютер, легко');
  await menu(page, 'Игра', 'Ваш знак', 'Нолики');
  await expect.poll(() => marksOf(page)).toBe('X');
  await expect(activeWindow(page).locator('.status-bar')).toContainText('X — компьютер, легкоO — вы');
  await menu(page, 'Игра', 'Соперник');
  await expect(menuItem(page, 'Компьютер, легко')).toBeChecked();
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'Escape Escape');
  const { frame } = await report(page);
  await page.locator('.tray').getByRole('button', { name: 'Смотреть запись' }).click();
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  expect(replayOnCommandLine(await downloadBy(page, 'Скачать')).frame).toBe(frame);
});

test('F7 takes back a win, and F2 leads back to the start screen', async ({ page }) => {
  await startRows(page);
  await press(page, X_WINS);
  expect((await state(page)).result).toBe('X');
  await press(page, 'F7');
  expect((await state(page)).result).toBeNull();
  await press(page, 'F2');
  expect((await state(page)).screen).toBe('start');
});

for (const [game, listing] of [
  ['fifteen', 'unit Tiles'],
  ['tictactoe', 'program TicTacToe'],
]) {
  test(`${game} shows its rules and its source`, async ({ page }) => {
    await openProgram(page, game, 'canvas');
    await press(page, 'F1');
    await expect(activeWindow(page)).toHaveAccessibleName('Правила');
    expect(await seriousFaults(page)).toEqual([]);
    await press(page, 'Escape');
    await menu(page, 'Справка', 'Исходный код');
    await expect(activeWindow(page).locator('.cm-content')).toContainText(listing);
  });
}

test.describe('a search for a hint', () => {
  test('survives a double click, and stops at Cancel', async ({ page }) => {
    await openPosition(page, HARDEST);
    await activeWindow(page).getByRole('button', { name: 'Подсказка' }).dblclick();
    await expect(searching(page)).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);
    await click(page, 'Отмена');
    await expect(searching(page)).toBeHidden();
    await screenText(page).not.toContainText('Думаю');
  });

  test('stops at Escape, which clears «Думаю…»', async ({ page }) => {
    await page.route('**/think.worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await openPosition(page, HARDEST);
    await press(page, 'F3');
    await screenText(page).toContainText('Думаю…');
    await press(page, 'Escape');
    await screenText(page).toContainText('Расставьте фишки');
  });

  for (const isClosed of [true, false]) {
    test(`does not hold up the computer when Fifteen is ${isClosed ? 'closed' : 'left open'}`, async ({
      page,
    }) => {
      await openPosition(page, HARDEST);
      await press(page, 'F3');
      await expect(searching(page)).toBeVisible();
      if (isClosed) await click(page, 'Закрыть');
      await start(page, 'Крестики-нолики');
      await expect(activeWindow(page)).toHaveAccessibleName('Крестики-нолики');
      await press(page, 'F3 Enter Enter');
      await expect.poll(async () => (await marksOf(page)).length).toBe(2);
    });
  }
});

test('a double click neither skips the start screen nor marks a cell beneath it', async ({ page }) => {
  await openProgram(page, 'tictactoe', 'canvas');
  await screenText(page).toContainText('Нажмите Enter');
  await page.mouse.dblclick(...(await placeOfPixel(page, 200, 420)));
  expect([(await state(page)).screen, await marksOf(page)]).toEqual(['game', '']);
  const backToStart = await placeOfPixel(page, 520, 240);
  await page.mouse.dblclick(...backToStart);
  await screenText(page).toContainText('Нажмите Enter');
  expect((await state(page)).screen).toBe('start');
});

test('the numpad reaches a text-mode window without NumLock', async ({ page }) => {
  await openProgram(page, 'fifteen&display=text', '.xterm');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'Numpad5',
    key: 'Clear',
    location: 3,
  });
  await expect(page.locator('.xterm-rows')).toContainText('Ходов: 1');
});

test('a game is silent until the speaker is turned on', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => void window.tones++;
    OscillatorNode.prototype.stop = () => undefined;
  });
  const tones = () => page.evaluate(() => window.tones);
  await openProgram(page, 'fifteen', 'canvas');
  await press(page, 'ArrowRight');
  await screenText(page).toContainText('Ходов: 1');
  expect(await tones()).toBe(0);
  await page.getByRole('button', { name: 'Звук' }).click();
  await expect.poll(tones).toBeGreaterThan(0);
  const chime = await tones();
  await page.mouse.click(...(await placeOfPixel(page, 40, 235)));
  await expect.poll(tones).toBeGreaterThan(chime);
});

test('a maximised Fifteen doubles its board, and is whole again when restored', async ({ page }) => {
  await openProgram(page, 'fifteen', 'canvas');
  const canvas = activeWindow(page).locator('canvas');
  await click(page, 'Развернуть');
  await expect(canvas).toHaveCSS('width', '552px');
  await page.mouse.click(...(await placeOfPixel(page, 40, 235)));
  await click(page, 'Отменить');
  await press(page, 'ArrowRight');
  expect((await state(page)).moves).toBe(1);
  await activeWindow(page).locator('.maximise').press('Enter');
  await expect(canvas).toHaveCSS('width', '276px');
  await expect(canvas).toBeInViewport({ ratio: 1 });
});

test('a spare Escape after a menu does not quit, and the next window has the same opponent', async ({
  page,
}) => {
  await openProgram(page, 'tictactoe');
  await menu(page, 'Игра', 'Соперник', 'Компьютер, легко');
  // The game takes a command only once its opening pause is over.
  await expect(activeWindow(page).locator('.status-bar')).toContainText('компьютер, легко');
  await menu(page, 'Игра');
  // Both at once, so that a slow machine cannot part them.
  await page.evaluate(() => {
    const escape = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true };
    for (let count = 0; count < 2; count++)
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', escape));
  });
  await expect(page.getByRole('menu')).toHaveCount(0);
  expect((await state(page)).screen).toBe('start');
  await page.reload();
  await expect(activeWindow(page).locator('.status-bar')).toContainText('компьютер, легко');
});
