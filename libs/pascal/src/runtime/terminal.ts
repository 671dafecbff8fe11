import type { KeyEvent } from 'pc2005/machine';
import type { PipedInput } from '../vm/host.ts';
import { type Vm, WAIT } from '../vm/vm.ts';
import type { ConsoleMirror } from './console-mirror.ts';
import { Events } from './events.ts';
import { specialKeyText } from './special-keys.ts';
import type { TextSource } from './text-reading.ts';

const WRITE_MICROSECONDS = 2;
const CHARACTER_MICROSECONDS = 0.5;
/** A program that reads this often after its input has ended will never get what it is after. */
const MOST_READS_AFTER_END = 10_000;

/** The program's side of the console: line input with echo, single keys, and output. */
export class Terminal implements TextSource {
  text = '';
  position = 0;
  /** Set by GraphABC, whose window shows what is written. */
  mirror?: ConsoleMirror;
  /** Whether the program stands at a read that has nothing to take. */
  isWaiting = false;
  private typed = '';
  private pendingKeys = '';
  private pipedPosition = 0;
  private readsAfterEnd = 0;

  constructor(private readonly vm: Vm) {}

  mustWait(purpose: 'read' | 'test'): boolean {
    if (this.vm.host.piped?.closed) {
      if (purpose === 'test' || ++this.readsAfterEnd <= MOST_READS_AFTER_END) return false;
    }
    this.wait();
    return true;
  }

  write(text: string, items = 1): void {
    this.vm
      .spend(items * WRITE_MICROSECONDS + text.length * CHARACTER_MICROSECONDS)
      .machine.console.write(text);
    this.mirror?.update();
  }

  /** Makes sure that some unread text is there, and tells whether it is. */
  fill(): boolean {
    if (this.position < this.text.length) return true;
    const line = this.vm.host.piped ? this.pipedLine(this.vm.host.piped) : this.typedLine();
    if (line === undefined) return false;
    this.isWaiting = false;
    this.text = line;
    this.position = 0;
    return true;
  }

  /** What `ReadKey` has yet to give of the key that `keyPressed` has found. */
  get nextKeyText(): string {
    return this.pendingKeys;
  }

  /** The presses that wait to be read. */
  countKeys(): number {
    const events = this.vm.use(Events);
    events.collect();
    return Number(this.pendingKeys !== '') + events.keys.size;
  }

  dropKeys(count: number): void {
    for (let dropped = 0; dropped < count; dropped++) {
      if (this.pendingKeys) this.pendingKeys = '';
      else this.nextKey();
    }
  }

  keyPressed(): boolean {
    for (const device of this.vm.use(Events).devices) device.beforeKey?.();
    const { piped } = this.vm.host;
    if (piped && !this.pendingKeys) this.pendingKeys = this.pipedKey(piped);
    for (let key; !this.pendingKeys && (key = this.nextKey());) {
      this.pendingKeys = key.text || specialKeyText(this.vm, key.code);
    }
    return this.pendingKeys !== '';
  }

  readKey(): number | typeof WAIT {
    if (!this.keyPressed()) return this.wait();
    this.isWaiting = false;
    this.vm.keysRead++;
    const code = this.vm.characters.code(this.pendingKeys);
    this.pendingKeys = this.pendingKeys.slice(1);
    return code;
  }

  private nextKey(): KeyEvent | undefined {
    const events = this.vm.use(Events);
    events.collect();
    return events.keys.take();
  }

  /** Tells the host that it is the console's input that the program waits for. */
  private wait(): typeof WAIT {
    this.vm.machine.input.listens.console = true;
    this.isWaiting = true;
    return WAIT;
  }

  /** Any end of a line is one press of Enter. */
  private pipedKey({ text }: PipedInput): string {
    if (this.pipedPosition >= text.length) return '';
    if (text.startsWith('\r\n', this.pipedPosition)) this.pipedPosition++;
    return text[this.pipedPosition++].replace('\n', '\r');
  }

  /** With its end, as it was sent. */
  private pipedLine({ text, closed, isShown }: PipedInput): string | undefined {
    if (this.pendingKeys) {
      this.pipedPosition--;
      this.pendingKeys = '';
    }
    const end = text.indexOf('\n', this.pipedPosition);
    if (end < 0 && (!closed || this.pipedPosition >= text.length)) return undefined;
    const line = text.slice(this.pipedPosition, end < 0 ? undefined : end + 1);
    this.pipedPosition += line.length;
    if (isShown) this.vm.machine.console.show(line);
    return line;
  }

  /** Enter ends it in CR LF, as on Windows; under the first rules, in LF alone. */
  private typedLine(): string | undefined {
    const { console } = this.vm.machine;
    let line: string | undefined;
    while (line === undefined && this.keyPressed()) {
      const key = this.pendingKeys;
      this.pendingKeys = '';
      if (key === '\r') {
        line = this.typed + (this.vm.hasSecondRules ? '\r\n' : '\n');
        console.echo(this.typed);
        this.typed = '';
        console.show('\n');
        this.vm.keysRead++;
      } else if (key === '\b' && this.typed) {
        this.typed = this.typed.slice(0, -1);
        console.show('\b \b');
      } else if (key >= ' ') {
        this.typed += key;
        console.show(key);
      }
    }
    this.mirror?.update();
    this.vm.machine.input.listens.line = line === undefined;
    return line;
  }
}
