import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const start = (form, handlers) => startForm(form, handlers, { uses: 'ComCtrls, Spin, CheckLst, Chart' });

it('shows one page at a time, unless OnChanging refuses', () => {
  const page = (name) =>
    `object ${name}: TTabSheet; Caption = '${name}'; object On${name}: TLabel; Caption = 'on ${name}'; end; end;`;
  const user = start(
    `object P: TPageControl; ActivePage = B; OnChanging = Ask; OnChange = Log; ${page('A')} ${page('B')} end;`,
    {
      'Ask allow': 'Inc(n); Allowed := n > 1',
      Log: 's := P.ActivePage.Name',
    },
  );
  expect([user.push('A').text, user.push('A').text, user.state.s]).toEqual(['B|A|on B', 'A|B|on A', 'A']);
});

it('moves a track bar by its thumb and its keys, within its bounds', () => {
  const user = start('object T: TTrackBar; OnChange = Log; end;', {
    Log: "s := s + IntToStr(T.Position) + ' '",
  });
  expect(user.drag(13, 12, 75, 12).press('ArrowRight', 'End', 'PageDown').state.s).toBe('5 6 10 ');
});

it('lets OnScroll change where a scroll bar goes', () => {
  const user = start('OnCreate = Go; object B: TScrollBar; LargeChange = 10; OnChange = Log; end;', {
    Go: 'B.Position := 500',
    Log: "s := s + IntToStr(B.Position) + ' '",
  });
  expect(user.click(5, 8).click(30, 8).state.s).toBe('100 99 89 ');
});

it("counts in an up-down's edit, from what was typed there", () => {
  const user = start('object E: TEdit; end; object U: TUpDown; Associate = E; Max = 8; Position = 2; end;');
  expect([user.text, user.type('7').push('U.up', 'U.up').text, user.push('U.down').text]).toEqual([
    '2',
    '8',
    '7',
  ]);
});

it('keeps a spin edit to digits and to its bounds', () => {
  const user = start(
    'object E: TSpinEdit; MinValue = 1; MaxValue = 20; Value = 5; end; object B: TButton; Top = 50; end;',
  );
  expect([user.type('9x9').text, user.press('Tab').text, user.push('E.down').text]).toEqual([
    '99',
    '20',
    '19',
  ]);
});

it('steps a progress bar round', () => {
  const body = 'P.Position := 85; P.StepIt; n := P.Position; P.StepIt; s := IntToStr(P.Position)';
  expect(start('OnCreate = Go; object P: TProgressBar; end;', { Go: body }).state).toMatchObject({
    n: 95,
    s: '5',
  });
});

it("writes in a status bar's panels, at the form's bottom", () => {
  const user = start("OnCreate = Go; object B: TStatusBar; Panels = < item Text = 'a'; end item end>; end;", {
    Go: "B.Panels[1].Text := 'b'; n := B.Top",
  });
  expect([user.text, user.state.n]).toEqual(['a|b', 181]);
});

it('keeps one grouped tool button down', () => {
  const tool = (name, left) =>
    `object ${name}: TToolButton; Left = ${left}; Style = tbsCheck; Grouped = True; OnClick = Log; end;`;
  const user = start(`object T: TToolBar; ${tool('A', 0)} ${tool('B', 23)} end;`, {
    Log: "s := s + IntToStr(Ord(A.Down)) + IntToStr(Ord(B.Down)) + ' '",
  });
  expect(user.push('A', 'B', 'B').state.s).toBe('10 01 01 ');
});

it('ticks the lines of a check list by the mouse and by Space', () => {
  const user = start("object L: TCheckListBox; Items.Strings = ('a' 'b'); OnClickCheck = Log; end;", {
    Log: "s := s + IntToStr(Ord(L.Checked[0])) + IntToStr(Ord(L.Checked[1])) + ' '",
  });
  expect(user.click(8, 8).click(60, 22).press('Space').state.s).toBe('10 11 ');
});

it('finds text in a rich edit', () =>
  expect(
    start("OnCreate = Go; object R: TRichEdit; Lines.Strings = ('a' 'Bc'); end;", {
      Go: "n := R.FindText('bc', 0, 99, [])",
    }).state.n,
  ).toBe(3));

it("scales a chart to its points, and names them in a pie's legend", () => {
  const chart = (type) =>
    `OnCreate = Go; object C: TChart; Width = 300; Height = 200; Title.Text.Strings = ('Sales'); View3DOptions.Zoom = 9; object V: ${type}; end; end;`;
  const handlers = { Go: "V.Add(40, 'May'); V.Add(100, 'June')" };
  const bars = start(chart('TBarSeries'), handlers);
  expect([bars.text, bars.notes]).toEqual(['Sales|100|80|60|40|20|0|May|June', []]);
  expect(start(chart('TPieSeries'), handlers).text).toBe('Sales|40 May|100 June');
});
