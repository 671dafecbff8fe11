import { type Keystroke, keystrokeFor } from './keyboard.ts';

const BY_LETTER: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  E: 'Numpad5',
  F: 'End',
  H: 'Home',
  M: 'NumpadEnter',
  P: 'F1',
  Q: 'F2',
  R: 'F3',
  S: 'F4',
};
const BY_NUMBER: Readonly<Record<string, string>> = {
  1: 'Home',
  2: 'Insert',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
  11: 'F1',
  12: 'F2',
  13: 'F3',
  14: 'F4',
  15: 'F5',
  17: 'F6',
  18: 'F7',
  19: 'F8',
  20: 'F9',
  21: 'F10',
  23: 'F11',
  24: 'F12',
};
// eslint-disable-next-line no-control-regex -- escape sequences are what this reads
const TOKEN = /\x1b\[\[([A-E])|\x1b[[O](\d*)[\d;]*([A-Za-z~])|\r\n|[^]/gu;

/** Turns what a terminal sends into keys. It cannot tell the digit row from the numpad, so digits are the numpad. */
export function decodeTerminalKeys(data: string): Keystroke[] {
  return [...data.matchAll(TOKEN)].flatMap(([token, linuxKey, number, final]): Keystroke[] => {
    if (linuxKey) return [{ code: `F${linuxKey.charCodeAt(0) - 64}` }];
    if (final) {
      const code = final === '~' ? BY_NUMBER[number] : BY_LETTER[final];
      return code ? [{ code }] : [];
    }
    if (/\d/.test(token)) return [{ code: `Numpad${token}` }];
    return [keystrokeFor({ '\x7f': '\b', '\r\n': '\r' }[token] ?? token)];
  });
}
