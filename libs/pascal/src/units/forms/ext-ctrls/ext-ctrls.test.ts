import { clBtnFace, clRed, clWhite } from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

const SQUARE = 'Left = 10; Top = 10; Width = 40; Height = 40;';

it('fills a shape with its brush, and only within its figure', () => {
  const user = startForm(`object F: TShape; ${SQUARE} Shape = stCircle; Brush.Color = clRed; end;`);
  expect([user.pixel(30, 30), user.pixel(11, 11)]).toEqual([clRed, clBtnFace]);
});

it.each([
  ['bsLowered', 49],
  ['bsRaised', 10],
])('lights the right side of a bevel that is %s', (style, x) =>
  expect(startForm(`object B: TBevel; ${SQUARE} Style = ${style}; end;`).pixel(x, 30)).toBe(clWhite),
);

it('hides the label of a labelled edit with it', () => {
  const user = startForm(
    "object E: TLabeledEdit; Top = 30; EditLabel.Caption = 'Name'; Text = 'Ann'; OnDblClick = Go; end;",
    { Go: 'E.Hide' },
  );
  expect([user.text, user.doubleClick(5, 35).text]).toEqual(['Name|Ann', '']);
});
