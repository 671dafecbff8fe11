import { expect } from '@playwright/test';
import { activeWindow, choose, drag, menu, menuItem, openProgram, press, test } from './pc.ts';

const clock = (page) => page.locator('.transport time');

/** A paused player, as a window that has most of the kit. */
async function openPlayer(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openProgram(page, 'player', '.player canvas');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
}

test('the keyboard alone walks a menu bar and its submenus, and then has its window back', async ({
  page,
}) => {
  await openPlayer(page);
  await press(page, 'F10');
  await expect(menuItem(page, 'Открыть…')).toBeFocused();
  await press(page, 'ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown ArrowRight');
  await expect(menuItem(page, 'В начало')).toBeFocused();
  await press(page, 'Escape');
  await expect(menuItem(page, 'Перейти')).toBeFocused();
  await press(page, 'Enter ArrowDown Enter');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(clock(page)).toHaveText('0:09.0 / 0:09.0');
  await press(page, 'Home');
  await expect(clock(page)).toHaveText('0:00.0 / 0:09.0');
});

test('an underlined letter works whatever the keyboard layout', async ({ page }) => {
  await openPlayer(page);
  // В and С lie on the keys D and C.
  await press(page, 'Alt+KeyD');
  await expect(menuItem(page, 'Сценарий')).toHaveAttribute('aria-checked', 'true');
  await press(page, 'KeyC');
  await expect(page.locator('.player-script')).toBeHidden();
});

test('a command is one thing in its menu, its box and its key', async ({ page }) => {
  await openPlayer(page);
  await press(page, 'KeyL');
  await expect(page.getByRole('checkbox', { name: 'По кругу' })).toBeChecked();
  await menu(page, 'Воспроизведение', 'По кругу');
  await expect(page.getByRole('checkbox', { name: 'По кругу' })).not.toBeChecked();
  await menu(page, 'Воспроизведение', 'Скорость', '4×');
  await press(page, 'ArrowUp');
  await expect(page.getByRole('combobox', { name: 'Скорость' })).toHaveValue('8');
});

test('a disabled command does nothing, and a context menu stays on the screen', async ({ page }) => {
  await openPlayer(page);
  await menu(page, 'Воспроизведение');
  await menuItem(page, 'В отладчик').click({ force: true });
  await press(page, 'Escape');
  await expect(page.locator('.window')).toHaveCount(1);
  await page.mouse.click(1275, 760, { button: 'right' });
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await choose(page, 'Свойства');
  await expect(activeWindow(page)).toHaveAccessibleName('Свойства: Экран');
});

test('a toolbar is one stop for Tab, takes the arrows, and names its icons', async ({ page }) => {
  await openPlayer(page);
  const toolbar = page.getByRole('toolbar');
  await expect(toolbar.locator('[tabindex="0"]')).toHaveCount(1);
  await toolbar.getByRole('button').first().focus();
  await press(page, 'ArrowRight');
  await expect(page.getByRole('tooltip')).toHaveText('Сохранить (Ctrl+S)');
  await expect(clock(page)).toContainText('0:00.0 /');
});

test('a splitter moves by the mouse and the keys, and is remembered', async ({ page }) => {
  await openPlayer(page);
  const width = async () => (await page.locator('.player-script').boundingBox()).width;
  const bar = page.getByRole('separator', { name: 'Ширина сценария' });
  const before = await width();
  await drag(page, bar, -100, 0);
  expect(await width()).toBeCloseTo(before + 100, -1);
  await bar.press('ArrowLeft');
  const after = await width();
  expect(after).toBeGreaterThan(before + 110);
  await openPlayer(page);
  expect(await width()).toBe(after);
});

test('F1 opens Help at its topic, whose tree folds, walks and searches', async ({ page }) => {
  await openPlayer(page);
  await press(page, 'F1');
  const heading = page.locator('.help h3');
  await expect(heading).toHaveText('Записи и ссылки');
  await page.getByRole('tree').press('ArrowUp');
  await expect(heading).toHaveText('Крестики-нолики');
  await press(page, 'ArrowLeft ArrowLeft');
  await expect(page.getByRole('treeitem', { name: 'Игры' })).toHaveAttribute('aria-expanded', 'false');
  await page.getByRole('searchbox').fill('safari');
  await expect(page.getByRole('treeitem')).toHaveText(['Где лежат ваши файлы']);
  await page.getByRole('searchbox').fill('нет такого слова');
  await expect(activeWindow(page).getByText('Ничего не найдено')).toBeVisible();
});

test("the debugger's panes hide and come back, and none gets a coloured frame", async ({ page }) => {
  await openProgram(page, 'debugger&file=Pascal/Samples/Guess.pas', '.debugger');
  await press(page, 'F7');
  await expect(page.locator('.debugger .screen')).toHaveCSS('outline-style', 'dotted');
  const width = async () => (await page.locator('.listing').boundingBox()).width;
  const before = await width();
  await menu(page, 'Вид', 'Блок-схема');
  await expect(page.locator('.chart')).toHaveCount(0);
  expect(await width()).toBeGreaterThan(before);
  await menu(page, 'Вид', 'Блок-схема');
  await expect(page.locator('.chart .lit')).toBeInViewport();
});
