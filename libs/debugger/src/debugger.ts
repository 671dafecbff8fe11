import { TICKS_PER_MS } from 'pc2005/machine';
import { type Extent, type Handle, type PascalProgram, type Token, type Vm, callStack } from 'pc2005/pascal';
import { type Action, type Header, type Script, type Step, type Work, finish } from 'pc2005/session';
import type { Reading } from './changes.ts';
import { type Bounds, Execution, MAX_EMPTY_SLICES, type TimedAction } from './execution.ts';
import { type Goal, stepOut } from './goals.ts';
import { History } from './history.ts';
import { type Room, roomOf } from './room.ts';
import { type Replayer, findLastChange, findLastMet, findLastWrite, findLastingChange } from './searches.ts';
import type { Snapshot } from './snapshot.ts';
import { StopsCache } from './stops-cache.ts';

/** Bytes that a statement read or wrote. */
export interface Access extends Extent {
  readonly isWrite: boolean;
}

/** @deprecated An `Access`, in the cells of `Vm.memory`. */
export interface Touch {
  readonly address: number;
  readonly cells: number;
  readonly isWrite: boolean;
}

/** What a slice counts for in `Vm.effort` beyond its statements, since it may be full of drawing. */
const SLICE_EFFORT = 20_000;
/** Going at full speed ends in a step back, to see what the last statement did, so a short way is walked. */
const WALKED_STEPS = 1000;
const STEPS_PER_YIELD = 2048;
/** A seek is often followed by steps back, so it leaves a snapshot this many statements short of its end. */
const FOOTHOLD_STEPS = 5000;
/** In virtual time, which is as much as two footholds. */
const BRAKING_MS = 1;

/** Moves through a run statement by statement, either way. Going back restores a snapshot and runs forward. */
export class Debugger {
  /** Going back replaces it, and the new one may take over its memory. */
  execution: Execution;
  /** What the statement just done read and wrote; nothing after a long run forward whose time was up. */
  accesses: Access[] = [];
  /** Where that statement is. */
  done?: Token;
  /** Set when the program has ended, or waits for input that has not been given. */
  blocked = false;
  /** The position at which each new input was given. From there on the run is another. */
  readonly forks: number[] = [];
  private appending = false;
  /** Whether the last statement went unobserved. */
  private hasRushed = false;
  private readonly stops = new StopsCache();
  private readonly replayer: Replayer = {
    session: this,
    rewindFrom: (end, mostSteps) => this.rewindFrom(end, mostSteps),
    runTo: (position) => this.runTo(position),
    goOn: (landmarks, end) => this.goOn(landmarks, end),
  };

  /** The program must be compiled `traced` for `accesses` to fill. */
  constructor(
    readonly program: PascalProgram,
    readonly header: Header,
    public inputs: TimedAction[] = [],
    readonly history = new History(),
  ) {
    this.execution = new Execution(program, header);
    finish(this.seek(0));
  }

  get vm(): Vm {
    return this.execution.process.vm;
  }

  /** @deprecated Use `accesses`. */
  get touches(): Touch[] {
    const { memory } = this.vm;
    return this.accesses.map(({ address, bytes, isWrite }) => {
      const first = memory.cellAt(address);
      const cells = memory.cellAt(address + bytes - 1) - first + 1;
      return { address: first, cells: Math.max(cells, 1), isWrite };
    });
  }

  /** How many statements have begun. */
  get position(): number {
    return this.execution.steps;
  }

  /** How many of the inputs stay if a new one is given now. */
  get lastingInputs(): number {
    return this.appending ? this.inputs.length : this.execution.delivered;
  }

  /** New input after going back starts a new future. */
  give(action: Action): void {
    if (!this.appending) this.inputs = this.inputs.slice(0, this.lastingInputs);
    this.appending = true;
    this.append(action);
  }

  /** Adds an input after all the others, wherever the run stands. */
  append(action: Action): void {
    const { execution, position } = this;
    this.history.forgetFrom(position);
    this.forks.push(position);
    const timeMs = Math.max(
      Math.ceil(execution.machine.clock.ticks / TICKS_PER_MS),
      this.inputs.at(-1)?.timeMs ?? 0,
    );
    this.inputs.push({ timeMs, action });
  }

  /** The run as a script, which replays to the same statements. */
  script(): Script {
    const steps = this.inputs.flatMap(({ timeMs, action }, index): Step[] => {
      const ms = timeMs - (this.inputs[index - 1]?.timeMs ?? 0);
      return ms > 0 ? [{ kind: 'wait', ms }, action] : [action];
    });
    return { ...this.header, program: this.program.name, steps, files: this.program.usedFiles!() };
  }

  /** A run of one's own, some way short of a position. */
  *copyBefore(position: number): Work<Execution> {
    const room = yield* this.history.before(position)?.newRoom() ?? [];
    // The history may have changed meanwhile.
    return this.copyOf(this.history.before(position), room);
  }

  *seek(position: number): Work<void> {
    const before = Math.max(position - 1, 0);
    const saved = this.history.before(before);
    if (this.position > before || (saved && saved.steps > this.position)) this.restore(saved);
    if (before - this.position > 2 * FOOTHOLD_STEPS) {
      yield* this.runTo(before - FOOTHOLD_STEPS);
      if (!this.blocked) yield* this.keepFoothold();
    }
    yield* this.runTo(before);
    yield* this.step(position);
  }

  /** Runs to the first statement that a goal accepts, or for some virtual time. Tells whether the goal was met. */
  *forward(goal: Goal, virtualMs = Infinity): Work<boolean> {
    const endMs = this.execution.machine.clock.ms + Math.ceil(virtualMs);
    const walked = this.hasRushed ? 0 : WALKED_STEPS;
    let rounds = 0;
    do {
      const { position } = this;
      const landmarks = rounds++ < walked ? undefined : this.landmarksAhead(goal.landmarks);
      // A program that was waiting has yet to arrive at its next statement.
      if (!landmarks) yield* this.step(position + Number(!this.blocked));
      else yield* this.rush(landmarks, Infinity, endMs);
      const isMet = !this.blocked && goal(this.vm);
      if (isMet || this.blocked) {
        if (this.hasRushed) this.retrace();
        return isMet;
      }
      if (rounds % STEPS_PER_YIELD === 0) yield 0;
    } while (this.execution.machine.clock.ms < endMs);
    return false;
  }

  /**
   * Ends a run that was going at full speed. Any place will do for that, so it goes on for a moment past a new snapshot,
   * and need not replay the long way from the last one. It still stops at a goal, and tells whether it did.
   */
  *comeToRest(goal: Goal): Work<boolean> {
    this.vm.observer = undefined;
    if (!this.blocked) yield* this.keepFoothold();
    if (yield* this.forward(goal, BRAKING_MS)) return true;
    yield* this.seek(this.position);
    return false;
  }

  /** Goes back to the last statement that a goal accepts, or to the start. */
  *backward(goal: Goal): Work<void> {
    yield* this.seek((yield* findLastMet(this.replayer, goal, this.position - 1)) ?? 0);
  }

  /** Goes back to the statement that last changed what `read` gives. If none did, it stays and says so. */
  toLastChange(read: Reading): Work<boolean> {
    return this.toFound(findLastChange(this.replayer, read, this.position));
  }

  /** The same at nearly full speed. Far back it misses a change that is soon undone. */
  toLastLastingChange(read: Reading): Work<boolean> {
    return this.toFound(findLastingChange(this.replayer, read, this.position));
  }

  /** Goes back to the statement that last wrote a value, or any part of it. If none did, it stays and says so. */
  *toLastWrite(handle: Handle): Work<boolean> {
    if (!(yield* this.toFound(findLastWrite(this.replayer, handle)))) return false;
    const [frame, caller] = callStack(this.vm);
    // What is written after a function's `end` is the doing of the statement that called it.
    if (caller && frame.at.kind === 'end') yield* this.backward(stepOut(this.vm));
    return true;
  }

  /** Runs to a virtual time, as a recording's moment gives it. */
  *toTime(timeMs: number, inputCount: number): Work<void> {
    const probe = new Execution(this.program, this.header);
    const inputs = [
      ...this.inputs.slice(0, inputCount),
      { timeMs, action: { kind: 'up', code: 'Unidentified' } } as const,
    ];
    while (probe.delivered < inputs.length && probe.advance(inputs, Infinity) === 'going') yield 0;
    yield* this.seek(probe.steps);
  }

  private *keepFoothold(): Work<void> {
    while (!this.history.getReady(this.execution)) yield 1;
    this.history.keep(this.execution);
  }

  private *toFound(search: Work<number | undefined>): Work<boolean> {
    const start = this.position;
    const found = yield* search;
    yield* this.seek(found ?? start);
    return found !== undefined;
  }

  private *rewindFrom(end: number, mostSteps: number): Work<boolean> {
    const saved = this.history.before(end - 1);
    const start = Math.max(saved ? saved.steps + 1 : 0, end - mostSteps);
    this.restore(saved);
    yield* this.runTo(start);
    return start === 0;
  }

  private goOn(landmarksFrom: Goal['landmarks'], end: number): Work<void> {
    const landmarks = this.landmarksAhead(landmarksFrom);
    return landmarks ? this.rush(landmarks, end) : this.runTo(this.position + 1);
  }

  /** The landmarks to rush to from here; nothing if the next statement must be looked at. */
  private landmarksAhead(landmarksFrom: Goal['landmarks']): readonly number[] | undefined {
    const landmarks = this.blocked ? undefined : landmarksFrom?.(this.vm);
    return landmarks?.includes(this.vm.pc) ? undefined : landmarks;
  }

  /** Runs at full speed, to the first statement at or after a landmark, a position or a time. */
  private *rush(landmarks: readonly number[], limit: number, endMs = Infinity): Work<void> {
    this.hasRushed = true;
    this.accesses = [];
    this.done = undefined;
    yield* this.runTo(limit, { stops: this.stops.stopsAt(this.vm, landmarks), endMs, atReturn: true });
    if (!this.blocked) yield* this.runTo(this.position);
  }

  /** Does the last statement again, observed. It does not yield, or an input could come at a moment in the past. */
  private retrace(): void {
    const { appending } = this;
    finish(this.seek(this.position));
    this.appending = appending;
  }

  private copyOf(saved?: Snapshot, room?: Room): Execution {
    return saved?.restored(room) ?? new Execution(this.program, this.header);
  }

  private restore(saved?: Snapshot): void {
    this.execution = this.copyOf(saved, roomOf(this.execution));
    this.history.resumeFrom(saved);
    this.appending = false;
  }

  private *step(limit: number): Work<void> {
    const accesses: Access[] = (this.accesses = []);
    this.hasRushed = false;
    if (limit > this.position) this.done = this.vm.place;
    else if (limit === 0) this.done = undefined;
    this.vm.observer = { touch: (address, bytes, isWrite) => accesses.push({ address, bytes, isWrite }) };
    yield* this.runTo(limit);
  }

  private *runTo(limit: number, bounds: Bounds = {}): Work<void> {
    const { execution } = this;
    for (let empty = 0; ;) {
      const { steps } = execution;
      const { effort } = this.vm;
      const outcome = execution.advance(this.inputs, limit, bounds);
      empty = execution.steps === steps && execution.delivered === this.inputs.length ? empty + 1 : 0;
      this.blocked = outcome === 'blocked' || empty > MAX_EMPTY_SLICES;
      const done = this.blocked || outcome === 'arrived';
      const { observer } = this.vm;
      this.vm.observer = undefined;
      // Drawing is done as the run goes, so that none piles up for one long pause.
      if (!done) void execution.machine.graph.surface;
      this.history.offer(execution, this.vm.effort - effort + (done ? 0 : SLICE_EFFORT));
      if (done) return;
      this.vm.observer = observer;
      yield execution.steps / limit;
    }
  }
}
