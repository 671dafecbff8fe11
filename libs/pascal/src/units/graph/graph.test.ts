import fc from 'fast-check';
import { Run, deepCopy } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { folderWithTexts, runSource } from '../../testing/run.ts';
import { Canvas } from './canvas.ts';
import { WHOLE, drawArc, fillSector } from './ellipses.ts';
import { FILL_PATTERNS, floodFill } from './fills.ts';
import { STROKE_FONTS, strokeGlyph } from './stroke-fonts.ts';
import { GRAPH_EXAMPLES } from './testing/examples.ts';
import { inGraphics } from './testing/program.ts';

testExamples(GRAPH_EXAMPLES);

const SIDE = 128;
const blank = () =>
  new Canvas(new Uint8Array(SIDE * SIDE), SIDE, { left: 0, top: 0, right: SIDE, bottom: SIDE });

it('holds a flood inside any ellipse, where it fills what FillEllipse does', () => {
  const radius = fc.integer({ min: 2, max: 60 });
  const pen = { color: 1, isThick: false };
  const brush = { color: 2, pattern: FILL_PATTERNS[1] };
  fc.assert(
    fc.property(radius, radius, (radiusX, radiusY) => {
      const ellipse = { x: SIDE / 2, y: SIDE / 2, radiusX, radiusY };
      const flooded = blank();
      const filled = blank();
      drawArc(flooded, pen, ellipse, WHOLE);
      floodFill(flooded, brush, ellipse, pen.color);
      fillSector(filled, brush, ellipse, WHOLE);
      drawArc(filled, pen, ellipse, WHOLE);
      return Buffer.from(flooded.pixels).equals(filled.pixels);
    }),
  );
});

it('has a shape of its own for each Russian letter in each stroked font', () => {
  const small = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  const letters = [...small, ...small.toUpperCase(), '?'];
  for (const font of STROKE_FONTS)
    expect(new Set(letters.map((letter) => JSON.stringify(strokeGlyph(font, letter)))).size).toBe(
      letters.length,
    );
});

it('takes a watchable time over an animation without Delay', () => {
  const ball =
    'for i := 0 to 639 do begin SetColor(15); Circle(i, 99, 20); SetColor(0); Circle(i, 99, 20) end';
  expect(runSource(inGraphics(ball)).machine.clock.ms).toBeGreaterThan(500);
});

it.each([
  ['Delay(5000); Delay(5000); Delay(100)', 10_100, 0],
  ['for i := 1 to 9 do Delay(1000)', 9000, 0],
  ['for i := 1 to 3 do Delay(5000); Delay(100)', 5101, 1],
  ['Delay(60000); Delay(2000)', 620, 1],
])('paces %s at %i ms', (body, ms, notes) => {
  const run = runSource(inGraphics(body));
  run.settle(60_000);
  expect([run.machine.clock.slept / 10_000, run.machine.notes.length]).toEqual([ms, notes]);
});

it('forgives a look past the edge of a board, unless the program asks for checks', () => {
  const body = 'board[1, 3] := 7; i := 0; board[i, 1] := 5; Write(board[2, i], board[i, 1], board[1, 3])';
  const source = inGraphics(body, 'board: array[1..3, 1..3] of byte;');
  const { console, notes } = runSource(source).machine;
  expect([console.written, notes.map(({ en }) => en)]).toEqual([
    '007',
    ['a.pas:1: index 0 is outside 1..3; such an element is zero'],
  ]);
  expect(runSource(`{$R+} ${source}`).process.failure.phrase.en).toBe('index 0 is outside 1..3');
});

it('goes on from a snapshot to the same frame and state', () => {
  const source = inGraphics(
    `GetMem(p, 999); GetImage(0, 0, 30, 30, p^); SetTextStyle(3, 0, 2); for i := 1 to 60 do begin
      SetActivePage(i mod 2); SetFillStyle(i mod 12, i); FillEllipse(Random(640), Random(480), 40, 20); OutTextXY(i, i, 'я');
      PutImage(i, 9, p^, NotPut); SetRGBPalette(1, i, i, 0); WriteLn(i); SetVisualPage(i mod 2); Delay(10) end; ReadLn`,
    'p: pointer;',
  );
  const run = new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source })));
  run.runUntil(300);
  const { value: twin, bytes } = deepCopy(run);
  const [first, second] = [run, twin].map((each) => {
    each.settle(5000);
    return [
      each.machine.frame().hash(),
      each.machine.visibleText(),
      each.process.state(),
      each.machine.clock.ticks,
    ];
  });
  expect(second).toEqual(first);
  expect(bytes).toBeLessThan(2.5e6);
});
