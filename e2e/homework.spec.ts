import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { seriousFaults } from './axe.ts';
import {
  PHONE,
  activeWindow,
  click,
  downloadBy,
  note,
  openProgram,
  pick,
  press,
  smallTargets,
  storedText,
  test,
} from './pc.ts';

const program = (statement) => `var a, b: integer;\nbegin\n  ReadLn(a, b);\n  ${statement}\nend.`;
const SUM = program('WriteLn(a + b)');

const tab = (page, name) => activeWindow(page).getByRole('tab', { name }).click();
const field = (page, name) => activeWindow(page).getByLabel(name, { exact: true });
const cell = (page, name) => page.locator('.marks').getByRole('button', { name });
const linkShown = (page) => activeWindow(page).locator('input[readonly]').inputValue();

async function write(page, text) {
  await activeWindow(page).locator('.cm-content').focus();
  await press(page, 'Control+KeyA');
  await page.keyboard.insertText(text);
}

async function handIn(page, name) {
  await click(page, 'Сдать');
  await field(page, 'Фамилия и имя:').fill(name);
  await press(page, 'Enter');
  const sent = { link: await linkShown(page), file: await downloadBy(page, 'Скачать файл') };
  await press(page, 'Escape');
  return sent;
}

test('a task is written, handed out, solved on a phone, handed in and marked', async ({
  page,
  browser,
  baseURL,
}) => {
  await openProgram(page, 'homework', '.task-list button');
  await expect(page.locator('.task-list button')).toHaveCount(10);
  await click(page, 'Новое задание');
  await field(page, 'Имя:').fill('Сумма');
  await press(page, 'Enter');
  await page.locator('.prose-editor').waitFor();
  await write(page, '# Сумма\n\nСложите <b>два</b> числа.');
  await expect(page.locator('.statement')).toContainText('Сложите <b>два</b> числа.');
  await tab(page, 'Решение');
  await write(page, `{ secret } ${SUM}`);
  await tab(page, 'Генератор');
  await tab(page, 'Тесты');
  await field(page, 'Ввод').fill('2 3');
  await click(page, 'Ответы по решению');
  await expect(field(page, 'Ожидаемый вывод')).toHaveValue('5');
  await tab(page, 'Генератор');
  await write(page, "begin Write(10 + Random(90), ' ', 10 + Random(90)) end.");
  await tab(page, 'Тесты');
  await click(page, 'Сгенерировать…');
  await field(page, 'Сколько тестов:').fill('3');
  await press(page, 'Enter');
  await expect(activeWindow(page).locator('.status-bar')).toContainText('Тестов: 4, скрытых: 3');
  await click(page, 'Раздать');
  await expect(activeWindow(page).getByRole('img', { name: 'QR-код ссылки' })).toBeVisible();
  const link = await linkShown(page);
  expect(String(await downloadBy(page, 'Скачать файл'))).not.toMatch(/secret|Random|test hidden/);
  await press(page, 'Escape');

  const phone = await browser.newPage({ ...PHONE, baseURL, locale: 'ru-RU', serviceWorkers: 'block' });
  await phone.goto(link);
  await expect(phone.locator('.statement')).toContainText('Сложите');
  await tab(phone, 'Программа');
  await write(phone, program('WriteLn(a * b)'));
  await click(phone, 'Проверить');
  await expect(phone.locator('.test-card mark')).toHaveText(['5', '6']);
  expect([await smallTargets(phone), await seriousFaults(phone)]).toEqual([[], []]);
  const first = await handIn(phone, '=1+1');
  await expect.poll(() => storedText(phone)).toContain('a * b');
  await phone.reload();
  await tab(phone, 'Программа');
  await expect(phone.locator('.cm-content')).toContainText('a * b');
  await write(phone, SUM);
  const second = await handIn(phone, '=1+1');

  await tab(page, 'Условие');
  await write(page, '# Сумма\n\nИсправлено.');
  await click(page, 'Раздать');
  const corrected = await linkShown(page);
  await press(page, 'Escape');
  await phone.goto(corrected);
  await expect(phone.locator('.statement')).toContainText('Исправлено');
  await expect.poll(() => storedText(phone)).toContain('Исправлено');
  await phone.goto(link);
  await expect(note(phone, 'Учитель уже исправил')).toBeVisible();
  await expect(phone.locator('.statement')).toContainText('Исправлено');
  await phone.goto(first.link);
  await click(phone, 'Продолжить с неё');
  await tab(phone, 'Программа');
  await expect(phone.locator('.cm-content')).toContainText('a * b');
  await phone.close();

  await tab(page, 'Класс');
  const others = {
    'Loop.pas': Buffer.from('begin while True do end.'),
    'Typo.pas': Buffer.from('begin Wrte(5) end.'),
  };
  await pick(page, {
    'first.work': first.file,
    'cut.work': second.file.subarray(0, -5),
    'class.zip': zipSync(others),
  });
  await click(page, 'Вставить ссылки…');
  await page.keyboard.insertText(`Вот: ${second.link}.`);
  await click(page, 'OK');
  await expect(page.locator('.marks tbody tr')).toHaveText([
    /^=1\+10 из 4\?{4}файл обрезан/,
    /^=1\+10 из 4WWWWпопытка 1 из 2/,
    /^=1\+14 из 4\+{4}попытка 2 из 2/,
    /^Loop0 из 4TTTT/,
    /^Typo0 из 4CCCC.*Wrte/,
  ]);
  expect(String(await downloadBy(page, 'Таблица для Excel'))).toContain(`\r\n"'=1+1";4;4;верно;`);
  await cell(page, '=1+1, Тест 1, неверный ответ').click();
  await expect(page.locator('.mark-detail')).toContainText('Ожидалось «5», а выведено «6»');
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'Enter');
  await expect(page.locator('.debugger .cm-lit-line')).toContainText('WriteLn(a * b)');
});

test("a Robot's task shows its fields, runs by hand, and is not reset by opening it again", async ({
  page,
}) => {
  await openProgram(page, 'lessons&file=Tasks/10-room/Room.md', '.prose-editor');
  await click(page, 'Глазами ученика');
  await expect(page.locator('.test-card')).toHaveCount(2);
  await write(page, "uses Robot;\nbegin\n  Task('Room');\n  Up\nend.");
  await press(page, 'F9');
  await expect(page.locator('.test-card').getByRole('img', { name: 'Получено' })).toHaveCount(2);
  await page.locator('.test-card button.error').first().click();
  await expect(activeWindow(page).locator('.cm-content')).toBeFocused();
  await press(page, 'Control+F9');
  await expect
    .poll(() => page.evaluate(() => window.pc2005?.report().messages.at(-1)))
    .toContain('Робот врезался в стену сверху');
  await expect.poll(() => storedText(page)).toContain('  Up\n');
  await openProgram(page, 'homework', '.task-list button');
  await page.locator('.task-list button', { hasText: 'Homework' }).click();
  await expect(page.locator('.pupil .cm-content')).toContainText('Up');
});

test('the marking of a class can be cancelled', async ({ page }) => {
  await openProgram(page, 'homework&file=Tasks/8-swaps/Swaps.md&page=class', '.no-works');
  const endless = Array.from({ length: 200 }, (_, index) => [
    `Pupil ${index}.pas`,
    Buffer.from('begin while True do end.'),
  ]);
  await pick(page, { 'class.zip': zipSync(Object.fromEntries(endless)) });
  await expect(page.locator('.marks tbody tr')).toHaveCount(200);
  await click(page, 'Отмена');
  await expect(page.locator('.progress-row')).toBeHidden();
  await expect(page.locator('.marks tbody tr').last()).toContainText('не проверено');
  await expect(activeWindow(page).getByRole('button', { name: 'Таблица для Excel' })).toBeDisabled();
});
