import { describe, expect, it } from 'vitest';
import { formUnit } from './testing/form-unit.ts';
import { startFiles, startForm } from './testing/project.ts';

const CLOSE = { kind: 'close' };
const button = (name, top = 0) =>
  `object ${name}: TButton; Top = ${top}; Caption = '${name}'; OnClick = ${name}Click; end;`;

/** Two forms, whose handlers log into `s`. */
function twoForms(main, other, { mainForm = '', otherForm = '' } = {}) {
  return startFiles('p.dpr', {
    'p.dpr': `uses Forms, MainUnit, AboutUnit;
      begin Application.CreateForm(TMain, Main); Application.CreateForm(TAbout, About); Application.Run end.`,
    ...formUnit('Main', `Caption = 'Главная'; ${mainForm} ${button('Go')}`, main, {
      vars: 's: string;',
      others: 'AboutUnit',
    }),
    ...formUnit('About', `Caption = 'О программе'; ${otherForm} ${button('Back')}`, other, {
      others: 'MainUnit',
    }),
  });
}

describe('the ×', () => {
  it('asks OnCloseQuery, then OnClose, and ends with OnDestroy', () => {
    const user = startForm('OnCloseQuery = Ask; OnClose = Save; OnDestroy = Gone', {
      'Ask allow': "Inc(n); Allowed := n > 1; s := s + 'ask '",
      'Save close': "s := s + 'save '",
      Gone: "s := s + 'gone'",
    });
    expect(user.offer(CLOSE).run.status).toBe('waiting');
    expect([user.offer(CLOSE).run.status, user.state.s]).toEqual(['exited', 'ask ask save gone']);
  });

  it('leaves a modal form with mrCancel, and the program goes on', () => {
    const user = twoForms({ GoClick: 's := IntToStr(About.ShowModal)' }, { BackClick: '' }).push('Go');
    expect(user.windows).toEqual(['Main', '[About]']);
    expect([user.offer(CLOSE).windows, user.state.s]).toEqual([['[Main]'], '2']);
  });

  it('answers a message box as Escape does', () => {
    const user = startForm(button('Go'), { GoClick: "n := MessageDlg('?', mtWarning, mbYesNo, 0)" });
    expect(user.push('Go').offer(CLOSE).state.n).toBe(7);
  });
});

describe('two forms', () => {
  const choose = (name) => ({ kind: 'window', name });

  it('are open at once, and the chosen one takes the input', () => {
    const user = twoForms({ GoClick: "s := s + 'go '; About.Show" }, { BackClick: "s := s + 'back '" }).push(
      'Go',
      'Back',
    );
    expect(user.text).toBe('Back|Go');
    expect(user.offer(choose('главная')).windows).toEqual(['[Main]', 'About']);
    expect([user.push('Go').state.s, user.windows]).toEqual(['go back go ', ['Main', '[About]']]);
  });

  it('keep the user in a modal one, whose OnClose may refuse', () => {
    const user = twoForms(
      { GoClick: "About.ShowModal; s := s + 'out'" },
      {
        BackClick: 'ModalResult := mrOk',
        'Keep close': "if s = '' then Action := caNone; s := s + 'close '",
      },
      { otherForm: 'OnClose = Keep;' },
    );
    expect(user.push('Go').offer(choose('Main')).push('Back').windows).toEqual(['Main', '[About]']);
    expect(user.push('Back').state.s).toBe('close close out');
  });

  it('come and go in the order of events that Delphi has', () => {
    const events = ['Create', 'Show', 'Resize', 'Activate', 'Paint', 'Deactivate', 'Hide', 'Destroy'];
    const user = twoForms(
      { GoClick: "s := s + '/ '; About.Show" },
      {
        BackClick: 'Close',
        'Drop close': 'Action := caFree',
        ...Object.fromEntries(events.map((name) => [`Log${name}`, `s := s + '${name} '`])),
      },
      { otherForm: `OnClose = Drop; ${events.map((name) => `On${name} = Log${name};`).join(' ')}` },
    );
    user.push('Go').offer(choose('Main')).offer(choose('About')).push('Back');
    expect(user.state.s).toBe('Create / Show Resize Activate Paint Deactivate Activate Hide Destroy ');
  });

  it('tell forms of one class apart', () => {
    const user = twoForms(
      { GoClick: 'TAbout.Create(Self).Show; TAbout.Create(Self).Show' },
      { BackClick: '' },
    );
    expect(user.push('Go').windows).toEqual(['Main', 'About', '[About_2]']);
  });

  it("compile when one's interface uses the other", () => {
    const user = startFiles('p.dpr', {
      'p.dpr': 'uses Forms, MainUnit; begin Application.CreateForm(TMain, Main); Application.Run end.',
      ...formUnit(
        'Main',
        button('Go'),
        { GoClick: 'TAbout.Create(Self).BackClick(nil)' },
        { vars: 's: string;', uses: 'AboutUnit' },
      ),
      ...formUnit('About', '', { BackClick: 's := Main.Go.Caption' }, { others: 'MainUnit' }),
    });
    expect(user.push('Go').state.s).toBe('Go');
  });
});

describe('resizing', () => {
  const FORM = `OnResize = Sized; object Side: TPanel; Align = alLeft; Width = 50; end;
    object Rest: TMemo; Align = alClient; end; object Corner: TButton; Left = 220; Top = 170; Anchors = [akRight, akBottom]; end;`;
  const drag = { kind: 'resize', width: 400, height: 250 };

  it('moves aligned and anchored controls, and then fires OnResize', () => {
    const user = startForm(FORM, {
      Sized: "s := Format('%d %d %d', [Rest.Width, Side.Height, Corner.Left])",
    });
    expect([user.state.s, user.offer(drag).state.s, user.machine.frame().width]).toEqual([
      '250 200 220',
      '350 250 320',
      400,
    ]);
  });

  it.each([
    ['BorderStyle = bsDialog', 300],
    ['Constraints.MaxWidth = 358', 350],
  ])('is held back by %s', (setting, width) =>
    expect(startForm(setting).offer(drag).machine.frame().width).toBe(width),
  );
});

describe("a handler's error", () => {
  it('names its line in the box and in a note, every time', () => {
    const user = startForm(button('Go'), { GoClick: "n := StrToInt('x')" });
    for (let time = 0; time < 5; time++) {
      expect(user.push('Go').text).toContain('MainUnit.pas:4');
      user.press('Enter');
    }
    expect(user.notes).toEqual(Array(5).fill(expect.stringMatching(/^MainUnit.pas:4/)));
  });

  it('does not stop the program in OnCreate', () => {
    const user = startForm('OnCreate = Fail1', { Fail1: 'n := 1 div n' });
    expect([user.machine.messages.length, user.press('Enter').windows]).toEqual([1, ['[Main]']]);
  });
});

it('runs a project without form files, whose controls are made and freed as it goes', () => {
  const user = startFiles('p.dpr', {
    'p.dpr': `uses Forms, Classes, StdCtrls; {$R *.res}
      type TF = class(TForm) procedure Go(Sender: TObject); end;
      var f: TF; i, left: integer;
      procedure TF.Go(Sender: TObject); begin Sender.Free; left := ControlCount; Tag := ControlCount end;
      begin Application.CreateForm(TF, f);
        for i := 1 to 12000 do TButton.Create(f).Free;
        for i := 0 to 1 do with TButton.Create(f) do begin Parent := f; Top := 30 * i; Caption := Chr(65 + i); OnClick := f.Go end;
        Application.Run end.`,
  });
  expect(user.wait(2000).push('B').text).toBe('A');
});
