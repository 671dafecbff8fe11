import { expect } from '@playwright/test';
import { code, retype } from './editing.ts';
import {
  activeWindow,
  click,
  diskWith,
  downloadBy,
  names,
  note,
  openItem,
  openProgram,
  pick,
  press,
  start,
  stored,
  switchTo,
  test,
} from './pc.ts';

async function secondTab(context, query) {
  const tab = await context.newPage();
  await openProgram(tab, query, '.cm-content');
  return tab;
}

test("an open tab shows the new run's output, and typing in it forks nothing", async ({ page }) => {
  const source = "var f: text; begin assign(f, 'out.txt'); rewrite(f); write(f, 'new'); close(f) end.";
  await diskWith(page, { 'w.pas': source, 'out.txt': 'old' });
  await openProgram(page, 'pascal&file=out.txt', '.cm-content');
  await page.getByRole('treeitem', { name: 'w.pas' }).dblclick();
  await expect(code(page)).toHaveText(source);
  await press(page, 'F9');
  await expect(activeWindow(page)).toContainText('Программа завершена');
  await page.getByRole('tab', { name: 'out.txt' }).click();
  await expect(code(page)).toHaveText('new');
  await press(page, 'End 1');
  await stored(page).toEqual({ 'w.pas': source, 'out.txt': 'new1' });
});

test('one source in two browser tabs is one text, and F9 runs what is on screen', async ({
  page,
  context,
}) => {
  await diskWith(page, { 'a.pas': "begin write('one') end." });
  await openItem(page, 'a.pas');
  const other = await secondTab(context, 'pascal&file=a.pas');
  await retype(other, "begin write('two') end.");
  await expect(code(page)).toHaveText("begin write('two') end.");
  await retype(page, "begin write('three') end.");
  await press(page, 'F9');
  await expect(page.locator('.xterm-rows')).toContainText('three');
  await expect(code(other)).toHaveText("begin write('three') end.");
  await stored(page).toEqual({ 'a.pas': "begin write('three') end." });
});

test('a tab that missed the news keeps both texts, says so, and runs its own', async ({ page, context }) => {
  await page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await diskWith(page, { 'a.pas': 'begin end.' });
  await openItem(page, 'a.pas');
  await code(page).waitFor();
  const other = await secondTab(context, 'pascal&file=a.pas');
  await retype(other, "begin write('theirs') end.");
  await expect(other.locator('.file-status')).toHaveText('Сохранено');
  await retype(page, "begin write('mine') end.");
  await expect(note(page, 'Оставлены оба текста')).toContainText('a (2).pas');
  await press(page, 'F9');
  await expect(page.locator('.xterm-rows')).toContainText('mine');
  await stored(page).toEqual({
    'a.pas': "begin write('theirs') end.",
    'a (2).pas': "begin write('mine') end.",
  });
});

test('an editor follows a rename and a replacement, and says when its file is deleted', async ({ page }) => {
  await diskWith(page, { 'a.pas': 'one' });
  await openItem(page, 'a.pas');
  await code(page).waitFor();
  await switchTo(page, 'Мой компьютер');
  await press(page, 'F2 b Enter');
  await expect(page.getByRole('tablist', { name: 'Открытые файлы' })).toContainText('b.pas');
  await pick(page, { 'b.pas': "begin write('two') end." });
  await click(page, 'Заменить');
  await expect(code(page)).toContainText('two');
  await expect(activeWindow(page)).toContainText('Внесено');
  await press(page, 'Delete Enter');
  await expect(page.locator('.pascal-code .notice-bar')).toContainText('удалён с диска');
  await switchTo(page, 'Паскаль');
  await press(page, 'F9');
  await expect(page.locator('.xterm-rows')).toContainText('two');
  await stored(page).toEqual({ 'b.pas': "begin write('two') end." });
});

test('the debugger says when its source has changed, and starts again on the new one', async ({
  page,
  context,
}) => {
  await diskWith(page, { 'a.pas': 'begin write(1) end.' });
  await openProgram(page, 'debugger&file=a.pas', '.debugger');
  await retype(await secondTab(context, 'pascal&file=a.pas'), 'begin write(2) end.');
  await expect(page.locator('.notice-bar:not(:empty)')).toContainText('a.pas на диске изменился');
  await click(page, 'Начать заново');
  await expect(page.locator('.listing')).toContainText('write(2)');
});

test('a lesson and the list of lessons follow their files', async ({ page, context }) => {
  await diskWith(page, { 'my.md': '# Old\n## Page\nold words' });
  await openItem(page, 'my.md');
  await expect(page.locator('.lesson-page')).toContainText('old words');
  await start(page, 'Уроки');
  await retype(await secondTab(context, 'pascal&file=my.md'), '# New\n## Page\nnew words');
  await expect(page.locator('.lesson-page')).toContainText('new words');
  await expect(page.locator('.lesson-list')).toContainText('New');
});

test('«Проверить» checks the text on screen, however soon after the last key', async ({ page }) => {
  const lesson = '# L\n```keys\nprogram n.pas\n```\n## P\n```exercise\nexpect n 2\n```\n';
  await diskWith(page, { 'l.md': lesson, 'n.pas': 'var n: integer; begin n := 1 end.' });
  await openItem(page, 'l.md');
  await click(page, 'Открыть листинг');
  await code(page).waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await retype(page, 'var n: integer; begin n := 2 end.');
  await page.getByRole('button', { name: 'Проверить' }).dispatchEvent('click');
  await expect(page.locator('.verdict')).toContainText('Верно');
});

test('a Windows-1251 source downloads as it came, or as UTF-8 with a BOM and a word of why', async ({
  page,
}) => {
  await diskWith(page, { 'a.pas': Buffer.from('7be4e07d0d0a', 'hex') });
  async function downloadAfterTyping(text) {
    await openItem(page, 'a.pas');
    await code(page).focus();
    await press(page, 'Control+End');
    await page.keyboard.insertText(text);
    await switchTo(page, 'Мой компьютер');
    return downloadBy(page, 'Скачать');
  }
  expect((await downloadAfterTyping('{нет}\n')).toString('hex')).toBe('7be4e07d0d0a7bede5f27d0d0a');
  expect((await downloadAfterTyping('{π}')).toString()).toBe('\ufeff{да}\r\n{нет}\r\n{π}');
  await expect(note(page, 'не помещается в Windows-1251')).toBeVisible();
});

test('Ctrl+Z brings back the edits of a sample that was put back, whatever was done before', async ({
  page,
}) => {
  await openProgram(page, 'pascal&file=Pascal/Samples/Ball.pas', '.cm-content');
  await retype(page, 'mine');
  await openProgram(page, 'files&folder=Pascal/Samples', '.name');
  await page.getByRole('option', { name: 'Ball.pas' }).click();
  await press(page, 'Control+KeyC Control+KeyV');
  await expect(activeWindow(page)).toContainText('Скопировано');
  await page.getByRole('option', { name: 'Ball.pas' }).click();
  await click(page, 'Вернуть оригинал');
  await stored(page).not.toHaveProperty(['Pascal/Samples/Ball.pas']);
  await expect(activeWindow(page).getByRole('button', { name: 'Отменить' })).toBeEnabled();
  await press(page, 'Control+KeyZ');
  await stored(page).toMatchObject({ 'Pascal/Samples/Ball.pas': expect.stringContaining('mine') });
});

test('an edited sample is marked in «Мой компьютер», and is put back from there', async ({ page }) => {
  await openProgram(page, 'pascal&file=Pascal/Samples/Ball.pas', '.cm-content');
  await retype(page, 'mine');
  await openProgram(page, 'files&folder=Pascal/Samples', '.name');
  await expect(page.getByRole('option', { name: 'Ball.pas' })).toContainText('изменён');
  await page.getByRole('option', { name: 'Ball.pas' }).click();
  await click(page, 'Вернуть оригинал');
  await stored(page).toEqual({});
  await click(page, 'Корзина');
  await names(page).toHaveText(['Ball.pas']);
});
