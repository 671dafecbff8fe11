import { type Program, Run, defaultText } from 'pc2005/machine';
import { findButton, perform } from './perform.ts';
import type { Action, Header, Script, Step } from './script.ts';

/** Live play: a script that is still being written. */
export class LiveSession {
  readonly run: Run;
  private readonly steps: Step[] = [];
  private recordedMs = 0;

  constructor(
    program: Program,
    readonly header: Header,
  ) {
    this.run = new Run(program, header.seed, header.options);
  }

  /** Does and records an action at the run's present time. */
  act(raw: Action): void {
    const action = this.run.status === 'exited' ? undefined : this.reduced(raw);
    if (!action) return;
    this.steps.push(...this.pause(), action);
    this.recordedMs = this.run.timeMs;
    perform(this.run, action);
  }

  script(): Script {
    return { ...this.header, steps: this.steps };
  }

  private pause(): Step[] {
    const ms = this.run.timeMs - this.recordedMs;
    return ms > 0 ? [{ kind: 'wait', ms }] : [];
  }

  /** Leaves out what the program cannot tell apart. */
  private reduced(action: Action): Action | undefined {
    const { input } = this.run.machine;
    const { releases, text, motion } = input.listens;
    switch (action.kind) {
      case 'press':
      case 'down': {
        const key = { kind: releases ? action.kind : 'press', code: action.code } as const;
        const usual =
          action.text === undefined || action.text === defaultText(action.code, input.holds('Shift'));
        return text && !usual ? { ...key, text: action.text } : key;
      }
      case 'up':
        return input.held.has(action.code) ? action : undefined;
      case 'mousedown':
        return releases ? action : { ...action, kind: 'click' };
      case 'mouseup':
        return releases ? action : undefined;
      case 'mousemove':
        return motion ? action : undefined;
      case 'button':
        // On replay `button` waits for the program to rest, so only a resting one can take it live.
        return this.run.status === 'waiting' && findButton(this.run, action.name).enabled
          ? action
          : undefined;
      default:
        return action;
    }
  }
}
