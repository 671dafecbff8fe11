import { expect } from '@playwright/test';
import { PICTURES } from '../libs/drive/src/testing/pictures.ts';
import { seriousFaults } from './axe.ts';
import {
  PHONE,
  PHONE_SIDEWAYS,
  activeWindow,
  diskWith,
  item,
  menu,
  menuItem,
  names,
  openProgram,
  pick,
  press,
  smallTargets,
  stored,
  test,
} from './pc.ts';

/** Longer than a double tap, whose second half the PC ignores. */
const BETWEEN_TAPS_MS = 450;

async function tap(target) {
  await target.page().waitForTimeout(BETWEEN_TAPS_MS);
  await target.tap();
}

const tapButton = (page, name) => tap(activeWindow(page).getByRole('button', { name, exact: true }));

async function expectUsable(page, isTouch) {
  expect(await seriousFaults(page)).toEqual([]);
  if (isTouch) expect(await smallTargets(page, '.window.active')).toEqual([]);
}

for (const [name, device, theme, language] of [
  ['a desktop', {}, 'classic', 'en'],
  ['a phone', PHONE, 'xp', 'ru'],
  ['a phone on its side', PHONE_SIDEWAYS, 'classic', 'en'],
]) {
  test.describe(name, () => {
    test.use({ ...device, locale: language });
    const say = (ru, en) => ({ ru, en })[language];

    test('folders, the viewer, a file dialog and the bin pass axe and suit the pointer', async ({ page }) => {
      const check = () => expectUsable(page, device.hasTouch);
      await page.addInitScript((theme) => localStorage.setItem('pc2005.theme', theme), theme);
      await openProgram(page, 'files', '.name');
      await check();
      await pick(page, { 'a.png': PICTURES['a.png'], 'b.txt': '' });
      await stored(page).toHaveProperty(['b.txt']);
      await menu(page, say('Вид', 'View'), say('Таблица', 'Details'));
      await menu(page, say('Правка', 'Edit'), say('Выбрать', 'Select'));
      await check();
      await press(page, 'End Delete');
      await expect(activeWindow(page)).toHaveAccessibleName(say('Удалить', 'Delete'));
      await press(page, 'Enter');
      await stored(page).not.toHaveProperty(['b.txt']);
      await menu(page, say('Вид', 'View'), say('Папки', 'Folders'));
      await check();
      await openProgram(page, 'bin', '.name');
      await check();
      await openProgram(page, 'viewer&file=a.png', '.picture-mount img');
      await check();
      await press(page, 'Control+KeyO');
      await expect(item(page, 'Demos')).toBeVisible();
      await check();
    });
  });
}

test.describe('a finger', () => {
  test.use(PHONE);

  test('ticks files, cuts them, finds a folder in the tree and pastes', async ({ page }) => {
    await diskWith(page, { one: '1', two: '2' });
    await tap(item(page, 'Pascal'));
    await tapButton(page, 'Назад');
    await tapButton(page, 'Выбрать');
    for (const name of ['Pascal', 'one', 'two']) await tap(item(page, name));
    await tapButton(page, 'Вырезать');
    await tapButton(page, 'Папки');
    await tap(page.getByRole('treeitem', { name: 'Demos' }));
    await tapButton(page, 'Вставить');
    await stored(page).toEqual({ 'Demos/one': '1', 'Demos/two': '2' });
  });

  test('renames after a long press, which opens nothing', async ({ page, context }) => {
    await diskWith(page, { 'one.txt': '1' });
    const { x, y } = await item(page, 'one.txt').boundingBox();
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await page.getByRole('menu').waitFor();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await smallTargets(page, '[role=menu]')).toEqual([]);
    await tap(menuItem(page, 'Переименовать'));
    await page.keyboard.insertText('uno');
    await tapButton(page, 'OK');
    await names(page).toContainText(['uno.txt']);
    await expect(page.locator('.window')).toHaveCount(1);
  });

  test('selects in the bin with a tap, and restores with a button', async ({ page }) => {
    await diskWith(page, { one: '1' });
    await menu(page, 'Файл', 'Удалить');
    await tapButton(page, 'В корзину');
    await tap(page.locator('.computer-banner [data-bin]'));
    await expect(activeWindow(page)).toHaveAccessibleName('Корзина');
    await tap(item(page, 'one'));
    await expect(item(page, 'one')).toHaveAttribute('aria-selected', 'true');
    await tapButton(page, 'Восстановить');
    await stored(page).toEqual({ one: '1' });
  });
});
