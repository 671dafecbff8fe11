import { clBtnFace, clRed, clWhite } from 'pc2005/graphabc';
import { describe, expect, it } from 'vitest';
import { startForm } from './testing/project.ts';

const FIRST_RULES = { options: {} };
const NUMBERED = `(${Array.from({ length: 40 }, (_, index) => `'line${index}'`).join(' ')})`;
const wheel = (notches) => ({ kind: 'wheel', x: 20, y: 20, notches });

describe('the mouse', () => {
  const PANEL = 'object P: TPanel; OnClick = One; OnDblClick = Two; end;';
  const LOG = { One: "s := s + '1'", Two: "s := s + '2'" };

  it('makes a double click of two quick ones in one place', () => {
    const user = startForm(PANEL, LOG);
    expect(user.doubleClick(9, 9).click(9, 9).click(9, 9).state.s).toBe('1211');
  });

  it('clicks twice where nobody wants a double click', () =>
    expect(
      startForm('object P: TPanel; OnClick = One; end;', { One: LOG.One }).doubleClick(9, 9).state.s,
    ).toBe('11'));

  it('neither sees nor reaches what a parent clips', () => {
    const user = startForm(
      'object P: TPanel; Width = 50; object C: TPanel; Left = 30; Color = clRed; OnClick = One; end; end;',
      { One: LOG.One },
    );
    expect([user.pixel(40, 9), user.pixel(60, 9), user.click(60, 9).click(40, 9).state.s]).toEqual([
      clRed,
      clBtnFace,
      '1',
    ]);
  });

  it('shows a hint after a pause, and records only the moves that matter for it', () => {
    const user = startForm("ShowHint = True; object B: TButton; Hint = 'short|long'; end;");
    const heeded = () => [9, 200].map((x) => user.machine.view.heedsMove({ x, y: 9 }));
    expect(heeded()).toEqual([true, false]);
    expect([user.mouse('mousemove', 9, 9).text, user.wait(500).text, heeded()]).toEqual([
      '',
      'short',
      [false, true],
    ]);
    expect(user.mouse('mousemove', 200, 9).text).toBe('');
  });

  it('fires OnExit and OnEnter as the focus moves', () => {
    const user = startForm(
      'object A: TEdit; OnExit = One; end; object B: TEdit; Top = 50; OnEnter = Two; end;',
      LOG,
    );
    expect(user.click(9, 55).state.s).toBe('12');
  });
});

describe('text', () => {
  const EDIT = "object E: TEdit; Text = 'one two'; OnChange = Log; end;";
  const LOG = { Log: 's := E.Text' };

  it.each([
    [['End', 'ShiftLeft+ArrowLeft', 'ShiftLeft+ArrowLeft', 'KeyX'], 'one tx'],
    [['Home', 'ControlLeft+ShiftLeft+ArrowRight', 'Delete'], 'two'],
    [['ControlLeft+KeyC', 'End', 'ControlLeft+KeyV'], 'one twoone two'],
    [['ControlLeft+KeyX', 'KeyA', 'ControlLeft+KeyZ', 'ControlLeft+KeyV'], 'one two'],
    [['Home', 'ControlLeft+KeyA', 'Backspace', 'KeyB'], 'b'],
  ])('is edited by %j', (keys, text) => expect(startForm(EDIT, LOG).press(...keys).state.s).toBe(text));

  it('is selected by a drag, and a word by a double click', () => {
    expect(startForm(EDIT, LOG).drag(2, 9, 24, 9).type('x').state.s).toBe('xtwo');
    expect(startForm(EDIT, LOG).doubleClick(35, 9).type('x').state.s).toBe('one x');
  });

  it('takes no selection from Shift under the first rules', () =>
    expect(startForm(EDIT, LOG, FIRST_RULES).press('End', 'ShiftLeft+ArrowLeft', 'KeyX').state.s).toBe(
      'one twxo',
    ));

  it("counts a memo's line end as two characters", () => {
    const body =
      "M.Text := 'ab'#10'cd'; M.SelStart := 1; M.SelLength := 4; M.CopyToClipboard; M.SelText := '-'; s := M.Text";
    const user = startForm('OnCreate = Go; object M: TMemo; end;', { Go: body });
    expect([user.state.s, user.machine.clipboard]).toEqual(['a-d', 'b\r\nc']);
  });

  it('tells an edit from a memo, and a tick from a radio button', () => {
    const body =
      'for n := 0 to ComponentCount - 1 do if (Components[n] is TEdit) or (Components[n] is TCheckBox) then s := s + Components[n].Name';
    const form =
      'OnCreate = Go; object E: TEdit; end; object M: TMemo; end; object C: TCheckBox; end; object R: TRadioButton; end;';
    expect(startForm(form, { Go: body }).state.s).toBe('EC');
  });
});

describe.each([
  [
    'memo',
    `object C: TMemo; Width = 121; Height = 97; ScrollBars = ssVertical; Lines.Strings = ${NUMBERED}; end;`,
  ],
  ['list', `object C: TListBox; Items.Strings = ${NUMBERED}; end;`],
])('a %s scrolls', (_, form) => {
  const first = (user) => user.text.split('|')[0];

  it('by the wheel', () => expect(first(startForm(form).offer(wheel(2)).offer(wheel(-1)))).toBe('line3'));
  it("by its bar's arrow and track", () =>
    expect(first(startForm(form).click(112, 90).click(112, 70))).toBe('line8'));
  it('by its thumb', () => expect(startForm(form).drag(112, 22, 112, 300).text).toContain('line39'));
  it('on and on while an arrow is held', () =>
    expect(first(startForm(form).mouse('mousedown', 112, 90).wait(700))).toBe('line7'));
});

describe('lists', () => {
  it('keep the choice and the objects with their items', () => {
    const body = `L.Sorted := True; L.Items.AddObject('m', Self); L.ItemIndex := 0; L.Items.Add('z'); L.Items.Add('A');
      s := L.Items.CommaText + IntToStr(L.ItemIndex) + IntToStr(L.Items.IndexOfObject(Self))`;
    expect(startForm('OnCreate = Go; object L: TListBox; end;', { Go: body }).state.s).toBe('A,m,z11');
  });

  it('select several with Shift', () => {
    const user = startForm(
      `object L: TListBox; MultiSelect = True; Items.Strings = ${NUMBERED}; OnClick = Go; end;`,
      { Go: 'n := L.SelCount' },
    );
    expect(user.click(9, 20).press('ShiftLeft+ArrowDown', 'ShiftLeft+ArrowDown').state.n).toBe(3);
  });

  it('drop from a combo box, where the mouse or the keys choose', () => {
    const form = "object C: TComboBox; Items.Strings = ('a' 'b' 'c'); OnChange = Go; end;";
    const user = startForm(form, { Go: "s := s + C.Text + IntToStr(C.ItemIndex) + ' '" });
    expect(user.push('C', 'b').press('ArrowDown').type('x').push('C').press('Escape').state.s).toBe(
      'b1 c2 x-1 ',
    );
    expect(user.text).toBe('x');
  });

  it('of radio buttons click for the user and for the program', () => {
    const form = "object G: TRadioGroup; Items.Strings = ('a' 'b' 'c'); ItemIndex = 0; OnClick = Go; end;";
    const user = startForm(form, {
      Go: 's := s + IntToStr(G.ItemIndex); if G.ItemIndex = 2 then G.ItemIndex := 0',
    });
    expect(user.push('b', 'b').press('ArrowDown').state.s).toBe('120');
  });
});

describe('menus', () => {
  const MENUS = `Menu = M; PopupMenu = P;
    object M: TMainMenu; object F: TMenuItem; Caption = '&File';
      object A: TMenuItem; Caption = '&Open'; ShortCut = 16463; OnClick = Log; end; object L: TMenuItem; Caption = '-'; end;
      object B: TMenuItem; Caption = 'More'; object C: TMenuItem; Caption = 'Deep'; AutoCheck = True; OnClick = Log; end; end;
      object D: TMenuItem; Caption = 'Off'; Enabled = False; OnClick = Log; end; end;
      object Q: TMenuItem; Caption = 'Quit'; OnClick = Log; end; end;
    object P: TPopupMenu; object E: TMenuItem; Caption = 'Here'; OnClick = Log; end; end;`;
  const start = () =>
    startForm(MENUS, { Log: 'with TMenuItem(Sender) do s := s + Name + IntToStr(Ord(Checked))' });

  it('are walked by the mouse', () =>
    expect(start().push('File', 'More', 'Deep', 'File', 'Off', 'Open', 'Quit').state.s).toBe('C1A0Q0'));
  it('are walked by the keys', () =>
    expect(
      start().press('F10', 'ArrowDown', 'ArrowRight', 'Enter', 'F10', 'KeyO', 'F10', 'ArrowRight', 'Enter')
        .state.s,
    ).toBe('C1A0Q0'));
  it('answer their shortcuts', () => expect(start().press('KeyO', 'ControlLeft+KeyO').state.s).toBe('A0'));
  it('pop up at the right button, and close at a click elsewhere', () => {
    const user = start().click(50, 50, 'right');
    expect([user.text, user.click(200, 150).text]).toEqual(['File|Quit|Here', 'File|Quit']);
    expect(user.click(50, 50, 'right').push('Here').state.s).toBe('E0');
  });
  it('lie above the client area', () => expect(start().machine.frame().height).toBe(220));
});

describe('a canvas', () => {
  const drawn = (body) =>
    startForm('OnCreate = Go; object I: TImage; end;', { Go: `with I.Canvas do begin ${body} end` });

  it('takes back a figure that is drawn twice in pmNotXor', () => {
    const once =
      'Pen.Mode := pmNotXor; Pen.Width := 3; Pen.Color := clRed; Ellipse(5, 5, 60, 40); Polygon([Point(1, 1), Point(50, 9), Point(9, 50)]);';
    const [blank, single, double] = ['', once, once + once].map((body) => drawn(body).machine.frame().hash());
    expect([single === blank, double === blank]).toEqual([false, true]);
  });

  it('copies a rectangle through a mask', () => {
    const user = drawn(
      'Brush.Color := clRed; FillRect(Rect(0, 0, 5, 5)); CopyMode := cmSrcAnd; CopyRect(Rect(20, 0, 40, 20), I.Canvas, Rect(0, 0, 10, 10))',
    );
    expect([user.pixel(29, 9), user.pixel(30, 9)]).toEqual([clRed, clWhite]);
  });

  it('is painted once for any number of Invalidates, and lets timers through when it always asks for more', () => {
    const once = startForm('OnPaint = Count; OnClick = Go', {
      Count: 'Inc(n)',
      Go: 'Invalidate; Invalidate',
    });
    expect(once.click(9, 9).state.n).toBe(2);
    const endless = startForm('OnPaint = Again; object T: TTimer; Interval = 20; OnTimer = Count; end;', {
      Again: 'Canvas.MoveTo(0, 0); Invalidate',
      Count: 'Inc(n)',
    });
    expect(endless.wait(100).state.n).toBe(5);
  });
});

it("holds a window's last whole picture while a handler draws the next", () => {
  const draw =
    'with I.Canvas do begin Brush.Color := clWhite; for n := 1 to 300 do FillRect(ClipRect); Pixels[0, 0] := clRed end';
  const user = startForm('object I: TImage; end; object T: TTimer; Interval = 1; OnTimer = Draw; end;', {
    Draw: draw,
  }).wait(50);
  const seen = Array.from({ length: 20 }, () => user.wait(10).machine.view.windows()[0].frame().get(0, 0));
  expect([user.pixel(0, 0), new Set(seen.slice(5))]).toEqual([clWhite, new Set([clRed])]);
});
