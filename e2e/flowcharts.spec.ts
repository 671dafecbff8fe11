import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { debugAt } from './debugging.ts';
import { code, editorWith, retype } from './editing.ts';
import { PHONE, activeWindow, click, menu, press, smallTargets, test } from './pc.ts';

const LONG = `procedure Ask; begin readln(n) end;
begin
  for i := 1 to n do Ask;
${'  x := x + 1;\n'.repeat(100)}end.`;

async function saved(page, ...names) {
  const [download] = await Promise.all([page.waitForEvent('download'), menu(page, 'Файл', ...names)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The sizes of the pages that the browser's own Print would give, in whole points. */
async function printedPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)].map(([, ...sides]) =>
    sides.map(Math.round).join('×'),
  );
}

test('a program that does not compile is drawn, saved and printed', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => undefined));
  await editorWith(page, { 'p.pas': LONG });
  expect(await printedPages(page)).toEqual(['595×842', '595×842']);
  await press(page, 'Control+End F8');
  const charts = page.locator('.chart-desk');
  await expect(page.locator('.chart-notes')).toContainText('p.pas:1:29: ');
  await expect(charts).toContainText('Ввод n');
  await activeWindow(page).getByRole('combobox').selectOption('main');
  await activeWindow(page).getByRole('spinbutton').fill('5');
  await expect(charts.locator('figcaption').last()).toHaveText(
    'Рисунок 5 – Блок-схема основной программы (лист 2 из 2)',
  );

  const { name, bytes } = await saved(page, 'Блок-схема в PNG');
  expect([name, bytes.readUInt32BE(20) > 12_000]).toEqual(['main.png', true]);
  const zip = await saved(page, 'Все блок-схемы', 'Листы в SVG');
  expect(Object.keys(unzipSync(zip.bytes))).toEqual(['005-main-1.svg', '005-main-2.svg', '006-Ask.svg']);
  expect(
    String((await saved(page, 'Все блок-схемы', 'Целиком в draw.io')).bytes).match(/<diagram /g),
  ).toHaveLength(2);
  await menu(page, 'Файл', 'Все блок-схемы', 'Печать…');
  await expect(page.locator('.print-sheet figure')).toHaveCount(3);
  expect(await printedPages(page)).toHaveLength(3);

  await menu(page, 'Вид', 'Цикл for шестиугольником');
  await charts.getByText('i := 1, n').click();
  await expect(code(page)).toBeFocused();
  await retype(page, 'begin\n  for k := 1 to 2 do a; // @block\n  // @end\nend.');
  await expect(charts).toContainText('k := 1, 2');
  await expect(page.getByText('p.pas:2:25: @block нужен текст блока')).toBeAttached();
  await expect(page.locator('.chart-notes .notice-bar').last()).toContainText('p.pas:3:3: @end');
  await page.reload();
  await code(page).focus();
  await press(page, 'Shift+F8');
  await expect(charts).toContainText('k := 1, 2');
  await page.goto('/?program=debugger&file=p.pas');
  await expect(charts).toContainText('k := 1, 2');
  await expect(page.locator('.chart-notes .notice-bar')).toHaveCount(3);
  await page.locator('.chart-notes button').last().click();
  await expect(code(page)).toBeFocused();
  await page.keyboard.insertText('{here}');
  await expect(code(page)).toContainText('{here}// @end');
});

test('the debugger lights a folded block for each of its statements', async ({ page }) => {
  await debugAt(
    page,
    1,
    'var a, b: integer;\nbegin\n  a := 1;\n  // @fold Обмен\n  b := a;\n  if b > 0 then\n    a := 2;\n  // @end\n  writeln(a)\nend.',
  );
  const lit = page.locator('.chart .lit');
  for (const [step, text] of ['Обмен', 'Обмен', 'Обмен', 'Вывод a'].entries()) {
    await expect(page.locator('.debugger-status')).toContainText(`Шаг ${step + 1}:`);
    await expect(lit).toHaveText(text);
    await press(page, 'F7');
  }
  await menu(page, 'Вид', 'Вид блок-схемы', 'Номера блоков');
  await expect(lit).toHaveText('Конец');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pages open at their first block, and close again', async ({ page }) => {
    await editorWith(page, { 'p.pas': LONG });
    await menu(page, 'Запуск', 'Блок-схемы…');
    await expect(page.locator('.chart-desk svg g').first()).toBeInViewport({ ratio: 1 });
    expect(await smallTargets(page, '.window.active')).toEqual([]);
    await click(page, 'Закрыть');
    await expect(code(page)).toBeVisible();
  });
});
