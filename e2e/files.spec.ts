import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { mkdirSync, writeFileSync } from 'node:fs';
import { BAD_CHECKSUM, CP866_NAMES } from '../libs/drive/src/zip/testing/samples.ts';
import {
  activeWindow,
  click,
  diskWith,
  downloadBy,
  drop,
  item,
  names,
  openItem,
  openProgram,
  pick,
  press,
  stored,
  storedFiles,
  test,
} from './pc.ts';

const SHIPPED = ['Demos', 'Lessons', 'Pascal', 'Tasks'];
const select = (page, name) => item(page, name).click();

async function askedName(page, key, name) {
  await press(page, key);
  await page.keyboard.type(`${name}\n`);
  await expect(activeWindow(page).getByRole('option', { name, selected: true })).toBeVisible();
}

test('folders are made, filled by copying and moving, emptied, and all there after a reload', async ({
  page,
}) => {
  await diskWith(page, { 'one.txt': '1', 'two.txt': '2' });
  await askedName(page, 'F7', 'Empty');
  await askedName(page, 'F7', 'Work');
  await select(page, 'one.txt');
  await press(page, 'Shift+ArrowRight Control+KeyX');
  await openItem(page, 'Work');
  await press(page, 'Control+KeyV');
  await expect(activeWindow(page)).toContainText('Перемещено');
  await select(page, 'one.txt');
  await press(page, 'Control+KeyC Control+KeyV');
  await names(page).toHaveText(['one.txt', 'one (2).txt', 'two.txt']);
  await page.reload();
  await names(page).toHaveText(['Demos', 'Empty', 'Lessons', 'Pascal', 'Tasks', 'Work']);
  await stored(page).toEqual({ 'Work/one.txt': '1', 'Work/one (2).txt': '1', 'Work/two.txt': '2' });
});

test('a taken name is refused with its reason, and what was typed is kept', async ({ page }) => {
  await diskWith(page, { 'one.keys': '1', 'two.keys': '2' });
  await select(page, 'one.keys');
  await press(page, 'F2');
  await page.keyboard.type('TWO\n');
  await expect(activeWindow(page)).toContainText('уже занято');
  await expect(page.getByLabel('Имя:')).toHaveValue('TWO.keys');
  await page.keyboard.type('uno\n');
  await names(page).toHaveText([...SHIPPED, 'two.keys', 'uno.keys']);
});

test('Delete asks, does not repeat while it is held, and is undone after a reload', async ({ page }) => {
  await diskWith(page, { a: '1', b: '2', c: '3' });
  await select(page, /^a/);
  await page.keyboard.down('Delete');
  await expect(activeWindow(page)).toContainText('Отправить «a» в корзину?');
  await click(page, 'В корзину');
  await expect(activeWindow(page)).toContainText('В корзине: «a»');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Delete');
  await page.keyboard.up('Delete');
  await names(page).toHaveText([...SHIPPED, 'b', 'c']);
  await page.reload();
  await names(page).toHaveText([...SHIPPED, 'b', 'c']);
  await press(page, 'Control+KeyZ');
  await stored(page).toEqual({ a: '1', b: '2', c: '3' });
});

test('«Корзина» keeps files across reloads, restores one, and is emptied after a question', async ({
  page,
}) => {
  await diskWith(page, { a: '1', b: '2' });
  await press(page, 'Delete Enter');
  await stored(page).toEqual({});
  await openProgram(page, 'bin', '.name');
  await select(page, /^b/);
  await click(page, 'Восстановить');
  await expect(activeWindow(page)).toContainText('Восстановлено');
  await click(page, 'Очистить корзину');
  await click(page, 'Удалить навсегда');
  await expect(activeWindow(page)).toContainText('Корзина пуста');
  await stored(page).toEqual({ b: '2' });
});

test('a name clash asks, for each file or for all', async ({ page }) => {
  await diskWith(page, { a: 'old', b: 'old', c: 'old', d: 'old' });
  await pick(page, { a: 'new', b: 'new', c: 'new', d: 'new' });
  await click(page, 'Заменить');
  await click(page, 'Пропустить');
  await page.getByRole('checkbox').check();
  await click(page, 'Оставить оба');
  await expect(activeWindow(page)).toContainText('Внесено файлов: 3, пропущено: 1');
  await stored(page).toEqual({ a: 'new', b: 'old', c: 'old', 'c (2)': 'new', d: 'old', 'd (2)': 'new' });
});

test('the second of two projects with the same names is the one that runs', async ({ page }) => {
  await openProgram(page, 'help');
  for (const caption of ['First', 'Second']) {
    await drop(page, {
      'Project1.dpr': 'uses Forms, Unit1; begin Application.CreateForm(TForm1, Form1); Application.Run end.',
      'Unit1.pas':
        'unit Unit1; interface uses Forms; type TForm1 = class(TForm) end; var Form1: TForm1; implementation {$R *.dfm} end.',
      'Unit1.dfm': `object Form1: TForm1\n  Caption = '${caption}'\nend\n`,
    });
    await expect(activeWindow(page)).toHaveAccessibleName(caption);
  }
});

test('a dropped folder keeps its dot-files and empty folders', async ({ page, context }, testInfo) => {
  const folder = testInfo.outputPath('Lab');
  mkdirSync(`${folder}/empty`, { recursive: true });
  for (const name of ['.hidden', 'a.txt']) writeFileSync(`${folder}/${name}`, name);
  await openProgram(page, 'help');
  const session = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 1200,
      y: 100,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await names(page).toHaveText(['empty', '.hidden', 'a.txt']);
});

test('a damaged zip names itself and its fault, and the other files can still come in', async ({ page }) => {
  await openProgram(page, 'files', '.name');
  await pick(page, { 'bad.zip': BAD_CHECKSUM });
  await expect(activeWindow(page)).toContainText(/Ничего не внесено.*bad\.zip: .*marks\.txt/s);
  await click(page, 'OK');
  await pick(page, { 'bad.zip': 'junk', 'dos.zip': CP866_NAMES, 'a.txt': 'a' });
  await expect(activeWindow(page)).toContainText('bad.zip:');
  await click(page, 'Внести остальное');
  await expect(activeWindow(page)).toContainText('Внесено файлов: 4');
  expect((await storedFiles(page)).map(({ path }) => path).sort()).toEqual([
    'a.txt',
    'dos/сон.txt',
    'dos/суть.txt',
    'dos/фон.txt',
  ]);
});

test("a backup goes to another browser's root, and a folder's zip to where it is imported", async ({
  page,
  browser,
  baseURL,
}) => {
  await diskWith(page, {
    'Lab.zip': zipSync({ '§1.pas': Buffer.from('1'), '«Hello».pas': Buffer.from('2') }),
  });
  const [folder, backup] = [await downloadBy(page, 'Скачать'), await downloadBy(page, 'Весь диск в zip')];
  const other = await (await browser.newContext({ baseURL, locale: 'ru' })).newPage();
  await openProgram(other, 'files&folder=Demos', '.name');
  await pick(other, { 'disk.zip': backup, 'Lab.zip': folder });
  await stored(other).toEqual({
    'Lab/§1.pas': '1',
    'Lab/«Hello».pas': '2',
    'Demos/Lab/§1.pas': '1',
    'Demos/Lab/«Hello».pas': '2',
  });
  await other.context().close();
});

test('a folder window follows another tab, and draws only the rows in view', async ({ page, context }) => {
  const other = await context.newPage();
  await diskWith(other, { 'Many.zip': zipSync({ first: Buffer.from('') }) });
  await openProgram(page, 'files&folder=Many', '.name');
  await askedName(other, 'F2', 'More');
  await expect(page.locator('.address')).toHaveValue('C:\\More');
  await pick(other, {
    'More.zip': zipSync(
      Object.fromEntries(Array.from({ length: 1200 }, (_, index) => [`n${index}`, Buffer.from('')])),
    ),
  });
  await click(other, 'Заменить');
  await expect(activeWindow(page).getByRole('option').first()).toHaveAttribute('aria-setsize', '1201');
  await press(page, 'End');
  await expect(page.getByRole('option', { selected: true })).toContainText('n1199');
  expect(await activeWindow(page).getByRole('option').count()).toBeLessThan(50);
});
