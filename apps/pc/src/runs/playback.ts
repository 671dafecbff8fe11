import type { Replay } from 'pc2005/session';
import { inSlices } from '../kit/slices.ts';

const LOOP_PAUSE_MS = 1000;
/** After a stall, such as a hidden tab, playing goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** The transport of a replay: playing, pausing and seeking in real time. */
export class Playback {
  replay?: Replay;
  playing = false;
  speed = 1;
  skipsIdle = true;
  loops = false;
  position = 0;
  private seeking?: AbortController;
  private frame = 0;

  constructor(private readonly onChange: () => void) {}

  get length(): number {
    return this.replay?.length ?? 0;
  }

  private get isAtEnd(): boolean {
    return this.position >= this.length && this.replay!.isScanned;
  }

  load(replay: Replay, position: number): Promise<void> {
    this.replay = replay;
    return this.seek(position);
  }

  /** The latest wish wins, so dragging the scrubber never queues work. */
  async seek(position: number): Promise<void> {
    const { replay } = this;
    if (!replay) return;
    this.seeking?.abort();
    const seeking = (this.seeking = new AbortController());
    this.position = Math.min(Math.max(position, 0), this.length);
    const shown = replay.run.machine.graph;
    await inSlices(replay.seek(position), seeking.signal);
    if (seeking.signal.aborted) return;
    // A seek back goes on from a snapshot, and a game's has no pixels yet.
    replay.run.machine.graph.reuse(shown);
    // The length was only a guess if the scan has gone further meanwhile.
    this.position = Math.min(Math.max(position, 0), this.length);
    this.seeking = undefined;
    this.onChange();
  }

  set(manner: Partial<Pick<Playback, 'speed' | 'skipsIdle' | 'loops'>>): void {
    Object.assign(this, manner);
    this.onChange();
  }

  step(direction: 1 | -1): void {
    this.setPlaying(false);
    if (this.replay) void this.seek(this.replay.timeline.stepFrom(this.position, direction));
  }

  setPlaying(playing: boolean): void {
    cancelAnimationFrame(this.frame);
    this.playing = playing && !!this.replay;
    if (this.playing) {
      if (this.isAtEnd) void this.seek(0);
      this.nextFrame(performance.now(), 0);
    }
    this.onChange();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.seeking?.abort();
  }

  private nextFrame(before: number, restedMs: number): void {
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      const elapsed = Math.min(now - before, LONGEST_FRAME_MS);
      const atEnd = this.isAtEnd && !this.seeking;
      if (atEnd && !this.loops) return this.setPlaying(false);
      this.nextFrame(now, atEnd ? restedMs + elapsed : 0);
      if (atEnd && restedMs >= LOOP_PAUSE_MS) void this.seek(0);
      if (atEnd || this.seeking) return;
      void this.seek(this.positionAfter(elapsed * this.speed));
    });
  }

  private positionAfter(ms: number): number {
    const replay = this.replay!;
    if (!this.skipsIdle) return this.position + ms;
    const skipped = replay.skipIdle();
    return replay.hurriedFrom(skipped > replay.position ? skipped : this.position, ms);
  }
}
