import { expect } from '@playwright/test';
import { activeWindow, click, menu, openProgram, press, test } from './pc.ts';

test.use({ viewport: { width: 1280, height: 720 } });

test('a key travels through the listing and back, and a link keeps the step', async ({ page }) => {
  await openProgram(page, 'debugger&file=Pascal/Fifteen/Tiles.pas', '.debugger');
  await click(page, 'До клавиши');
  await expect(page.locator('.debugger-status')).toContainText('ждёт ввода');
  await press(page, 'ArrowRight');
  const lit = page.locator('.cm-lit-line');
  for (const [key, line] of [
    ['', 'Find_16;'],
    ['F8', 'case Key of'],
    ['F7', 'OnRight;'],
    ['F8', 'Imeges;'],
    ['Shift+F8', 'OnRight;'],
    ['F8', 'Imeges;'],
  ]) {
    if (key) await press(page, key);
    await expect(lit).toContainText(line);
  }
  await expect(page.locator('.chart .lit')).toHaveText('Imeges');
  await page.locator('.values td button').last().click();
  await expect(lit).toContainText('Pyatnashki[Row, Col] := Pyatnashki[r, c]');
  const status = await page.locator('.debugger-status').textContent();
  await click(page, 'Копировать ссылку');
  const link = await page.locator('.dialog input').first().inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('.debugger-status')).toHaveText(status);
  await page.reload();
  await expect(page.locator('.debugger-status')).toHaveText(status);
});

test('a moment of a recording opens in the debugger', async ({ page }) => {
  await openProgram(page, 'run&file=Pascal/Samples/Guess.pas', '.xterm');
  await page.keyboard.type('0\n');
  await expect(page.locator('.xterm-rows')).toContainText('Больше');
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await press(page, 'ArrowRight End');
  await click(page, 'В отладчик');
  await expect(page.locator('.values')).toContainText('tries = 1');
});
