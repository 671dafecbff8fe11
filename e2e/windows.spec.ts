import { expect } from '@playwright/test';
import {
  activeWindow,
  choose,
  click,
  drag,
  note,
  openProgram,
  press,
  start,
  state,
  switchTo,
  test,
} from './pc.ts';

const box = (page) => activeWindow(page).boundingBox();

test('a window resizes from every edge and corner', async ({ page }) => {
  await openProgram(page, 'help', '.help');
  for (const edge of ['n', 's', 'e', 'w', 'nw', 'ne', 'sw', 'se']) {
    const [north, south, east, west] = [...'nsew'].map((side) => (edge.includes(side) ? 10 : 0));
    const { x, y, width, height } = await box(page);
    await drag(page, page.locator(`.edge.${edge}`), east - west, south - north);
    expect(await box(page), edge).toEqual({
      x: x - west,
      y: y - north,
      width: width + east + west,
      height: height + north + south,
    });
  }
});

for (const [away, back] of [
  ['Свернуть', (page) => switchTo(page, 'Пятнашки')],
  ['Развернуть', (page) => click(page, 'Восстановить размер')],
]) {
  test(`after «${away}» a window comes back onto a narrower desktop`, async ({ page }) => {
    await openProgram(page, 'fifteen');
    await drag(page, activeWindow(page).getByRole('heading'), 480, 0);
    await click(page, away);
    await page.setViewportSize({ width: 760, height: 640 });
    await back(page);
    await expect(activeWindow(page)).toBeInViewport({ ratio: 1 });
  });
}

test('windows go back to their places after the browser was as narrow as a phone', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await drag(page, activeWindow(page).getByRole('heading'), 300, 20);
  await start(page, 'Справка');
  await page.locator('.help').waitFor();
  const places = async () =>
    Promise.all((await page.locator('.window').all()).map((one) => one.boundingBox()));
  const before = await places();
  await page.setViewportSize({ width: 500, height: 800 });
  await expect.poll(async () => (await box(page)).width).toBe(500);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(places).toEqual(before);
});

test('every window can be reached from the taskbar, however many there are', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 800 });
  await openProgram(page, 'fifteen');
  for (let count = 2; count <= 12; count++) {
    await start(page, 'Пятнашки');
    await expect(page.locator('.window')).toHaveCount(count);
  }
  for (const task of await page.locator('.tasks button').all())
    await expect(task).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.tasks [aria-pressed=true]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Все окна' }).click();
  await expect(page.getByRole('menuitem', { name: 'Пятнашки' })).toHaveCount(12);
  await page.getByRole('menuitem', { name: 'Пятнашки' }).nth(10).click();
  await expect(page.locator('.window').nth(10)).toHaveClass(/active/);
});

test('the taskbar shows the desktop', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await page.locator('.tasks').click({ button: 'right', position: { x: 600, y: 10 } });
  await choose(page, 'Показать рабочий стол');
  await expect(page.locator('.window')).toBeHidden();
});

test.describe('notes by the clock', () => {
  test('leave the keys with the window when they are closed', async ({ page }) => {
    await openProgram(page, 'fifteen');
    await press(page, 'F2 ArrowRight ArrowDown ArrowLeft ArrowUp');
    await page.reload();
    await activeWindow(page).locator('canvas').waitFor();
    await note(page, 'Продолжить').getByRole('button', { name: 'Скрыть' }).click();
    await press(page, 'ArrowRight');
    expect((await state(page)).moves).toBe(1);
  });

  test('show one at a time, and cover nothing of a maximised window', async ({ page }) => {
    await openProgram(page, 'fifteen');
    await press(page, 'F2 ArrowRight ArrowDown ArrowLeft ArrowUp');
    await openProgram(page, 'player', '.player canvas');
    await note(page, 'Продолжить').waitFor();
    await click(page, 'Развернуть');
    await press(page, 'Control+S');
    await note(page, 'Сохранено').waitFor();
    const shown = page.locator('.balloon:visible');
    await expect(shown).toHaveCount(1);
    const { y, height } = await box(page);
    expect((await shown.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    await expect(note(page, 'Продолжить')).toBeVisible();
  });
});

test('a click on a value in the debugger leaves the keys with its window', async ({ page }) => {
  await openProgram(page, 'debugger&file=Pascal/Samples/Guess.pas', '.debugger');
  const status = page.locator('.debugger-status');
  await press(page, 'F9');
  await expect(status).toContainText('ждёт ввода');
  await page.locator('.values .datum').first().click();
  await expect(status).not.toContainText('ждёт ввода');
  await expect(page.locator('.debugger .screen')).toBeFocused();
  await press(page, 'F9');
  await expect(status).toContainText('ждёт ввода');
});

test('a double click takes a recording over once', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openProgram(page, 'player', '.player canvas');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await page.getByRole('button', { name: 'Играть отсюда' }).dblclick();
  await expect(activeWindow(page)).toHaveAccessibleName('Крестики-нолики');
  await start(page, 'Справка');
  await page.locator('.help').waitFor();
  await expect(page.locator('.window')).toHaveCount(3);
});
