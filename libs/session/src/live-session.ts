import { type Program, type Progress, Run, defaultText } from 'pc2005/machine';
import { clickOn, findButton, perform } from './perform.ts';
import type { Player } from './player.ts';
import { printFiles } from './print-files.ts';
import { printHeader, printSteps } from './print.ts';
import { type Action, type Header, MAX_WAIT_MS, type Step } from './script.ts';

/** These come by themselves, as the mouse passes or the language is switched. */
const PASSIVE_KINDS = new Set(['set', 'up', 'mouseup', 'mousemove', 'window']);

/** Live play: a script that is still being written. */
export class LiveSession {
  /** How many actions this session has recorded. */
  actions = 0;
  /** How many of those the user meant: keys, clicks, buttons and commands. */
  inputs = 0;
  private printed: string;
  private recordedMs = 0;

  constructor(
    readonly program: Program,
    readonly header: Header,
    readonly run: Run = new Run(program, header.seed, header.options),
  ) {
    this.printed = printHeader(header);
  }

  /** Goes on live from where a player stands. The player's run now belongs to the session. */
  static takeOver({ program, script, run, index, stepStartMs }: Player): LiveSession {
    const session = new LiveSession(program, { ...script, program: program.name }, run);
    const stop = script.steps.findIndex(({ kind }) => kind === 'stop');
    session.printed += printSteps(script.steps.slice(0, stop < 0 ? index : Math.min(stop, index)));
    session.recordedMs = stepStartMs;
    for (const code of [...run.machine.input.held]) session.act({ kind: 'up', code });
    for (const [name, value] of Object.entries(program.liveOptions ?? {}))
      if (run.machine.options[name] !== value) session.act({ kind: 'set', name, value });
    return session;
  }

  /** Whether the user has done something in this session that is worth watching again. */
  get hasMoves(): boolean {
    return this.inputs > 0 && this.progress !== 'no move';
  }

  /** Whether there is a game to go on with. */
  get isUnderWay(): boolean {
    return this.run.status !== 'exited' && this.progress === 'under way';
  }

  private get progress(): Progress {
    return this.program.progress?.(this.run.process.state()) ?? 'under way';
  }

  /** Does and records an action at the run's present time. */
  act(raw: Action): void {
    const action = this.run.status === 'exited' ? undefined : this.reduced(raw);
    if (!action) return;
    this.printed += printSteps([...this.pause(), action]);
    this.actions++;
    if (!PASSIVE_KINDS.has(action.kind) || (action.kind === 'set' && action.name === 'command'))
      this.inputs++;
    this.recordedMs = this.run.timeMs;
    perform(this.run, action);
  }

  /** The script so far. It replays to this very moment. */
  text(): string {
    const ending: Step[] = this.run.status === 'busy' ? [...this.pause(), { kind: 'stop' }] : this.pause();
    return this.printed + printSteps(ending) + printFiles(this.program.usedFiles?.());
  }

  private pause(): Step[] {
    const waits: Step[] = [];
    for (let ms = this.run.timeMs - this.recordedMs; ms > 0; ms -= MAX_WAIT_MS)
      waits.push({ kind: 'wait', ms: Math.min(ms, MAX_WAIT_MS) });
    return waits;
  }

  /** Leaves out what the program cannot tell apart. */
  private reduced(action: Action): Action | undefined {
    const { input, view } = this.run.machine;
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
        return motion || view?.heedsMove?.(action) ? action : undefined;
      case 'close':
      case 'resize':
      case 'window':
      case 'wheel':
        return input.listens[action.kind] ? action : undefined;
      case 'button': {
        // On replay `button` waits for the program to rest, so a busy one gets the click itself.
        const button = findButton(this.run, action.name);
        return !button.enabled ? undefined : this.run.status === 'waiting' ? action : clickOn(button);
      }
      default:
        return action;
    }
  }
}
