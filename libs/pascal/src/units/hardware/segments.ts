import { Rhythm } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import { ACCESS_TICKS, type PlainSegment } from '../../vm/devices.ts';
import type { Vm } from '../../vm/vm.ts';
import { GLYPH_SIDE, SCREEN_CHARACTERS, glyphOf } from '../monitor/font.ts';
import { MODES } from '../monitor/modes.ts';
import { SEGMENT_BYTES, Video, newSegment } from '../monitor/video.ts';
import { BiosData } from './bios-data.ts';
import { Absences, hex } from './notes.ts';
import { TextMemory } from './text-memory.ts';

const PARAGRAPH = 16;
/** The segments that start each part of the address space. */
const Segment = {
  program: 0x1000,
  graphics: 0xa000,
  mono: 0xb000,
  text: 0xb800,
  adapters: 0xc000,
  rom: 0xf000,
} as const;
/** The BIOS's clock and the two screens. */
const LIVELY_SEGMENTS: readonly number[] = [0, Segment.graphics, Segment.text];
/** Every variable and block starts at a multiple of this, so its offset is 0. */
const ALIGNMENT = 8;
/** Where the BIOS has the first half of its 8×8 font. */
const ROM_FONT = 0xfa6e;
/** Where ours has all of it. */
export const WHOLE_FONT = { segment: Segment.rom, offset: 0xe000 } as const;
const BIOS_MICROSECONDS = 5;

/**
 * Turns a segment and an offset into an address in the VM's memory, and back. A segment of the hardware is a block,
 * made when it is first named. Those of the program's own data are numbers that `Seg` hands out, as in protected mode.
 */
export class Segments {
  /** The latest of the program's own segments, or of the text screen, to be named. */
  recent?: PlainSegment;
  private graphics?: PlainSegment;
  private readonly bases: number[] = [];
  private readonly numbers = new Map<number, number>();
  /** The hardware's blocks, by their segments. */
  private readonly blocks = new Map<number, number>();

  constructor(private readonly vm: Vm) {}

  /** The graphics segment, once it has been named, and while its mode calls for no remark. */
  get screen(): PlainSegment | undefined {
    return this.graphics && this.hasPlainMode ? this.graphics : undefined;
  }

  addressOf(segment: number, offset: number): number {
    const { vm } = this;
    vm.spendOnSteps(ACCESS_TICKS.segment);
    const base = this.bases[segment - Segment.program];
    if (base !== undefined) return this.remember(segment, base) + offset;
    const first = this.firstSegmentOf(segment);
    if (first === 0) vm.spend(BIOS_MICROSECONDS).use(BiosData).tick();
    if (first === Segment.graphics) this.checkMode();
    if (!this.blocks.has(first)) this.blocks.set(first, this.newBlock(first));
    const start = this.blocks.get(first)!;
    if (segment === Segment.graphics) this.graphics ??= { segment, start };
    else if (segment === Segment.text) this.remember(segment, start);
    return start + (((segment - first) * PARAGRAPH + offset) & (SEGMENT_BYTES - 1));
  }

  partsOf(address: number): { segment: number; offset: number } {
    if (address === 0) return { segment: 0, offset: 0 };
    for (const [segment, start] of this.blocks)
      if (address >= start && address < start + SEGMENT_BYTES) return { segment, offset: address - start };
    const offset = address % ALIGNMENT;
    return { segment: this.numbers.get(address - offset) ?? this.newNumber(address - offset), offset };
  }

  private get hasPlainMode(): boolean {
    const mode = this.vm.use(Video).picture?.mode;
    return !mode || mode === MODES.vga256;
  }

  private remember(segment: number, start: number): number {
    if (this.recent?.segment !== segment) this.recent = { segment, start };
    return start;
  }

  private newNumber(base: number): number {
    const segment = Segment.program + this.bases.length;
    if (segment >= Segment.graphics)
      fault(
        undefined,
        `Seg раздала все ${this.bases.length} сегментов`,
        `Seg has given out all ${this.bases.length} segments`,
      );
    this.bases.push(base);
    this.numbers.set(base, segment);
    // A program may keep only the number, which the collector does not know.
    this.vm.heap.pinForGood(base);
    return segment;
  }

  /** All the memory that we lack is one block of zeros. */
  private firstSegmentOf(segment: number): number {
    if (segment < Segment.program) return 0;
    if (segment >= Segment.rom) return Segment.rom;
    if (segment >= Segment.graphics && segment < Segment.mono) return Segment.graphics;
    if (segment >= Segment.text && segment < Segment.adapters) return Segment.text;
    this.vm
      .use(Absences)
      .note(`память в сегменте ${hex(segment)}`, `the memory of the segment ${hex(segment)}`);
    return Segment.mono;
  }

  private newBlock(segment: number): number {
    const { vm } = this;
    if (LIVELY_SEGMENTS.includes(segment)) vm.use(Rhythm).holdForGood();
    if (segment === 0) return vm.use(BiosData).address;
    if (segment === Segment.graphics) return vm.use(Video).address;
    if (segment === Segment.text) return vm.use(TextMemory).address;
    const address = newSegment(vm);
    if (segment === Segment.rom) {
      const font = Uint8Array.from([...SCREEN_CHARACTERS].flatMap((character) => [...glyphOf(character)]));
      vm.ram.bytes.set(font, address + WHOLE_FONT.offset);
      vm.ram.bytes.set(font.subarray(0, (SCREEN_CHARACTERS.length / 2) * GLYPH_SIDE), address + ROM_FONT);
    }
    return address;
  }

  private checkMode(): void {
    if (!this.hasPlainMode)
      this.vm
        .use(Absences)
        .note('видеопамять $A000 вне режима 13h', 'the video memory at $A000 outside mode 13h');
  }
}
