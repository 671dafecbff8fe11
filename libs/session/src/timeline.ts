import { firstAbove } from 'pc2005/base';
import { type Step, isAction } from './script.ts';

export interface Moment {
  /** The step that is being played; all before it are done. */
  readonly index: number;
  readonly timeMs: number;
}

export interface Chapter {
  readonly title: string;
  readonly position: number;
}

/** What an input gets on the timeline when no time separates it from the one before. */
const BEAT_MS = 120;
/** Time for a program to draw its answer to an input. */
const RESPONSE_MS = 30;
const QUIET_KINDS = new Set(['up', 'mouseup', 'mousemove']);

/**
 * Where each step of a played script lies. A position is virtual time plus a beat for each
 * instantaneous input, so a script without waits can be watched and scrubbed too.
 */
export class Timeline {
  readonly chapters: Chapter[] = [];
  private readonly endTimes: number[] = [];
  private readonly endPositions: number[] = [];
  private readonly eventPositions: number[] = [];
  private readonly eventSteps: Step[] = [];
  private lastEventMs = 0;
  private reachedMs = 0;

  get length(): number {
    return (this.endPositions.at(-1) ?? 0) + this.reachedMs - (this.endTimes.at(-1) ?? 0);
  }

  /** Notes that the next step has lasted until a virtual time, and is not over yet. */
  extend(timeMs: number): void {
    this.reachedMs = timeMs;
  }

  /** Notes that the next step was over at a virtual time. */
  add(step: Step | undefined, timeMs: number): void {
    this.extend(timeMs);
    let position = this.length;
    if (step?.kind === 'mark') this.chapters.push({ title: step.title, position });
    if (step && isAction(step) && !QUIET_KINDS.has(step.kind)) {
      if (timeMs === this.lastEventMs) position += BEAT_MS;
      this.lastEventMs = timeMs;
      this.eventPositions.push(position);
      this.eventSteps.push(step);
    }
    this.endTimes.push(timeMs);
    this.endPositions.push(position);
  }

  momentAt(position: number): Moment {
    const index = firstAbove(this.endPositions, position);
    const start = this.endTimes[index - 1] ?? 0;
    const into = Math.floor(position - (this.endPositions[index - 1] ?? 0));
    const end = this.endTimes[index] ?? this.reachedMs;
    return { index, timeMs: Math.max(Math.min(start + into, end - 1), start) };
  }

  /** The last position at a virtual time. */
  positionAtTime(timeMs: number): number {
    const index = firstAbove(this.endTimes, timeMs) - 1;
    return Math.min((this.endPositions[index] ?? 0) + timeMs - (this.endTimes[index] ?? 0), this.length);
  }

  positionAfterStep(index: number): number {
    return this.endPositions[index] ?? this.length;
  }

  /** The latest input at or before a position. */
  lastEvent(position: number): { step: Step; position: number } | undefined {
    const index = firstAbove(this.eventPositions, position) - 1;
    return index < 0 ? undefined : { step: this.eventSteps[index], position: this.eventPositions[index] };
  }

  /** Where the next input, of any kind, or the end comes. */
  nextChange(position: number, steps: readonly Step[]): number {
    let { index } = this.momentAt(position);
    while (steps[index] && !isAction(steps[index])) index++;
    return this.positionAfterStep(index);
  }

  /** The position one input forward or back, where its effect can be seen. */
  stepFrom(position: number, direction: 1 | -1): number {
    const index = firstAbove(this.eventPositions, position) - 1 + direction;
    if (index < 0) return 0;
    const before = this.eventPositions[index + 1] ?? this.length + 1;
    return Math.min((this.eventPositions[index] ?? Infinity) + RESPONSE_MS, before - 1);
  }
}
