import { Surface, clBlack, clBlue, clRed, clWhite, encodeBmp } from 'pc2005/graphabc';
import { describe, expect, it } from 'vitest';
import { errorsOf } from '../../testing/run.ts';
import { formUnit } from './testing/form-unit.ts';
import { startFiles, startForm } from './testing/project.ts';

const hex = (...parts) => `{${Buffer.concat(parts.map((part) => Buffer.from(part))).toString('hex')}}`;
const LENGTH = [0, 0, 0, 0];

/** A square of one colour within a frame of another. */
function framed(side, inside, frame, count = 1) {
  const surface = new Surface(side * count, side);
  surface.fill(0, 0, surface.width, side, frame);
  surface.fill(2, 2, side - 2, side - 2, inside);
  return encodeBmp(surface);
}

const countOf = (user, color) =>
  user.machine.frame().pixels.filter((pixel) => (pixel & clWhite) === color).length;
const colors = (user) => [countOf(user, clRed), countOf(user, clBlue)];

describe('a picture in a form file', () => {
  const BMP = framed(8, clRed, clBlue);

  it('shows in an image', () =>
    expect(
      colors(startForm(`object I: TImage; Picture.Data = ${hex([7], 'TBitmap', LENGTH, BMP)}; end;`)),
    ).toEqual([16, 48]));

  it("shows on a button without its corner's colour", () =>
    expect(colors(startForm(`object B: TSpeedButton; Glyph.Data = ${hex(LENGTH, BMP)}; end;`))).toEqual([
      16, 0,
    ]));

  it('shows on a tool button from an image list, through its mask', () => {
    const header = [...Buffer.from('IL'), 1, 1, 1, 0, 4, 0, 4, 0, 8, 0, 8, 0, ...Array(14).fill(0xff)];
    const list = hex(header, framed(8, clRed, clBlue, 4), framed(8, clBlack, clWhite, 4));
    const form = `object T: TToolBar; Images = L; object B: TToolButton; ImageIndex = 0; end; end; object L: TImageList; Bitmap = ${list}; end;`;
    expect(colors(startForm(form, {}, { uses: 'ComCtrls' }))).toEqual([16, 0]);
  });

  it('is left out with a note if we cannot read it', () =>
    expect(
      startForm(`object I: TImage; Picture.Data = ${hex([9], 'TMetafile', LENGTH)}; end;`).notes,
    ).toEqual(['MainUnit.dfm:5: the property Picture.Data is ignored']));
});

describe('a control that we lack', () => {
  const FORM =
    'object P: TMediaPlayer; Width = 200; Height = 30; FileName = 5; OnNotify = Go; end; object B: TButton; Top = 50; OnClick = Go; end;';

  it('is a placeholder, the statements that need it are skipped, and the rest runs', () => {
    const user = startForm(
      FORM,
      { Go: "P.Play; with P do Stop; if P.Mode = mpOpen then Exit; sndPlaySound('a', 1); n := P.Width" },
      { uses: 'MPlayer, Skins' },
    );
    expect([user.text, user.push('B').state.n]).toEqual(['TMediaPlayer', 200]);
    expect(user.notes).toEqual([
      'MainUnit.dfm:4: there is no control TMediaPlayer here, so a placeholder stands for it',
      ...Array(3).fill('MainUnit.pas:4: this statement is skipped, since there is no TMediaPlayer here'),
      'MainUnit.pas:4: this statement is skipped, since there is no sndPlaySound here',
    ]);
  });

  it.each([
    [FORM, 'Wrong := 1', '', 'unknown name "Wrong"'],
    ['', '', 'Skins', 'there is no unit Skins'],
  ])('excuses no other fault', (form, body, uses, error) =>
    expect(
      errorsOf('uses MainUnit; begin end.', formUnit('Main', form, { Go: body }, { uses }))[0],
    ).toContain(error),
  );
});

it('sets the properties of a form whose own components have their names', () => {
  const user = startForm(
    "Caption = 'Title'; object Name: TEdit; Text = 'a'; end; object Caption: TLabel; Top = 50; Caption = 'b'; end;",
  );
  expect([user.machine.title, user.windows, user.text]).toEqual(['Title', ['[Main]'], 'a|b']);
});

it('builds an inherited form, a frame on it and a data module', () => {
  const unit = (name, parent, fields, uses) =>
    `unit ${name}Unit; interface uses ${uses}; type T${name} = class(${parent}) ${fields} end; var ${name}: T${name}; implementation {$R *.dfm} end.`;
  const user = startFiles('p.dpr', {
    'p.dpr': `uses Forms, HeirUnit, DataUnit; var n: integer;
      begin Application.CreateForm(TData, Data); Application.CreateForm(THeir, Heir); n := Data.Tag; Application.Run end.`,
    ...formUnit(
      'Base',
      "object A: TLabel; Caption = 'old'; end; object B: TLabel; Top = 20; Caption = 'kept'; end;",
    ),
    'PieceUnit.pas': unit('Piece', 'TFrame', 'C: TLabel;', 'Forms'),
    'PieceUnit.dfm': "object Piece: TPiece object C: TLabel Caption = 'frame' end end",
    'HeirUnit.pas': unit('Heir', 'TBase', 'P: TPiece;', 'BaseUnit, PieceUnit'),
    'HeirUnit.dfm':
      "inherited Heir: THeir inherited A: TLabel Caption = 'new' end inline P: TPiece [1] Top = 50 inherited C: TLabel Caption = 'own' end end end",
    'DataUnit.pas': unit('Data', 'TDataModule', '', 'Classes'),
    'DataUnit.dfm': 'object Data: TData Tag = 7 Left = 3 Height = 9 end',
  });
  expect([user.text, user.state.n, user.notes]).toEqual(['new|kept|own', 7, []]);
});

it("builds an heir's inherited controls when its ancestor's unit uses the heir's", () => {
  const user = startFiles('p.dpr', {
    'p.dpr':
      'uses Forms, BaseUnit, HeirUnit; begin Application.CreateForm(THeir, Heir); Application.Run end.',
    ...formUnit('Base', "object A: TLabel; Caption = 'old'; end;", {}, { others: 'HeirUnit' }),
    'HeirUnit.pas':
      'unit HeirUnit; interface uses BaseUnit; type THeir = class(TBase) end; var Heir: THeir; implementation {$R *.dfm} end.',
    'HeirUnit.dfm': "inherited Heir: THeir inherited A: TLabel Caption = 'new' end end",
  });
  expect(user.text).toBe('new');
});
