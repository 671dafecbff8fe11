import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { PICTURES } from '../libs/drive/src/testing/pictures.ts';
import {
  activeWindow,
  click,
  diskWith,
  item,
  names,
  openItem,
  openProgram,
  press,
  stored,
  test,
} from './pc.ts';

const field = (page) => page.getByLabel('Имя файла:');

async function enter(page, text) {
  await field(page).fill(text);
  await press(page, 'Enter');
}

test.describe('Open', () => {
  test.beforeEach(async ({ page }) => {
    const files = { 'a.png': PICTURES['a.png'], 'b.txt': Buffer.from(''), 'Old/c.gif': PICTURES['a.gif'] };
    await diskWith(page, { 'Work.zip': zipSync(files) });
    await openItem(page, 'Work');
    await openItem(page, 'a.png');
    await page.getByRole('img', { name: 'a.png' }).waitFor();
    await press(page, 'Control+KeyO');
    await expect(field(page)).toBeFocused();
  });

  test('lists its type or a pattern, names a missing file, and takes a typed path', async ({ page }) => {
    await names(page).toHaveText(['Old', 'a.png']);
    await enter(page, '*.txt');
    await names(page).toHaveText(['Old', 'b.txt']);
    await enter(page, 'none');
    await expect(activeWindow(page).getByRole('alert')).toHaveText('Нет файла C:\\Work\\none');
    await expect(field(page)).toHaveValue('none');
    await enter(page, 'old\\C');
    await expect(page.getByRole('img', { name: 'c.gif' })).toBeVisible();
  });

  test('is worked by the mouse, through its places and its list', async ({ page }) => {
    await click(page, 'Мои документы');
    await expect(activeWindow(page)).toContainText('Здесь нет файлов такого типа');
    await click(page, 'Назад');
    await openItem(page, 'Old');
    await item(page, 'c.gif').click();
    await expect(field(page)).toHaveValue('c.gif');
    await click(page, 'Открыть');
    await expect(page.getByRole('img', { name: 'c.gif' })).toBeVisible();
  });

  test('keeps the keys when the window beneath is clicked', async ({ page }) => {
    const { x, y, height } = await page.locator('.window:has(.picture-stage)').boundingBox();
    await page.mouse.click(x + 100, y + height - 12);
    await expect(field(page)).toBeFocused();
  });

  test('gives the keys back to its owner after Escape', async ({ page }) => {
    await press(page, 'Escape');
    await expect(page.getByRole('group', { name: 'Рисунок' })).toBeFocused();
  });
});

test.describe('Save As', () => {
  test.beforeEach(async ({ page }) => {
    await diskWith(page, { 'one.txt': '1', 'two.txt': '2' });
    await openItem(page, 'one.txt');
    await page.locator('.cm-content').waitFor();
    await press(page, 'Control+Shift+KeyS');
    await expect(field(page)).toHaveValue('one.txt');
  });

  test('refuses a bad name, and replaces a file only when told to', async ({ page }) => {
    await enter(page, 'a|b');
    await expect(activeWindow(page).getByRole('alert')).toContainText('|');
    await enter(page, 'TWO');
    await expect(activeWindow(page)).toContainText('C:\\two.txt уже есть');
    await press(page, 'Enter');
    await expect(field(page)).toBeFocused();
    await stored(page).toEqual({ 'one.txt': '1', 'two.txt': '2' });
    await press(page, 'Enter');
    await click(page, 'Заменить');
    await stored(page).toEqual({ 'one.txt': '1', 'two.txt': '1' });
  });

  test('makes a folder, and changes the extension with the type', async ({ page }) => {
    await press(page, 'F7');
    await page.keyboard.type('New\n');
    await expect(page.getByLabel('Папка:')).toHaveValue('New');
    await page.getByRole('combobox', { name: 'Тип файлов' }).selectOption({ label: 'Уроки (*.md)' });
    await click(page, 'Сохранить');
    await stored(page).toEqual({ 'one.txt': '1', 'two.txt': '2', 'New/one.md': '1' });
  });
});

test('Save As starts with all files when no other type lists the name', async ({ page }) => {
  await openProgram(page, 'notepad&file=Pascal/Samples/Ball.pas', '.cm-content');
  await press(page, 'Control+Shift+KeyS');
  await expect(item(page, 'Guess.pas')).toBeVisible();
});
