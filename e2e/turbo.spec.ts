import { expect } from '@playwright/test';
import { activeWindow, drop, openProgram, press, state, test } from './pc.ts';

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
