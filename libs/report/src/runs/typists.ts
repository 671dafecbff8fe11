// The two ways in which a test's text reaches a program.
import { type Run, keystrokeFor } from 'pc2005/machine';
import type { PipedInput } from 'pc2005/pascal';
import { deliver } from 'pc2005/session';

export interface Typist {
  /** Whether the program has asked for any of the text. */
  readonly isAsked: boolean;
  /** Gives a program that has stopped what it waits for, and tells whether the run has reason to go on. */
  answer(run: Run): boolean;
}

/** Beyond this many lines the rest is handed over at once, since only the first are shown. */
const MOST_ECHOED = 200;
/** One look at the keyboard may be no more than the emptying of its buffer. */
const LOOKS_OF_A_POLL = 2;

/** A pipe that hands over a line when the program asks for one, and shows it as if it had been typed. */
export class PipeTypist implements Typist, PipedInput {
  text = '';
  closed = false;
  isAsked = false;
  private echoed = 0;

  constructor(private rest: string) {}

  answer(run: Run): boolean {
    const { console, input } = run.machine;
    if (this.closed || run.status !== 'waiting' || !input.listens.console) return false;
    this.isAsked = true;
    if (!this.rest || ++this.echoed > MOST_ECHOED) {
      this.text += this.rest;
      this.closed = true;
    } else {
      const [line] = this.rest.split('\n', 1);
      this.text += this.rest.slice(0, line.length + 1);
      this.rest = this.rest.slice(line.length + 1);
      console.echo(line);
      console.show(`${line}\n`);
    }
    run.rouse();
    return true;
  }
}

/** Presses keys as a person would: a whole line for `Readln`, and one key for `ReadKey`. */
export class KeyTypist implements Typist {
  isAsked = false;
  hasGivenKey = false;
  /** What is left of each line, the next one last. */
  private readonly lines: string[];
  private isLineBegun = false;
  private looks = -1;

  constructor(text: string) {
    this.lines = text
      ? text
          .replace(/\r?\n$/, '')
          .split(/\r?\n/)
          .reverse()
      : [];
  }

  answer(run: Run): boolean {
    const { listens } = run.machine.input;
    const isReading = run.status === 'waiting' ? listens.console : this.isPolling(run);
    if (!isReading || this.lines.length === 0) return false;
    for (const character of listens.line ? this.nextLine() : this.nextKey())
      deliver(run.machine, {
        kind: 'press',
        ...(character === '\n' ? { code: 'Enter' } : { ...keystrokeFor(character), text: character }),
      });
    this.isAsked = true;
    this.looks = -1;
    run.rouse();
    return true;
  }

  /** `KeyPressed` does not wait, but it takes events from the buffer: here, a release that means nothing. */
  private isPolling({ machine: { input } }: Run): boolean {
    if (input.peek() || this.lines.length === 0) return false;
    if (++this.looks >= LOOKS_OF_A_POLL) return true;
    input.key('up', 'ShiftLeft');
    return false;
  }

  private nextLine(): string {
    this.isLineBegun = false;
    return `${this.lines.pop()!.replaceAll('\t', ' ')}\n`;
  }

  /** A key on a line of its own has no Enter after it. */
  private nextKey(): string {
    const line = this.lines.pop()!;
    const isAlone = !this.isLineBegun && line.trimEnd().length <= 1;
    this.hasGivenKey = true;
    this.isLineBegun = !!line && !isAlone;
    if (this.isLineBegun) this.lines.push(line.slice(1));
    return line[0] ?? '\n';
  }
}
