import { expect } from '@playwright/test';
import { goodSolution } from 'pc2005/fifteen';
import {
  activeWindow,
  click,
  downloadBy,
  menu,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  state,
  storedText,
  test,
} from './pc.ts';

test('«Решить» wins the daily deal, and the recording replays without the solver', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await click(page, 'Расклад дня');
  await click(page, 'Решить');
  await expect(page.locator('.screen-text')).toContainText('Собрал компьютер', {
    timeout: 60_000,
  });
  await press(page, 'Enter');
  const { frame } = await report(page);
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  expect(replayOnCommandLine(await downloadBy(page, 'Скачать')).frame).toBe(frame);
});

test('a game that is won by hand sets the record', async ({ page }) => {
  await openProgram(page, 'fifteen&seed=7&start=new');
  await expect.poll(() => state(page)).toMatchObject({ playing: true });
  const path = goodSolution((await state(page)).board);
  for (const move of path) await press(page, `Arrow${move[0].toUpperCase()}${move.slice(1)}`);
  await expect(page.locator('.screen-text')).toContainText(`Рекорды: ${path.length} ход`);
  await menu(page, 'Игра', 'Рекорды…');
  await expect(page.locator('.dialog')).toContainText(String(path.length));
});

test('the computer answers a move', async ({ page }) => {
  await openProgram(page, 'tictactoe&opponent=hard');
  await press(page, 'Enter Enter');
  await expect.poll(() => storedText(page)).toMatch(/answer \d+,\d+/);
});
