import { phrase, problem } from 'pc2005/base';
import type { Command } from './command.ts';

type Look = Omit<Command, 'run'>;

// The browser acts on these keys itself, with no permission to ask for.
const look = (ru: string, en: string, keys: string, icon?: string): Look => ({
  label: phrase(ru, en),
  keys,
  icon,
  showsKeysOnly: true,
});

export const CUT = look('Вырезать', 'Cut', 'Control+X', 'tools/cut');
export const COPY = look('Копировать', 'Copy', 'Control+C', 'tools/copy');
export const PASTE = look('Вставить', 'Paste', 'Control+V', 'tools/paste');
export const SELECT_ALL = look('Выделить всё', 'Select all', 'Control+A');

/** Does to the focused text what the keys would. Unlike `navigator.clipboard`, it works on plain HTTP too. */
export function sendToClipboard(how: 'cut' | 'copy'): void {
  document.execCommand(how);
}

/** It works only soon after the user's key or click, and on plain HTTP too. */
export function writeClipboard(text: string): void {
  function supply(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  addEventListener('copy', supply, { capture: true });
  sendToClipboard('copy');
  removeEventListener('copy', supply, { capture: true });
}

export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw problem(
      'браузер не даёт прочитать буфер обмена; вставьте текст клавишами Ctrl+V',
      'the browser does not let the page read the clipboard; paste with Ctrl+V',
    );
  }
}
