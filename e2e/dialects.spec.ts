import { expect } from '@playwright/test';
import { editorWith, retype } from './editing.ts';
import { choose, menu, openProgram, press, report, storedText, test } from './pc.ts';

const SIZE = 'begin Write(SizeOf(integer)); ReadLn end.';
const panel = (page) => page.getByRole('button', { name: /^Диалект/ });
const outcome = (page) => expect.poll(() => report(page));

test('the status bar tells the dialect and what decided it', async ({ page }) => {
  await editorWith(page, { 'a.pas': SIZE });
  await expect(panel(page)).toHaveText('Delphi по умолчанию');
  await retype(page, 'begin\nPrintln(1) end.');
  await expect(panel(page)).toHaveText('PascalABC.NET угадан по «Println» в строке 2');
  await retype(page, `{$mode tp} ${SIZE}`);
  await expect(panel(page)).toHaveText('Turbo Pascal по {$mode}');
  await press(page, 'F9');
  await outcome(page).toMatchObject({ dialect: 'turbo', output: '2' });
  await press(page, 'Enter');
  await expect.poll(() => storedText(page)).toContain('option dialect turbo');
});

test('a chosen dialect lasts through a reload and a new name, for every way to run', async ({ page }) => {
  await editorWith(page, { 'a.pas': SIZE });
  await panel(page).click();
  await choose(page, 'Turbo Pascal');
  await press(page, 'Control+Shift+KeyS');
  await page.getByLabel('Имя файла').fill('b.pas');
  await press(page, 'Enter');
  await expect(page.locator('.balloon')).toContainText('b.pas');

  await openProgram(page, 'run&file=b.pas', '.xterm');
  await outcome(page).toMatchObject({ dialect: 'turbo', output: '2' });
  await openProgram(page, 'run&file=b.pas&dialect=abc', '.xterm');
  await outcome(page).toMatchObject({ dialect: 'abc', output: '4' });

  await openProgram(page, 'pascal&file=b.pas', '.cm-content');
  await expect(panel(page)).toHaveText('Turbo Pascal ваш выбор');
  await press(page, 'F9');
  await outcome(page).toMatchObject({ dialect: 'turbo', output: '2' });
  await menu(page, 'Запуск', 'Диалект', 'Автоматически');
  await expect(panel(page)).toHaveText('Delphi по умолчанию');
});

test('checking and the debugger follow the choice', async ({ page }) => {
  await editorWith(page, {
    'a.pas': 'var a: array[1..SizeOf(integer)] of byte = (1, 2);\nbegin Write(High(a)) end.',
  });
  await expect(page.locator('.status-bar').getByRole('status')).toHaveText('Ошибок: 1');
  await menu(page, 'Запуск', 'Диалект', 'Turbo Pascal');
  await expect(page.locator('.status-bar').getByRole('status')).toHaveText('Ошибок нет');
  await press(page, 'F8');
  await expect(page.locator('.debugger-status')).toContainText('Шаг 0');
});
