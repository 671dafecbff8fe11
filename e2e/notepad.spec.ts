import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seriousFaults } from './axe.ts';
import {
  PHONE,
  activeWindow,
  click,
  diskWith,
  menu,
  openItem,
  openProgram,
  press,
  smallTargets,
  stored,
  switchTo,
  test,
} from './pc.ts';

const text = (page) => page.locator('.notepad .cm-content');

test('a new text is kept from its first key, and moves to the name that it is given', async ({ page }) => {
  await openProgram(page, 'notepad', '.cm-content');
  await press(page, '1 Tab 2');
  await stored(page).toEqual({ 'Documents/Безымянный.txt': '1\t2' });
  await press(page, 'Control+KeyS');
  await page.getByLabel('Имя файла').fill('input');
  await press(page, 'Enter');
  await expect(activeWindow(page)).toHaveAccessibleName('input.txt — Блокнот');
  await press(page, '3');
  await stored(page).toEqual({ 'Documents/input.txt': '1\t23' });
  await click(page, 'Создать');
  await click(page, 'Сохранить');
  await expect(text(page)).toHaveText('');
  await press(page, 'Control+KeyO');
  await page.getByRole('option', { name: 'input.txt' }).dblclick();
  await expect(text(page)).toHaveText('1\t23');
  await stored(page).toEqual({ 'Documents/input.txt': '1\t23' });
  expect(await seriousFaults(page)).toEqual([]);
});

test('a text of any name opens once and keeps its encoding, and a binary file is refused', async ({
  page,
}) => {
  await diskWith(page, {
    'read.me': Buffer.from('e4e00d0a', 'hex'),
    'n.dat': Buffer.from('05000000', 'hex'),
  });
  await openItem(page, 'n.dat');
  await expect(activeWindow(page)).toContainText('C:\\n.dat — не текст');
  await press(page, 'Enter');
  await openItem(page, 'read.me');
  await expect(page.locator('.file-format')).toHaveText('Windows-1251, CRLF');
  await switchTo(page, 'Мой компьютер');
  await openItem(page, 'read.me');
  await expect(text(page)).toBeFocused();
  await page.keyboard.insertText('нет\n');
  const [download] = await Promise.all([page.waitForEvent('download'), menu(page, 'Файл', 'Скачать')]);
  expect(readFileSync(await download.path(), 'hex')).toBe('ede5f20d0ae4e00d0a');
});

test('closing asks whether the edits stay', async ({ page }) => {
  await diskWith(page, { 'note.txt': 'original' });
  await openItem(page, 'note.txt');
  await expect(text(page)).toBeFocused();
  await press(page, 'Control+KeyA x');
  await click(page, 'Закрыть');
  await click(page, 'Отмена');
  await stored(page).toEqual({ 'note.txt': 'x' });
  await menu(page, 'Файл', 'Выход');
  await click(page, 'Не сохранять');
  await stored(page).toEqual({ 'note.txt': 'original' });
  await expect(text(page)).toHaveCount(0);
});

test('a shipped lesson is searched, edited and put back', async ({ page }) => {
  await openProgram(page, 'notepad&file=Lessons/1-board.md', '.cm-content');
  await press(page, 'Control+KeyF');
  await page.keyboard.insertText('# ');
  await press(page, 'Enter Escape');
  await page.keyboard.insertText('# Mine ');
  await stored(page).toEqual({ 'Lessons/1-board.md': expect.stringMatching(/^# Mine /) });
  await menu(page, 'Файл', 'Вернуть оригинал');
  await stored(page).toEqual({});
  await expect(text(page)).not.toContainText('Mine');
});

test.describe('a phone', () => {
  test.use(PHONE);

  test('wraps long lines until told not to, and has controls for a finger', async ({ page }) => {
    const overflows = () => page.locator('.cm-scroller').evaluate((box) => box.scrollWidth > box.clientWidth);
    await openProgram(page, 'notepad&file=Lessons/1-board.md', '.cm-content');
    expect(await overflows()).toBe(false);
    await menu(page, 'Правка', 'Заменить…');
    expect(await smallTargets(page, '.window.active')).toEqual([]);
    await menu(page, 'Вид', 'Перенос по словам');
    await page.reload();
    await expect.poll(overflows).toBe(true);
  });
});
