import { expect, it } from 'vitest';
import { startForm } from './testing/project.ts';

const after = (body) => startForm('object B: TButton; OnClick = Go; end;', { Go: body }).push('B').state.s;

it('has a screen of one size, which knows its forms and the focus', () =>
  expect(
    after(
      "with Screen do s := Format('%d %d %d %s %s', [Width, WorkAreaRect.Bottom, FormCount, ActiveForm.Name, ActiveControl.Name])",
    ),
  ).toBe('1024 738 1 Main B'));

it('reads and writes numbers with the DecimalSeparator that is set', () =>
  expect(after("DecimalSeparator := ','; s := FloatToStr(StrToFloat('1,25') * 2)")).toBe('2,5'));
