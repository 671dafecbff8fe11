import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isBinaryForm, textOfBinaryForm } from './binary-form.ts';
import { CompileError } from './compile-error.ts';
import { parseForm } from './parse-form.ts';

const ascii = (text) => [...text].map((character) => character.charCodeAt(0));
const short = (text) => [text.length, ...ascii(text)];
const long = (count, bytes) => [count, 0, 0, 0, ...bytes];

// prettier-ignore
const BODY = [
  ...ascii('TPF0'), ...short('TForm1'), ...short('Form1'),
  ...short('Left'), 2, 0xff,
  ...short('Width'), 3, 0x2c, 1,
  ...short('Caption'), 6, 4, 0xc4, 0xe0, 39, 13,
  ...short('Hint'), 18, ...long(2, [0xd7, 0, 0x16, 4]),
  ...short('Color'), 7, ...short('clRed'),
  ...short('Font.Style'), 11, ...short('fsBold'), ...short('fsItalic'), 0,
  ...short('Ratio'), 5, 0, 0, 0, 0, 0, 0, 0, 0xa0, 0, 0xc0,
  0,
  0xf3, 2, 1, ...short('TBar'), ...short('Bar'),
  ...short('Visible'), 8,
  ...short('Lines.Strings'), 1, 6, ...short('a'), 6, 0, 0,
  ...short('Glyph.Data'), 10, ...long(2, [0x0a, 0xff]),
  ...short('Panels'), 14, 1, ...short('Width'), 2, 50, 0, 0,
  0, 0,
  0,
];
const FILE = Uint8Array.from([0xff, 10, 0, ...ascii('TFORM1'), 0, 0x30, 0x10, 0, 0, 0, 0, ...BODY]);

const TEXT = `object Form1: TForm1
  Left = -1
  Width = 300
  Caption = 'Да'''#13
  Hint = '×Ж'
  Color = clRed
  Font.Style = [fsBold, fsItalic]
  Ratio = -2.5
  inherited Bar: TBar
    Visible = False
    Lines.Strings = (
      'a'
      '')
    Glyph.Data = {
      0AFF}
    Panels = <
      item
        Width = 50
      end>
  end
end
`;

it.each([FILE, Uint8Array.from(BODY)])(
  'writes a binary form out as Delphi does, with or without its header',
  (bytes) => {
    expect([isBinaryForm(bytes), textOfBinaryForm(bytes, 'a.dfm')]).toEqual([true, TEXT]);
    expect(parseForm(TEXT, 'a.dfm').children[0].properties[3].items).toHaveLength(1);
  },
);

it('takes no text for a binary form', () =>
  expect(isBinaryForm(Uint8Array.from(ascii("object F: TF Caption = 'TPF0'")))).toBe(false));

it('names the byte where a form is cut short', () =>
  expect(() => textOfBinaryForm(FILE.slice(0, 40), 'a.dfm')).toThrow('damaged or cut short at byte 40'));

it('gives a text or a placed error for any damage', () =>
  fc.assert(
    fc.property(fc.integer({ min: 20, max: FILE.length - 1 }), fc.nat(255), (at, byte) => {
      try {
        expect(parseForm(textOfBinaryForm(FILE.with(at, byte), 'a.dfm'), 'a.dfm').type).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(CompileError);
      }
    }),
    { numRuns: 500 },
  ));
