import { deepCopy } from 'pc2005/machine';
import type { Work } from 'pc2005/session';
import type { Execution } from './execution.ts';
import { type Page, type PageStore, readPages, roomFor, writtenBytesIn } from './pages.ts';
import { type Room, copyEntries, takeBuffer, takeRamBytes } from './room.ts';

/** A smaller buffer is simply copied. */
const WORTH_PAGING = 2 ** 18;

interface PagedBuffer {
  /** What the copy has in its place. */
  readonly standIn: ArrayBuffer;
  readonly length: number;
  readonly pages: readonly Page[];
}

/** An `Execution` at one moment. */
export class Snapshot {
  readonly steps: number;
  /** The size of the program's memory. */
  readonly length: number;
  /** Roughly what it takes besides its pages. */
  readonly ownBytes: number;
  /** All but that memory and the large buffers. */
  private readonly rest: Execution;
  private readonly lower: readonly Page[];
  private readonly upper?: readonly Page[];
  /** Pictures and tables, in the order that copying comes upon them. */
  private readonly buffers: PagedBuffer[] = [];

  constructor(
    execution: Execution,
    private readonly store: PageStore,
    earlier?: Snapshot,
  ) {
    // Drawing that is still pending would be done again after every restore.
    void execution.machine.graph.surface;
    const { bytes, slots, view, upperBytes } = execution.process.vm.ram;
    const standIns = new Map([bytes, slots, view, upperBytes ?? bytes].map((part) => [part, undefined]));
    const copy = deepCopy(execution, standIns, (buffer) => this.kept(buffer, earlier));
    this.steps = execution.steps;
    this.length = bytes.length;
    this.ownBytes = this.buffers.reduce((own, { length }) => own - length, copy.bytes);
    this.rest = copy.value;
    this.lower = store.pagesOf(bytes, earlier?.lower);
    this.upper = upperBytes && store.pagesOf(upperBytes, earlier?.upper);
  }

  /** How much of the program's memory is not blank. */
  get writtenBytes(): number {
    return writtenBytesIn(this.lower);
  }

  /** It takes the host's memory a little at a time. */
  *newRoom(): Work<Room> {
    const { lower, upper, length } = this;
    const bytes = yield* roomFor(lower, length);
    return { ram: { bytes, upperBytes: upper && (yield* roomFor(upper, length)), space: undefined } };
  }

  /** A run that goes on from here. It takes what suits it of the `room`. */
  restored(room: Room = {}): Execution {
    const { entries } = this.rest.process.vm.ram.handles;
    const parts = new Map<object, unknown>([[entries, copyEntries(entries, room)]]);
    for (const { standIn, length, pages } of this.buffers) {
      const buffer = takeBuffer(room, length);
      readPages(pages, new Uint8Array(buffer));
      parts.set(standIn, buffer);
    }
    const execution = deepCopy(this.rest, parts).value;
    const { ram } = execution.process.vm;
    ram.settleIn(takeRamBytes(room, this.length, !!this.upper));
    readPages(this.lower, ram.bytes);
    if (this.upper) readPages(this.upper, ram.upperBytes!);
    return execution;
  }

  release(): void {
    this.store.release([...this.lower, ...(this.upper ?? []), ...this.buffers.flatMap(({ pages }) => pages)]);
  }

  private kept(buffer: ArrayBuffer, earlier?: Snapshot): ArrayBuffer {
    const { byteLength: length } = buffer;
    if (length < WORTH_PAGING) return buffer.slice(0);
    const standIn = new ArrayBuffer(0);
    const pages = this.store.pagesOf(new Uint8Array(buffer), earlier?.buffers[this.buffers.length]?.pages);
    this.buffers.push({ standIn, length, pages });
    return standIn;
  }
}
