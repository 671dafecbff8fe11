import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { Surface, decodeBmp, encodeBmp } from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { errorsOf, runSource } from '../../testing/run.ts';

const unit = (
  body = '',
) => `unit A; interface uses Forms, Classes; type TF = class(TForm) E: TEdit; procedure Go(Sender: TObject); procedure Key(Sender: TObject; var c: char); end;
var F: TF; s: string; implementation {$R *.dfm} procedure TF.Go(Sender: TObject); begin ${body} end;
procedure TF.Key(Sender: TObject; var c: char); begin if c = 'b' then c := #0 else c := UpCase(c) end; end.`;
const form = (lines = '') => ({
  'a.dfm': `object F: TF\nobject E: TEdit\nOnKeyPress = Key\nend\nobject B: TButton\nDefault = True\nOnClick = Go\n${lines}\nend\nend`,
});

it('lets OnKeyPress filter what an edit gets, and Enter press the default button', () => {
  expect(
    runSource(unit('s := E.Text'), form(), ['KeyA', 'KeyB', 'KeyC', 'Home', 'KeyD', 'Enter']).process.state()
      .s,
  ).toBe('DAC');
});

it('answers a question, and reads a line from InputBox', () => {
  const body = "if MessageDlg('?', mtConfirmation, mbYesNo, 0) = mrYes then s := InputBox('t', 'p', 'old')";
  expect(runSource(unit(body), form(), ['Enter', 'Enter', 'KeyN', 'Enter']).process.state().s).toBe('n');
});

it('reads # strings, and ignores an unknown property with a note', () => {
  const { machine } = runSource(unit(), form("Caption = #1044#1072' ' +\n'x'\nWobble = 3"));
  expect([machine.view.buttons()[0].caption, machine.notes[0].en]).toEqual([
    'Да x',
    'a.dfm:10: the property Wobble is ignored',
  ]);
});

it('names a missing form file, a missing handler and a missing picture', () => {
  expect(errorsOf(unit())).toEqual(['a.pas:2:1: the form file a.dfm is missing']);
  expect(errorsOf(unit(), form('OnKeyUp = Absent'))[0]).toMatch(/^a.dfm:8:11: unknown name "Absent"/);
  expect(
    runSource(unit("TImage.Create(Self).Picture.LoadFromFile('cat.bmp')"), form(), ['Enter']).machine
      .messages,
  ).toEqual(['нет файла cat.bmp']);
});

it('gives a form or a placed error for a damaged .dfm', () => {
  const [source, dfm] = ['pas', 'dfm'].map((extension) =>
    readFileSync(`libs/coursework/disk/Pascal/Delphi/Calculator.${extension}`, 'utf8'),
  );
  fc.assert(
    fc.property(fc.nat(dfm.length), fc.nat(20), fc.string({ maxLength: 3 }), (at, cut, text) => {
      for (const error of errorsOf(source, { 'a.dfm': dfm.slice(0, at) + text + dfm.slice(at + cut) }))
        expect(error).toMatch(/^a\.dfm:\d+:\d+: /);
    }),
  );
});

it('gives a picture or a placed error for a damaged BMP, and refuses a huge one', () => {
  const bmp = encodeBmp(new Surface(5, 3));
  fc.assert(
    fc.property(fc.nat(53), fc.nat(255), fc.nat(bmp.length * 2), (at, byte, length) => {
      try {
        expect(decodeBmp(bmp.with(at, byte).slice(0, length))).toBeInstanceOf(Surface);
      } catch (error) {
        expect(error.message).toMatch(/^byte \d+: /);
      }
    }),
    { numRuns: 1000 },
  );
  expect(() => decodeBmp(bmp.with(21, 127))).toThrow('byte 18: the size is 2130706437×3');
});
