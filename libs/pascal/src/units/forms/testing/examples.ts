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
  example(
    "ColorToRGB gives a desktop's colour its parts",
    besideForm('Write(ColorToRGB(integer($FF00000F)) = clBtnFace, ColorToRGB($02010203) = $010203)'),
    prints('TRUETRUE'),
  ),
  example(
    'ShortCut adds the modifiers to a key',
    besideForm("Write(ShortCut(Ord('O'), [ssCtrl]))"),
    prints('16463'),
  ),
  example(
    'GetKeyState knows the keys that the program has taken',
    besideForm(
      "Write(GetKeyState(VK_Left) < 0); while GetAsyncKeyState(VK_Left) >= 0 do Application.HandleMessage; Write('!')",
    ),
    prints('FALSE!'),
    { keys: ['ArrowLeft'] },
  ),
  example(
    "GetCursorPos counts from the screen's corner",
    besideForm(
      'form.Left := 30; var place: TPoint; GetCursorPos(place); Write(place.X, form.ScreenToClient(place).X)',
    ),
    prints('300'),
  ),
  example(
    'BitBlt copies between canvases',
    besideForm(`with form.Canvas do begin Pixels[1, 1] := clRed; BitBlt(Handle, 5, 5, 2, 2, Handle, 0, 0, SRCCOPY);
      Write(Pixels[6, 6] = clRed) end`),
    prints('TRUE'),
  ),
  example(
    'DrawText measures as many characters as it is told',
    besideForm(`var r := Rect(5, 5, 6, 6); with form.Canvas do
      Write(DrawText(Handle, 'abc', 2, r, DT_CALCRECT) = TextHeight('a'), r.Right = 5 + TextWidth('ab'))`),
    prints('TRUETRUE'),
  ),
  example(
    "GetParentForm finds a control's form",
    besideForm(
      'button := TButton.Create(nil); Write(GetParentForm(button) = nil); button.Parent := form; Write(GetParentForm(button) = form)',
    ),
    prints('TRUETRUE'),
  ),
  example(
    'Clipboard keeps a text',
    besideForm("Clipboard.AsText := 'ж'; Write(Clipboard.AsText)"),
    prints('ж'),
  ),
  example(
    'MessageDlgPos asks as MessageDlg does',
    besideForm("Write(MessageDlgPos('Выйти?', mtWarning, mbAbortRetryIgnore, 0, 9, 9) = mrAbort)"),
    asks('Выйти?', 'TRUE'),
    { keys: ['Enter'] },
  ),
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
  example('ShowMessagePos shows its text', besideForm("ShowMessagePos('Here', 1, 2)"), asks('Here', ''), {
    keys: ['Enter'],
  }),
  example(
    'GetSystemMetrics tells the size of the screen',
    besideForm("Write(GetSystemMetrics(SM_CXSCREEN), ' ', GetSystemMetrics(SM_CYSCREEN))"),
    prints('1024 768'),
  ),
  example(
    'ColorToString and StringToColor know the standard names',
    besideForm(
      "Write(ColorToString(clRed), ColorToString(258), StringToColor('CLRED'), StringToColor('$0102'))",
    ),
    prints('clRed$00000102255258'),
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
