import { expect, it } from 'vitest';
import { startFiles, startForm } from './testing/project.ts';

const FORM = `OnCreate = Go; Font.Charset = TURKISH_CHARSET; object M: TMemo; end; object C: TComboBox; end;
  object L: TListBox; end; object P: TPageControl; end;`;
const run = (body, form = FORM, vars = '') => startForm(form, { Go: body }, { uses: 'ComCtrls', vars });

it('reads a line beyond a memo or a combo box as empty, but not beyond a list', () => {
  const user = run("s := M.Lines[0] + C.Items[-1] + '.'; s := L.Items[0]");
  expect([user.state.s, user.machine.messages]).toEqual(['.', ['List index out of bounds (0)']]);
});

it("writes an empty memo's first line, and ignores one far beyond it", () =>
  expect(run("M.Lines[0] := 'a'; M.Lines[5] := 'b'; s := Trim(M.Text)").state.s).toBe('a'));

it('raises for such a line in a recording of the first release', () =>
  expect(
    startForm('OnCreate = Go; object M: TMemo; end;', { Go: 's := M.Lines[0]' }, { options: {} }).machine
      .messages,
  ).toEqual(['List index out of bounds (0)']));

it('has no active page among none', () => expect(run('n := P.ActivePageIndex').state.n).toBe(-1));

it.each([
  ['AnimateWindow(Handle, 200, AW_BLEND)', 'AnimateWindow'],
  ['Perform(WM_NEXTDLGCTL, 0, 0)', 'TMain.Perform'],
  ['Application.Minimize', 'TApplication.Minimize'],
  ['TBitmap.Create.Palette := 0', 'TBitmap.Palette'],
])('skips %s with a note, and goes on', (statement, lacked) => {
  const user = run(`${statement}; n := 1`);
  expect(user.notes).toEqual([`MainUnit.pas:4: this statement is skipped, since there is no ${lacked} here`]);
  expect(user.state.n).toBe(1);
});

it.each([
  ['M.Txet := s', 'TMemo has no member "Txet"'],
  ['palette := s', 'expected integer here'],
])('still refuses the mistake in %s', (statement, message) =>
  expect(() => run(statement, FORM, 'palette: integer;')).toThrow(message),
);

it("lets a program have variables for a placeholder's parts", () => {
  const user = run(
    'node.Expand(True); n := 1',
    'OnCreate = Go; object T: TTreeView; end;',
    'node: TTreeNode;',
  );
  expect([user.state.n, user.notes.length]).toEqual([1, 2]);
});

it('counts the children of an MDI form, and knows which was active last', () => {
  const child = (name) =>
    `with TForm.CreateNew(Self) do begin Caption := '${name}'; FormStyle := fsMDIChild; Show end;`;
  const { state } = run(
    `${child('a')} ${child('b')} MDIChildren[1].Show; Show; n := MDIChildCount; s := ActiveMDIChild.Caption`,
  );
  expect(state).toMatchObject({ n: 2, s: 'a' });
});

it('does not take a variant for a placeholder', () => {
  const user = startFiles('MainUnit.pas', {
    'MainUnit.pas': `unit MainUnit; interface uses Forms;
      type TMain = class(TForm) T: TTreeView; XL: Variant; procedure Go(Sender: TObject); end;
      var n: integer; implementation {$R *.dfm}
      procedure TMain.Go(Sender: TObject); begin XL.Visible := True; n := 1 end; end.`,
    'MainUnit.dfm': 'object Main: TMain\nOnCreate = Go\nobject T: TTreeView\nend\nend',
  });
  expect([user.state.n, user.machine.messages]).toEqual([1, []]);
});
