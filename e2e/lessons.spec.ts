import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { seriousFaults } from './axe.ts';
import { code, retype } from './editing.ts';
import {
  PHONE,
  activeWindow,
  click,
  diskWith,
  menu,
  openProgram,
  pick,
  press,
  smallTargets,
  storedFiles,
  switchTo,
  test,
} from './pc.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const COUNT =
  'var a: array[1..3] of Integer; n: Integer;\nprocedure Up;\nbegin\n  ReadLn(n);\n  n := n + a[1] + 1\nend;\nbegin Up; Write(n) end.\n';
const LESSON = `# Счёт
~~~keys
program Count.pas
type "5\\n"
~~~
## Вопрос
~~~debug
watch n
until Up
~~~
![точка](dot.svg)
~~~predict n
[ru] На один больше.
[en] One more.
? 5 :: Plus one.
~~~
~~~debug
out
~~~
~~~quiz
- Два :: Мимо.
+ Один :: Так.
~~~
~~~value a
~~~
## Задания
~~~exercise Count.pas
mark "Пять"
type "5\\n"
expect output 7
~~~
~~~hint
Прибавьте два.
~~~
~~~answer
- + 1
+ + 2
~~~
## Ещё
~~~exercise Count.pas
type "5\\n"
holds n = 8
~~~
~~~answer
- + 1
+ + 3
~~~
`;
const NOISE = Array.from({ length: 1000 }, (_, index) => Math.sqrt(index)).join();
const FILES = {
  'count.md': LESSON,
  'other.md': '# Другой\n## Раз\n## Два',
  'README.md': '# Не урок\nПросто текст.',
  'Count.pas': COUNT,
  // Its comment does not pack, and makes a link long.
  'dot.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/><!--${NOISE}-->`,
};

const sheet = (page) => activeWindow(page).locator('.lesson-page');
const status = (page) => page.locator('.debugger-status');
const guess = (page) => page.locator('.guess-row input');
const verdict = (page) => page.locator('.verdict');
const switchLanguage = (page) =>
  page
    .locator('.tray')
    .getByText(/^(RU|EN)$/)
    .click();

async function openOwnLesson(page) {
  await diskWith(page, FILES);
  await openProgram(page, 'lessons&file=count.md', '.guess-row');
  await expect(status(page)).toContainText('Count.pas:4');
}

test("a guess outlasts the student's own steps, a change of language and a turn of the page", async ({
  page,
}) => {
  await openOwnLesson(page);
  await guess(page).fill('5');
  await press(page, 'F9');
  await expect(status(page)).toContainText('завершена');
  await switchLanguage(page);
  await expect(page.getByLabel('Your prediction')).toHaveValue('5');
  await expect(status(page)).toContainText('finished');
  await guess(page).press('Enter');
  await expect(sheet(page)).toContainText('Not quite. The answer is 6.Plus one.One more.');
  await click(page, 'Два');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeDisabled();
  await click(page, 'Один');
  expect(await seriousFaults(page)).toEqual([]);
  await click(page, 'Next');
  await click(page, 'Back');
  await expect(sheet(page)).toContainText(/The answer is 6.*Мимо.*Так/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an exercise is failed, mended, answered and started again, and the lesson needs both', async ({
    page,
  }) => {
    await openOwnLesson(page);
    await page.getByRole('tab', { name: 'Значения' }).tap();
    expect((await page.locator('.values').boundingBox()).height).toBeGreaterThan(350);
    await page.locator('.pane-fold').tap();
    await menu(page, 'Урок', 'Содержание', '2. Задания');
    await click(page, 'Проверить');
    await expect(verdict(page)).toContainText(/Пять.*Ввод5.*Нужно7.*Вышло6/);
    await click(page, 'Подсказка');
    expect(await smallTargets(page, '.lesson')).toEqual([]);
    async function attempt(text, opener) {
      await click(page, opener);
      await retype(page, text);
      await switchTo(page, 'Счёт');
      await click(page, 'Проверить');
    }
    await attempt('begin\n  oops\nend.', 'Открыть листинг');
    await attempt('begin while true do end.', 'Count.pas, строка 2');
    await expect(verdict(page)).toContainText('не остановилась');
    await page.getByText('Ответ', { exact: true }).click();
    await click(page, 'Подставить ответ');
    await click(page, 'Заменить');
    await expect(verdict(page)).toContainText('Верно');
    await expect(code(page)).toContainText('+ 2');
    await click(page, 'Начать заново');
    await click(page, 'Заменить');
    await expect(code(page)).toContainText('+ 1');
    await click(page, 'Дальше');
    await expect(sheet(page)).toContainText('осталось выполнить');
    await page.getByText('Ответ', { exact: true }).click();
    await click(page, 'Подставить ответ');
    await click(page, 'Следующий урок: Другой');
    await click(page, 'Дальше');
    await click(page, 'Все уроки');
    await expect(page.locator('[data-path]:not([data-path^=Lessons])')).toHaveText([/Счёт.*✓/, /Другой.*✓/]);
  });
});

test('a link keeps the lesson, its page, its watches and the step, also in an iframe and after a reload', async ({
  page,
  browser,
}) => {
  await openOwnLesson(page);
  await page.getByLabel('Наблюдать', { exact: true }).fill('n * 111');
  await press(page, 'Enter F7');
  await expect(status(page)).toContainText('Count.pas:5');
  await menu(page, 'Файл', 'Копировать ссылку');
  const [link, iframe] = await Promise.all(
    [0, 1].map((at) => page.locator('.dialog input').nth(at).inputValue()),
  );
  await expect(page.locator('.dialog [role=note]')).toContainText('Ссылка длинная');
  const friend = await (await browser.newContext({ locale: 'ru-RU', serviceWorkers: 'block' })).newPage();
  for (const address of [/src="(.*?)"/.exec(iframe)[1], link]) {
    await friend.goto(address);
    await expect(status(friend)).toContainText('Count.pas:5');
    await expect(friend.locator('.values')).toContainText('555');
    await expect(friend.getByAltText('точка')).toHaveJSProperty('naturalWidth', 9);
  }
  await press(friend, 'Shift+F7');
  await expect(status(friend)).toContainText('Count.pas:4');
  await friend.reload();
  await expect(status(friend)).toContainText('Count.pas:4');
  expect(await storedFiles(friend)).toEqual([]);
  await menu(friend, 'Урок', 'Содержание', '2. Задания');
  await click(friend, 'Начать заново');
  await expect(verdict(friend)).toContainText('как в начале');
  await click(friend, 'Сохранить на диск');
  await expect
    .poll(async () => (await storedFiles(friend)).map(({ path }) => path).sort())
    .toEqual([
      'Documents/Exercises/Documents/count/count/1/Count.pas',
      ...['Count.pas', 'count.md', 'dot.svg'].map((name) => `Documents/count/${name}`),
    ]);
  await friend.context().close();
});

test("the debugger's own iframe opens at its step too", async ({ page }) => {
  await openProgram(page, 'debugger&file=Pascal/Samples/House.pas', '.debugger');
  await press(page, 'F7 F7');
  await expect(status(page)).toContainText('Шаг 2');
  await menu(page, 'Файл', 'Копировать ссылку');
  await expect(page.locator('.dialog [role=note]')).toHaveCount(0);
  await page.goto(/src="(.*?)"/.exec(await page.locator('.dialog input').last().inputValue())[1]);
  await expect(page.locator('.embedded .debugger-status')).toContainText('Шаг 2');
});

test("the first release's progress and exercise copy are taken up", async ({ page }) => {
  await diskWith(page, {
    ...FILES,
    'old.zip': zipSync({ 'Documents/count/Count.pas': strToU8(COUNT.replace('+ 1', '+ 2')) }),
  });
  await page.evaluate(() => localStorage.setItem('pc2005.lesson count.md', '1 done'));
  await openProgram(page, 'lessons', '.lesson-list');
  await page.getByRole('button', { name: /Счёт.*✓/ }).click();
  await click(page, 'Продолжить с неё');
  await expect(code(page)).toContainText('+ 2');
  const lesson = await page.locator('.debugger .lesson').boundingBox();
  await expect
    .poll(async () => (await activeWindow(page).boundingBox()).x)
    .toBeGreaterThanOrEqual(lesson.x + lesson.width);
});

test('a new lesson has a preview that follows the cursor, faults in place, and opens as a student', async ({
  page,
}) => {
  await openProgram(page, 'lessons', '.lesson-list');
  await click(page, 'Новый урок');
  await click(page, 'OK');
  await expect(sheet(page)).toContainText('Верно: 9');
  await press(page, 'Control+End');
  await menu(page, 'Вставка', 'Страница');
  await page.keyboard.insertText('Итог');
  await menu(page, 'Вставка', 'Шаги отладчика');
  await page.keyboard.insertText('rnu');
  await expect(sheet(page).locator('h3')).toHaveText('Итог');
  await expect(page.locator('.lesson-faults')).toContainText('может быть, «run»?');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('rnu');
  expect(await seriousFaults(page)).toEqual([]);
  await pick(page, { 'dot.svg': FILES['dot.svg'] });
  await expect(sheet(page).getByAltText('Что на картинке')).toHaveJSProperty('naturalWidth', 9);
  await press(page, 'F9');
  await expect(page.locator('.debugger .lesson-page h3')).toHaveText('Итог');
});
