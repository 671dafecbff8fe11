import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { debugAt } from './debugging.ts';
import { PHONE, activeWindow, click, drag, menu, openProgram, press, test } from './pc.ts';

test.use({ viewport: { width: 1280, height: 720 } });

test('a key travels through the listing and back, and a link keeps the step', async ({ page }) => {
  await openProgram(page, 'debugger&file=Pascal/Fifteen/Tiles.pas', '.debugger');
  await click(page, 'До клавиши');
  await expect(page.locator('.debugger-status')).toContainText('ждёт ввода');
  await press(page, 'ArrowRight');
  const lit = page.locator('.cm-lit-line');
  for (const [key, line] of [
    ['', 'Find_16;'],
    ['F8', 'case Key of'],
    ['F7', 'OnRight;'],
    ['F8', 'Imeges;'],
    ['Shift+F8', 'OnRight;'],
    ['F8', 'Imeges;'],
  ]) {
    if (key) await press(page, key);
    await expect(lit).toContainText(line);
  }
  await expect(page.locator('.chart .lit')).toHaveText('Imeges');
  await page.locator('.values td button').last().click();
  await expect(lit).toContainText('Pyatnashki[Row, Col] := Pyatnashki[r, c]');
  const status = await page.locator('.debugger-status').textContent();
  await click(page, 'Копировать ссылку');
  const link = await page.locator('.dialog input').first().inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('.debugger-status')).toHaveText(status);
  await page.reload();
  await expect(page.locator('.debugger-status')).toHaveText(status);
});

test('a moment of a recording opens in the debugger', async ({ page }) => {
  await openProgram(page, 'run&file=Pascal/Samples/Guess.pas', '.xterm');
  await page.keyboard.type('0\n');
  await expect(page.locator('.xterm-rows')).toContainText('Больше');
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await press(page, 'ArrowRight End');
  await click(page, 'В отладчик');
  await expect(page.locator('.values')).toContainText('tries = 1');
});

const SUM = `var i, s: integer;
begin
  for i := 1 to 3 do
  begin
    if Odd(i) then
      s := s + i
  end;
  Writeln(s)
end.`;
const statusOf = (page) => expect(page.locator('.debugger-status'));
const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('breakpoints on begin move to a statement and fire, and a link and a reload keep them', async ({
  page,
}) => {
  await debugAt(page, 0, SUM);
  for (const line of ['2', '4'])
    await page.locator('.cm-lineNumbers').getByText(line, { exact: true }).click();
  await statusOf(page).toContainText('поставлена на строку 5');
  await expect(page.locator('.listing .breakpoint')).toHaveCount(2);
  await expect(page.locator('.cm-lintRange')).toHaveCount(0);
  await press(page, 'F9');
  await statusOf(page).toHaveText('Шаг 0: a.pas:3, точка останова');
  await page.getByRole('textbox', { name: 'Наблюдать' }).fill('s * 10 + 7');
  await press(page, 'Enter F9');
  await statusOf(page).toHaveText('Шаг 1: a.pas:5, точка останова');
  await page.reload();
  await statusOf(page).toHaveText('Шаг 1: a.pas:5');
  await click(page, 'Копировать ссылку');
  const link = await page.locator('.dialog input').first().inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('.values')).toContainText('s * 10 + 7');
  await press(page, 'F9');
  await statusOf(page).toHaveText('Шаг 3: a.pas:3, точка останова');
});

test('the trace table follows the steps, leads back to a row, and is copied and printed', async ({
  page,
  context,
}) => {
  await debugAt(page, 2, SUM);
  const rows = page.locator('.trace-grid [data-step]');
  await press(page, 'F7');
  await expect(rows).toHaveText(['13for i := 1 to 31', '25if Odd(i)да', '36s := s + i1']);
  await press(page, 'Shift+F7');
  await expect(rows).toHaveCount(2);
  await page.getByRole('textbox', { name: 'Столбцы таблицы' }).fill('s');
  await press(page, 'Enter F9');
  await expect(rows).toHaveCount(6);
  expect(await seriousFaults(page)).toEqual([]);
  await rows.nth(1).click();
  await statusOf(page).toHaveText('Шаг 3: a.pas:3');
  await expect(page.locator('.trace-grid .ahead')).toHaveCount(4);
  await context.grantPermissions(['clipboard-read']);
  await click(page, 'Копировать таблицу');
  await statusOf(page).toContainText('скопирована');
  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(['text/plain', 'text/html'].map(async (type) => (await item.getType(type)).text()));
  });
  expect(text).toBe(
    'Шаг\tСтр.\tОператор\ts\tУсловие\tВывод\n2\t5\tif Odd(i)\t\tда\t\n3\t6\ts := s + i\t1\t\t\n',
  );
  expect(html).toMatch(/<table.*<td[^>]*>s := s \+ i<\/td>/);
  await page.evaluate(() => (window.print = () => undefined));
  await click(page, 'Печать таблицы…');
  await expect(page.locator('.print-sheet tr')).toHaveCount(3);
});

test('the timeline scrubs an endless run, whose table and console draw only the rows in sight', async ({
  page,
}) => {
  await debugAt(page, 0, 'var i: integer; begin for i := 1 to 500 do Writeln(i); while true do Inc(i) end.');
  const timeline = page.getByRole('slider', { name: 'Ход выполнения' });
  await expect(timeline).toHaveAttribute('max', '50000');
  await statusOf(page).toContainText('Шаг 0:');
  await timeline.focus();
  await press(page, 'End ArrowLeft');
  await statusOf(page).toContainText('Шаг 49 999:');
  await expect(page.locator('.timeline-length')).toContainText(/Шаг 49\s999 из/);
  await expect(page.locator('[data-step="49999"]')).toBeInViewport();
  expect(await page.locator('[data-step]').count()).toBeLessThan(50);
  await page.locator('.trace-grid').evaluate((grid) => grid.scrollTo(0, 0));
  await expect(page.locator('[data-step="48001"]')).toBeInViewport();
  const console = page.locator('.console-text');
  const first = console.getByText('1', { exact: true });
  await expect(console.getByText('500')).toBeInViewport();
  expect(await first.evaluate((line) => line.checkVisibility({ contentVisibilityAuto: true }))).toBe(false);
  await console.evaluate((text) => text.scrollTo(0, 0));
  await expect(first).toBeInViewport();
  await timeline.focus();
  await press(page, 'Home');
  await statusOf(page).toContainText('Шаг 0:');
  await expect(timeline).toHaveAttribute('max', '100000');
});

test('the console is real text that takes typing, also in the past, and survives a reload', async ({
  page,
}) => {
  await openProgram(page, 'debugger&file=Pascal/Samples/Guess.pas', '.debugger');
  const console = page.locator('.console-text');
  await press(page, 'F9');
  await statusOf(page).toContainText('ждёт ввода');
  await page.keyboard.type('0\n');
  await expect(console).toContainText('? 0\nБольше');
  await expect(page.locator('.timeline-marks i')).toHaveCount(1);
  await press(page, 'Shift+F9');
  await expect(console).toHaveText('');
  await page.locator('.timeline-marks i').click();
  await press(page, 'Shift+F7');
  await console.click();
  await page.keyboard.type('101\n');
  await press(page, 'F9');
  await expect(console).toHaveText(/^[^\n]*\? 101\nМеньше/);
  await statusOf(page).toContainText('ждёт ввода');
  const status = await page.locator('.debugger-status').textContent();
  await page.reload();
  await statusOf(page).toHaveText(status);
  await expect(console).toContainText('Меньше');
  expect(await fontSize(console)).toBeGreaterThanOrEqual(14);
  await click(page, 'Проектор');
  expect(await fontSize(console)).toBeGreaterThanOrEqual(19);
  await page.reload();
  await expect(activeWindow(page)).toHaveClass(/projector/);
});

test('a drag and a held key reach the program, and hovering over the past keeps them', async ({ page }) => {
  await debugAt(
    page,
    0,
    `uses GraphABC; var drags, ups, held: integer;
    procedure Move(x, y, b: integer); begin if b = 1 then Inc(drags) end;
    procedure Up(x, y, b: integer); begin Inc(ups) end;
    procedure KeyDown(k: integer); begin held := k end;
    procedure KeyUp(k: integer); begin held := -k end;
    begin OnMouseMove := Move; OnMouseUp := Up; OnKeyDown := KeyDown; OnKeyUp := KeyUp end.`,
  );
  const value = (name) => expect(page.locator(`.values [aria-label^="${name} = "]`));
  const canvas = page.locator('.debugger .screen canvas');
  await press(page, 'F9');
  await drag(page, canvas, 30, 20);
  await value('ups').toHaveText('1');
  await value('drags').not.toHaveText('0');
  await page.keyboard.down('KeyA');
  await value('held').toHaveText('65');
  await page.keyboard.up('KeyA');
  await value('held').toHaveText('-65');
  await press(page, 'Shift+F9');
  await value('ups').toHaveText('0');
  await canvas.hover({ position: { x: 5, y: 5 } });
  await press(page, 'F9');
  await value('held').toHaveText('-65');
});

test("the projector enlarges a lesson's every pane, and each back button says what it does", async ({
  page,
}) => {
  await openProgram(page, 'lessons&lesson=3', '.lesson-page p');
  const parts = ['.lesson-page p', '.cm-line', '.values'].map((selector) => page.locator(selector).first());
  const sizes = () => Promise.all(parts.map(fontSize));
  const before = await sizes();
  expect((await page.locator('.lesson').boundingBox()).width).toBeGreaterThanOrEqual(440);
  await click(page, 'Проектор');
  await expect(activeWindow(page)).toHaveClass(/maximised/);
  expect((await sizes()).map((size, at) => size > before[at] * 1.2)).toEqual([true, true, true]);
  await click(page, 'Проектор');
  expect(await sizes()).toEqual(before);
  await page.getByRole('tab', { name: 'Таблица' }).click();
  await page.locator('.trace-grid').focus();
  await page.getByRole('tab', { name: 'Блок-схема' }).click();
  await expect(page.getByRole('tab', { name: 'Блок-схема' })).toBeFocused();
  const looks = await page
    .getByRole('toolbar')
    .getByRole('button', { name: / назад$/ })
    .evaluateAll((buttons) => buttons.flatMap((own) => [own.dataset.tip, own.querySelector('img').src]));
  expect(new Set(looks).size).toBe(10);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a lesson's text has most of the height until a tab is tapped, and a finger scrubs", async ({
    page,
  }) => {
    await openProgram(page, 'lessons&lesson=3', '.lesson-page p');
    const height = async () => (await page.locator('.lesson').boundingBox()).height;
    expect(await height()).toBeGreaterThan(400);
    await page.getByRole('tab', { name: 'Листинг' }).tap();
    await expect(page.locator('.timeline')).toHaveAttribute('aria-busy', 'false');
    await page.getByRole('slider', { name: 'Ход выполнения' }).tap({ position: { x: 1, y: 20 } });
    await statusOf(page).toContainText('Шаг 0:');
    await expect(page.locator('.cm-lit-line')).toBeInViewport();
    await click(page, 'Свернуть или раскрыть панель');
    expect(await height()).toBeGreaterThan(400);
  });
});
