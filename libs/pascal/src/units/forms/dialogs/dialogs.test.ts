import { clRed } from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

const FILES = { 'a.txt': 'first', 'b.txt': 'second', 'c.dat': '' };
const opened = (type, settings, body) =>
  startForm(
    `OnClick = Go; object M: TMemo; Left = 100; end; object D: ${type}; ${settings}; end;`,
    { Go: `if D.Execute then begin ${body} end` },
    { files: FILES },
  ).click(9, 9);

it('lists the files that fit the filter, and opens one by a double click', () => {
  const user = opened(
    'TOpenDialog',
    "Filter = 'Texts|*.txt|All|*.*'",
    'M.Lines.LoadFromFile(D.FileName); s := M.Lines[0]',
  );
  expect(user.control('Files').caption).toBe('a.txt\nb.txt\n');
  expect(user.doubleClick(20, 50).state.s).toBe('second');
});

it('stays open for a file that is not there', () => {
  const user = opened('TOpenDialog', "Title = 'Read'", 's := D.FileName').type('none\n');
  expect([user.machine.messages, user.press('Enter').windows]).toEqual([
    ['There is no file none'],
    ['Main', '[FileDialog]'],
  ]);
  expect([user.press('Escape').windows, user.state.s]).toEqual([['[Main]'], '']);
});

it('adds the usual extension, and asks before it overwrites', () => {
  const user = opened(
    'TSaveDialog',
    "DefaultExt = 'txt'; Options = [ofOverwritePrompt]",
    "M.Text := 'new'; M.Lines.SaveToFile(D.FileName)",
  );
  user.type('a\n').push('Yes');
  expect(new TextDecoder().decode(user.machine.disk.read('a.txt').bytes)).toBe('new');
});

it('asks the host for a file in another folder, with the chosen kind first, and takes the name that it types', () => {
  const user = opened(
    'TSaveDialog',
    "Filter = 'Texts|*.txt|Pictures|*.bmp;*.jpg'; FilterIndex = 2; FileName = 'old'; DefaultExt = 'bmp'",
    's := D.FileName',
  );
  expect(user.push('Browse').machine.fileRequest).toEqual({
    saves: true,
    name: 'old',
    kinds: [
      { label: 'Pictures', masks: '*.bmp;*.jpg' },
      { label: 'Texts', masks: '*.txt' },
    ],
  });
  expect(user.type('Drive C\\Documents\\кот\n').state.s).toBe('Drive C\\Documents\\кот');
  expect(user.machine.fileRequest).toBeUndefined();
});

it('chooses a colour by a swatch, and tunes it by a bar', () => {
  const user = opened('TColorDialog', 'Color = clBlue', 'n := D.Color').click(15, 55);
  expect(user.copy().push('OK').state.n).toBe(clRed);
  expect(user.click(275, 170).push('OK').state.n).toBe(0x0001ff);
});

it('chooses a font', () => {
  const user = opened('TFontDialog', 'Font.Height = -13', 'n := D.Font.Size * Ord(fsBold in D.Font.Style)');
  expect(user.push('Bold', 'Size', '14', 'OK').state.n).toBe(14);
});
