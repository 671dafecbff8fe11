import { expect } from '@playwright/test';
import {
  activeWindow,
  click,
  crash,
  diskWith,
  menu,
  openProgram,
  press,
  stored,
  storedText,
  test,
} from './pc.ts';

const WRITER = `var f, log: text; records: file of char;
begin
  assign(f, 'new.txt'); rewrite(f); writeln(f, 'x');
  assign(log, 'log.txt'); append(log); writeln(log, 'two');
  assign(records, 'abc.dat'); rewrite(records); write(records, 'a', 'b');
  write('ready'); readln
end.`;

const ENDINGS = {
  Stop: (page) => click(page, 'Стоп'),
  '×': (page) => click(page, 'Закрыть'),
  'a reload': (page) => page.goto('./?program=help'),
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`files that were never closed survive ${ending}, however soon it comes`, async ({ page }) => {
    await diskWith(page, { 'w.pas': WRITER, 'new.txt': 'old', 'log.txt': 'one\r\n' });
    // Saving by the timer is put off for good, so that only the ending can save.
    await page.addInitScript(() => {
      const original = setTimeout;
      window.setTimeout = (callback, ms) => original(callback, ms === 100 ? 1e6 : ms);
    });
    await openProgram(page, 'run&file=w.pas', '.xterm');
    await expect(page.locator('.xterm-rows')).toContainText('ready');
    await stored(page).toMatchObject({ 'new.txt': 'old' });
    await end(page);
    await stored(page).toMatchObject({ 'new.txt': 'x\n', 'log.txt': 'one\r\ntwo\r\n', 'abc.dat': 'ab' });
  });
}

test('they reach the disk as the program goes, and so survive a killed tab', async ({ page, context }) => {
  await diskWith(page, { 'w.pas': WRITER, 'log.txt': 'one\n' });
  await openProgram(page, 'run&file=w.pas', '.xterm');
  await stored(page).toMatchObject({ 'log.txt': 'one\ntwo\n' });
  await crash(page);
  const next = await context.newPage();
  await openProgram(next, 'pascal&file=new.txt', '.cm-content');
  await expect(next.locator('.cm-content')).toHaveText('x');
});

const JOINER = `var f: text; a, b: string;
begin write('?'); readln(a); readln(b); assign(f, 'out.txt'); rewrite(f); write(f, a, b); close(f) end.`;

async function answerOnce(page) {
  await diskWith(page, { 'j.pas': JOINER });
  await openProgram(page, 'run&file=j.pas', '.xterm');
  await page.keyboard.type('1\n');
  await expect.poll(() => storedText(page)).toContain('press Enter');
}

test('a continued run writes its files', async ({ page }) => {
  await answerOnce(page);
  await openProgram(page, 'help');
  await page.getByRole('button', { name: 'Продолжить' }).click();
  await expect(page.locator('.xterm-rows')).toContainText('?1');
  await page.keyboard.type('2\n');
  await stored(page).toMatchObject({ 'out.txt': '12' });
});

test('a run that is taken over writes its files', async ({ page }) => {
  await answerOnce(page);
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
  await press(page, 'ArrowRight End KeyT');
  await expect(activeWindow(page).locator('.xterm-rows')).toContainText('?1');
  await page.keyboard.type('3\n');
  await stored(page).toMatchObject({ 'out.txt': '13' });
});

test('a run says when a file that it has read changes', async ({ page, context }) => {
  await diskWith(page, { 'r.pas': "var f: text; begin reset(f, 'in.txt'); readln end.", 'in.txt': '1' });
  await openProgram(page, 'run&file=r.pas', '.xterm');
  const other = await context.newPage();
  await openProgram(other, 'pascal&file=in.txt', '.cm-content');
  await other.keyboard.type('2');
  await expect(page.locator('.notice-bar')).toContainText('in.txt на диске изменился');
});

test('the debugger says that it writes nothing', async ({ page }) => {
  await diskWith(page, { 'w.pas': "var f: text; begin rewrite(f, 'out.txt') end." });
  await openProgram(page, 'debugger&file=w.pas', '.debugger');
  await press(page, 'F9');
  await expect(page.locator('.debugger-status')).toContainText('на диск не записываются (out.txt)');
});
