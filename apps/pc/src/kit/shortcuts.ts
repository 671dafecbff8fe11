type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const SHORT_NAMES: Readonly<Record<string, string>> = {
  Control: 'Ctrl',
  Delete: 'Del',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** A letter or a digit goes by its place, so that a Russian layout has the same shortcuts. */
export function shortcutOf({ code, key, ctrlKey, metaKey, altKey, shiftKey }: Keystroke): string {
  const place = code === 'Space' ? code : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  // Shift is already a part of a sign such as `+`.
  const isSign = !place && key.length === 1;
  const modifiers = [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && !isSign && 'Shift'];
  return [...modifiers.filter(Boolean), place ?? key].join('+');
}

/** The first of a command's shortcuts, as a menu shows it. */
export function shortcutText(keys: string): string {
  const [first] = keys.split(' ');
  return first.replace(/\w+/g, (name) => SHORT_NAMES[name] ?? name);
}

/** Whether a text field needs these keys for itself. */
export function isForEditing(shortcut: string): boolean {
  if (/^Alt\+|F\d+$|^Escape$/.test(shortcut)) return false;
  return (
    !shortcut.startsWith('Control+') || /\+([ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete)$/.test(shortcut)
  );
}
