import { expect } from '@playwright/test';
import { placeOfPixel } from './input.ts';
import { diskWith, openProgram, press, state, test } from './pc.ts';

const PROGRAM = `uses GraphWPF; var column, row: integer; pressed: string; moves: boolean;
begin
  SetMathematicCoords(-8, 8);
  OnMouseDown := (x, y, mb) -> begin (column, row) := (Round(x), Round(y)) end;
  OnKeyDown := k -> begin pressed := k.ToString end;
  BeginFrameBasedAnimation(procedure(frame: integer) -> begin DrawGrid; moves := frame > 5 end)
end.`;

test('a GraphWPF program draws frames, and hears the mouse and keys', async ({ page }) => {
  await diskWith(page, { 'test.pas': PROGRAM });
  await openProgram(page, 'run&file=test.pas', 'canvas');
  await page.mouse.click(...(await placeOfPixel(page, 550, 200)));
  await press(page, 'ArrowLeft');
  await expect.poll(() => state(page)).toMatchObject({ column: 3, row: 2, pressed: 'Left', moves: true });
});
