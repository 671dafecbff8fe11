import { NEVER, printNotes, readNotes, timedActions } from 'pc2005/debugger';
import { type LessonPlace, type LessonProgram, type Viewpoint, debuggerFor } from 'pc2005/lessons';
import { callsOf } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import { printScript } from 'pc2005/session';
import type { DebuggerWindow, PaneKey } from '../../../debugging/debugger-window.ts';
import { inSlices } from '../../../kit/slices.ts';

type Run = NonNullable<LessonPlace['run']>;

/** Puts the student's debugger where the lesson stands. From there the student may take it anywhere. */
export class Guide {
  private shown?: Viewpoint;
  private isForgotten = false;

  constructor(private readonly host: DebuggerWindow) {}

  get run(): Run {
    const { session } = this.host.stepper;
    const script = printNotes(this.host.notes) + printScript({ ...session.script(), files: undefined });
    return { script, position: session.position };
  }

  isAt(viewpoint: Viewpoint): boolean {
    return !this.isForgotten && JSON.stringify(viewpoint) === JSON.stringify(this.shown);
  }

  /** The next viewpoint is shown even if it is the same. */
  forgetPlace(): void {
    this.isForgotten = true;
  }

  async show(program: LessonProgram, viewpoint: Viewpoint): Promise<void> {
    this.furnish(viewpoint);
    await this.goTo(program, viewpoint, viewpoint);
  }

  /** Shows a page's viewpoint, but with the run that a link or a reload has kept. */
  async restore(program: LessonProgram, viewpoint: Viewpoint, run: Run, signal: AbortSignal): Promise<void> {
    const inputs = await inSlices(timedActions(program.program, parseScript(run.script)), signal);
    if (!inputs) return;
    this.furnish(viewpoint);
    this.host.values.watches.clear();
    this.host.addNotes(readNotes(run.script));
    await this.goTo(program, { inputs, position: run.position }, viewpoint);
  }

  /** What the student has chosen stays, unless the lesson chooses otherwise. */
  private furnish(viewpoint: Viewpoint): void {
    const { host, shown } = this;
    const { values } = host;
    for (const source of shown?.watches ?? []) values.watches.delete(source);
    for (const source of viewpoint.watches) values.watches.add(source);
    if (String(viewpoint.bars) !== String(shown?.bars)) values.bars = viewpoint.bars;
    if (String(viewpoint.columns) !== String(shown?.columns)) host.setTraceColumns(viewpoint.columns ?? []);
    host.conceal(viewpoint.secret);
    if (viewpoint.pane) host.showPane(viewpoint.pane as PaneKey);
    this.shown = viewpoint;
    this.isForgotten = false;
  }

  private async goTo(
    program: LessonProgram,
    { inputs, position }: Pick<Viewpoint, 'inputs' | 'position'>,
    viewpoint: Viewpoint,
  ): Promise<void> {
    const { host } = this;
    host.topic = viewpoint.routine?.name;
    const session = (host.stepper.session = debuggerFor(program, inputs));
    const { signal } = await host.stepper.perform(session.seek(position));
    if (signal.aborted) return;
    const [call] = callsOf(session.vm);
    if (call?.isRoutine) host.topic ??= call.name;
    // The class can go on playing from here.
    if (session.blocked) await host.stepper.run(NEVER);
    if (viewpoint.routine && position === viewpoint.position) host.showRoutine(viewpoint.routine.name);
  }
}
