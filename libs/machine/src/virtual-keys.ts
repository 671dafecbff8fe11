const CODES: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  NumpadEnter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  NumpadMultiply: 106,
  NumpadAdd: 107,
  NumpadSubtract: 109,
  NumpadDecimal: 110,
  NumpadDivide: 111,
  Semicolon: 186,
  Equal: 187,
  Comma: 188,
  Minus: 189,
  Period: 190,
  Slash: 191,
  Backquote: 192,
  BracketLeft: 219,
  Backslash: 220,
  BracketRight: 221,
  Quote: 222,
};

/** The Windows `VK_` number of a key, with NumLock on; 0 if it has none. */
export function virtualKey(code: string): number {
  const [, family, rest] = /^(Key|Digit|Numpad(?=\d)|F(?=\d))(.+)/.exec(code) ?? [];
  if (!family) return CODES[code.replace(/^(Shift|Control|Alt).*/, '$1')] ?? 0;
  return family === 'F' ? 111 + Number(rest) : family === 'Numpad' ? 96 + Number(rest) : rest.charCodeAt(0);
}
