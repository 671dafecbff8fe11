import { expect, it } from 'vitest';
import { startFiles } from './testing/project.ts';

const run = (declarations, body, uses = 'Forms') =>
  startFiles('a.dpr', {
    'a.dpr': `uses Windows, Messages, SysUtils, ComObj, ${uses}; var n: integer; ${declarations}
      begin ${body}; Inc(n) end.`,
  });
const lackedBy = ({ notes }) => notes.map((note) => /there is no (\S+) here/.exec(note)?.[1] ?? note);

it.each([
  [
    'var xl: OleVariant;',
    "xl := CreateOleObject('Excel.Application'); xl.Cells[1, 2].Value := n; with xl do Quit",
    ['OleVariant', 'OleVariant', 'OleVariant'],
  ],
  [
    'var c: TCanvas; f: TLogFont;',
    "c := TBitmap.Create.Canvas; f.lfEscapement := 900; c.Font.Handle := CreateFontIndirect(f); c.TextOut(0, 0, 'a')",
    ['TLogFont', 'TFont.Handle'],
  ],
  [
    'type R = record v: Variant; k: byte end; var a: array of R;',
    'SetLength(a, 2); a[1].k := 1; a[1].v := 2',
    ['Variant'],
  ],
  [
    'function F(v: Variant): Variant; forward; function F(v: Variant): Variant; begin end;',
    'F(1)',
    ['Variant'],
  ],
  ['procedure P(v: Variant); begin end;', 'P(1)', ['Variant']],
  [
    'const Mine = WM_APP + 1; Both: array[0..1] of integer = (SW_HIDE, SW_SHOW);',
    'n := Mine; n := Both[0]',
    ['WM_APP', 'SW_HIDE'],
  ],
  ['var v: Variant = 5; s: set of TMPBtnType;', 'n := v; s := []', ['Variant', 'TMPBtnType']],
  [
    'type T = class(TThread) procedure Execute; override; end; procedure T.Execute; begin Synchronize(nil) end; var w: T;',
    'w := T.Create(False)',
    ['TThread'],
  ],
  ['', 'with TMemo.Create(nil) do Paragraph.Alignment := taCenter', ['TMemo.Paragraph']],
  ['', 'try Abort except on EOleError do n := 5; on EAbort do end', []],
])('runs the rest of a program with %s %s', (declarations, body, lacked) => {
  const user = run(declarations, body);
  expect([lackedBy(user), user.state.n]).toEqual([lacked, 1]);
});

it('never calls a message handler, or an override of a method that we lack', () => {
  const user = run(
    `type T = class(TForm) procedure Moved(var M: TWMMove); message WM_MOVE;
      procedure CreateParams(var P: TCreateParams); override; end;
    procedure T.Moved(var M: TWMMove); begin inherited; n := 5 end;
    procedure T.CreateParams(var P: TCreateParams); begin inherited CreateParams(P); n := 5 end;`,
    'with T.CreateNew(nil) do begin Show; Left := 9 end',
  );
  expect(user.state.n).toBe(1);
  expect(lackedBy(user)).toEqual([
    expect.stringContaining('nothing will call Moved'),
    expect.stringContaining('nothing will call CreateParams'),
    'TForm.CreateParams',
  ]);
});

it.each([
  ['var v: Varaint;', '', 'unknown name "Varaint"'],
  ['type TPupil = record end; var p: TPupl;', '', 'did you mean "TPupil"'],
  ['const WM_MINE = 1;', 'n := WM_MIEN', 'did you mean "WM_MINE"'],
  ['', 'n := MB_YESNOO', 'did you mean "MB_YESNO"'],
  [
    'type T = class(TForm) procedure P; end; procedure T.P; begin margin := 1 end;',
    '',
    'unknown name "margin"',
  ],
  ['type T = class(TForm) procedure Piant; override; end;', '', 'no ancestor has a virtual method'],
])('still refuses the mistake in %s %s', (declarations, body, message) =>
  expect(() => run(declarations, body)).toThrow(message),
);

it("means Delphi's printer in a program of that name", () =>
  expect(
    lackedBy(
      startFiles('a.dpr', { 'a.dpr': 'program Printer; uses Forms, Printers; begin Printer.BeginDoc end.' }),
    ),
  ).toEqual(['Printer']));

it('refuses a variant in a program without forms', () =>
  expect(() => run('var v: Variant;', '', 'Classes')).toThrow('not supported: Variant'));
