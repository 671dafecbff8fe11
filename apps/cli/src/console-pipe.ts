import { setImmediate, setTimeout } from 'node:timers/promises';
import { concatBytes, detectEncoding } from 'pc2005/base';
import { type Run, printable } from 'pc2005/machine';
import type { PipedInput } from 'pc2005/pascal';
import { MAX_SCRIPT_BYTES } from 'pc2005/session';

/** How long `KeyPressed` waits for piped input that may never come. */
const GRACE_MS = 100;
/** In characters. Nobody types as much, nor waits for an answer to it. */
const LARGE_PIECE = 4000;

/** A pipe's line ends are kept as they are. At a terminal, Enter gives CR LF as it does on Windows. */
function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder(detectEncoding(bytes)).decode(bytes);
  return process.stdin.isTTY ? text.replace(/\r?\n/g, '\r\n') : text;
}

/** Stdin as a Pascal program's console. It is read only when the program asks. */
export class StdinPipe implements PipedInput {
  text = '';
  closed = false;
  private chunks?: AsyncIterator<Buffer>;
  private reading?: Promise<void>;
  private partial: Uint8Array = new Uint8Array();

  /** Waits for one more piece. */
  more(): Promise<void> {
    this.chunks ??= process.stdin[Symbol.asyncIterator]();
    return (this.reading ??= this.chunks!.next().then(({ value, done }) => {
      const bytes = concatBytes([this.partial, value ?? new Uint8Array()]);
      // A piece may end inside a character, so only whole lines are decoded.
      const end = done
        ? bytes.length
        : bytes.lastIndexOf(10) + 1 + Number(bytes[bytes.lastIndexOf(10) + 1] === 0);
      this.text += textOf(bytes.subarray(0, end));
      this.partial = bytes.subarray(end);
      this.closed = !!done;
      this.reading = undefined;
    }));
  }

  /** Gives one more piece to a run that waits at its console. Tells whether the run has reason to go on. */
  async feed(run: Run): Promise<boolean> {
    if (this.closed || run.status !== 'waiting' || !run.machine.input.listens.console) return false;
    await this.moreInBulk();
    run.rouse();
    return true;
  }

  async takeWhatIsThere(): Promise<void> {
    while (!this.closed && this.text.length < MAX_SCRIPT_BYTES && (await this.comesSoon()));
  }

  /** The whole text is copied when the program next reads, so while large pieces keep coming it is let to double. */
  private async moreInBulk(): Promise<void> {
    const start = this.text.length;
    let before = start;
    await this.more();
    while (!this.closed && this.text.length - before >= LARGE_PIECE && this.text.length < 2 * start) {
      before = this.text.length;
      await this.comesSoon();
    }
  }

  /** Waits a little for one more piece. */
  private async comesSoon(): Promise<boolean> {
    return !(await Promise.race([this.more(), setTimeout(GRACE_MS, true, { ref: false })]));
  }

  release(): void {
    if (this.chunks) process.stdin.destroy();
    this.reading?.catch(() => undefined);
  }
}

/** A Pascal program's output on its way to stdout. A terminal gets control characters as text. */
export class StdoutPipe {
  private pending = '';

  readonly write = (text: string): void => void (this.pending += text);

  async flush(): Promise<void> {
    if (!this.pending) return;
    const text = process.stdout.isTTY ? printable(this.pending) : this.pending;
    this.pending = '';
    await new Promise((resolve) => process.stdout.write(text, resolve));
    await setImmediate();
  }
}
