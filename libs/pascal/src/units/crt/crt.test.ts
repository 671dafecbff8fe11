import { Ink } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { outputOf, runSource } from '../../testing/run.ts';
import { CRT_EXAMPLES } from './testing/examples.ts';

testExamples(CRT_EXAMPLES);

it("numbers the colours as the machine's console does", () => {
  const source = `uses CRT; begin Write(${Object.keys(Ink).join(", ' ', ")}) end.`;
  expect(outputOf(source)).toBe(Object.values(Ink).join(' '));
});

it('packs both colours into TextAttr', () => {
  const source = `uses CRT; begin TextColor(Red); HighVideo; TextBackground(Blue); Write(TextAttr, ' ');
    TextAttr := $2E; LowVideo; Write(TextAttr) end.`;
  expect(outputOf(source)).toBe('28 38');
});

it('counts the cursor from the corner of the window, and keeps it inside', () =>
  expect(
    outputOf(
      'uses CRT; begin Window(5, 5, 20, 8); GotoXY(3, 2); GotoXY(1, 9); Write(WhereX * 10 + WhereY) end.',
    ),
  ).toBe('32'));

it('has 40 columns and 50 rows, and tells of the corners', () =>
  expect(
    outputOf(`uses CRT; var most: word; begin TextMode(CO40 + Font8x8); most := WindMax; TextMode(CO80); WindMin := $0102;
      Write(Lo(most), ' ', Hi(most), ' ', LastMode, ' ', WindMin, ' ', WindMax) end.`),
  ).toBe('39 49 3 258 6223'));

it('blinks on the monitor, but is lit while the program waits', () => {
  const run = runSource(
    `uses CRT; begin TextMode(CO40); TextColor(White + Blink); Write('█'); repeat Delay(10) until KeyPressed; ReadKey; ReadKey end.`,
  );
  function colorAt(ms) {
    run.runUntil(ms);
    return run.machine.frame().get(0, 40);
  }
  const busy = [colorAt(5500), colorAt(5800)];
  run.machine.input.key('down', 'Space');
  expect([...busy, colorAt(5850)]).toEqual([0xffffff, 0, 0xffffff]);
});

it("shows DOS's pictures for control codes, in Turbo Pascal alone", () => {
  const shown = (mode) =>
    runSource(`{$mode ${mode}} uses CRT; begin Write('a', #3) end.`).machine.console.text();
  expect([shown('tp'), shown('delphi')]).toEqual(['a♥', 'a']);
});
