import type { Terminal } from '@xterm/xterm';
import { COPY, PASTE, SELECT_ALL, readClipboard, sendToClipboard } from '../kit/clipboard.ts';
import type { Command } from '../kit/command.ts';

export function terminalCommands(terminal: Terminal): Command[] {
  function copy(): void {
    terminal.focus();
    sendToClipboard('copy');
    terminal.clearSelection();
  }
  return [
    { ...COPY, isEnabled: () => terminal.hasSelection(), run: copy },
    { ...PASTE, run: async () => terminal.paste(await readClipboard()) },
    { ...SELECT_ALL, keys: undefined, run: () => terminal.selectAll() },
  ];
}
