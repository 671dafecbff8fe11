import { expect } from '@playwright/test';
import { activeWindow, drop, item, menu, note, openProgram, press, state, test } from './pc.ts';

const DOTS = `uses Graph, CRT, Dos;
var driver, mode, radius, x, y: integer; regs: Registers;
begin
  Write('Радиус? '); ReadLn(radius);
  driver := Detect; InitGraph(driver, mode, 'C:\\TP\\BGI');
  OutTextXY(10, 10, 'Щёлкните');
  regs.AX := 1; Intr($33, regs);
  repeat regs.AX := 3; Intr($33, regs) until regs.BX = 1;
  x := regs.CX; y := regs.DX;
  SetFillStyle(SolidFill, LightRed); FillEllipse(x, y, radius, radius);
  ReadKey; CloseGraph; WriteLn('Готово'); ReadLn;
end.`;

const screenText = (page) => expect(activeWindow(page).locator('.screen-text'));

test('a BGI program goes from text to graphics and back in one window, with the mouse', async ({ page }) => {
  await openProgram(page, 'files');
  await drop(page, { 'dots.pas': DOTS });
  await page.locator('.cm-content').waitFor();
  await press(page, 'F9');
  await screenText(page).toContainText('Радиус?');
  await press(page, '4 0 Enter');
  await screenText(page).toContainText('Щёлкните');
  const canvas = activeWindow(page).locator('canvas');
  await canvas.click({ position: { x: 200.5, y: 150.5 } });
  await expect.poll(() => state(page)).toMatchObject({ radius: 40, x: 200, y: 150 });
  const pixel = () =>
    canvas.evaluate((element) => [...element.getContext('2d').getImageData(180, 150, 1, 1).data]);
  await expect.poll(pixel).toEqual([255, 85, 85, 255]);
  await press(page, 'Space');
  await screenText(page).toHaveText('Готово');
});

test('a dropped program runs beside its unit, and Short Delay starts it faster', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await drop(page, {
    'SLOW.PAS': 'uses CRT, Pauses; var frames: integer; begin for frames := 1 to 3 do Pause; ReadKey end.',
    'PAUSES.PAS':
      'unit Pauses; interface uses CRT; procedure Pause; implementation procedure Pause; begin Delay(30000) end; end.',
  });
  await expect(note(page, 'Короткий Delay')).toBeAttached();
  await menu(page, 'Программа', 'Короткий Delay');
  await expect.poll(() => state(page)).toMatchObject({ frames: 3 });
  await expect(note(page, 'Короткий Delay')).toHaveCount(0);
});

test('a program that is dropped with its lesson is only shown in their folder', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await drop(page, { 'Sum.pas': 'begin end.', 'Lesson.md': '# Sum' });
  await expect(item(page, 'Lesson')).toBeVisible();
});

test('a dropped program that does not compile opens at its error', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await drop(page, { 'BAD.PAS': 'begin\n\n  Wrong\nend.', 'DATA.TXT': '1' });
  await expect(activeWindow(page).getByText('неизвестное имя «Wrong»')).toBeVisible();
  await expect(activeWindow(page).getByText('3:3', { exact: true })).toBeVisible();
});
