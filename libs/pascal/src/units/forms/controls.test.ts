import { expect, it } from 'vitest';
import { outputOf, runSource } from '../../testing/run.ts';

/** Runs statements beside an open form `f` that has one control `c`. */
function onForm(type, body, keys = []) {
  const source = `uses Classes, Forms; var f: TForm; c: ${type}; n: integer;
    begin f := TForm.Create(nil); c := ${type}.Create(f); c.Parent := f; f.Show; ${body} end.`;
  return runSource(source, {}, keys);
}
const controlAfter = (type, body) => onForm(type, body).machine.view.active.controls[1];

it.each([
  ['TButton', 'button'],
  ['TImage', 'image'],
  ['TLabel', 'label'],
  ['TEdit', 'edit'],
  ['TMemo', 'memo'],
  ['TListBox', 'list'],
  ['TPanel', 'panel'],
  ['TGroupBox', 'group'],
  ['TCheckBox', 'checkbox'],
  ['TRadioButton', 'radio'],
  ['TPaintBox', 'paintbox'],
])("makes a %s the machine's %s", (type, kind) => expect(controlAfter(type, '').kind).toBe(kind));

it.each([
  ['TEdit', 'Left := 3; Top := 4; Width := 50; Height := 20', { left: 3, top: 4, width: 50, height: 20 }],
  [
    'TEdit',
    "Text := 'ab'; TabOrder := 2; MaxLength := 9; SelStart := 1; Color := 7",
    { tabOrder: 2, maxLength: 9, position: 1, color: 7 },
  ],
  ['TEdit', "Alignment := taCenter; PasswordChar := '*'", { alignment: 2, passwordChar: 42 }],
  [
    'TEdit',
    'Enabled := False; TabStop := False; ReadOnly := True',
    { enabled: false, visible: true, tabStop: false, readOnly: true },
  ],
  [
    'TLabel',
    'Visible := False; WordWrap := True; AutoSize := False',
    { visible: false, wordWrap: true, autoSize: false },
  ],
  [
    'TImage',
    'Stretch := True; Center := False; Transparent := True',
    { stretch: true, center: false, transparent: true },
  ],
  ['TButton', 'Default := True; Cancel := False', { isDefault: true, isCancel: false }],
  ['TPanel', 'BevelOuter := bvNone', { flat: true }],
  ['TListBox', "Items.Add('a'); Items.Add('b'); ItemIndex := 1", { caption: 'a\nb\n', position: 1 }],
  ['TLabel', 'Font.Style := [fsBold, fsUnderline, fsStrikeOut]', { font: { style: 5 } }],
])('shows what is set in a %s: %s', (type, settings, fields) =>
  expect(controlAfter(type, `with c do begin ${settings} end`)).toMatchObject(fields),
);

it('puts what is typed in a memo into its lines', () => {
  const run = onForm(
    'TMemo',
    'Application.ProcessMessages; Sleep(1); Application.ProcessMessages; Write(c.Lines.Count, c.Lines[1])',
    ['KeyA', 'Enter', 'KeyB'],
  );
  expect(run.machine.console.transcript).toBe('2b');
});

it.each([
  ["MessageBox(0, '', '', MB_RETRYCANCEL + MB_ICONERROR)", 'Enter', 4],
  ["MessageBox(0, '', '', MB_ABORTRETRYIGNORE)", 'Escape', 5],
  ["MessageDlg('', mtError, mbYesNoCancel, 0)", 'Escape', 2],
  ["MessageDlg('', mtError, [], 0)", 'Enter', 1],
])('answers %s at %s with %d', (question, key, answer) =>
  expect(onForm('TLabel', `n := ${question}`, [key]).process.state().n).toBe(answer),
);

it('gives a control of no particular kind a place of its own', () =>
  expect(onForm('TWinControl', 'c.Left := 9; Write(f.Left, c.Left)').machine.console.transcript).toBe('09'));

it('raises an exception for a control whose constructor skipped the inherited one', () => {
  const source = `uses Forms; type TMine = class(TButton) constructor Create; begin end; end;
    begin try TMine.Create.Left := 1 except on EAccessViolation do Write('caught') end end.`;
  expect(outputOf(source)).toBe('caught');
});
