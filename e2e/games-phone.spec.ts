import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { seriousFaults } from './axe.ts';
import { HARDEST, ONE_MOVE_LEFT, boardOf, cellPixel, marksOf, startRows } from './games.ts';
import { doubleTap, gesture, pinch, placeOfPixel } from './input.ts';
import {
  PHONE,
  PHONE_SIDEWAYS,
  activeWindow,
  menu,
  openProgram,
  press,
  smallTargets,
  state,
  test,
} from './pc.ts';

const MOST_BYTES = 120_000;

const button = (page, name) => activeWindow(page).getByRole('button', { name, exact: true });
const cellPlace = (page, column, row) => placeOfPixel(page, ...cellPixel(column, row));
const tapCell = async (page, column, row) => page.touchscreen.tap(...(await cellPlace(page, column, row)));
const cellSize = async (page) => (await cellPlace(page, 2, 1))[0] - (await cellPlace(page, 1, 1))[0];

async function expectUsable(page) {
  expect(await smallTargets(page)).toEqual([]);
  expect(await seriousFaults(page)).toEqual([]);
}

async function setPosition(page, board) {
  await button(page, 'Позиция…').tap();
  await expect(page.getByLabel('16 чисел')).toBeFocused();
  await page.keyboard.insertText(board);
  await press(page, 'Enter');
}

for (const [way, device, leastCell] of [
  ['upright', PHONE, 23.5],
  ['sideways', PHONE_SIDEWAYS, 20],
]) {
  test.describe(`a phone held ${way}`, () => {
    test.use(device);

    test('has all of four-in-a-row within reach', async ({ page }) => {
      await openProgram(page, 'tictactoe', '.start-panel');
      await expectUsable(page);
      await page.getByLabel('Компьютер, легко').tap();
      await page.getByLabel('Нолики', { exact: true }).tap();
      await button(page, 'Начать игру').tap();
      await expect.poll(() => marksOf(page)).toBe('X');
      await expect(page.locator('.board-score')).toHaveText('X — компьютер, легкоO — вы');
      await expectUsable(page);
      expect(await cellSize(page)).toBeGreaterThanOrEqual(leastCell);
      for (const corner of [
        [1, 1],
        [15, 1],
        [1, 15],
        [15, 15],
      ]) {
        await tapCell(page, ...corner);
        expect((await state(page)).cursor).toEqual(corner);
      }
      await menu(page, 'Игра', 'Рекорды…');
      await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
      await expectUsable(page);
    });

    test('has all of Fifteen within reach, and a search moves nothing', async ({ page }) => {
      await openProgram(page, 'fifteen', '.board-panel');
      await expectUsable(page);
      await setPosition(page, HARDEST);
      const places = () =>
        Promise.all([button(page, 'Подсказка'), page.locator('canvas')].map((part) => part.boundingBox()));
      const before = await places();
      await doubleTap(page, button(page, 'Подсказка'));
      await expect(page.getByRole('progressbar')).toBeVisible();
      expect(await places()).toEqual(before);
      await expectUsable(page);
      await button(page, 'Отмена').tap();
      await expect(button(page, 'Новая игра')).toBeVisible();
      await expect(page.locator('.board-status')).not.toContainText('Думаю');
    });
  });
}

test.describe('a phone', () => {
  test.use(PHONE);

  test('aims with one tap, and marks with another or with the button', async ({ page }) => {
    await startRows(page);
    await tapCell(page, 8, 8);
    await tapCell(page, 3, 4);
    expect([(await state(page)).cursor, await marksOf(page)]).toEqual([[3, 4], '']);
    await tapCell(page, 3, 4);
    expect((await state(page)).board[3]).toBe('..X............');
    await expect(button(page, 'Поставить знак')).toBeDisabled();
    await tapCell(page, 4, 4);
    await button(page, 'Поставить знак').tap();
    expect((await state(page)).board[3]).toBe('..XO...........');
  });

  test('pinches and pans without marking, and keeps the cursor in sight', async ({ page }) => {
    await startRows(page);
    await tapCell(page, 8, 8);
    const [x, y] = await cellPlace(page, 8, 8);
    const size = await cellSize(page);
    await pinch(page, [x, y], 3);
    expect(await cellSize(page)).toBeCloseTo(size * 3, 0);
    await gesture(page, [[x, y]], [[x + 30, y + 30]], [[x + 60, y + 60]]);
    expect([(await state(page)).cursor, await marksOf(page)]).toEqual([[8, 8], '']);
    await tapCell(page, 7, 7);
    expect((await state(page)).cursor).toEqual([7, 7]);
    await press(page, 'ArrowLeft '.repeat(7).trim());
    const [left] = await cellPlace(page, 15, 7);
    expect(left).toBeGreaterThan(size);
    expect(left).toBeLessThan(PHONE.viewport.width - size);
  });

  test('cannot quit by a slip round «Подсказка»', async ({ page }) => {
    await startRows(page);
    const { x, y, width, height } = await button(page, 'Подсказка').boundingBox();
    for (const across of [x - 7, x + width / 2, x + width + 7])
      for (const down of [y - 7, y + height + 3]) await page.touchscreen.tap(across, down);
    await expect(activeWindow(page)).toHaveAccessibleName('Крестики-нолики');
    expect((await state(page)).screen).toBe('game');
  });

  test('does not carry a double tap from the start screen to the game, or back', async ({ page }) => {
    await openProgram(page, 'tictactoe', '.start-panel');
    await doubleTap(page, button(page, 'Начать игру'));
    await expect.poll(() => state(page)).toMatchObject({ screen: 'game', turn: 'X' });
    await expect(button(page, 'Угрозы')).toHaveAttribute('aria-pressed', 'false');
    await doubleTap(page, button(page, 'Начальный экран'));
    await expect(button(page, 'Начать игру')).toBeVisible();
  });

  test('swipes and taps tiles across the full width', async ({ page }) => {
    await openProgram(page, 'fifteen', '.board-panel');
    await expect(page.locator('canvas')).toHaveCSS('width', '360px');
    await gesture(page, [[100, 200]], [[220, 200]]);
    expect((await state(page)).board.indexOf(0)).toBe(14);
    await page.touchscreen.tap(...(await placeOfPixel(page, 170, 40)));
    expect((await state(page)).board.indexOf(0)).toBe(2);
  });

  test('asks again about a wrong position, keeping its text, and closes the Win box', async ({ page }) => {
    await openProgram(page, 'fifteen', '.board-panel');
    await setPosition(page, ONE_MOVE_LEFT.replace(/ 15$/, ''));
    await expect(activeWindow(page).locator('.error')).toContainText('15');
    await expectUsable(page);
    await page.keyboard.insertText(' 15');
    await press(page, 'Enter');
    expect(await boardOf(page)).toBe(ONE_MOVE_LEFT);
    await page.touchscreen.tap(...(await placeOfPixel(page, 235, 235)));
    await button(page, 'OK').tap();
    expect((await state(page)).playing).toBe(false);
  });

  for (const game of ['fifteen', 'tictactoe']) {
    test(`plays ${game} after no more than 120 KB`, async ({ page }) => {
      const bodies = [];
      page.on('response', (response) => bodies.push(response.body()));
      await openProgram(page, game, '.board-alone');
      await page.waitForLoadState('networkidle');
      const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_BYTES);
    });
  }
});
