import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { click, menu, openProgram, press, test } from './pc.ts';

test.use({ viewport: { width: 1280, height: 720 } });

async function openPage(page, lesson, title) {
  await openProgram(page, `lessons&lesson=${lesson}`, '.lesson .figure');
  await menu(page, 'Урок', 'Содержание', title);
}

test('tiles slide by mouse and by keys, and the sum stays odd', async ({ page }) => {
  await openPage(page, 3, '6. То, что не меняется');
  const figure = page.locator('.figure');
  await expect(figure).toContainText('Сумма: 5, нечётная');
  await click(page, 'Сдвинуть фишку 12');
  await expect(figure).toContainText('Инверсий: 4Пустая в строке 3Сумма: 7, нечётная');
  await expect(figure.locator('path[data-tone=red]')).toHaveCount(3);
  await press(page, 'Enter');
  await expect(figure.locator('path.dashed')).toHaveCount(3);
  expect(await seriousFaults(page)).toEqual([]);
  await click(page, 'Рисунок сначала');
  await expect(figure).toContainText('Ходов: 0');
  await page.locator('.debugger .screen').focus();
  await press(page, 'ArrowUp');
  await expect(page.locator('.values [aria-label^="Row = "]')).toHaveText('4');
  await expect(page.locator('.cm-line', { hasText: 'procedure Podschet' })).toBeInViewport();
  await click(page, 'Дальше');
  const asked = page.locator('.values [aria-label^="Reshaetsya = "]');
  await expect(asked).toHaveText('?');
  await click(page, 'Да');
  await expect(asked).toHaveText('false');
});

test('the search lessons compute their figures', async ({ page }) => {
  await openPage(page, 8, '4. Гонка оценок');
  await expect(page.locator('.search-race')).toContainText(/нет1469\s038манхэттенская14102с конфликтами1427/);
  await openPage(page, 9, '4. Один ход и все ответы');
  await page.locator('.choice').last().click();
  for (let move = 0; move < 3; move++) await page.locator('.figure-box[role=button]').first().click();
  await expect(page.locator('.figure')).toContainText('Крестики выиграли своим 4-м ходом');
  await expect(page.getByLabel('Предыдущий шаг рисунка')).not.toHaveAttribute('aria-disabled');
  await click(page, 'Предыдущий шаг рисунка');
  await expect(page.locator('.figure')).toContainText('3 / 4Ваш ход');
});
