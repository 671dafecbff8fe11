export interface Keystroke {
  /** As `KeyboardEvent.code`. */
  readonly code: string;
  /** The character typed, where it is not the one that a US layout gives. */
  readonly text?: string;
}

const numbered = (prefix: string, suffixes: string): string[] =>
  [...suffixes].map((suffix) => prefix + suffix);

const TYPING_KEYS = [
  ...numbered('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...numbered('Digit', '0123456789'),
  ...'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'.split(' '),
  ...'Space Enter Tab Backspace Escape'.split(' '),
  ...numbered('Numpad', '0123456789'),
  ...'NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter'.split(' '),
];
/** What those keys type, in the same order. */
const PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;',./ \r\t\b\x1b0123456789+-*/.\r";
const SHIFTED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*(~_+{}|:"<>?';
const RUSSIAN = 'фисвуапршолдьтщзйкыегмцчня0123456789ё-=хъ\\жэбю';
const POSITIONS = new Map(TYPING_KEYS.map((code, index) => [code, index]));

export const KEY_CODES: readonly string[] = [
  ...TYPING_KEYS,
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Insert Delete'.split(' '),
  ...['Shift', 'Control', 'Alt', 'Meta'].flatMap((key) => [`${key}Left`, `${key}Right`]),
  ...Array.from({ length: 24 }, (_, index) => `F${index + 1}`),
  ...'CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu NumpadEqual NumpadComma'.split(' '),
  ...'IntlBackslash IntlRo IntlYen Unidentified'.split(' '),
];

/** What a key types on a US layout with NumLock on; empty for an arrow or the like. */
export function defaultText(code: string, shift: boolean): string {
  const index = POSITIONS.get(code);
  if (index === undefined) return '';
  return shift && index < SHIFTED.length ? SHIFTED[index] : PLAIN[index];
}

/** The key that types a character on a US or Russian layout. */
export function keystrokeFor(character: string): Keystroke {
  const text = character === '\n' ? '\r' : character;
  const places = [PLAIN.indexOf(text), SHIFTED.indexOf(text), RUSSIAN.indexOf(text.toLowerCase())];
  return { code: TYPING_KEYS[places.find((index) => index >= 0) ?? -1] ?? 'Unidentified', text };
}
