import { AnsiView, type Console, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN } from 'pc2005/machine';
import { LineStream } from './terminal-lines.ts';
import type { TerminalView } from './terminal.ts';

const RESET = '\x1bc';

/** Shows a program's console: as lines that wrap at any width, until the program treats it as a page. */
export class ProgramOutput {
  private readonly lines: LineStream;
  private page?: AnsiView;
  private isWriting = false;
  private isStale = false;

  /** A terminal that `isBorrowed` gets its own text back after a page. */
  constructor(
    private readonly view: TerminalView,
    private readonly console: Console,
    private readonly isBorrowed = false,
  ) {
    this.lines = new LineStream(console);
  }

  /** One write at a time, so that a flood of output never piles up in the terminal. */
  show(): void {
    this.isStale = this.isWriting;
    if (this.isWriting) return;
    this.isWriting = true;
    this.view.terminal.write(this.news(), () => {
      this.isWriting = false;
      if (this.isStale) this.show();
    });
  }

  /** Shows the last of it, and leaves the terminal as lines, with the cursor at the start of one. */
  handBack(): Promise<void> {
    const { terminal } = this.view;
    this.isStale = false;
    const ending = this.page ? LEAVE_FULL_SCREEN : `${this.lines.take()}\x1b[0m\x1b[?25h`;
    return new Promise((resolve) =>
      terminal.write(ending, () => {
        this.view.setPage(false);
        terminal.write(terminal.buffer.active.cursorX > 0 ? '\n' : '', resolve);
      }),
    );
  }

  /** Leaves the terminal as if it were new. */
  erase(): void {
    const { terminal } = this.view;
    this.isStale = false;
    terminal.reset();
    // A write that is under way cannot be called back.
    if (this.isWriting) terminal.write(RESET);
    this.view.setPage(false);
  }

  private news(): string {
    const { console } = this;
    if (!console.isAddressed) return this.lines.take();
    if (this.page) return this.page.update(console);
    this.lines.close();
    this.page = new AnsiView();
    this.view.setPage(true);
    if (!this.isBorrowed) console.scrolledOff = [];
    return (this.isBorrowed ? ENTER_FULL_SCREEN : '') + this.page.update(console);
  }
}
