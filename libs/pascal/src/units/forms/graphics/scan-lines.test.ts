import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

const run = (body) =>
  startForm(
    'OnCreate = Go; object I: TImage; Width = 3; Height = 2; end;',
    { Go: `I.Canvas.Pixels[1, 0] := $030201; b := I.Picture.Bitmap; ${body}` },
    { vars: 'b: TBitmap; p: PByteArray;' },
  );

it.each([
  ['pf24bit', 3, '3 2 1'],
  ['pf32bit', 4, '3 2 1'],
  ['pf8bit', 1, '2 255 0'],
])('gives the bytes of a row at %s, blue first', (format, at, bytes) => {
  const read = `s := Format('%d %d %d', [p[${at}], p[${at + 1}], p[${at + 2}]])`;
  expect(run(`b.PixelFormat := ${format}; p := b.ScanLine[0]; ${read}`).state.s).toBe(bytes);
});

it('lays the rows from the bottom up, each padded to four bytes', () =>
  expect(run('b.PixelFormat := pf24bit; n := Integer(b.ScanLine[1]) - Integer(b.ScanLine[0])').state.n).toBe(
    -12,
  ));

it('shows on an image what was written, once the handler is over', () => {
  const user = run('p := b.ScanLine[1]; p[0] := 0; p[1] := 0');
  expect([user.pixel(0, 1), user.pixel(1, 0)]).toEqual([0x0000ff, 0x030201]);
});

it('keeps a row and the canvas in step when they are used by turns', () => {
  const user = run(
    `p := b.ScanLine[0]; p[0] := 7; n := b.Canvas.Pixels[0, 0]; p[8] := 9;
    b.Canvas.Pixels[1, 0] := clRed; s := IntToStr(p[6]); b.Canvas.MoveTo(0, 0); b.Canvas.LineTo(0, 1)`,
  );
  expect(user.state).toMatchObject({ n: 0x07ffff, s: '255' });
  expect([0, 1, 2].map((x) => user.pixel(x, 0))).toEqual([0, 0x0000ff, 0x09ffff]);
});

it.each([
  ['p := b.ScanLine[2]', 'Scan line index out of range'],
  ['b.PixelFormat := pf1bit; p := b.ScanLine[0]', 'ScanLine needs pf8bit, pf24bit or pf32bit'],
])('refuses %s', (body, message) => expect(run(body).machine.messages).toEqual([message]));
