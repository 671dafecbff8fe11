import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { screenText } from './games.ts';
import { compose, doubleTap, paste, pinch, placeOfPixel } from './input.ts';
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
  state,
  test,
} from './pc.ts';

const ASKER = "var n: integer; begin write('n? '); readln(n);\nwriteln('half=', 100 div n) end.";
const KEY_LOG =
  "uses Crt; var log: string; begin while true do log := log + IntToStr(Ord(ReadKey)) + ' ' end.";
const CALCULATOR = 'run&file=Pascal/Delphi/Calculator.pas';

const status = (page) => page.locator('.status-bar [role=status]');
const output = (page) => page.locator('.xterm-rows');

async function run(page, source, ready = '.xterm') {
  await diskWith(page, { 'test.pas': source });
  await openProgram(page, 'run&file=test.pas', ready);
}

test('F9 runs a finished program again, in one window', async ({ page }) => {
  await run(page, ASKER);
  await expect(status(page)).toHaveText('Программа работает');
  await page.keyboard.type('2\n');
  await expect(status(page)).toHaveText('Программа завершена');
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'F9');
  await expect(status(page)).toHaveText('Программа работает');
  await expect(output(page)).toHaveText(/^n\?\s*$/);
  await page.keyboard.type('4\n');
  await expect(output(page)).toContainText('half=25');
  await activeWindow(page).getByRole('button', { name: 'Запустить снова' }).dblclick();
  await expect(status(page)).toHaveText('Программа работает');
  await expect(page.locator('.window')).toHaveCount(1);
});

test('a crashed run names its line, and F9 in its box runs it again', async ({ page }) => {
  await run(page, ASKER);
  await page.keyboard.type('0\n');
  await expect(status(page)).toHaveText('Ошибка: test.pas, строка 2');
  await expect(activeWindow(page)).toHaveAccessibleName('Ошибка при выполнении');
  await press(page, 'F9');
  await expect(status(page)).toHaveText('Программа работает');
  await expect(page.locator('.window')).toHaveCount(1);
});

test('a program that reads keys gets Ctrl and F9, and Ctrl+F2 stops it', async ({ page }) => {
  await run(page, KEY_LOG);
  await press(page, 'Control+A Control+S F9');
  await expect.poll(() => state(page)).toMatchObject({ log: '1 19 0 67 ' });
  await press(page, 'Control+F2');
  await expect(status(page)).toHaveText('Программа остановлена');
  await menu(page, 'Программа', 'Исходный код');
  await expect(activeWindow(page).locator('.cm-content')).toContainText('uses Crt');
});

test('a field of a form takes keys, inserted text and a paste, each once', async ({ page }) => {
  await openProgram(page, CALCULATOR, 'canvas');
  await page.keyboard.type('1');
  await page.keyboard.insertText('2');
  await press(page, 'Tab');
  await paste(page, '30\n');
  await click(page, '+');
  await screenText(page).toContainText('12 + 30 = 42');
});

for (const [way, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(`a phone held ${way}`, () => {
    test.use(device);

    for (const [file, ready] of Object.entries({
      'Samples/Guess.pas': '.key-row',
      'Samples/House.pas': '.ended',
      'TicTacToe/TicTacToe.pas': '.pad',
      'Delphi/Calculator.pas': '.pad',
    })) {
      test(`has the controls of ${file} within reach`, async ({ page }) => {
        await openProgram(page, `run&file=Pascal/${file}`, ready);
        expect(await smallTargets(page)).toEqual([]);
        expect(await seriousFaults(page)).toEqual([]);
      });
    }
  });
}

test.describe('a phone', () => {
  test.use(PHONE);

  test('brings up the soft keyboard for a tapped TEdit, and puts it away for a button', async ({ page }) => {
    await openProgram(page, CALCULATOR, '.pad');
    const field = page.getByLabel('Ввод текста');
    await expect(field).not.toBeFocused();
    await page.touchscreen.tap(...(await placeOfPixel(page, 280, 22)));
    await expect(field).toBeFocused();
    await compose(page, '4', '49', '42');
    await activeWindow(page).getByRole('button', { name: '+' }).tap();
    await screenText(page).toContainText('0 + 42 = 42');
    await expect(field).not.toBeFocused();
  });

  test('types into the readln of a graphic window', async ({ page }) => {
    await run(page, 'uses GraphABC; var s: string; begin Circle(9, 9, 9); readln(s) end.', '.pad');
    await expect(page.getByLabel('Ввод текста')).toBeFocused();
    await compose(page, 'м', 'мер', 'мир');
    await page.keyboard.insertText(' 5');
    await click(page, 'Enter');
    await expect.poll(() => state(page)).toMatchObject({ s: 'мир 5' });
  });

  test('counts both taps of a double tap on an arrow', async ({ page }) => {
    await run(page, KEY_LOG);
    await doubleTap(page, page.getByRole('button', { name: 'Влево' }));
    await expect.poll(() => state(page)).toMatchObject({ log: '0 75 0 75 ' });
  });

  test('gives a program its taps, and keeps a pinch from it', async ({ page }) => {
    const counter = `uses GraphABC; var clicks: integer;
      procedure Down(x, y, mb: integer); begin Inc(clicks) end;
      begin Circle(9, 9, 9); OnMouseDown := Down end.`;
    await run(page, counter, '.pad');
    const [x, y] = await placeOfPixel(page, 320, 200);
    await pinch(page, [x, y], 2);
    expect((await page.locator('canvas').boundingBox()).width).toBeCloseTo(2 * PHONE.viewport.width, 0);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => state(page)).toMatchObject({ clicks: 1 });
  });
});
