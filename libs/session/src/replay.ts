import type { Program, Run } from 'pc2005/machine';
import { Player } from './player.ts';
import type { Script, ScriptError } from './script.ts';
import { Timeline } from './timeline.ts';
import type { Work } from './work.ts';

const STEPS_PER_YIELD = 256;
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
  ) {
    this.position = timeline.length;
    this.failures = player.failures;
    const { width, height } = player.run.machine.frame();
    this.size = { width, height };
  }

  static *open(program: Program, script: Script): Work<Replay> {
    const player = new Player(program, script);
    const timeline = new Timeline();
    while (!player.finished) {
      const { index } = player;
      while (!player.playSlice()) yield index / (script.steps.length + 1);
      timeline.add(script.steps[index], player.run.timeMs);
      if (index % STEPS_PER_YIELD === 0) yield index / (script.steps.length + 1);
    }
    return new Replay(player, timeline);
  }

  get run(): Run {
    return this.player.run;
  }

  /** A seek that is abandoned half-way does no harm: the next one goes on or starts over. */
  *seek(position: number): Work<void> {
    this.position = Math.min(Math.max(Math.round(position), 0), this.timeline.length);
    const { index, timeMs } = this.timeline.momentAt(this.position);
    if (this.player.index > index || this.run.timeMs > timeMs) {
      this.player = new Player(this.player.program, this.player.script);
    }
    const { player } = this;
    while (player.index < index) {
      if (!player.playSlice() || player.index % STEPS_PER_YIELD === 0) yield player.index / index;
    }
    while (player.run.timeMs < timeMs && !player.playSlice(timeMs)) yield 1;
  }

  /** The first position at which the picture can differ from the present one. */
  nextChange(): number {
    const byInput = this.timeline.nextChange(this.position, this.player.script.steps);
    return Math.min(byInput, this.position + this.run.wakeMs - this.run.timeMs);
  }

  /** The present position, or a later one if that only leaves out waiting. */
  skipIdle(): number {
    return Math.max(this.position, this.nextChange() - IDLE_MS);
  }
}
