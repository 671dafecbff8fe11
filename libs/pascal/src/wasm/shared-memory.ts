import { equalBytes } from 'pc2005/base';
import type { Planes, Ram, Space } from '../vm/ram.ts';
import { RAM_START, TEXT_COPIES, WORD_BYTES } from './memory-map.ts';

const PAGE_BYTES = 2 ** 16;
const ZEROS = new Uint8Array(PAGE_BYTES);

/** A large array is mostly blank as yet, and writing all its pages would hold up Stop. */
function copyWritten(source: Uint8Array, target: Uint8Array): void {
  for (let start = 0; start < source.length; start += PAGE_BYTES) {
    const page = source.subarray(start, start + PAGE_BYTES);
    if (!equalBytes(page, ZEROS)) target.set(page, start);
  }
}

/** One run's WebAssembly memory, laid out as `memory-map.ts` tells. */
export class SharedMemory implements Space {
  readonly memory = new WebAssembly.Memory({ initial: RAM_START / PAGE_BYTES });
  /** Views of the whole, for what lies before the program's bytes. */
  words = new Int32Array(this.memory.buffer);
  halves = new Uint16Array(this.memory.buffer);
  doubles = new Float64Array(this.memory.buffer);
  private length = 0;

  /** A run that was restored into another's memory keeps it, without what that run had before its bytes. */
  static of({ space }: Ram): SharedMemory {
    if (!(space instanceof SharedMemory)) return new SharedMemory();
    space.words.fill(0, 0, TEXT_COPIES.start / WORD_BYTES);
    return space;
  }

  /** Upper bytes that were never needed are not touched, and so take none of the host's memory. */
  planes(length: number, hasUpperBytes = false): Planes | undefined {
    if (length > this.length && !this.grow(length, hasUpperBytes)) return undefined;
    const { buffer } = this.memory;
    return [new Uint8Array(buffer, RAM_START, length), new Uint8Array(buffer, RAM_START + length, length)];
  }

  planesWith(lower: Uint8Array, upper?: Uint8Array): Planes | undefined {
    const planes = this.planes(lower.length);
    if (planes) copyWritten(lower, planes[0]);
    if (planes && upper) copyWritten(upper, planes[1]);
    return planes;
  }

  private grow(length: number, hasUpperBytes: boolean): boolean {
    const { memory, length: old } = this;
    try {
      memory.grow(Math.ceil((RAM_START + 2 * length - memory.buffer.byteLength) / PAGE_BYTES));
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.words = new Int32Array(memory.buffer);
    this.halves = new Uint16Array(memory.buffer);
    this.doubles = new Float64Array(memory.buffer);
    this.length = length;
    if (hasUpperBytes) {
      const bytes = new Uint8Array(memory.buffer, RAM_START);
      bytes.copyWithin(length, old, 2 * old).fill(0, old, length);
    }
    return true;
  }
}
