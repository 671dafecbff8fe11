import type { Observer } from '../vm/observer.ts';
import type { Vm } from '../vm/vm.ts';
import { ByteMarks } from './byte-marks.ts';
import { type Handle, overlaps } from './handle.ts';
import { characterIn } from './stored-value.ts';

const spanOf = ({ parts }: Handle): Observer['focus'] => ({
  start: parts.reduce((least, { address }) => Math.min(least, address), Infinity),
  end: parts.reduce((most, { address, bytes }) => Math.max(most, address + bytes), 0),
});

/** Notes which statement last wrote each byte, over one stretch of a traced run that starts now. */
export class WriteLedger implements Observer {
  readonly focus?: Observer['focus'];
  /** With a focus, it has not heard of the writes where the value lay before it moved. */
  mayHaveMissed = false;
  /** For each byte: the writer's number within the stretch, from 1; or minus the address that it came from; or 0. */
  private readonly marks = new ByteMarks();
  private readonly stepsBefore: number;
  private lastCharacter?: string;

  /** `handle` is the value in question, where it lies at the end of the stretch. A ledger that `isFocused` is quick. */
  constructor(
    private readonly vm: Vm,
    private readonly handle: Handle,
    isFocused = false,
  ) {
    if (isFocused) this.focus = spanOf(handle);
    this.stepsBefore = vm.steps - 1;
    this.lastCharacter = characterIn(vm, handle);
  }

  touch(address: number, bytes: number, isWrite: boolean): void {
    if (isWrite && !this.keepsCharacter(address, bytes)) this.mark(address, bytes);
  }

  fresh(address: number, bytes: number): void {
    this.mark(address, bytes);
    this.lastCharacter = characterIn(this.vm, this.handle);
  }

  moved(to: number, from: number, bytes: number): void {
    const { marks, focus } = this;
    if (focus && to < focus.end && to + bytes > focus.start) this.mayHaveMissed = true;
    for (let at = 0; at < bytes; at++) marks.fill(to + at, 1, marks.at(from + at) || -(from + at));
  }

  /** How many statements had begun when the value was last written, if that was in this stretch. */
  lastWrite(): number | undefined {
    let last = 0;
    for (const { address, bytes } of this.handle.parts)
      for (let at = address; at < address + bytes; at++) last = Math.max(last, this.marks.at(at));
    return last > 0 ? this.stepsBefore + last : undefined;
  }

  /** Where a value that was not written lay at the start of the stretch. */
  earlierHandle(): Handle {
    const parts = this.handle.parts.map(({ address, bytes }) => ({
      address: -this.marks.at(address) || address,
      bytes,
    }));
    return { ...this.handle, parts };
  }

  private mark(address: number, bytes: number): void {
    this.marks.fill(address, bytes, this.vm.steps - this.stepsBefore);
  }

  /** A string is written whole, so a write counts for one of its characters only if it changes that one. */
  private keepsCharacter(address: number, bytes: number): boolean {
    const { parts, character } = this.handle;
    if (character === undefined || !overlaps(parts[0], { address, bytes })) return false;
    const before = this.lastCharacter;
    this.lastCharacter = characterIn(this.vm, this.handle);
    return before === this.lastCharacter;
  }
}
