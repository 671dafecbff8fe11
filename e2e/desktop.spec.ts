import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { findGame } from 'pc2005/games';
import { RGB } from 'pc2005/graphabc';
import { Run } from 'pc2005/machine';
import { activeWindow, click, openProgram, press, start, state, test } from './pc.ts';

test('a key skips the boot, and an icon opens a game', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto('./');
  await expect(page.locator('.boot')).toBeVisible();
  await press(page, 'KeyA');
  await page.getByRole('option', { name: 'Пятнашки' }).dblclick();
  await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
});

test('keys go to the focused window only', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await start(page, 'Пятнашки');
  await expect(page.locator('.window')).toHaveCount(2);
  await press(page, 'ArrowRight ArrowRight');
  await page.locator('.tasks button').first().click();
  await press(page, 'ArrowDown');
  await expect(page.locator('.screen-text')).toContainText(['Ходов: 1', 'Ходов: 2']);
});

test('a window drags, minimises, maximises and closes', async ({ page }) => {
  await openProgram(page, 'fifteen');
  const window = page.locator('.window');
  const before = await window.boundingBox();
  await page.mouse.move(before.x + 100, before.y + 12);
  await page.mouse.down();
  await page.mouse.move(before.x + 150, before.y + 42);
  await page.mouse.up();
  expect(await window.boundingBox()).toEqual({ ...before, x: before.x + 50, y: before.y + 30 });
  await click(page, 'Свернуть');
  await expect(window).toBeHidden();
  await page.locator('.tasks button').click();
  await click(page, 'Развернуть');
  expect((await window.boundingBox()).width).toBe(1280);
  await press(page, 'ArrowRight');
  expect((await state(page)).moves).toBe(1);
  await click(page, 'Закрыть');
  await expect(window).toHaveCount(0);
});

test('a bad URL is explained', async ({ page }) => {
  await openProgram(page, 'fiften&lang=en');
  await expect(activeWindow(page)).toContainText('did you mean "fifteen"?');
});

test.describe('an English browser', () => {
  test.use({ locale: 'en-GB' });
  test('gets English, and the switch is remembered', async ({ page }) => {
    await openProgram(page, 'fifteen');
    await expect(activeWindow(page)).toHaveAccessibleName('Fifteen');
    await page.locator('.tray-language').click();
    await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
    await page.reload();
    await expect(page.locator('.start-button')).toHaveText('пуск');
  });
});

for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('no game pixel is blended', async ({ page }) => {
      await openProgram(page, 'fifteen');
      const { x, y, width } = await page.locator('canvas').boundingBox();
      const { data, channels } = decode(
        await page.screenshot({ clip: { x: x + 2, y: y + 2, width: width - 4, height: width - 4 } }),
      );
      const own = new Set(
        new Run(findGame('fifteen')).machine.frame().pixels.map((pixel) => pixel & 0xffffff),
      );
      const shown = new Set(
        Array.from({ length: data.length / channels }, (_, at) =>
          RGB(...data.subarray(at * channels, at * channels + 3)),
        ),
      );
      expect([...shown].filter((color) => !own.has(color))).toEqual([]);
    });
  });
}

test('the console edits, completes, recalls and plays in text mode', async ({ page }) => {
  await openProgram(page, 'console', '.xterm');
  const screen = page.locator('.xterm-rows');
  await page.keyboard.type('cd de\t\nir');
  await press(page, 'Home d Enter');
  await expect(screen).toContainText('o-wins.keys');
  await page.keyboard.type('cls\ntyep x\n');
  await expect(screen).toContainText('может быть, «type»?');
  await expect(screen).not.toContainText('o-wins.keys');
  await press(page, 'ArrowUp ArrowUp ArrowUp Enter');
  await expect(screen).toContainText('o-wins.keys');
  await page.keyboard.type('fifteen /text\n');
  await expect(screen).toContainText('Ходов: 0');
  await press(page, 'ArrowRight 5');
  await expect(screen).toContainText('Ходов: 2');
  await press(page, 'q');
  await expect(screen).toContainText('C:\\Demos>');
  await page.keyboard.type('replay x\t\n');
  await expect(activeWindow(page)).toHaveAccessibleName('x-wins.keys');
});
