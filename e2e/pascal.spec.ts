import { expect } from '@playwright/test';
import {
  activeWindow,
  click,
  downloadBy,
  drop,
  menu,
  openProgram,
  press,
  replayOnCommandLine,
  storedFiles,
  test,
} from './pc.ts';

test('a teacher changes 4 to 5, presses F9, and restores the original', async ({ page }) => {
  await openProgram(page, 'pascal&file=Pascal/TicTacToe/TicTacToe.pas', '.cm-content');
  await page.getByRole('treeitem', { name: 'Base.pas' }).dblclick();
  await page.locator('.cm-line', { hasText: 'Nuzhno = 4' }).getByText('4', { exact: true }).dblclick();
  await press(page, '5 F9');
  await expect(page.locator('.screen-text')).toContainText('Выстройте 5 в ряд');
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  const recording = await downloadBy(page, 'Скачать');
  await page.locator('.tasks button').first().click();
  await menu(page, 'Файл', 'Вернуть оригинал');
  await expect
    .poll(async () => (await storedFiles(page)).map(({ path }) => path.split('/')[0]))
    .toEqual(['Recordings']);
  expect(recording.toString()).toContain('Nuzhno = 5');
  expect(replayOnCommandLine(recording).program).toBe('TicTacToe.pas');
});

test('errors are underlined as you type, names complete, and Stop ends an endless flood', async ({
  page,
}) => {
  await openProgram(page, 'files');
  await drop(page, {
    'old.pas': Uint8Array.of(
      ...Buffer.from("begin\r\nwhile True do WriteLn('"),
      0x8f,
      0xe0,
      0xa8,
      0xa2,
      0xa5,
      0xe2,
      ...Buffer.from("');\r\nend."),
    ),
  });
  await expect(page.locator('.cm-content')).toContainText('Привет');
  await press(page, 'End');
  await page.keyboard.type(' Rando');
  await expect(page.locator('.cm-tooltip-autocomplete')).toContainText('Random(n: integer): integer');
  await page.keyboard.type(';');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Rando');
  await press(page, 'ArrowLeft m F9');
  await expect(page.locator('.xterm-rows')).toContainText('Привет');
  await click(page, 'Стоп');
  await expect(activeWindow(page)).toContainText('Программа остановлена');
});

test('a run-time error shows its line, values and calls', async ({ page }) => {
  await openProgram(page, 'files');
  await drop(page, { 'zero.pas': 'var z: integer;\nbegin z := 7 div z end.' });
  await page.locator('.cm-content').waitFor();
  await press(page, 'F9');
  await expect(activeWindow(page)).toContainText(/zero.pas:2:7: деление на ноль.*где z = 0/s);
});
