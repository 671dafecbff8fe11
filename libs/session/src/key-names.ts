import { unknownName } from 'pc2005/base';
import { KEY_CODES, keystrokeFor } from 'pc2005/machine';

const SHORT_FORMS: Readonly<Record<string, string>> = {
  Esc: 'Escape',
  Return: 'Enter',
  Spacebar: 'Space',
  Del: 'Delete',
  Ins: 'Insert',
  PgUp: 'PageUp',
  PgDn: 'PageDown',
  Shift: 'ShiftLeft',
  Ctrl: 'ControlLeft',
  Control: 'ControlLeft',
  Alt: 'AltLeft',
};

/** `ArrowLeft` is `Left`, `KeyA` is `A`, `Digit7` is `7` and `Numpad4` is `Num4`. */
export function shortKeyName(code: string): string {
  return code.replace(/^(Arrow|Key|Digit)/, '').replace(/^Numpad/, 'Num');
}

const NAMES = [
  ...KEY_CODES.flatMap((code) => [
    [shortKeyName(code), code],
    [code, code],
  ]),
  ...Object.entries(SHORT_FORMS),
];
const CODES = new Map(NAMES.map(([name, code]) => [name.toLowerCase(), code]));

export function keyCodeOf(name: string): string {
  const code =
    CODES.get(name.toLowerCase()) ?? (/^[-`=[\]\\;',./]$/.test(name) ? keystrokeFor(name).code : undefined);
  if (code) return code;
  throw unknownName(
    'неизвестная клавиша',
    'unknown key',
    name,
    NAMES.map(([known]) => known),
  );
}
