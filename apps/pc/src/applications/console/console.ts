import type { Terminal } from '@xterm/xterm';
import {
  AnsiView,
  ENTER_FULL_SCREEN,
  LEAVE_FULL_SCREEN,
  decodeTerminalKeys,
  phrase,
  phraseOf,
  printable,
  windowsPath,
} from 'pc2005/machine';
import type { LiveSession } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { LiveRun } from '../../runs/live-run.ts';
import { openTerminal } from '../../screen/terminal.ts';
import { windows } from '../../shell/window-manager.ts';
import { h } from '../../kit/dom.ts';
import { type Words, say } from '../../kit/language.ts';
import { execute } from './commands.ts';
import { complete } from './completion.ts';
import { LineEditor } from './line-editor.ts';
import type { Shell } from './shell.ts';

const INTERRUPT = '\x03';

class ConsoleWindow implements Shell {
  folder = '';
  private readonly host = h('div');
  private readonly frame = windows.open(
    { title: phrase('Командная строка', 'Command Prompt'), icon: 'console' },
    [this.host],
  );
  private readonly terminal: Terminal = openTerminal(this.host, this.frame);
  private readonly editor = new LineEditor({
    write: (text) => this.terminal.write(text),
    complete: (text) => complete(this, text),
  });
  private program?: { type(data: string): void; stop(): void };

  constructor(readonly pc: Pc) {
    this.terminal.onData((data) => (this.program ? this.program.type(data) : this.editor.feed(data)));
    this.frame.onClose(() => this.program?.stop());
    this.terminal.focus();
  }

  async main(): Promise<void> {
    this.print(phrase('PC 2005. Список команд: help\n', 'PC 2005. Type help for the commands.\n'));
    while (!this.frame.signal.aborted) {
      const line = await this.editor.read(`${printable(windowsPath(this.folder))}>`);
      await execute(this, line).catch((error: unknown) => this.print(phraseOf(error)));
      if (line.trim()) this.print('');
    }
  }

  print(words: Words): void {
    if (!this.frame.signal.aborted) this.terminal.writeln(printable(say(words)));
  }

  clear(): void {
    this.terminal.write('\x1b[2J\x1b[3J\x1b[H');
  }

  close(): void {
    this.frame.close();
  }

  attach(session: LiveSession): Promise<void> {
    return new Promise((resolve) => {
      const view = new AnsiView();
      const stop = (): void => {
        live.close();
        this.program = undefined;
        if (!this.frame.signal.aborted) this.terminal.write(LEAVE_FULL_SCREEN);
        resolve();
      };
      const show = (): void =>
        session.run.status === 'exited'
          ? stop()
          : this.terminal.write(view.update(session.run.machine.console));
      const live = new LiveRun(this.pc, { session }, show);
      const type = (data: string): void =>
        data === INTERRUPT
          ? stop()
          : decodeTerminalKeys(data).forEach((key) => live.act({ kind: 'press', ...key }));
      this.program = { type, stop };
      this.terminal.write(ENTER_FULL_SCREEN);
      show();
    });
  }
}

export function open(pc: Pc): void {
  void new ConsoleWindow(pc).main();
}
