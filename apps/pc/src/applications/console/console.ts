import { folderOf, phrase, placedPhrase, windowsPath } from 'pc2005/base';
import type { RunStart } from 'pc2005/drive';
import { findCard } from 'pc2005/games';
import { printable } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import { terminalCommands } from '../../screen/terminal-commands.ts';
import { TerminalView } from '../../screen/terminal.ts';
import { errorWords } from '../../shell/dialog.ts';
import { EDIT, HELP, helpCommand } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { type AppWindow, CLOSE } from '../../shell/window.ts';
import { type Command, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { type Words, say } from '../../kit/language.ts';
import { AttachedProgram } from './attached-program.ts';
import { VERSION, execute } from './commands.ts';
import { complete } from './completion.ts';
import { LineEditor } from './line-editor.ts';
import type { Shell } from './shell.ts';
import { wrapped } from './wrapping.ts';

/** What a terminal sends for the keys of the row under it. */
const SEQUENCES: Readonly<Record<string, string>> = {
  Escape: '\x1b',
  Tab: '\t',
  Enter: '\r',
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
  ArrowRight: '\x1b[C',
  ArrowLeft: '\x1b[D',
};

class ConsoleWindow implements Shell {
  folder = '';
  private readonly view = new TerminalView({
    onText: (text) => this.type(text),
    onKey: (code) =>
      this.program ? this.program.act({ kind: 'press', code }) : this.editor.feed(SEQUENCES[code]),
    takesKeys: () => !this.program,
  });
  private readonly editor = new LineEditor({
    write: (text) => this.write(text),
    columns: () => this.columns,
    complete: (text) => complete(this, text),
  });
  private readonly frame: AppWindow;
  private program?: AttachedProgram;

  constructor(readonly pc: Pc) {
    const title = phrase('Командная строка', 'Command Prompt');
    this.frame = windows.open({ title, icon: 'console' }, [this.view.element]);
    this.frame.onClose(() => this.program?.stop());
    this.view.open(this.frame.signal);
    this.frame.home = this.view.terminal.textarea;
    this.addMenus();
    this.view.terminal.focus();
  }

  get columns(): number {
    return this.view.terminal.cols;
  }

  async main(): Promise<void> {
    this.print(VERSION);
    this.print(phrase('Список команд: help\n', 'Type help for the commands.\n'));
    while (!this.frame.signal.aborted) {
      // Another window may have deleted the folder.
      while (!this.pc.drive.at(this.folder)) this.folder = folderOf(this.folder);
      const line = await this.editor.read(`${printable(windowsPath(this.folder))}>`);
      await execute(this, line).catch((error: unknown) => this.printError(error));
      if (line.trim()) this.print('');
    }
  }

  print(words: Words): void {
    const text = printable(say(words));
    this.write(`${typeof words === 'string' ? text : wrapped(text, this.columns)}\n`);
  }

  ask(question: Words): Promise<string> {
    return new Promise((resolve) => {
      // The drive counts an operation as pending until its question is answered.
      this.frame.onClose(() => resolve(''));
      void this.editor.read(printable(say(question)), false).then(resolve);
    });
  }

  clear(): void {
    this.write('\x1b[2J\x1b[3J\x1b[H');
  }

  close(): void {
    this.frame.close();
  }

  async attach(start: RunStart): Promise<void> {
    if (this.frame.signal.aborted) return;
    await new Promise<void>((resolve) => {
      const program = new AttachedProgram(this.pc, start, this.view, (handingBack) => {
        this.program = undefined;
        resolve(handingBack);
      });
      this.program = program;
      program.show();
      this.program?.type(this.editor.takeTypedAhead());
    });
    const { run, header } = start.session;
    const { console } = run.machine;
    const { failure } = run.process;
    // A page has gone with its program, but what it said last may be the result.
    if (console.isAddressed && !findCard(header.program)) this.print(console.text());
    if (failure) for (const line of [placedPhrase(failure), ...failure.details]) this.print(line);
  }

  private addMenus(): void {
    const { frame, view, editor } = this;
    const isAtPrompt = (): boolean => !this.program;
    const clear: Command = {
      label: phrase('Очистить экран', 'Clear the screen'),
      isEnabled: isAtPrompt,
      run: () => {
        this.clear();
        editor.redraw();
      },
    };
    const editing: MenuItem[] = [...terminalCommands(view.terminal), SEPARATOR, clear];
    const consoleItems: MenuItem[] = [
      {
        label: phrase('Список команд', 'List the commands'),
        icon: 'tools/help',
        isEnabled: isAtPrompt,
        run: () => editor.enter('help'),
      },
      {
        label: phrase('Прервать программу', 'Break the program'),
        icon: 'tools/stop',
        keys: 'Control+C',
        showsKeysOnly: true,
        isEnabled: () => !!this.program,
        run: () => this.program?.stop(),
      },
      SEPARATOR,
      { label: CLOSE, run: () => this.close() },
    ];
    frame.setMenus([
      { label: phrase('Консоль', 'Console'), items: consoleItems },
      { label: EDIT, items: editing },
      // F1 belongs to the program that runs here.
      { label: HELP, items: [{ ...helpCommand(this.pc, 'console'), keys: undefined }] },
    ]);
    contextMenu(view.element, frame.commands, () => editing);
  }

  private type(text: string): void {
    if (this.program) this.program.type(text);
    else this.editor.feed(text);
  }

  private printError(error: unknown): void {
    const isPlaced = error instanceof Error && 'file' in error;
    this.print(isPlaced ? placedPhrase(error) : errorWords(error));
  }

  private write(text: string): void {
    if (!this.frame.signal.aborted) this.view.terminal.write(text);
  }
}

export function open(pc: Pc): void {
  void new ConsoleWindow(pc).main();
}
