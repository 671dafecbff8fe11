import type { Action } from 'pc2005/session';
import type { Debugger } from './debugger.ts';
import type { TimedAction } from './execution.ts';

const MODIFIER = /^(Shift|Control|Alt)/;
const MOUSE = 'mouse';

/** What is still held after these inputs, each with the action that lets it go. */
function heldAfter(inputs: readonly TimedAction[]): Map<string, Action> {
  const held = new Map<string, Action>();
  for (const { action } of inputs) {
    if (action.kind === 'down') held.set(action.code, { kind: 'up', code: action.code });
    else if (action.kind === 'up' || action.kind === 'press') held.delete(action.code);
    else if (action.kind === 'mousedown') held.set(MOUSE, { ...action, kind: 'mouseup' });
    else if (action.kind === 'mouseup' || action.kind === 'click') held.delete(MOUSE);
  }
  return held;
}

/**
 * Passes a real keyboard and mouse on to a run that may stand in its past.
 * Only a press starts a new future: releases, moves and the Shift of Shift+F7 come by themselves.
 */
export class LiveInput {
  /** The keys that are down under the user's fingers, and the mouse button. */
  private readonly fingers = new Set<string>();

  /** `isPlaying` says that the program runs at its own speed. Tells whether the run got anything. */
  pass(session: Debugger, action: Action, isPlaying: boolean): boolean {
    const { input, view } = session.execution.machine;
    const { releases, motion } = input.listens;
    const isLive = isPlaying && session.lastingInputs === session.inputs.length;
    switch (action.kind) {
      case 'down':
        if (!MODIFIER.test(action.code))
          return this.press(session, releases ? action : { ...action, kind: 'press' }, action.code);
        // Until it repeats, it may be the start of one of the debugger's own shortcuts.
        if (this.fingers.has(action.code) && isLive && releases)
          return this.press(session, action, action.code);
        this.fingers.add(action.code);
        return false;
      case 'mousedown':
        return this.press(session, releases ? action : { ...action, kind: 'click' }, MOUSE);
      case 'up':
        if (isLive && releases && this.isWithheld(session, action.code))
          this.press(session, { kind: 'down', code: action.code }, action.code);
        return this.release(session, action, action.code);
      case 'mouseup':
        return this.release(session, action, MOUSE);
      case 'mousemove':
        if (!(motion || view?.heedsMove?.(action)) || !(isLive || this.fingers.has(MOUSE))) return false;
        session.append(action);
        return true;
      default:
        return this.press(session, action);
    }
  }

  private isWithheld({ inputs }: Debugger, code: string): boolean {
    return MODIFIER.test(code) && this.fingers.has(code) && !heldAfter(inputs).has(code);
  }

  /** First brings what the run thinks is held into line with the fingers. */
  private press(session: Debugger, action: Action, finger?: string): true {
    const held = heldAfter(session.inputs.slice(0, session.lastingInputs));
    for (const [name, release] of held) if (!this.fingers.has(name)) session.give(release);
    if (session.execution.machine.input.listens.releases) {
      for (const code of this.fingers)
        if (MODIFIER.test(code) && code !== finger && !held.has(code)) session.give({ kind: 'down', code });
    }
    if (finger) this.fingers.add(finger);
    session.give(action);
    return true;
  }

  private release(session: Debugger, action: Action, finger: string): boolean {
    if (!this.fingers.delete(finger) || !heldAfter(session.inputs).has(finger)) return false;
    session.append(action);
    return true;
  }
}
