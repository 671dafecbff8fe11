import { firstAbove } from 'pc2005/base';
import { type Failure, type Program, type Run, deepCopy } from 'pc2005/machine';
import { Checkpoints } from './checkpoints.ts';
import { Player, STEPS_PER_YIELD } from './player.ts';
import type { Script, ScriptError } from './script.ts';
import { Timeline } from './timeline.ts';
import type { Work } from './work.ts';

/** Snapshots are spread evenly over the timeline, with more where there is much work, and none where there is little. A game's are small. */
const CHECKPOINTS = { count: 32, gameCount: 128, leastSlices: 200, mostSlices: 5000 };
const CHECKPOINT_BYTES = 100 * 2 ** 20;
/** How long a still picture stays when idle time is skipped. */
const IDLE_MS = 700;
/** And how long a computation takes then, at most. */
const COMPUTATION_MS = 2000;

/** The length of a script's timeline if only its waits take time, as in a recording. */
function lengthOfWaits({ steps }: Script): number {
  const timeline = new Timeline();
  let timeMs = 0;
  for (const step of steps) timeline.add(step, step.kind === 'wait' ? (timeMs += step.ms) : timeMs);
  return timeline.length;
}

/** A script that can be sought to any position. It is scanned once, for its timeline and its snapshots. */
export class Replay {
  position = 0;
  /** It grows with the scan. */
  readonly timeline = new Timeline();
  readonly failures: readonly ScriptError[];
  /** Why the program ended, if by an error. It is known once the scan is over, and so is the size of the last picture. */
  failure?: Failure;
  size: { readonly width: number; readonly height: number } = { width: 0, height: 0 };
  private readonly checkpoints = new Checkpoints<Player>(1, CHECKPOINT_BYTES);
  /** The positions at which the program begins and ceases to do nothing but compute, by turns. */
  private readonly computations: number[] = [];
  private waitsLength?: number;

  private constructor(
    public player: Player,
    private scanner: Player | undefined,
  ) {
    this.failures = scanner!.failures;
  }

  /** Scans the whole script, and stands at its end. */
  static *open(program: Program, script: Script): Work<Replay> {
    const player = new Player(program, script);
    const replay = new Replay(player, player);
    yield* replay.scan();
    replay.position = replay.timeline.length;
    return replay;
  }

  /** Stands at the start at once. A seek scans as far as it needs, and `scan` does the rest. */
  static begin(program: Program, script: Script): Replay {
    return new Replay(new Player(program, script), new Player(program, script));
  }

  get run(): Run {
    return this.player.run;
  }

  get isScanned(): boolean {
    return !this.scanner;
  }

  /** The timeline's length, or during the scan what it is likely to be. */
  get length(): number {
    const { length } = this.timeline;
    return this.scanner ? Math.max((this.waitsLength ??= lengthOfWaits(this.player.script)), length) : length;
  }

  /** Scans until the timeline goes beyond a position. Seeks may come between its steps. */
  *scan(position = Infinity): Work<void> {
    const { timeline } = this;
    while (this.scanner && timeline.length <= position) {
      const { index, run } = this.scanner;
      if (run.process.prepare?.() || !this.scanSlice(this.scanner) || index % STEPS_PER_YIELD === 0)
        yield timeline.length / (this.length || 1);
    }
  }

  /** A seek that is abandoned half-way does no harm: the next one goes on or starts over. */
  *seek(position: number): Work<void> {
    const wanted = Math.max(Math.round(position), 0);
    if (this.scanner) yield* this.scan(wanted);
    this.position = Math.min(wanted, this.timeline.length);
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

  /** Where playing for some time leads from a position, if a computation is hurried as it was in live play. */
  hurriedFrom(position: number, ms: number): number {
    const next = firstAbove(this.computations, position);
    if (next % 2 === 0) return position + ms;
    const end = this.computations[next] ?? this.timeline.length;
    const haste = (end - this.computations[next - 1]) / COMPUTATION_MS;
    return Math.max(position + ms, Math.min(position + ms * haste, end));
  }

  /** Tells whether a step of the script is over. */
  private scanSlice(scanner: Player): boolean {
    const { timeline } = this;
    const { index, run, script } = scanner;
    const before = timeline.length;
    const isOver = scanner.playSlice();
    if (isOver) timeline.add(script.steps[index], run.timeMs);
    else timeline.extend(run.timeMs);
    this.noteComputing(run.isComputing);
    if (run.process.copyable)
      this.checkpoints.offer(scanner, this.shareOfCheckpoint(timeline.length - before));
    if (scanner.finished) {
      const { width, height } = run.machine.frame();
      this.size = { width, height };
      this.failure = run.process.failure;
      this.scanner = undefined;
    }
    return isOver;
  }

  /** What a slice that has made the timeline so much longer counts for. */
  private shareOfCheckpoint(ms: number): number {
    const { leastSlices, mostSlices } = CHECKPOINTS;
    const count = this.player.program.progress ? CHECKPOINTS.gameCount : CHECKPOINTS.count;
    return Math.min(Math.max((ms * count) / (this.length || 1), 1 / mostSlices), 1 / leastSlices);
  }

  private noteComputing(isComputing: boolean): void {
    const { computations } = this;
    if (isComputing === (computations.length % 2 === 1)) return;
    const { length } = this.timeline;
    if (!isComputing && length - computations.at(-1)! <= COMPUTATION_MS) computations.pop();
    else computations.push(length);
  }
}
