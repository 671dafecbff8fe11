import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { seriousFaults } from './axe.ts';
import {
  PHONE,
  activeWindow,
  click,
  diskWith,
  downloadBy,
  menu,
  openProgram,
  smallTargets,
  test,
} from './pc.ts';

/** An empty loop would reach its limit of virtual time before Cancel could be pressed. */
const SUM = `var a, b: integer; s: string; { <b>слагаемые</b> }
begin Readln(a, b); while a = 0 do Str(Random, s); Writeln(a + b) end.`;

const field = (page, name) => activeWindow(page).getByRole('textbox', { name, exact: true });
const status = (page) => activeWindow(page).locator('.status-bar [role=status]');

test('a report is made from the editor, saved, printed and remembered', async ({ page }) => {
  const urls = [];
  page.context().on('request', (request) => urls.push(request.url()));
  await page.addInitScript(() => (window.print = () => undefined));
  await diskWith(page, { 'Sum.pas': SUM, 'Sum.in': '120 3' });
  await openProgram(page, 'pascal&file=Sum.pas', '.cm-content');
  await menu(page, 'Файл', 'Отчёт…');
  await expect(status(page)).toHaveText('Страниц: 7');
  await expect(activeWindow(page).getByRole('checkbox', { name: 'Sum.in' })).toBeChecked();
  await field(page, 'Студент').fill('<i>Иванова</i>');
  await expect(page.locator('.report-page').first()).toContainText('Студент: <i>Иванова</i>');
  expect(await seriousFaults(page)).toEqual([]);

  await click(page, 'Добавить тест');
  await page.keyboard.type('0 0');
  await click(page, 'Отмена');
  await expect(activeWindow(page)).toContainText('Составление отчёта прервано');
  await field(page, 'Ввод 1').fill('450 6');

  expect(urls.filter((url) => url.includes('docx'))).toEqual([]);
  const text = strFromU8(unzipSync(await downloadBy(page, 'Сохранить DOCX'))['word/document.xml']);
  for (const words of ['&lt;i&gt;Иванова', '&lt;b&gt;слагаемые', '>123<', '>456<'])
    expect(text).toContain(words);

  await click(page, 'Печать');
  await expect(page.locator('.print-sheet .report-page')).toHaveCount(7);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(7);

  await openProgram(page, 'report&file=Sum.pas', '.report-page');
  await expect(field(page, 'Студент')).toHaveValue('<i>Иванова</i>');
  await expect(field(page, 'Ввод 1')).toHaveValue('450 6');

  await openProgram(page, 'pascal&file=Sum.pas', '.cm-content');
  await page.keyboard.press('F9');
  await expect(activeWindow(page)).toContainText('Программа работает');
  await page.keyboard.type('7 8\n');
  await menu(page, 'Запуск', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await page.keyboard.press('End');
  await menu(page, 'Воспроизведение', 'Поставить метку…');
  await field(page, 'Подпись:').fill('Сумма');
  await click(page, 'OK');
  await expect(page.getByText('Сохранено: C:')).toBeVisible();
  await openProgram(page, 'report&file=Sum.pas', '.report-page');
  await click(page, 'Печать');
  await expect(page.locator('.print-sheet figcaption').last()).toHaveText('Рисунок 2 – Сумма');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a unit’s report is its program’s, and a chosen recording gives screenshots', async ({ page }) => {
    await openProgram(page, 'report&file=Pascal/TicTacToe/Base.pas');
    await expect(status(page)).toContainText('Страниц');
    await expect(activeWindow(page).locator('.title-bar')).toContainText('TicTacToe.pas');
    expect(await smallTargets(page, '.window.active')).toEqual([]);
    for (const name of [
      'Титульный лист',
      'Содержание',
      'Постановка задачи',
      'Таблицы',
      'Блок-схемы',
      'Тесты',
      'Листинг',
    ])
      await activeWindow(page).getByRole('checkbox', { name }).uncheck();
    await click(page, 'Добавить файл…');
    await activeWindow(page).getByLabel('Имя файла').fill('C:\\Demos\\x-wins.keys');
    await page.keyboard.press('Enter');
    await activeWindow(page).getByRole('tab', { name: 'Страницы' }).click();
    await expect(page.locator('.report-page figcaption')).toHaveText([
      'Рисунок 1 – Начало',
      'Рисунок 2 – Последний ход',
    ]);
    const { x, width } = await page.locator('.report-page').boundingBox();
    expect([x > 0, width > 300, x + width < PHONE.viewport.width]).toEqual([true, true, true]);
  });
});
