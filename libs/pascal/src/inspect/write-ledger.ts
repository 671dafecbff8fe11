import type { Observer } from '../vm/observer.ts';
import type { Vm } from '../vm/vm.ts';
import type { Handle } from './handle.ts';

/** Notes which statement last wrote each cell, over one stretch of a traced run that starts now. */
export class WriteLedger implements Observer {
  /** For each cell: the writer's number within the stretch, from 1; or minus the address that it came from; or 0. */
  private marks: Int32Array;
  private readonly stepsBefore: number;
  private lastCharacter?: string;

  /** `handle` is the value in question, where it lies at the end of the stretch. */
  constructor(
    private readonly vm: Vm,
    private readonly handle: Handle,
  ) {
    this.marks = new Int32Array(vm.memory.num.length);
    this.stepsBefore = vm.steps - 1;
    this.lastCharacter = this.character();
  }

  touch(address: number, cells: number, isWrite: boolean): void {
    if (isWrite && !this.keepsCharacter(address)) this.mark(address, cells);
  }

  fresh(address: number, cells: number): void {
    this.mark(address, cells);
    this.lastCharacter = this.character();
  }

  moved(to: number, from: number, cells: number): void {
    const marks = this.covering(Math.max(to, from) + cells);
    for (let at = 0; at < cells; at++) marks[to + at] = marks[from + at] || -(from + at);
  }

  /** How many statements had begun when the value was last written, if that was in this stretch. */
  lastWrite(): number | undefined {
    let last = 0;
    for (const { address, cells } of this.handle.parts) {
      const marks = this.covering(address + cells);
      for (let at = address; at < address + cells; at++) last = Math.max(last, marks[at]);
    }
    return last > 0 ? this.stepsBefore + last : undefined;
  }

  /** Where a value that was not written lay at the start of the stretch. */
  earlierHandle(): Handle {
    const parts = this.handle.parts.map(({ address, cells }) => ({
      address: -this.marks[address] || address,
      cells,
    }));
    return { ...this.handle, parts };
  }

  private mark(address: number, cells: number): void {
    const marks = this.covering(address + cells);
    const writer = this.vm.steps - this.stepsBefore;
    if (cells === 1) marks[address] = writer;
    else marks.fill(writer, address, address + cells);
  }

  private character(): string | undefined {
    const { parts, character } = this.handle;
    return character === undefined ? undefined : this.vm.memory.text(parts[0].address)[character];
  }

  /** A string is one cell, so a write counts for one of its characters only if it changes that one. */
  private keepsCharacter(address: number): boolean {
    const { parts, character } = this.handle;
    if (character === undefined || address !== parts[0].address) return false;
    const before = this.lastCharacter;
    this.lastCharacter = this.character();
    return before === this.lastCharacter;
  }

  private covering(end: number): Int32Array {
    if (end > this.marks.length) {
      const grown = new Int32Array(Math.max(end, this.vm.memory.num.length));
      grown.set(this.marks);
      this.marks = grown;
    }
    return this.marks;
  }
}
