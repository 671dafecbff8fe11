import { expect } from '@playwright/test';
import { ERASED_BALLS } from '../tools/bench/animations.ts';
import { seriousFaults } from './axe.ts';
import { debugAt } from './debugging.ts';
import { editorWith } from './editing.ts';
import {
  activeWindow,
  click,
  diskWith,
  menu,
  openProgram,
  press,
  replayOnCommandLine,
  report,
  state,
  storedFiles,
  test,
} from './pc.ts';

/** A copy costs much virtual time and little real time: this takes two virtual minutes. */
const SEARCH = `var i: integer;
procedure Copying; var a, b: array[1..800000] of byte; begin for i := 1 to 48000 do a := b end;
begin Copying; Writeln('found'); Readln; while true do Inc(i) end.`;
const SLOW_COUNT = `uses GraphABC; var n: integer;
begin Readln; for n := 1 to 3600 do begin Line(n mod 600, 0, 0, 99); Sleep(1000) end; n := -1; Readln end.`;

/** Virtual time that takes the search many turns. */
const HIDDEN_WORK_MS = 10_000;
/** A browser gives a hidden tab no frames, and its timers a turn in a second or a minute. */
const HIDE_TAB = `window.shownTab = { setTimeout, requestAnimationFrame };
  window.setTimeout = window.requestAnimationFrame = () => 0;
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
  document.dispatchEvent(new Event('visibilitychange'))`;
const SHOW_TAB = `Object.assign(window, shownTab);
  delete document.hidden;
  delete document.visibilityState;
  document.dispatchEvent(new Event('visibilitychange'))`;

const clock = (page) => activeWindow(page).getByRole('timer');

test('a search runs ahead of real time, even in a hidden tab, shows how long it has run, and stops', async ({
  page,
}) => {
  await editorWith(page, { 'Search.pas': SEARCH });
  await press(page, 'F9');
  await expect(page.locator('.xterm-rows')).toContainText('found', { timeout: 20_000 });
  expect((await report(page)).timeMs).toBeGreaterThan(120_000);
  await expect(page.locator('.work-clock.working')).toHaveCount(0);
  await press(page, 'Enter');
  await expect(page.locator('.work-clock.working')).toHaveText(/^0:0\d$/);
  await page.evaluate(HIDE_TAB);
  const hiddenAtMs = (await report(page)).timeMs;
  await expect.poll(async () => (await report(page)).timeMs).toBeGreaterThan(hiddenAtMs + HIDDEN_WORK_MS);
  await page.evaluate(SHOW_TAB);
  await press(page, 'Control+F2');
  await expect(page.locator('.status-bar [role=status]')).toHaveText('Программа остановлена');
  await expect(clock(page)).toHaveAccessibleName('Время работы');
  await expect(clock(page)).not.toHaveClass(/working/);
});

test('Turbo lifts the pace of a drawing, holds for the next run, and leaves a true recording', async ({
  page,
}) => {
  await diskWith(page, { 'Count.pas': SLOW_COUNT });
  await openProgram(page, 'run&file=Count.pas', 'canvas');
  await press(page, 'Enter');
  await expect(clock(page)).toHaveText(/^0:0[1-9]$/);
  expect((await state(page)).n).toBeLessThan(10);
  await click(page, 'Турбо');
  await press(page, 'Alt+0');
  await press(page, 'Alt+0');
  await expect.poll(() => state(page)).toEqual({ n: -1 });
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'Control+F2');
  const turbo = activeWindow(page).getByRole('button', { name: 'Турбо' });
  await expect(activeWindow(page).getByRole('button', { name: 'Запустить снова' })).toBeVisible();
  await expect(turbo).toBeVisible();
  const recording = async () =>
    (await storedFiles(page)).find(({ path }) => path.endsWith('.keys'))?.text ?? '';
  await expect.poll(recording).toMatch(/wait 36\d\d/);
  expect((await recording()).match(/^(press|down) .*/gm)).toEqual(['press Enter', 'press ControlLeft']);
  const { frame, timeMs } = await report(page);
  expect(replayOnCommandLine(await recording())).toMatchObject({ frame, timeMs, state: { n: -1 } });
  await menu(page, 'Программа', 'Запустить снова');
  await expect(turbo).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Alt+0');
  await expect(turbo).toHaveAttribute('aria-pressed', 'false');
});

test("the debugger's Turbo lifts the pace too", async ({ page }) => {
  await debugAt(page, 1, SLOW_COUNT.replace('Readln; for', 'for'));
  const status = page.locator('.debugger-status');
  await menu(page, 'Выполнение', 'Турбо');
  await press(page, 'F9');
  await expect(status).toContainText(/^Шаг 10\s80\d: .*ждёт/);
});

test('a long recording plays, and can be sought, while it is still being scanned', async ({ page }) => {
  await diskWith(page, {
    'Balls.pas': ERASED_BALLS,
    'Balls.keys': 'program Balls.pas\noption dialect pabcnet\nwait 100h\nstop\n',
  });
  await openProgram(page, 'player&file=Balls.keys', '.scrubber');
  await expect(page.locator('.transport time')).toHaveText(/^0:0[1-9].* \/ 6000:00\.0$/);
  await press(page, 'Space');
  await page.locator('.scrubber').fill('60000');
  await expect.poll(async () => (await report(page)).timeMs).toBe(60_000);
  await expect(page.locator('.script-status')).toHaveText(/^Запись читается: \d+%$/);
});
