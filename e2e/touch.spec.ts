import { expect } from '@playwright/test';
import { PHONE, PHONE_SIDEWAYS, activeWindow, menu, openProgram, press, smallTargets, test } from './pc.ts';

const WINDOWS = {
  welcome: '.welcome canvas',
  command: '.run-box',
  display: '.monitor',
  help: '.help h3',
  player: '.player canvas',
  lessons: '.lesson-list button',
  'lessons&lesson=3': '.lesson .figure',
  'lessons&lesson=9': '.lesson .figure',
  'lessons&lesson=10': '.choice',
  'lessons&lesson=11': '.lesson input',
  'debugger&file=Pascal/Fifteen/Tiles.pas': '.debugger',
  nothing: '.dialog',
};

for (const [way, phone] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(`a phone, ${way}`, () => {
    test.use(phone);

    for (const [query, ready] of Object.entries(WINDOWS)) {
      test(`${query}: every control, on every tab, suits a finger and can be reached`, async ({ page }) => {
        await openProgram(page, query, ready);
        expect(await smallTargets(page)).toEqual([]);
        for (const tab of await activeWindow(page).getByRole('tab').all()) {
          await tab.tap();
          expect(await smallTargets(page)).toEqual([]);
        }
      });
    }

    test('the whole Start menu is on the screen, and a tap opens an icon', async ({ page }) => {
      await openProgram(page, 'help');
      await activeWindow(page).getByRole('button', { name: 'Закрыть' }).tap();
      await page.locator('.start-button').tap();
      await expect(page.getByRole('menuitem', { name: 'Выключение' })).toBeInViewport({ ratio: 1 });
      await page.locator('.all-programs').tap();
      expect(await smallTargets(page)).toEqual([]);
      await page.locator('.start-button').tap();
      await page.getByRole('option', { name: 'Пятнашки' }).tap();
      await expect(page.locator('.window')).toHaveAccessibleName('Пятнашки');
    });

    test('a replay of four in a row shows its board alone, and who has won', async ({ page }) => {
      await openProgram(page, 'player', '.player canvas');
      await expect(page.locator('.script-status')).toHaveText('Ошибок нет');
      await press(page, 'End');
      await expect(page.locator('.player-window .status-bar')).toContainText('крестики', {
        ignoreCase: true,
      });
      await expect(page.locator('.player .screen-picture')).toHaveCSS('clip-path', /inset/);
    });

    test("a window's menus hold what its toolbar has no room for", async ({ page }) => {
      await openProgram(page, 'debugger&file=Pascal/Samples/Guess.pas', '.debugger');
      const status = page.locator('.debugger-status');
      await page.getByRole('button', { name: 'Пуск', exact: true }).tap();
      await expect(status).toContainText('ждёт ввода');
      await menu(page, 'Отладка', 'Ввод текста');
      await page.keyboard.insertText('0\n');
      await page.getByRole('tab', { name: 'Значения' }).tap();
      await expect(page.locator('.values')).toContainText('tries = 1');
      await menu(page, 'Выполнение', 'Назад');
      expect(await smallTargets(page)).toEqual([]);
    });
  });
}
