import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { code, editorWith, retype } from './editing.ts';
import {
  PHONE,
  PHONE_SIDEWAYS,
  activeWindow,
  click,
  diskWith,
  menu,
  openProgram,
  press,
  smallTargets,
  stored,
  storedText,
  test,
} from './pc.ts';

const output = (page) => page.locator('.dock .xterm-rows');
const status = (page) => page.locator('.pascal .status-bar [role=status]');
const tabs = (page) => page.getByRole('tablist', { name: 'Открытые файлы' }).getByRole('tab');
const completions = (page) => page.locator('.cm-tooltip-autocomplete');
const lines = (page) => expect(code(page).locator('.cm-line'));

const DRAWING = "uses GraphABC; begin TextOut(10, 10, 'first') end.";
const CRASH = "var z: integer;\nbegin write('before');\nz := 7 div z end.";

test('a run finds nothing of the last one in the output, be that a flood, a page or a drawing', async ({
  page,
}) => {
  const ASKING = "var s: string; begin write('name?'); readln(s); write('hi ', s) end.";
  await editorWith(page, { 'a.pas': ASKING });
  for (const [earlier, shown] of [
    ["begin while true do writeln('flood') end.", output(page)],
    ["uses CRT; begin TextBackground(1); ClrScr; GotoXY(9, 9); write('page'); ReadKey end.", output(page)],
    [DRAWING, page.locator('.screen-text')],
  ]) {
    await retype(page, earlier);
    await press(page, 'F9');
    await expect(shown).toContainText(/flood|page|first/);
    await retype(page, ASKING);
    await press(page, 'F9');
    await expect(output(page)).toHaveText('name?');
    await expect(page.locator('.terminal-host.page')).toHaveCount(0);
    await press(page, 'KeyA Enter');
    await expect(output(page)).toHaveText('name?ahi a');
  }
});

test('it first opens on one small program that runs, and later on the files of the last visit', async ({
  page,
}) => {
  await openProgram(page, 'pascal', '.cm-content');
  await expect(tabs(page)).toHaveText(['Flower.pas']);
  await press(page, 'F9');
  await expect(status(page)).toHaveText('Программа завершена');
  await click(page, 'Закрыть');
  await menu(page, 'Справка', 'Примеры', 'Ball.pas');
  await page.reload();
  await expect(tabs(page)).toHaveText(['Flower.pas', 'Ball.pas']);
  await expect(activeWindow(page)).toHaveAccessibleName('Ball.pas — Паскаль');
});

test('a program from a template reads and writes under the code, and is saved under another name', async ({
  page,
}) => {
  await openProgram(page, 'pascal', '.cm-content');
  await menu(page, 'Файл', 'Создать', 'Консольная программа');
  await press(page, 'F9');
  await expect(output(page)).toContainText('Как вас зовут?');
  await press(page, 'A n n Enter');
  await expect(output(page)).toContainText('Здравствуйте, Ann!');
  await expect(page.locator('.window')).toHaveCount(1);
  await press(page, 'Enter Escape');
  await expect(code(page)).toBeFocused();
  await press(page, 'Control+Shift+KeyS');
  await page.getByLabel('Имя файла').fill('Hello');
  await press(page, 'Enter');
  await expect(tabs(page)).toHaveText(['Flower.pas', 'Hello.pas']);
  await page.keyboard.insertText('{new}');
  await stored(page).toMatchObject({ 'Documents/Hello.pas': expect.stringMatching(/^\{new\}program/) });
  await stored(page).not.toHaveProperty(['Documents/Program1.pas']);
  await menu(page, 'Запуск', 'Смотреть запись');
  await expect(activeWindow(page).locator('.cm-content')).toContainText('Program1.pas');
});

test("Save As leaves the old file as it was, and a template's unit takes its form and its new name", async ({
  page,
}) => {
  await editorWith(page, { 'v1.pas': 'begin end.' });
  const saveAs = async (keys, name) => {
    await press(page, keys);
    await page.getByLabel('Имя файла').fill(name);
    await press(page, 'Enter');
    await expect(activeWindow(page)).toHaveAccessibleName(new RegExp(`^${name}`));
  };
  await page.keyboard.insertText('{2}');
  await saveAs('Control+Shift+KeyS', 'v2');
  await menu(page, 'Файл', 'Создать', 'Форма Delphi');
  await saveAs('Control+KeyS', 'Main');
  await stored(page).toEqual({
    'v1.pas': 'begin end.',
    'v2.pas': '{2}begin end.',
    'Documents/Main.pas': expect.stringMatching(/^unit Main;/),
    'Documents/Main.dfm': expect.stringMatching(/^object/),
  });
});

test("a drawing's crash is shown in the editor, with no box over its line", async ({ page }) => {
  await editorWith(page, { 'p.pas': 'uses GraphABC; var n: integer;\nbegin Circle(9, 9, 9 div n) end.' });
  await press(page, 'F9');
  await expect(status(page)).toContainText('строка 2');
  await expect(page.locator('.dialog')).toHaveCount(0);
});

test('a run whose window cannot be fetched does not stay running', async ({ page }) => {
  await openProgram(page, 'pascal', '.cm-content');
  await page.route('**/program-controls-*.js', (route) => route.abort());
  await press(page, 'F9');
  await expect(activeWindow(page)).toHaveAccessibleName('Ошибка');
  await expect(status(page)).toHaveText('Программа остановлена');
});

test("a form's unit takes its form to its new name", async ({ page }) => {
  await openProgram(page, 'pascal&file=Pascal/Delphi/Calculator.pas', '.cm-content');
  await menu(page, 'Файл', 'Сохранить как…');
  await page.getByLabel('Имя файла').fill('Mine');
  await press(page, 'Enter');
  await expect(page.getByRole('treeitem', { name: 'Mine.dfm' })).toBeVisible();
  await expect(status(page)).toHaveText('Ошибок нет');
});

test('the project tree leads to units, data and routines by keyboard', async ({ page }) => {
  await editorWith(page, {
    'p.pas': "uses u; var f: text; begin reset(f, 'in.txt'); readln end.",
    'u.pas': 'unit u; interface\nimplementation\n\nprocedure Deep; begin end;\nend.',
    'in.txt': '1',
  });
  const items = page.getByRole('treeitem');
  await expect(items).toHaveText(['p.pas', 'Модули', 'u.pas', 'Данные', 'in.txt']);
  await page.getByRole('tree').focus();
  await press(page, 'ArrowDown ArrowDown Enter');
  await items.filter({ hasText: 'Deep' }).dblclick();
  await expect(page.locator('.file-cursor')).toHaveText('4:1');
  await items.filter({ hasText: 'in.txt' }).dblclick();
  await press(page, 'F9');
  await expect(status(page)).toHaveText('Программа работает');
  await retype(page, '2');
  await expect(page.locator('.dock .notice-bar')).toContainText('in.txt до правки');
});

test('F1 explains a routine, and elsewhere opens the reference', async ({ page }) => {
  await editorWith(page, { 'p.pas': 'uses GraphABC; begin\nCircle(1, 2, 3);\n\nend.' });
  await press(page, 'ArrowDown F1');
  await expect(page.locator('.routine-tip')).toContainText(/Circle\(x, y, r: integer\)Круг с центром/);
  await press(page, 'Escape ArrowDown F1');
  await page.getByLabel('Найти:').fill('gotoxy');
  await expect(page.locator('.reference-page')).toContainText('Модуль CRT');
  expect(await seriousFaults(page)).toEqual([]);
});

test("F1 and the reference explain PascalABC.NET's methods and types", async ({ page }) => {
  await editorWith(page, { 'p.pas': '## Arr(1, 2).Select(x -> x * 2)\n.Where(x -> x > 2).Print' });
  await press(page, 'ArrowDown ArrowRight ArrowRight F1');
  await expect(page.locator('.routine-tip')).toContainText(
    /Where\(test: integer -> boolean\).*Оставляет элементы/,
  );
  await press(page, 'Escape Shift+F1');
  await page.getByLabel('Найти:').fill('dictionary');
  await expect(page.locator('.reference-page .topic').first()).toContainText('type Dictionary<K, V>Словарь');
});

test('printing gives every line of a long file, and nothing of the desktop', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => undefined));
  await editorWith(page, { 'p.pas': `begin\n${'  writeln;\n'.repeat(500)}end.` });
  await press(page, 'Control+KeyP');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.print-lines > div:visible')).toHaveCount(502);
  await expect(activeWindow(page)).toBeHidden();
});

test('the blue skin is legible, and is remembered', async ({ page }) => {
  await openProgram(page, 'pascal', '.cm-content');
  await menu(page, 'Вид', 'Синий Turbo Pascal');
  await page.reload();
  await expect(page.locator('.code-editor')).toHaveCSS('background-color', 'rgb(0, 0, 168)');
  expect(await seriousFaults(page)).toEqual([]);
});

test('the active tab stays in view, however many are open and however narrow the window', async ({
  page,
}) => {
  const paths = Array.from({ length: 12 }, (_, index) => `a rather long name ${index}.pas`);
  await page.addInitScript((text) => localStorage.setItem('pc2005.pascal.tabs', text), paths.join('\n'));
  await diskWith(page, Object.fromEntries(paths.map((path) => [path, 'begin end.'])));
  await openProgram(page, 'pascal', '.cm-content');
  const chosen = tabs(page).and(page.locator('[aria-selected=true]'));
  await expect(chosen).toHaveText(paths[11]);
  await expect(chosen).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize(PHONE.viewport);
  await expect(chosen).toBeInViewport({ ratio: 0.99 });
  await press(page, 'Alt+PageDown');
  await expect(chosen).toHaveText(paths[0]);
  await expect(chosen).toBeInViewport({ ratio: 0.99 });
});

test('Enter makes a new line unless an entry was picked, and Tab accepts', async ({ page }) => {
  await editorWith(page, { 'p.pas': 'begin\n' });
  await retype(page, 'begin end.');
  await expect(status(page)).toHaveText('Ошибок нет');
  async function typeThen(word, keys) {
    await page.keyboard.type(word);
    await expect(completions(page)).toBeVisible();
    await expect(completions(page)).not.toHaveClass(/disabled/);
    await press(page, keys);
  }
  await press(page, 'Home Control+ArrowRight Enter');
  await typeThen('readln', 'Enter');
  await typeThen('randomi', 'Tab Enter');
  await typeThen('writel', 'ArrowDown Enter');
  await lines(page).toHaveText(['begin', 'readln', 'Randomize', 'WriteLnend.']);
});

test('a double click on Run, or F9 twice, starts one run', async ({ page }) => {
  await editorWith(page, {
    'p.pas':
      "uses GraphABC; var f: text; begin assign(f, 'log.txt'); append(f); write(f, 'x'); close(f) end.",
    'log.txt': '',
  });
  await code(page).evaluate((element) => {
    for (const key of ['F9', 'F9'])
      element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(page.locator('.window canvas')).toHaveCount(1);
  await click(page, 'Закрыть');
  await stored(page).toMatchObject({ 'log.txt': 'x' });
  await activeWindow(page).getByRole('button', { name: 'Выполнить', exact: true }).dblclick({ delay: 60 });
  await expect(page.locator('.window canvas')).toHaveCount(1);
  await click(page, 'Закрыть');
  await expect(page.locator('.window')).toHaveCount(1);
  await stored(page).toMatchObject({ 'log.txt': 'xx' });
});

test("a crash's mark outlives the check that an edit has left pending, until the next edit", async ({
  page,
}) => {
  await page.clock.install();
  await editorWith(page, { 'p.pas': 'begin end.' });
  await page.clock.pauseAt(Date.now() + 60_000);
  await retype(page, CRASH.replace('begin', 'begin Sleep(50);'));
  await press(page, 'F9');
  await expect(status(page)).toHaveText('Программа работает');
  await page.clock.runFor(100);
  await expect(status(page)).toHaveText('Ошибка: p.pas, строка 3');
  await page.clock.runFor(1000);
  await page.clock.resume();
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(1);
  await expect(status(page)).toHaveText('Ошибка: p.pas, строка 3');
  await expect(output(page)).toContainText('before');
  await page.keyboard.insertText(' ');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await expect(status(page)).toHaveText('Ошибок нет');
});

test('F9 runs the program from a unit that it uses through another', async ({ page }) => {
  await editorWith(page, {
    'inner.pas': 'unit inner; interface const N = 42; implementation end.',
    'outer.pas':
      'unit outer; interface procedure Say; implementation uses inner; procedure Say; begin write(N) end; end.',
    'main.pas': 'uses outer; begin Say end.',
  });
  await press(page, 'F9');
  await expect(output(page)).toContainText('42');
  await expect(code(page)).toBeFocused();
});

test("F9 in a finished program's window runs the text on screen, or shows its error", async ({ page }) => {
  await editorWith(page, { 'p.pas': DRAWING });
  async function editAndRerun(text) {
    await retype(page, text);
    await page.locator('.window [role=application]').press('F9');
  }
  await press(page, 'F9');
  await expect(page.locator('.screen-text')).toContainText('first');
  await editAndRerun(DRAWING.replace('first', 'second'));
  await expect(page.locator('.screen-text')).toHaveText('second');
  await editAndRerun('begin oops end.');
  await expect(code(page)).toBeFocused();
  await expect(page.locator('.problems')).toContainText('oops');
});

test('the search panel is in ordinary type, counts and replaces', async ({ page }) => {
  await editorWith(page, { 'p.pas': 'var a: byte; begin a := 1 end.' });
  await press(page, 'Control+KeyH');
  const panel = page.getByRole('search');
  const sizes = await panel.evaluate((root) =>
    [...root.querySelectorAll('*')].map((part) => parseFloat(getComputedStyle(part).fontSize)),
  );
  expect(Math.min(...sizes)).toBe(12);
  await panel.getByLabel('Что найти').fill('a');
  await panel.getByLabel('Слово').check();
  await expect(panel.getByRole('status')).toHaveText('Найдено: 2');
  await panel.getByLabel('Чем заменить').fill('b');
  await click(page, 'Заменить все');
  await expect.poll(() => storedText(page)).toBe('var b: byte; begin b := 1 end.');
  expect(await seriousFaults(page)).toEqual([]);
});

for (const [name, phone] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(`a phone, ${name}`, () => {
    test.use(phone);

    test('reaches every part of the editor with a finger', async ({ page }) => {
      const tap = (label) => activeWindow(page).getByRole('button', { name: label, exact: true }).tap();
      const fits = async () => expect(await smallTargets(page, '.window.active')).toEqual([]);
      await openProgram(page, 'pascal&file=Pascal/Samples/Guess.pas', '.cm-content');
      await fits();
      expect(await page.locator('.tab-close').boundingBox()).toMatchObject({ width: 40, height: 40 });
      await tap('Найти…');
      await fits();
      await tap('Закрыть поиск');
      await page.keyboard.type('begin wr');
      await expect(completions(page)).toBeVisible();
      await fits();
      await retype(page, 'var n: integer; begin readln(n); write(n * 2)');
      await tap(';');
      await menu(page, 'Запуск', 'Компилировать');
      await expect(page.locator('.problems button')).toHaveCount(1);
      await fits();
      await press(page, 'Control+End');
      await page.keyboard.insertText(' end.');
      await tap('Выполнить');
      await expect(page.locator('.dock textarea')).toBeFocused();
      await fits();
      await page.keyboard.insertText('21');
      await tap('Enter');
      await expect(output(page)).toContainText('42');
      await menu(page, 'Вид', 'Проект');
      await fits();
      await page.getByRole('treeitem', { name: 'Guess.pas' }).tap();
      await expect(page.getByRole('tree')).toBeHidden();
      await menu(page, 'Справка', 'Справочник подпрограмм');
      await fits();
    });
  });
}
