import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

const picture = (body, options = undefined) =>
  Buffer.from(
    startForm('OnActivate = Go;', { Go: body }, { options }).machine.frame().pixels.buffer,
  ).toString('base64');
const box = (flags, options = undefined) => picture(`MessageBox(0, 'Text', 'Error', ${flags})`, options);

it('draws each icon differently', () => {
  const flags = ['MB_OK', 'MB_ICONERROR', 'MB_ICONWARNING', 'MB_ICONQUESTION', 'MB_ICONINFORMATION'];
  expect(new Set(flags.map((each) => box(each))).size).toBe(flags.length);
});

it("gives MessageDlg its kind's icon", () =>
  expect(picture("MessageDlg('Text', mtError, [mbOK], 0)") === box('MB_ICONSTOP')).toBe(true));

it('has none in a recording of the first release', () =>
  expect(box('MB_ICONERROR', {}) === box('MB_OK', {})).toBe(true));
