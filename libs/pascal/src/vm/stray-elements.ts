import { phrase } from 'pc2005/base';
import type { RuntimeFault } from '../values/faults.ts';
import { HOLDS } from './blocks.ts';
import { INSTRUCTION_SIZE } from './ops.ts';
import type { Vm } from './vm.ts';

const LARGEST_ELEMENT = 0x4000;
const MOST_NOTES = 10;

/**
 * Without `{$R+}` Turbo Pascal checks no index, and many a game looks one cell past the edge of its board.
 * Once that is allowed, such an element is a spare one that reads as zero, and a note tells of it.
 */
export class StrayElements {
  private spare = 0;
  private readonly toldLines = new Set<string>();

  constructor(private readonly vm: Vm) {}

  allow(): void {
    this.spare = this.vm.heap.allocate(LARGEST_ELEMENT, HOLDS.nothing);
    this.vm.heap.pinForGood(this.spare);
  }

  /** The address to use in place of the element that the instruction at `pc` has missed; or else it throws `miss`. */
  addressFor(miss: RuntimeFault, pc: number, bytes: number): number {
    const { image, machine, ram } = this.vm;
    const place = image.places[pc / INSTRUCTION_SIZE];
    if (!this.spare || !place || place.switches.r || bytes > LARGEST_ELEMENT) throw miss;
    const line = `${place.file}:${place.line}`;
    if (!this.toldLines.has(line) && this.toldLines.size < MOST_NOTES) {
      this.toldLines.add(line);
      const { ru, en } = miss.phrase;
      machine.notes.push(
        phrase(`${line}: ${ru}; такой элемент равен нулю`, `${line}: ${en}; such an element is zero`),
      );
    }
    ram.renew(this.spare, bytes);
    return this.spare;
  }
}
