import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';

const besideForm = (
  body,
) => `uses Classes, Forms; var form: TForm; button: TButton; color: TColor; text: string;
  begin form := TForm.Create(nil); form.Show; ${body} end.`;

function asks(message, answer) {
  return (run) => {
    expect(run.machine.messages).toEqual([message]);
    prints(answer)(run);
  };
}

const QUERY = besideForm("text := 'old'; Write(InputQuery('Title', 'Name?', text), ' ', text)");
const BOX = besideForm("Write(InputBox('Title', 'Name?', ''), '.')");

export const FORMS_EXAMPLES = [
  example(
    'RGB puts red in the low byte, as Windows does',
    besideForm(
      'color := RGB(1, 2, 3); Write(color = $030201, GetRValue(color), GetGValue(color), GetBValue(color), GetRed(color), GetGreen(color), GetBlue(color))',
    ),
    prints('TRUE123123'),
  ),
  example('Beep makes no sound, and does not wait', besideForm("Beep; Write('on')"), (run) => {
    expect(run.machine.tone).toBe(0);
    prints('on')(run);
  }),
  example('ShowMessage waits', besideForm("ShowMessage('Привет'); Write('on')"), asks('Привет', '')),
  example(
    'ShowMessage goes on at Enter',
    besideForm("ShowMessage('Привет'); Write('on')"),
    asks('Привет', 'on'),
    { keys: ['Enter'] },
  ),
  example(
    'MessageBox answers with its first button at Enter',
    besideForm("Write(MessageBox(0, 'Выйти?', 'Title', MB_YESNO) = IDYES)"),
    asks('Выйти?', 'TRUE'),
    { keys: ['Enter'] },
  ),
  example(
    'MessageDlg answers Cancel at Escape',
    besideForm("Write(MessageDlg('Выйти?', mtConfirmation, mbOKCancel, 0) = mrCancel)"),
    asks('Выйти?', 'TRUE'),
    { keys: ['Escape'] },
  ),
  example('InputQuery agrees at Enter', QUERY, prints('TRUE old'), { keys: ['Enter'] }),
  example('InputQuery forgets what was typed at Escape', QUERY, prints('FALSE old'), {
    keys: ['KeyA', 'Escape'],
  }),
  example('InputBox gives what was typed', BOX, prints('ab.'), { keys: ['KeyA', 'KeyB', 'Enter'] }),
  example('InputBox gives its own value back at Escape', BOX, prints('.'), { keys: ['KeyA', 'Escape'] }),
  example(
    "a freed control leaves its owner's components",
    besideForm(
      'button := TButton.Create(form); button.Parent := form; TTimer.Create(form).Free; Write(form.ComponentCount); button.Free; Write(form.ComponentCount)',
    ),
    prints('10'),
  ),
];
