import { Graph, type Surface } from 'pc2005/graphabc';
import type { Replay, Work } from 'pc2005/session';
import { FrameDiffer, type Size } from './frame-differ.ts';
import { GifFile } from './gif-file.ts';

const FRAME_MS = 40;
/** A longer session is sampled more sparsely, so that the file stays usable. */
const MAX_FRAMES = 10_000;

/** Does a part of the export, with a pause before each of its steps, while the progress stands still. */
function* atProgress<Result>(progress: number, steps: Generator<unknown, Result, void>): Work<Result> {
  for (;;) {
    yield progress;
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function isSameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

function isSamePicture(first: Surface, second: Surface): boolean {
  return isSameSize(first, second) && first.pixels.every((pixel, at) => pixel === second.pixels[at]);
}

/** The start may catch a program half-way through setting its window up. Then filming begins a frame later. */
function* firstPosition(replay: Replay, end: number): Work<number> {
  yield* atProgress(0, replay.seek(0));
  const isAtWork = replay.run.status === 'busy' && replay.run.wakeMs < FRAME_MS;
  if (!isAtWork) return 0;
  const { width, height } = replay.run.machine.frame();
  const later = Math.min(FRAME_MS, end);
  yield* atProgress(0, replay.seek(later));
  return isSameSize(replay.run.machine.frame(), { width, height }) ? 0 : later;
}

/**
 * Films a replay from its start to a position, as wide and as high as its largest frames.
 * Each frame holds only what changed.
 */
export function* encodeGif(replay: Replay, end = replay.timeline.length): Work<Uint8Array> {
  const file = new GifFile();
  const differ = new FrameDiffer();
  const defaultWindow = new Graph().surface;
  let untouched = true;
  let position = yield* firstPosition(replay, end);
  for (let frames = 0; ; frames++) {
    const progress = position / (end || 1);
    yield* atProgress(progress, replay.seek(position));
    const shortest = Math.max(
      FRAME_MS,
      Math.ceil((end - position) / Math.max(MAX_FRAMES - frames, 1) / (frames < MAX_FRAMES / 2 ? 100 : 1)),
    );
    const next = Math.min(Math.max(replay.nextChange(), position + shortest), end);
    const frame = replay.run.machine.frame();
    // Until a program draws in the default window or resizes it, the backdrop stands in and sets no size.
    untouched &&= position < end && isSamePicture(frame, defaultWindow);
    const patch = untouched ? undefined : yield* atProgress(progress, differ.patch(frame));
    yield progress;
    file.show(patch, next - position);
    if (position >= end) break;
    position = next;
  }
  yield 1;
  file.close();
  yield 1;
  return file.bytes(differ.size);
}
