import { expect } from '@playwright/test';
import { decode } from 'jpeg-js';
import { activeWindow, choose, click, drag, openProgram, press, start, state, test } from './pc.ts';

const icon = (page, name) =>
  page.getByRole('listbox', { name: 'Рабочий стол' }).getByRole('option', { name });
const selected = (page) => page.locator('.desktop-icons [aria-selected=true]');

async function openDesktop(page) {
  await page.addInitScript(() => localStorage.setItem('pc2005.welcome', 'never'));
  await page.goto('./');
  await page.locator('.desktop-icons').waitFor();
  await press(page, 'Shift');
}

test('a first visit is welcomed with a demo that plays, and a second is not', async ({ page }) => {
  await page.goto('./');
  await expect(activeWindow(page)).toContainText('«Пятнашки» на Delphi');
  const picture = () => page.locator('.welcome canvas').evaluate((canvas) => canvas.toDataURL());
  await expect(page.locator('.welcome canvas')).toHaveAttribute('height', '436');
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  await page.reload();
  await page.locator('.boot').waitFor({ state: 'detached' });
  await start(page, 'Справка');
  await expect(page.locator('.window')).toHaveAccessibleName('Справка');
});

for (const [offer, title] of [
  ['Играть в «Пятнашки»', 'Пятнашки'],
  ['Играть в «Крестики-нолики»', 'Крестики-нолики'],
  ['Смотреть запись', /\.keys/],
  ['Учиться', 'Уроки'],
]) {
  test(`the welcome offers ${offer}`, async ({ page }) => {
    await openProgram(page, 'welcome');
    await page.getByRole('button', { name: offer }).click();
    await expect(page.locator('.window')).toHaveAccessibleName(title);
  });
}

test("the welcome's Fifteen is dealt", async ({ page }) => {
  await openProgram(page, 'welcome');
  await page.getByRole('button', { name: 'Играть в «Пятнашки»' }).click();
  await expect.poll(() => state(page)).toMatchObject({ playing: true });
});

test('the key that skips the boot does nothing else, even if it is held', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Играть в «Пятнашки»' })).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await expect(page.locator('.boot')).toHaveCount(0);
  await expect(page.locator('.welcome')).toBeVisible();
});

test('Start lists the latest program first, and walks by the keys', async ({ page }) => {
  await openProgram(page, 'console', '.xterm');
  await press(page, 'F6 Enter');
  await expect(page.getByRole('menuitem', { name: 'Пятнашки' })).toBeFocused();
  await press(page, 'ArrowDown ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Полка' })).toBeFocused();
  await press(page, 'ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Командная строка' })).toBeFocused();
  await press(page, 'ArrowRight');
  await expect(page.locator('.start-menu .places :focus')).toHaveCount(1);
  await press(page, 'Escape');
  await expect(page.locator('.start-button')).toBeFocused();
});

test('«Выполнить…» explains a slip, starts a program with options, and remembers it', async ({ page }) => {
  await openDesktop(page);
  await start(page, 'Выполнить…');
  const field = page.getByLabel('Открыть:');
  await field.fill('fiften');
  await press(page, 'Enter');
  await expect(page.locator('.run-box .error')).toContainText('fifteen');
  await field.fill('tictactoe /opponent:hard');
  await press(page, 'Enter');
  await expect(page.locator('.window')).toHaveAccessibleName('Крестики-нолики');
  await start(page, 'Выполнить…');
  await expect(field).toHaveValue('tictactoe /opponent:hard');
});

test('a rubber band picks icons, which drag together, stay, and can be put back', async ({ page }) => {
  await openDesktop(page);
  const home = await icon(page, 'Пятнашки').boundingBox();
  await page.mouse.move(400, 380);
  await page.mouse.down();
  await page.mouse.move(20, 280, { steps: 2 });
  await expect(page.locator('.rubber-band')).toBeVisible();
  await page.mouse.up();
  await expect(selected(page)).toHaveText(['Проигрыватель', 'Паскаль']);
  await drag(page, icon(page, 'Проигрыватель'), 550, 0);
  const places = () =>
    Promise.all(['Проигрыватель', 'Паскаль'].map((name) => icon(page, name).boundingBox()));
  const moved = await places();
  for (const { x } of moved) expect(x).toBeGreaterThan(500);
  await expect(page.locator('.window')).toHaveCount(0);
  await openDesktop(page);
  await expect.poll(places).toEqual(moved);
  await page.mouse.click(900, 500, { button: 'right' });
  await choose(page, 'Упорядочить значки');
  expect((await places()).map(({ x }) => x)).toEqual([home.x, home.x]);
});

test('icons take the arrows and Enter', async ({ page }) => {
  await openDesktop(page);
  await icon(page, 'Пятнашки').click();
  await press(page, 'ArrowDown Enter');
  await expect(activeWindow(page)).toHaveAccessibleName('Крестики-нолики');
});

test.describe('«Экран»', () => {
  const wallpaperOf = (page, selector) =>
    expect.poll(() =>
      page.locator(selector).evaluate((element) => getComputedStyle(element).backgroundImage),
    );

  test('previews a choice, which Cancel drops and OK keeps', async ({ page }) => {
    await openProgram(page, 'display');
    for (const [answer, kept] of [
      ['Отмена', 'meadow'],
      ['OK', 'winter'],
    ]) {
      await start(page, 'Экран');
      await page.getByRole('tab', { name: 'Тема' }).press('ArrowRight');
      await page.getByRole('listbox', { name: 'Фоновый рисунок' }).selectOption('Зимний вечер');
      await wallpaperOf(page, '.mini-desktop').toContain('winter');
      await wallpaperOf(page, '.desktop').toContain('meadow');
      await click(page, answer);
      await page.reload();
      await page.locator('.monitor').waitFor();
      await wallpaperOf(page, '.desktop').toContain(kept);
    }
  });

  test('is one window, and agrees with the speaker and with another tab', async ({ page, context }) => {
    await openProgram(page, 'display');
    await start(page, 'Экран');
    await page.getByRole('tab', { name: 'Звук' }).click();
    await page.locator('.tray').getByRole('button', { name: 'Звук' }).click();
    await expect(page.getByRole('checkbox', { name: 'Звуки' })).toBeChecked();
    await expect(page.locator('.window')).toHaveCount(1);
    const other = await context.newPage();
    await openProgram(other, 'display');
    await other.getByLabel('Классическая тема').check();
    await click(other, 'OK');
    await expect(page.getByLabel('Классическая тема')).toBeChecked();
  });
});

test('nothing sounds until the speaker is turned on', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...time) {
      window.tones++;
      start.apply(this, time);
    };
  });
  const tones = () => page.evaluate('tones');
  await openProgram(page, 'fifteen');
  await press(page, 'ArrowRight');
  await page.waitForLoadState('networkidle');
  expect(await tones()).toBe(0);
  await page.locator('.tray').getByRole('button', { name: 'Звук' }).click();
  await expect.poll(tones).toBeGreaterThan(0);
  const afterTune = await tones();
  await press(page, 'ArrowDown');
  await expect.poll(tones).toBeGreaterThan(afterTune);
});

test('the language switch outlives a reload of an address that names a language', async ({ page }) => {
  await openProgram(page, 'fifteen&lang=en');
  await page.locator('.tray-language').click();
  await page.reload();
  await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
});

test.describe('the screensaver', () => {
  test.use({ hasTouch: true });

  test('starts over a maximised window, and what wakes it reaches nothing', async ({ page }) => {
    await page.clock.install();
    await openProgram(page, 'fifteen');
    await click(page, 'Развернуть');
    const close = await activeWindow(page).locator('.close').boundingBox();
    for (const wake of [
      () => press(page, 'ArrowRight'),
      () => page.touchscreen.tap(close.x + 9, close.y + 9),
    ]) {
      await page.clock.fastForward('05:01');
      await page.locator('.screensaver canvas').waitFor();
      await wake();
      await expect(page.locator('.screensaver')).toHaveCount(0);
    }
    await press(page, 'ArrowDown');
    expect((await state(page)).moves).toBe(1);
  });

  test('waits while a lesson is on show', async ({ page }) => {
    await page.clock.install();
    await openProgram(page, 'lessons&lesson=3', '.lesson .figure');
    await page.clock.fastForward('05:01');
    await page.waitForLoadState('networkidle');
    await click(page, 'Свернуть');
    await page.clock.fastForward('05:01');
    await expect(page.locator('.screensaver')).toHaveCount(1);
  });
});

test('the page describes itself, with a picture of the size that it states', async ({ page, request }) => {
  await openProgram(page, 'help');
  const graph = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /Пятнашки.*Pascal/);
  expect(decode(await (await request.get(await graph('image'))).body())).toMatchObject({
    width: Number(await graph('image:width')),
    height: Number(await graph('image:height')),
  });
});
