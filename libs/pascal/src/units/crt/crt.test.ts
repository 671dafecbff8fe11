import { Ink } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { outputOf } from '../../testing/run.ts';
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
