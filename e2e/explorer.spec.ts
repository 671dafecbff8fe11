import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { PICTURES } from '../libs/drive/src/testing/pictures.ts';
import {
  activeWindow,
  choose,
  click,
  diskWith,
  item,
  menu,
  names,
  openItem,
  openProgram,
  pick,
  press,
  start,
  stored,
  test,
} from './pc.ts';

const address = (page) => activeWindow(page).getByRole('textbox', { name: 'Адрес' });
const selected = (page) => expect(activeWindow(page).locator('[role=option][aria-selected=true] .name'));
const branch = (page, name) => page.getByRole('treeitem', { name, exact: true });

/** Leaves the window in `C:\Work`, which holds the files. */
async function folderWith(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [`Work/${name}`, Buffer.from(content)]);
  await diskWith(page, { 'Work.zip': zipSync(Object.fromEntries(entries)) });
  await openItem(page, 'Work');
  await expect(address(page)).toHaveValue('C:\\Work');
}

test('the address, the tree, Back, Forward and Up lead through folders by keys alone', async ({ page }) => {
  await openProgram(page, 'files', '.name');
  await press(page, 'Control+KeyL');
  await page.keyboard.type('c:/pascal/SAMPLES\n');
  await expect(address(page)).toHaveValue('C:\\Pascal\\Samples');
  await press(page, 'Backspace');
  await selected(page).toHaveText(['Samples']);
  await press(page, 'Alt+ArrowLeft Alt+ArrowLeft');
  await expect(activeWindow(page)).toHaveAccessibleName('Мой компьютер');
  await press(page, 'Alt+ArrowRight');
  await click(page, 'Папки');
  await expect(branch(page, 'Samples')).toHaveAttribute('aria-selected', 'true');
  await press(page, 'Shift+Tab Shift+Tab ArrowUp');
  await expect(address(page)).toHaveValue('C:\\Pascal\\Fifteen');
});

test('a wrong address is named, and stays to be corrected', async ({ page }) => {
  await openProgram(page, 'files', '.name');
  await address(page).fill('Demo');
  await press(page, 'Enter');
  await expect(activeWindow(page)).toContainText('Не удаётся найти C:\\Demo');
  await press(page, 'Escape End KeyS Enter');
  await expect(address(page)).toHaveValue('C:\\Demos');
});

test('a column sorts either way, and a folder keeps its view across a reload', async ({ page }) => {
  await folderWith(page, { a10: '22', a2: '333', b: '1' });
  await menu(page, 'Вид', 'Таблица');
  await names(page).toHaveText(['a2', 'a10', 'b']);
  await click(page, 'Размер');
  await names(page).toHaveText(['b', 'a10', 'a2']);
  await menu(page, 'Вид', 'Упорядочить значки', 'По убыванию');
  await openProgram(page, 'files&folder=Work', '.name');
  await names(page).toHaveText(['a2', 'a10', 'b']);
  await expect(page.getByRole('button', { name: 'Размер' })).toHaveAccessibleDescription('по убыванию');
});

test('several are selected by Shift, Ctrl, a rubber band and first letters', async ({ page }) => {
  await folderWith(page, { ant: '1', bat: '22', bee: '333', cow: '4444' });
  await menu(page, 'Вид', 'Значки');
  await item(page, 'ant').click();
  await item(page, 'bee').click({ modifiers: ['Shift'] });
  await item(page, 'bat').click({ modifiers: ['Control'] });
  await selected(page).toHaveText(['ant', 'bee']);
  await expect(page.locator('.files-status')).toContainText(/Выделено: 2 из 4\s*4 Б/);
  const { x, y, height } = await item(page, 'bee').boundingBox();
  await page.mouse.move(x + 300, y + height + 40);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 10, { steps: 3 });
  await page.mouse.up();
  await selected(page).toHaveText(['bee', 'cow']);
  await page.keyboard.type('ba');
  await selected(page).toHaveText(['bat']);
});

test('a drag moves into a folder or the tree, Ctrl copies, and a folder refuses itself', async ({ page }) => {
  await folderWith(page, { 'Inner/x': 'x', one: '1', two: '2' });
  await click(page, 'Папки');
  const drag = (name, target) => item(page, name).locator('.name').dragTo(target);
  await drag('one', item(page, 'Inner'));
  await names(page).toHaveText(['Inner', 'two']);
  await item(page, 'two').click();
  await page.keyboard.down('Control');
  await drag('two', branch(page, 'Demos'));
  await page.keyboard.up('Control');
  await stored(page).toEqual({
    'Work/Inner/x': 'x',
    'Work/Inner/one': '1',
    'Work/two': '2',
    'Demos/two': '2',
  });
  await branch(page, 'Work').locator('i').click();
  await drag('Inner', branch(page, 'Inner'));
  await expect(page.locator('.window')).toHaveCount(1);
  await names(page).toHaveText(['Inner', 'two']);
});

test("a drag to the bin's icon on the desktop deletes too", async ({ page }) => {
  await folderWith(page, { one: '1' });
  const bin = page.locator('.desktop-icons').getByRole('option', { name: 'Корзина' });
  await item(page, 'one').locator('.name').hover();
  await page.mouse.down();
  // The icon's code is fetched when the drag begins.
  await expect(async () => {
    await bin.hover({ position: { x: 30, y: 20 } });
    await bin.hover();
    await expect(bin).toHaveAttribute('data-drop', { timeout: 200 });
  }).toPass();
  await page.mouse.up();
  await stored(page).toEqual({});
});

test('Ctrl+Z takes back a move, and never an older deletion in its place', async ({ page }) => {
  await folderWith(page, { 'Inner/x': 'x', gone: '0', one: '1' });
  await item(page, 'gone').click();
  await press(page, 'Delete Enter');
  await names(page).toHaveText(['Inner', 'one']);
  await item(page, 'one').locator('.name').dragTo(item(page, 'Inner'));
  await names(page).toHaveText(['Inner']);
  await press(page, 'Control+KeyZ');
  await names(page).toHaveText(['Inner', 'one']);
  await expect(activeWindow(page).getByRole('button', { name: 'Отменить' })).toBeDisabled();
});

test('a drag to the bin deletes, and a shipped file is copied rather than moved', async ({ page }) => {
  await folderWith(page, { one: '1' });
  const link = (name) => page.locator('.task-pane').getByRole('button', { name, exact: true });
  await item(page, 'one').locator('.name').dragTo(link('Корзина'));
  await stored(page).toEqual({});
  await address(page).fill('Pascal\\Samples');
  await press(page, 'Enter');
  await item(page, 'Ball.pas').locator('.name').dragTo(link('Мои документы'));
  await stored(page).toEqual({ 'Documents/Ball.pas': expect.stringContaining('begin') });
  await expect(item(page, 'Ball.pas')).toBeVisible();
});

test('context menus make, cut and paste files, between two windows', async ({ page }) => {
  await folderWith(page, { one: '1' });
  await activeWindow(page).getByRole('listbox').click({ button: 'right' });
  await choose(page, 'Создать', 'Текстовый документ');
  await page.keyboard.type('input\n');
  await selected(page).toHaveText(['input.txt']);
  await press(page, 'Shift+F10');
  await choose(page, 'Вырезать');
  await start(page, 'Мой компьютер');
  await item(page, 'Demos').click({ button: 'right' });
  await choose(page, 'Вставить в эту папку');
  await stored(page).toEqual({ 'Work/one': '1', 'Demos/input.txt': '' });
});

test('Escape leaves a name as it was, and a name with markup stays text', async ({ page }) => {
  await folderWith(page, { 'one.txt': '1' });
  await press(page, 'Home F2 KeyX Escape F2');
  await page.keyboard.type('&lt;b\n');
  await names(page).toHaveText(['&lt;b.txt']);
  await expect(page.getByRole('listbox', { name: 'Файлы' })).toBeFocused();
});

test('F4 edits a program in Notepad, and F9 runs it', async ({ page }) => {
  await folderWith(page, { 'Hi.pas': 'begin writeln(6 * 7) end.' });
  await press(page, 'Home F4');
  await expect(activeWindow(page)).toHaveAccessibleName(/Hi\.pas.*Блокнот/);
  await click(page, 'Закрыть');
  await press(page, 'F9');
  await expect(activeWindow(page)).toContainText('42');
});

test('recordings and pictures get thumbnails, and broken ones keep their icons', async ({ page }) => {
  await folderWith(page, { 'bad.keys': 'junk', 'bad.png': 'junk', 'game.keys': 'program fifteen' });
  await pick(page, { 'good.png': PICTURES['a.png'] });
  await names(page).toHaveCount(4);
  await menu(page, 'Вид', 'Эскизы');
  const drawn = page.getByRole('option').filter({ has: page.locator('canvas') });
  await expect(drawn).toHaveText(['game.keys', 'good.png']);
  const firstPixel = (canvas) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data];
  expect(await item(page, 'good.png').locator('canvas').evaluate(firstPixel)).toEqual([255, 0, 0, 255]);
});

test.describe('the picture viewer', () => {
  const status = (page) => expect(activeWindow(page).locator('.status-bar'));

  test('shows every format, and zooms and turns by keys', async ({ page }) => {
    await folderWith(page, PICTURES);
    await openItem(page, 'a.bmp');
    for (const name of Object.keys(PICTURES).sort()) {
      await expect(page.getByRole('img', { name })).toHaveJSProperty('naturalWidth', 3);
      await expect(activeWindow(page).locator('.notice-bar')).toBeEmpty();
      await press(page, 'ArrowRight');
    }
    await expect(page.getByRole('img', { name: 'a.bmp' })).toBeVisible();
    await status(page).toContainText(/1 из 5.*3 × 2.*400%/);
    await press(page, 'Equal KeyR');
    expect(await page.getByRole('img', { name: 'a.bmp' }).boundingBox()).toMatchObject({
      width: 12,
      height: 18,
    });
  });

  test('scrolls a wide picture by the arrows, and follows its file to the bin', async ({ page, context }) => {
    const wide = encode({ width: 900, height: 1, channels: 1, data: new Uint8Array(900) });
    await folderWith(page, { 'wide.png': wide, 'z.png': PICTURES['a.png'] });
    await openItem(page, 'wide.png');
    await status(page).toContainText('900 × 1');
    await press(page, 'Control+KeyA');
    const stage = page.getByRole('group', { name: 'Рисунок' });
    const before = await stage.evaluate(({ scrollLeft }) => scrollLeft);
    await press(page, 'ArrowLeft');
    await expect(stage).toHaveJSProperty('scrollLeft', before - 40);
    const other = await context.newPage();
    await openProgram(other, 'files&folder=Work', '.name');
    await press(other, 'Home Delete Enter');
    await expect(stage).toContainText('«wide.png» удалён с диска');
    await press(page, 'ArrowRight');
    await expect(page.getByRole('img', { name: 'z.png' })).toBeVisible();
  });

  test('tells what is wrong with a file, and goes on to the next', async ({ page }) => {
    const vast = Buffer.from(PICTURES['a.gif']).fill(0xff, 6, 10);
    await folderWith(page, {
      '1.png': '',
      '2.png': 'junk',
      '3.png': PICTURES['a.png'].slice(0, -9),
      '4.gif': vast,
    });
    await openItem(page, '1.png');
    for (const cause of ['файл пуст', 'это не рисунок', 'PNG обрывается на байте', '65535 × 65535']) {
      await expect(activeWindow(page)).toContainText(cause);
      await press(page, 'ArrowRight');
    }
  });
});
