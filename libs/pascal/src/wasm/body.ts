import { type Code, type ValueType, get, set } from './instructions.ts';
import { type Encoded, PARAMETER_COUNT } from './module.ts';

/** Collects one function's code, and hands out its locals. */
export class Body implements Encoded {
  readonly locals: ValueType[] = [];
  code: Code[] = [];
  /** In bytes from its frame's start: where the furthest of the inlined frames ends. */
  inlinedEnd = 0;
  private readonly named = new Map<string, number>();
  private scratchInUse = 0;

  /** Code that `knowsUpperBytes` is right for any run, and other code only until the run has some. */
  constructor(readonly knowsUpperBytes = true) {}

  emit(...code: Code[]): void {
    this.code.push(code);
  }

  /** The same local each time that the name and the type are the same. */
  local(name: string | number, type: ValueType): number {
    const key = `${name} ${type}`;
    if (!this.named.has(key)) this.named.set(key, PARAMETER_COUNT + this.locals.push(type) - 1);
    return this.named.get(key)!;
  }

  /** Computes a value now, and gives code that reads it until `freeScratch`. */
  keep(type: ValueType, value: Code): Code {
    const local = this.local(`scratch ${this.scratchInUse++}`, type);
    this.emit(set(local, value));
    return get(local);
  }

  freeScratch(): void {
    this.scratchInUse = 0;
  }

  /** Gives what `work` emits, and leaves it out. */
  capture(work: () => void): Code[] {
    const { code } = this;
    const captured = (this.code = []);
    work();
    this.code = code;
    return captured;
  }
}
