import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { PICTURES } from '../libs/drive/src/testing/pictures.ts';
import { activeWindow, click, diskWith, item, names, openItem, press, test } from './pc.ts';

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
    await expect(activeWindow(page)).toContainText('Здесь пока ничего нет');
    await click(page, 'Назад');
    await openItem(page, 'Old');
    await item(page, 'c.gif').click();
    await expect(field(page)).toHaveValue('c.gif');
    await click(page, 'Открыть');
    await expect(page.getByRole('img', { name: 'c.gif' })).toBeVisible();
  });

  test('gives the keys back to its owner after Escape', async ({ page }) => {
    await press(page, 'Escape');
    await expect(page.getByRole('group', { name: 'Рисунок' })).toBeFocused();
  });
});
