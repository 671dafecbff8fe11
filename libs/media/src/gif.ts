import { GifWriter } from 'omggif';
import { concatBytes } from 'pc2005/machine';
import type { Replay, Work } from 'pc2005/session';
import { FrameDiffer, type Patch, UNCHANGED } from './frame-differ.ts';

const FRAME_MS = 40;
/** A longer stillness is cut to this. */
const LONGEST_STILL_MS = 1500;
const LAST_FRAME_MS = 2500;
/** A longer session is sampled more sparsely, so that the file stays usable. */
const MAX_FRAMES = 10_000;

/** The file's parts, with each frame held back until its delay is known. */
class GifFile {
  private readonly parts: Uint8Array[] = [];
  private readonly buffer: Uint8Array;
  private readonly writer: GifWriter;
  private held?: { patch: Patch; ms: number };

  constructor(width: number, height: number) {
    this.buffer = new Uint8Array(width * height * 2 + 2048);
    this.writer = new GifWriter(this.buffer, width, height, { loop: 0 });
  }

  /** Shows a change, or with none the same picture, for some time. */
  show(patch: Patch | undefined, ms: number): void {
    if (patch) {
      this.write(Math.min(this.held?.ms ?? 0, LONGEST_STILL_MS));
      this.held = { patch, ms };
    } else if (this.held) this.held.ms += ms;
  }

  end(): Uint8Array {
    this.write(LAST_FRAME_MS);
    return concatBytes([...this.parts, this.buffer.subarray(0, this.writer.end())]);
  }

  private write(ms: number): void {
    if (!this.held) return;
    const { left, top, width, height, indices, palette } = this.held.patch;
    // Browsers stretch a delay under two hundredths to ten.
    const options = { palette, transparent: UNCHANGED, disposal: 1, delay: Math.max(Math.round(ms / 10), 2) };
    const end = this.writer.addFrame(left, top, width, height, indices as unknown as number[], options);
    this.parts.push(this.buffer.slice(0, end));
    this.writer.setOutputBufferPosition(0);
  }
}

/** Films a replay from its start to a position. Each frame holds only what changed. */
export function* encodeGif(replay: Replay, end = replay.timeline.length): Work<Uint8Array> {
  const { width, height } = replay.size;
  const file = new GifFile(width, height);
  const differ = new FrameDiffer(width, height);
  for (let position = 0, frames = 0; ; frames++) {
    const seeking = replay.seek(position);
    do yield position / (end || 1);
    while (!seeking.next().done);
    const shortest = Math.max(
      FRAME_MS,
      Math.ceil((end - position) / Math.max(MAX_FRAMES - frames, 1) / (frames < MAX_FRAMES / 2 ? 100 : 1)),
    );
    const next = Math.min(Math.max(replay.nextChange(), position + shortest), end);
    file.show(differ.patch(replay.run.machine.frame()), next - position);
    if (position >= end) return file.end();
    position = next;
  }
}
