import { expect } from '@playwright/test';
import { activeWindow, choose, click, menu, openProgram, press, report, test } from './pc.ts';

const SHELF = [
  ['Сапёр', 'Mines.dpr', 'forms'],
  ['Paint', 'Paint.dpr', 'forms'],
  ['Калькулятор', 'Calculator.dpr', 'forms'],
  ['Змейка', 'Snake.pas', 'crt'],
  ['Кубики', 'Blocks.pas', 'graph'],
  ['Плазма', 'Plasma.pas', 'hardware'],
  ['Аквариум', 'Aquarium.pas', 'graphabc'],
];
const LARGE_UNITS = ['forms', 'graph', 'graphabc', 'chart', 'robot'];

for (const [title, file, unit] of SHELF) {
  test(`${file} starts from the shelf with its own units alone, and shows its source`, async ({ page }) => {
    const units = [];
    page.on('request', (request) => units.push(...(/\/unit-(\w+)-/.exec(request.url())?.slice(1) ?? [])));
    await openProgram(page, 'fifteen');
    await page.locator('.start-button').click();
    await page.locator('.start-menu .shelf').click();
    await choose(page, title);
    await expect.poll(() => report(page)).toMatchObject({ program: file, exited: false });
    await page.waitForTimeout(1000);
    await expect(activeWindow(page).locator('.title-bar')).toContainText(title);
    expect(units).toContain(unit);
    expect(LARGE_UNITS.filter((large) => large !== unit && units.includes(large))).toEqual([]);
    await menu(page, 'Программа', 'Исходный код');
    await expect(activeWindow(page).getByRole('tab', { name: file })).toBeVisible();
    await expect(activeWindow(page)).toContainText('Ошибок нет');
  });
}

test('F9 waits for a unit that is still on its way', async ({ page }) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/unit-graph-*', (route) => isLetThrough.then(() => route.continue()));
  await openProgram(page, 'pascal&file=Pascal/Shelf/Blocks/Blocks.pas', '.cm-content');
  await expect(activeWindow(page)).toContainText('Загрузка модулей');
  await press(page, 'F9');
  letThrough();
  await expect.poll(() => report(page)).toMatchObject({ program: 'Blocks.pas', exited: false });
});

test('a unit that cannot be downloaded is named', async ({ page }) => {
  await page.route('**/unit-graph-*', (route) => route.abort());
  await openProgram(page, 'run&file=Pascal/Shelf/Blocks/Blocks.pas');
  await expect(activeWindow(page)).toContainText('не удалось загрузить модуль Graph');
});

test('a form that grows stays on the desktop', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openProgram(page, 'run&file=Pascal/Shelf/Mines/Mines.dpr', 'canvas');
  await click(page, 'Игра');
  await click(page, 'Профессионал');
  await expect.poll(async () => (await activeWindow(page).boundingBox()).width).toBeGreaterThan(700);
  await expect(activeWindow(page)).toBeInViewport({ ratio: 1 });
});
