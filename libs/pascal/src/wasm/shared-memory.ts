import type { Ram, Space } from '../vm/ram.ts';
import { RAM_START, TEXT_COPIES, WORD_BYTES } from './memory-map.ts';

const PAGE_BYTES = 2 ** 16;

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
  planes(length: number, hasUpperBytes = false): readonly [Uint8Array, Uint8Array] | undefined {
    if (length > this.length && !this.grow(length, hasUpperBytes)) return undefined;
    const { buffer } = this.memory;
    return [new Uint8Array(buffer, RAM_START, length), new Uint8Array(buffer, RAM_START + length, length)];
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
