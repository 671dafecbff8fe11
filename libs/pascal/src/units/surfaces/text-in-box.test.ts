import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const START = 'Canvas.Font.Size := 12; Canvas.Font.Color := clRed; r := Rect(20, 20, 120, 80);';
const drawn = (body) =>
  startForm('OnPaint = Go;', { Go: `${START} with Canvas do begin ${body} end` }, { vars: 'r: TRect;' });
const pixels = (body) => Buffer.from(drawn(body).machine.frame().pixels.buffer);

it.each([
  ['a&b', 'DT_LEFT', "TextOut(20, 20, 'ab')"],
  ['a&b', 'DT_NOPREFIX', "TextOut(20, 20, 'a&b')"],
  ['ab', 'DT_RIGHT or DT_VCENTER', "TextOut(120 - TextWidth('ab'), 20, 'ab')"],
  ['ab', 'DT_BOTTOM or DT_SINGLELINE', "TextOut(20, 80 - TextHeight('a'), 'ab')"],
  [
    'ab',
    'DT_CENTER or DT_VCENTER or DT_SINGLELINE',
    "TextOut((140 - TextWidth('ab')) div 2, (100 - TextHeight('a')) div 2, 'ab')",
  ],
  ['mmmmm wwwww', 'DT_WORDBREAK', "TextOut(20, 20, 'mmmmm'); TextOut(20, 20 + TextHeight('a'), 'wwwww')"],
  ['mmmmm wwwww', 'DT_LEFT', "TextRect(r, 20, 20, 'mmmmm wwwww')"],
  ['mmmmm wwwww', 'DT_NOCLIP', "TextOut(20, 20, 'mmmmm wwwww')"],
  ['ab', 'DT_CALCRECT', ''],
])('draws %s with %s', (text, flags, byHand) =>
  expect(pixels(`DrawText(Handle, '${text}', -1, r, ${flags})`).equals(pixels(byHand))).toBe(true),
);

it('fits the rectangle to the wrapped text', () => {
  const { state } = drawn(`DrawText(Handle, 'mmmmm wwwww'#13#10'i', -1, r, DT_CALCRECT or DT_WORDBREAK);
    n := (r.Bottom - r.Top) div TextHeight('a'); s := BoolToStr(r.Right - r.Left < 100, True)`);
  expect(state).toMatchObject({ n: 3, s: 'True' });
});

it('ends a line that is too long with dots', () =>
  expect(drawn("DrawText(Handle, 'mmmmmmmmmmmmmmm', -1, r, DT_END_ELLIPSIS)").text).toMatch(
    /^m{3,9}\.\.\.$/,
  ));
