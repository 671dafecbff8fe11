import { clRed, clWhite } from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const grid = (settings, handlers, rest = '') =>
  startForm(`${rest} object G: TStringGrid; Width = 300; Height = 150; ${settings} end;`, handlers, {
    uses: 'Grids',
  });
/** The middle of a cell, while nothing is scrolled. */
const cell = (column, row) => [column * 65 + 30, row * 25 + 12];

it('is typed into cell by cell', () => {
  const user = grid('Options = [goEditing, goTabs];');
  user.type('ab\tc').press('ArrowDown').type('xy').press('Backspace', 'Enter');
  expect(
    [
      [1, 1],
      [2, 1],
      [2, 2],
    ].map(([x, y]) => user.control('G').cell({ x, y })),
  ).toEqual(['ab', 'c', 'x']);
});

it('takes no typing without goEditing', () => expect(grid('').type('ab').text).toBe(''));

it('asks OnSelectCell before it moves, and clicks after', () => {
  const user = grid('OnSelectCell = Ask; OnClick = Log;', {
    'Ask cell': 'Allowed := ACol < 3',
    Log: "s := s + Format('%d%d ', [G.Col, G.Row])",
  });
  expect(
    user
      .click(...cell(2, 3))
      .press('ArrowRight', 'ArrowUp')
      .click(...cell(0, 1)).state.s,
  ).toBe('23 22 ');
});

it('lets OnDrawCell paint, and again after a change', () => {
  const user = grid('OnDrawCell = Draw; OnClick = Mark;', {
    'Draw draw':
      "if G.Cells[ACol, ARow] = 'x' then begin G.Canvas.Brush.Color := clRed; G.Canvas.FillRect(Rect) end",
    Mark: "G.Cells[G.Col + 1, G.Row] := 'x'",
  });
  expect([user.pixel(...cell(3, 2)), user.click(...cell(2, 2)).pixel(...cell(3, 2))]).toEqual([
    clWhite,
    clRed,
  ]);
});

it('scrolls a million rows to the chosen one, past the fixed row', () => {
  const user = grid(
    'RowCount = 1000000;',
    { Go: "G.Cells[1, 0] := 'head'; G.Cells[1, 999999] := 'last'" },
    'OnCreate = Go;',
  );
  expect([user.text, user.press('ControlLeft+End', 'Home').text]).toEqual(['head', 'head|last']);
});

it('gives rows and columns as strings, and cells by their pixels', () => {
  const body = `G.Rows[1].CommaText := 'a,b,c'; G.Cols[0].Clear; G.ColWidths[0] := 9;
    with G.MouseCoord(15, 30) do s := G.Rows[1].CommaText + IntToStr(X) + IntToStr(Y) + IntToStr(G.CellRect(1, 1).Left)`;
  expect(grid('', { Go: body }, 'OnCreate = Go;').state.s).toBe(',b,c,,1110');
});

it("widens a column by its heading's line", () => {
  const user = grid('Options = [goVertLine, goColSizing];').drag(130, 9, 160, 9);
  expect(user.control('G').columns.sizeOf(1)).toBe(94);
});

it('names the line of a cell that is out of range', () =>
  expect(grid('', { Go: 'G.Row := 5' }, 'OnCreate = Go;').notes).toEqual([
    expect.stringMatching(/^MainUnit.pas:4.*Grid index out of range/),
  ]));

it('has the program paint each cell of a draw grid', () => {
  const user = startForm(
    'object G: TDrawGrid; DefaultColWidth = 20; DefaultRowHeight = 20; OnDrawCell = Cell; end;',
    { 'Cell draw': 'G.Canvas.Brush.Color := RGB(ACol, ARow, 9); G.Canvas.FillRect(Rect)' },
    { uses: 'Grids' },
  );
  expect([user.pixel(10, 10), user.pixel(52, 31)]).toEqual([0x090000, 0x090102]);
});

const hacked = (body, heir = '') =>
  startForm(
    'OnCreate = Go; object G: TStringGrid; ColCount = 3; RowCount = 3; end;',
    {
      Go: `G.Rows[0].CommaText := 'a,b,c'; G.Rows[1].CommaText := 'd,e,f'; G.Rows[2].CommaText := 'g,h,i'; ${body}`,
    },
    { uses: 'Grids', vars: `type THack = class(TStringGrid) ${heir} end;` },
  );

it.each([
  ['DeleteRow(1)', 'abcghi'],
  ['DeleteColumn(0)', 'bcefhi'],
  ['MoveRow(2, 0)', 'ghiabcdef'],
  ['MoveColumn(0, 2)', 'bcaefdhig'],
])('lets an heir that adds nothing %s', (call, cells) =>
  expect(hacked(`THack(G).${call}`).text.replaceAll('|', '')).toBe(cells),
);

it('moves objects, sizes and the selection with their cells', () => {
  const { state } =
    hacked(`G.Objects[1, 1] := Self; G.RowHeights[1] := 9; THack(G).MoveRow(1, 2); THack(G).MoveColumn(1, 0);
    s := Format('%d %d %d %d', [Ord(G.Objects[0, 2] = Self), Ord(G.Objects[1, 1] = nil), G.RowHeights[2], G.Row])`);
  expect(state.s).toBe('1 1 9 2');
});

it.each([
  ['THack(G).DeleteRow(3)', '', 'Grid index out of range'],
  ['THack(Self).DeleteRow(1)', '', 'is not a TStringGrid'],
  ['(G as THack).DeleteRow(1)', '', 'is not a THack'],
  ['THack(G).Extra := 1', 'Extra: integer;', 'is not a THack'],
])('raises for %s', (body, heir, message) =>
  expect(hacked(body, heir).notes).toEqual([expect.stringContaining(message)]),
);
