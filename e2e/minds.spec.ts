import { expect } from '@playwright/test';
import {
  activeWindow,
  click,
  downloadBy,
  menu,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  storedText,
  test,
} from './pc.ts';

test('«Решить» wins the daily deal, and the recording replays without the solver', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await click(page, 'Расклад дня');
  await click(page, 'Решить');
  await expect(page.locator('.screen-text')).toContainText(/Рекорды с помощью: (\d+) ход.*Идеально: \1 ход/, {
    timeout: 60_000,
  });
  await press(page, 'Enter');
  const { frame } = await report(page);
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  expect(replayOnCommandLine(await downloadBy(page, 'Скачать')).frame).toBe(frame);
});

test('the computer answers a move', async ({ page }) => {
  await openProgram(page, 'tictactoe&opponent=hard');
  await press(page, 'Enter Enter');
  await expect.poll(() => storedText(page)).toMatch(/answer \d+,\d+/);
});

test('the search lessons compute their figures', async ({ page }) => {
  await openProgram(page, 'lessons&lesson=8', '.lesson');
  await click(page, 'Показать');
  await expect(page.locator('.lesson')).toContainText(/брошено.*решено.*решено/, { timeout: 60_000 });
  await openProgram(page, 'lessons&lesson=9', '.game-tree');
  while (!(await page.getByText('X выиграл').isVisible()))
    await page.locator('.game-tree button:enabled').first().click();
  await expect(page.locator('.lesson li')).toHaveCount(4);
});
