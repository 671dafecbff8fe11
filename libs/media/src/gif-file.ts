import { GifWriter } from 'omggif';
import { concatBytes } from 'pc2005/base';
import type { Color } from 'pc2005/graphabc';
import { BACKDROP, type Patch, type Size, UNCHANGED } from './frame-differ.ts';
import { blueOf, greenOf, redOf } from './palette.ts';

/** A longer stillness is cut to this. */
const LONGEST_STILL_MS = 1500;
const LAST_FRAME_MS = 2500;
const DELAY_UNIT_MS = 10;
/** Browsers stretch a delay under two hundredths to ten. */
const SHORTEST_DELAY = 2;
const LEAVE_IN_PLACE = 1;
const LOOP_FOREVER = 0;
const TRAILER = Uint8Array.of(0x3b);
/** A code has at most twelve bits. */
const MAX_BYTES_PER_PIXEL = 2;
/** Room for the headers and a palette. */
const MAX_HEADER_BYTES = 2048;
const SMALLEST_COLOUR_TABLE = 2;

const NO_CHANGE: Patch = {
  left: 0,
  top: 0,
  width: 0,
  height: 0,
  indices: new Uint8Array(),
  palette: [BACKDROP],
};

interface Shot {
  readonly patch: Patch;
  ms: number;
}

/** A GIF in the making. A frame is held back until its delay is known, and the first until the size is. */
export class GifFile {
  private first?: Shot;
  private held?: Shot;
  private readonly laterFrames: Uint8Array[] = [];

  /** Shows a change, or with none the same picture, for some time. */
  show(patch: Patch | undefined, ms: number): void {
    if (this.held && !patch) {
      this.held.ms += ms;
      return;
    }
    if (this.held) this.release(this.held.patch, Math.min(this.held.ms, LONGEST_STILL_MS));
    this.held = { patch: patch ?? NO_CHANGE, ms };
  }

  /** Ends the animation on the picture that was shown last. */
  close(): void {
    this.release(this.held?.patch ?? NO_CHANGE, LAST_FRAME_MS);
  }

  /** The closed file. Its first frame is whole and opaque, so that it wipes the last when the GIF loops. */
  bytes(size: Size): Uint8Array {
    const { patch, ms } = this.first!;
    const firstFrame = encodeFrame(extended(patch, size), ms);
    return concatBytes([encodeHeader(size), firstFrame, ...this.laterFrames, TRAILER]);
  }

  private release(patch: Patch, ms: number): void {
    if (this.first) this.laterFrames.push(encodeFrame(patch, ms, UNCHANGED));
    else this.first = { patch, ms };
  }
}

function extended(patch: Patch, { width, height }: Size): Patch {
  const indices = new Uint8Array(width * height).fill(UNCHANGED);
  for (let y = 0; y < patch.height; y++) {
    const row = patch.indices.subarray(y * patch.width, (y + 1) * patch.width);
    indices.set(row, (patch.top + y) * width + patch.left);
  }
  return { left: 0, top: 0, width, height, indices, palette: patch.palette };
}

/** `0xRRGGBB`, as many as a power of two. */
function colourTable(palette: readonly Color[]): number[] {
  let length = SMALLEST_COLOUR_TABLE;
  while (length < palette.length) length *= 2;
  return Array.from({ length }, (_, index) => {
    const colour = palette[index] ?? BACKDROP;
    return (redOf(colour) << 16) | (greenOf(colour) << 8) | blueOf(colour);
  });
}

function encodeHeader({ width, height }: Size): Uint8Array {
  const buffer = new Uint8Array(MAX_HEADER_BYTES);
  const writer = new GifWriter(buffer, width, height, { loop: LOOP_FOREVER });
  return buffer.subarray(0, writer.getOutputBufferPosition());
}

function encodeFrame(patch: Patch, ms: number, transparent?: number): Uint8Array {
  const { left, top, width, height, indices, palette } = patch;
  const buffer = new Uint8Array(indices.length * MAX_BYTES_PER_PIXEL + MAX_HEADER_BYTES);
  const writer = new GifWriter(buffer, width, height);
  // A writer begins with a file's header, which a single frame does not want.
  const start = writer.getOutputBufferPosition();
  const end = writer.addFrame(left, top, width, height, indices as unknown as number[], {
    palette: colourTable(palette),
    transparent,
    disposal: LEAVE_IN_PLACE,
    delay: Math.max(Math.round(ms / DELAY_UNIT_MS), SHORTEST_DELAY),
  });
  return buffer.slice(start, end);
}
