import { deepCopy } from 'pc2005/machine';
import type { Execution } from './execution.ts';
import { type Page, type PageStore, readPages } from './pages.ts';

/** Less memory than this is had anew in about a millisecond. */
const WORTH_REUSING = 2 ** 20;
const NO_PIXELS = new ArrayBuffer(0);

/** An `Execution` at one moment. */
export class Snapshot {
  readonly steps: number;
  /** The size of the program's memory. */
  readonly length: number;
  /** Roughly what it takes besides its pages. */
  readonly ownBytes: number;
  /** All but that memory and the picture's pixels. */
  private readonly rest: Execution;
  private readonly lower: readonly Page[];
  private readonly upper?: readonly Page[];
  private readonly picture: readonly Page[];
  private readonly pictureBytes: number;

  constructor(
    execution: Execution,
    private readonly store: PageStore,
    earlier?: Snapshot,
  ) {
    // Drawing that is still pending would be done again after every restore.
    const { buffer: pixels } = execution.machine.graph.surface.pixels;
    const { bytes, slots, view, upperBytes } = execution.process.vm.ram;
    const standIns = new Map<object, unknown>([[pixels, NO_PIXELS]]);
    for (const part of [bytes, slots, view, upperBytes ?? bytes]) standIns.set(part, undefined);
    const copy = deepCopy(execution, standIns);
    this.steps = execution.steps;
    this.length = bytes.length;
    this.ownBytes = copy.bytes;
    this.rest = copy.value;
    this.lower = store.pagesOf(bytes, earlier?.lower);
    this.upper = upperBytes && store.pagesOf(upperBytes, earlier?.upper);
    this.picture = store.pagesOf(new Uint8Array(pixels), earlier?.picture);
    this.pictureBytes = pixels.byteLength;
  }

  /** A run that goes on from here. It may take over the memory of a `spent` one, which is then of no more use. */
  restored(spent?: Execution): Execution {
    const pixels = new Uint8Array(this.pictureBytes);
    readPages(this.picture, pixels);
    const execution = deepCopy(this.rest, new Map([[NO_PIXELS, pixels.buffer]])).value;
    const { ram } = execution.process.vm;
    const old = this.length >= WORTH_REUSING ? spent?.process.vm.ram : undefined;
    ram.findRoom(this.length, !!this.upper, old);
    readPages(this.lower, ram.bytes);
    if (this.upper) readPages(this.upper, ram.upperBytes!);
    return execution;
  }

  release(): void {
    this.store.release([...this.lower, ...(this.upper ?? []), ...this.picture]);
  }
}
