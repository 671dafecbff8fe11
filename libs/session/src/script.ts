import { type Phrase, PhrasedError } from 'pc2005/base';
import type { DiskFile, FrameEvent, Json, Keystroke, MouseButton, Options, WheelEvent } from 'pc2005/machine';

export const FORMAT_VERSION = 1;
/** A year. */
export const MAX_WAIT_MS: number = 365 * 24 * 3_600_000;

/** Something that the user did. */
export type Action =
  | ({ readonly kind: 'press' | 'down' | 'up' } & Keystroke)
  | {
      readonly kind: 'click' | 'mousedown' | 'mouseup' | 'mousemove';
      readonly x: number;
      readonly y: number;
      readonly button: MouseButton;
    }
  | WheelEvent
  | FrameEvent
  | { readonly kind: 'button'; readonly name: string }
  | { readonly kind: 'set'; readonly name: string; readonly value: string };

export interface Expectation {
  readonly kind: 'expect';
  readonly field: string;
  readonly value: Json;
}

export type Step = (
  | Action
  | Expectation
  | { readonly kind: 'wait'; readonly ms: number }
  | { readonly kind: 'mark'; readonly title: string }
  | { readonly kind: 'stop' }
) & { readonly line?: number };

export interface Header {
  readonly program: string;
  readonly seed: number;
  readonly options: Options;
  /** A Pascal program's sources and data. With them, the script needs nothing beside it. */
  readonly files?: readonly DiskFile[];
}

export interface Script extends Header {
  readonly steps: readonly Step[];
}

export function isAction(step: Step): step is Action & Step {
  return step.kind !== 'wait' && step.kind !== 'expect' && step.kind !== 'mark' && step.kind !== 'stop';
}

/** What an action was aimed at, for a label: a pixel, a button or a window. */
export function targetOf(action: Exclude<Action, Keystroke>): string {
  if ('x' in action) return `(${action.x}, ${action.y})`;
  if (action.kind === 'resize') return `${action.width}×${action.height}`;
  return action.kind === 'close' ? '×' : action.name;
}

export class ScriptError extends PhrasedError {
  constructor(
    readonly line: number,
    cause: Phrase,
  ) {
    super(cause);
  }
}
