import { expect } from '@playwright/test';
import { compose } from './input.ts';
import { activeWindow, diskWith, openProgram, press, stored, storedFiles, test } from './pc.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const SUM = "var a, b: integer; begin write('a b? '); readln(a, b); writeln('sum=', a + b) end.";

const screen = (page) => page.locator('.xterm-rows');
const enter = (page, line) => page.keyboard.type(`${line}\n`);

async function consoleWith(page, files) {
  await diskWith(page, files);
  await openProgram(page, 'console', '.xterm');
}

/** Runs a command on a clear screen, and waits for what it is to say. */
async function answers(page, line, words) {
  await enter(page, 'cls');
  await expect(screen(page)).toHaveText(/^\s*C:[^>]*>\s*$/);
  await enter(page, line);
  await expect(screen(page)).toContainText(words);
}

const overflowOf = (page) =>
  page.locator('.xterm-screen').evaluate((element) => element.getBoundingClientRect().right - innerWidth);
const fontSizeOf = (page) => screen(page).evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize));

test('the console makes, copies, renames, moves and deletes, by pattern and in quotes', async ({ page }) => {
  await consoleWith(page, { 'a.txt': 'a', 'b.txt': 'b', 'c.dat': 'c' });
  await answers(page, 'md "My Lab\\Old"', 'Создана папка C:\\My Lab\\Old');
  await answers(page, 'copy *.txt "my lab"', 'Скопировано: 2');
  await answers(page, 'ren *.txt *.bak', 'Переименовано: 2');
  await answers(page, 'move ?.dat my\t\\old', 'Перемещено: 1');
  await answers(page, 'del b.*', 'Отправлено в корзину: 1');
  expect((await storedFiles(page)).map(({ path }) => path).sort()).toEqual([
    'My Lab/Old/c.dat',
    'My Lab/a.txt',
    'My Lab/b.txt',
    'a.bak',
  ]);
  await answers(
    page,
    'dir My Lab',
    /\d\d\.\d\d\.\d{4}\s+\d\d:\d\d\s+1 a\.txt.*Файлов: 2, байт: 2\s+Папок: 1/,
  );
  await answers(page, 'dir /w "My Lab"', /\[Old\]\s+a\.txt\s+b\.txt/);
  await answers(page, 'tree Pascal', '└───TicTacToe');
  await answers(page, 'type My Lab', '«My Lab» — папка, а не файл');
  await answers(page, 'del Pascal\\Samples\\Ball.pas', 'входит в состав PC 2005');
  await answers(page, 'rd My Lab', 'не пуста');
  await answers(page, 'rd /s My Lab\ny', 'Отправлено в корзину: 1');
  await stored(page).toEqual({ 'a.bak': 'a' });
  await answers(page, 'ver', /Версия \d+\.\d+/);
});

test('a clash asks, and nothing changes until the last answer', async ({ page }) => {
  const files = { '1.a': 'a', '2.a': 'a', '3.a': 'a', '1.b': 'b', '2.b': 'b', '3.b': 'b' };
  await consoleWith(page, files);
  await answers(page, 'copy *.a *.b\ny', 'Заменить C:\\2.b?');
  await press(page, 'Control+c');
  await expect(screen(page)).toContainText('Отменено');
  await stored(page).toEqual(files);
  await answers(page, 'copy *.a *.b\nn\nwhat\na', 'Скопировано: 2');
  await stored(page).toEqual({ ...files, '2.b': 'a', '3.b': 'a' });
});

test('a program runs by its name: text right here, graphics in a window, errors in print', async ({
  page,
}) => {
  await consoleWith(page, {
    'sum.pas': SUM,
    'bad.pas': 'begin x end.',
    'zero.pas': 'var z: integer; begin z := 1 div z end.',
    'loop.pas': "begin while true do writeln('again') end.",
  });
  await answers(page, 'SUM', 'a b?');
  await enter(page, '2 3');
  await expect(screen(page)).toContainText(/C:\\>SUM\s*a b\? 2 3\s*sum=5\s*C:\\>/);
  await expect
    .poll(async () => (await storedFiles(page)).map(({ path }) => path).join())
    .toContain('Recordings/');
  await answers(page, 'bad.pas', 'bad.pas:1:7:');
  await answers(page, 'zero', /zero.pas:1:\d+: деление на ноль/);
  await answers(page, 'loop', 'again');
  await press(page, 'Control+c');
  await answers(page, 'edit new.pas', 'edit new.pas');
  await expect(activeWindow(page)).toHaveAccessibleName(/Паскаль/);
  await stored(page).toMatchObject({ 'new.pas': '' });
  await openProgram(page, 'console', '.xterm');
  await enter(page, 'edit input.txt');
  await expect(activeWindow(page)).toHaveAccessibleName('input.txt — Блокнот');
  await openProgram(page, 'console', '.xterm');
  await enter(page, 'Pascal\\Samples\\House');
  await expect(activeWindow(page).locator('canvas')).toBeVisible();
});

test('the numpad reaches a text-mode game without NumLock', async ({ page }) => {
  await openProgram(page, 'console', '.xterm');
  await answers(page, 'fifteen /text', 'Ходов: 0');
  const session = await page.context().newCDPSession(page);
  const keys = { Numpad5: 'Clear', Numpad6: 'ArrowRight', Numpad8: 'ArrowUp', Numpad4: 'ArrowLeft' };
  for (const [code, key] of Object.entries(keys))
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, location: 3 });
  await expect(screen(page)).toContainText('Ходов: 4');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the prompt wraps, and takes composed words and the keys under it', async ({ page }) => {
    await openProgram(page, 'console', '.xterm');
    await page.locator('.terminal-host').tap();
    await expect(page.locator('.xterm textarea')).toBeFocused();
    await compose(page, 'h', 'hr', 'he');
    await page.getByRole('button', { name: 'Tab' }).tap();
    await page.getByRole('button', { name: 'Enter' }).tap();
    await expect(screen(page)).toContainText('/seed:2005');
    await expect(page.locator('.xterm textarea')).toBeFocused();
    expect(await fontSizeOf(page)).toBeGreaterThanOrEqual(13);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  test("readln takes composed, inserted and pasted text, and a program's long line wraps", async ({
    page,
  }) => {
    const echo = "var s: string; begin readln(s); writeln(StringOfChar('-', 70), '[', s, ']') end.";
    await diskWith(page, { 'echo.pas': echo });
    await openProgram(page, 'run&file=echo.pas', '.xterm');
    await compose(page, 'м', 'мер', 'мир');
    await page.keyboard.insertText(' 5');
    await page.locator('.xterm textarea').evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '!\n');
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await expect(screen(page)).toContainText(`${'-'.repeat(70)}[мир 5!]`);
    expect(await fontSizeOf(page)).toBeGreaterThanOrEqual(13);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  test('a full-screen page fits the width, and zooms', async ({ page }) => {
    await openProgram(page, 'run&file=Pascal/Samples/Walker.pas', '.terminal-host.page');
    await expect.poll(() => overflowOf(page)).toBeLessThanOrEqual(0);
    await page.getByRole('button', { name: 'Крупнее или мельче' }).tap();
    await expect.poll(() => fontSizeOf(page)).toBeGreaterThanOrEqual(14);
    const spare = await page
      .locator('.terminal-host')
      .evaluate((host) => host.scrollWidth - host.clientWidth);
    expect(spare).toBeGreaterThan(0);
  });
});
