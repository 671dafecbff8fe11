// eslint-disable-next-line no-control-regex -- escape sequences are what this reads
const KEY = /\x1b[[O][\d;]*[A-Za-z~]|\r\n|[^]/gu;
const MAX_LINE = 1000;

export interface LineHost {
  write(text: string): void;
  columns(): number;
  /** Whole replacements for the text before the cursor. */
  complete(text: string): string[];
}

/** Reads a line as cmd.exe did: editing keys, history on the arrows, and Tab to cycle through completions. */
export class LineEditor {
  private readonly history: string[] = [];
  private historyIndex = 0;
  private prompt = '';
  private before = '';
  private after = '';
  /** How many cells after the prompt's start the terminal's cursor stands. */
  private cursor = 0;
  private isCommand = true;
  private completions?: { all: string[]; next: number };
  private typedAhead: string[] = [];
  private submit?: (line: string) => void;

  constructor(private readonly host: LineHost) {}

  /** Only a line that `isCommand` is remembered. Ctrl+C gives an empty one. */
  read(prompt: string, isCommand = true): Promise<string> {
    this.prompt = prompt;
    this.isCommand = isCommand;
    this.cursor = 0;
    this.set('', '');
    this.historyIndex = this.history.length;
    return new Promise((resolve) => {
      this.submit = resolve;
      this.feed('');
    });
  }

  /** What arrives while a command runs waits for the next prompt. */
  feed(data: string): void {
    this.typedAhead = this.typedAhead.concat(data.match(KEY) ?? []);
    let used = 0;
    while (this.submit && used < this.typedAhead.length) this.handle(this.typedAhead[used++]);
    this.typedAhead = this.typedAhead.slice(used);
    if (this.submit) this.draw();
  }

  /** Enters a line in place of what has been typed. */
  enter(line: string): void {
    this.set(line, '');
    this.feed('\r');
  }

  /** Hands what was typed ahead to a program that has started meanwhile. */
  takeTypedAhead(): string {
    return this.typedAhead.splice(0).join('');
  }

  /** Shows the line anew on a screen that has been cleared. */
  redraw(): void {
    this.cursor = 0;
    if (this.submit) this.draw();
  }

  private handle(key: string): void {
    const { before, after } = this;
    if (key !== '\t') this.completions = undefined;
    switch (key.replace('\x1bO', '\x1b[')) {
      case '\r':
      case '\n':
      case '\r\n':
        return this.finish(before + after);
      case '\x03':
        return this.finish('', '^C');
      case '\t':
        return this.completeNext();
      case '\x7f':
      case '\b':
        return this.set(before.replace(/.$/u, ''), after);
      case '\x1b[3~':
        return this.set(before, after.replace(/^./u, ''));
      case '\x1b[D':
        return this.moveTo(before.replace(/.$/u, '').length);
      case '\x1b[C':
        return this.moveTo(before.length + (/^./u.exec(after)?.[0].length ?? 0));
      case '\x1b[H':
      case '\x01':
        return this.moveTo(0);
      case '\x1b[F':
      case '\x05':
        return this.moveTo(Infinity);
      case '\x1b[A':
        return this.recall(-1);
      case '\x1b[B':
        return this.recall(1);
      case '\x1b':
        return this.set('', '');
      default:
        if (!/\p{Cc}/u.test(key) && before.length + after.length < MAX_LINE) this.set(before + key, after);
    }
  }

  private set(before: string, after: string): void {
    this.before = before;
    this.after = after;
  }

  private moveTo(position: number): void {
    const line = this.before + this.after;
    this.set(line.slice(0, position), line.slice(position));
  }

  private recall(step: number): void {
    this.historyIndex = Math.min(Math.max(this.historyIndex + step, 0), this.history.length);
    this.set(this.history[this.historyIndex] ?? '', '');
  }

  private completeNext(): void {
    const completions = (this.completions ??= { all: this.host.complete(this.before), next: 0 });
    this.before = completions.all[completions.next++ % completions.all.length] ?? this.before;
  }

  private finish(line: string, echo = ''): void {
    this.moveTo(Infinity);
    this.draw();
    this.host.write(`${echo}\n`);
    if (this.isCommand && line.trim() && line !== this.history.at(-1)) this.history.push(line);
    this.submit?.(line);
    this.submit = undefined;
  }

  private draw(): void {
    const up = (rows: number): string => (rows > 0 ? `\x1b[${rows}A` : '');
    const cursor = [...(this.prompt + this.before)].length;
    const end = cursor + [...this.after].length;
    const columns = this.host.columns();
    const rowOf = (cell: number): number => Math.floor(cell / columns);
    // The trailing space makes a line that ends at the margin wrap, so the cursor's row is certain.
    const text = `${up(rowOf(this.cursor))}\r\x1b[J${this.prompt}${this.before}${this.after} `;
    this.host.write(`${text}${up(rowOf(end) - rowOf(cursor))}\x1b[${(cursor % columns) + 1}G`);
    this.cursor = cursor;
  }
}
