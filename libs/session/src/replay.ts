import { type Program, type Run, deepCopy } from 'pc2005/machine';
import { Checkpoints } from './checkpoints.ts';
import { Player, STEPS_PER_YIELD } from './player.ts';
import type { Script, ScriptError } from './script.ts';
import { Timeline } from './timeline.ts';
import type { Work } from './work.ts';

const SLICES_PER_CHECKPOINT = 20;
const CHECKPOINT_BYTES = 100 * 2 ** 20;
/** How long a still picture stays when idle time is skipped. */
const IDLE_MS = 700;

/** A script that has been played once, and can now be sought to any position. */
export class Replay {
  position: number;
  readonly failures: readonly ScriptError[];
  /** The size of the last picture. */
  readonly size: { readonly width: number; readonly height: number };

  private constructor(
    public player: Player,
    readonly timeline: Timeline,
    private readonly checkpoints: Checkpoints<Player>,
  ) {
    this.position = timeline.length;
    this.failures = player.failures;
    const { width, height } = player.run.machine.frame();
    this.size = { width, height };
  }

  static *open(program: Program, script: Script): Work<Replay> {
    const player = new Player(program, script);
    const timeline = new Timeline();
    const checkpoints = new Checkpoints<Player>(SLICES_PER_CHECKPOINT, CHECKPOINT_BYTES);
    while (!player.finished) {
      const { index } = player;
      const done = player.playSlice();
      if (done) timeline.add(script.steps[index], player.run.timeMs);
      if (player.run.process.copyable) checkpoints.offer(player, done ? 0.1 : 1);
      if (!done || index % STEPS_PER_YIELD === 0) yield index / (script.steps.length + 1);
    }
    return new Replay(player, timeline, checkpoints);
  }

  get run(): Run {
    return this.player.run;
  }

  /** A seek that is abandoned half-way does no harm: the next one goes on or starts over. */
  *seek(position: number): Work<void> {
    this.position = Math.min(Math.max(Math.round(position), 0), this.timeline.length);
    const { index, timeMs } = this.timeline.momentAt(this.position);
    const isBefore = (player: Player): boolean => player.index <= index && player.run.timeMs <= timeMs;
    const saved = this.checkpoints.latest(isBefore);
    const isCloser = saved && (saved.index > this.player.index || saved.run.timeMs > this.run.timeMs);
    if (!isBefore(this.player) || isCloser) {
      this.player = saved ? deepCopy(saved).value : new Player(this.player.program, this.player.script);
    }
    yield* this.player.reach({ index, timeMs });
  }

  /** The first position at which the picture can differ from the present one, by more than a game's timer. */
  nextChange(): number {
    const byInput = this.timeline.nextChange(this.position, this.player.script.steps);
    if (this.player.program.progress && this.run.status === 'waiting') return byInput;
    return Math.min(byInput, this.position + this.run.wakeMs - this.run.timeMs);
  }

  /** The present position, or a later one if that only leaves out waiting. */
  skipIdle(): number {
    return Math.max(this.position, this.nextChange() - IDLE_MS);
  }
}
