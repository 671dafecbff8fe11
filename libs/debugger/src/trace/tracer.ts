import {
  type Changes,
  type PascalProgram,
  StatementEffects,
  type Token,
  type Vm,
  callStack,
  routineName,
} from 'pc2005/pascal';
import { type Execution, MAX_EMPTY_SLICES, type TimedAction } from '../execution.ts';

/** Where a statement stands in the run. */
export interface Site {
  readonly at: Token;
  readonly routine: string;
  /** Its source on one line; of a compound statement, the heading. */
  readonly text: string;
  /** Tells one call from the others on the stack. */
  readonly frame: number;
}

/** What happened between two pauses. Its values hold only until the tracer moves. */
export interface TracedStep extends Changes {
  readonly step: number;
  readonly site: Site;
  /** At a routine's `end`: the statement that called it, whose doing the rest of the step is. */
  readonly caller?: Site;
  readonly effects: StatementEffects;
  readonly output: string;
}

const HEADING_WORDS: Readonly<Record<string, string>> = {
  if: 'if',
  while: 'while',
  repeat: 'until',
  for: 'for',
  foreach: 'foreach',
  case: 'case',
  match: 'match',
  with: 'with',
};

/** Takes a run through its statements one at a time, and sees what each does. */
export class Tracer {
  private effects = new StatementEffects();
  private output = '';
  private sites: Site[] = [];
  private goal: number;
  private emptySlices = 0;

  /** The execution becomes the tracer's own. Its first `advance`s lead to `start`, unwatched. */
  constructor(
    private readonly program: PascalProgram,
    readonly execution: Execution,
    start = 0,
  ) {
    this.goal = start;
  }

  get vm(): Vm {
    return this.execution.process.vm;
  }

  /** Does a little of the work. A `blocked` run has ended, or may go on when there is more input. */
  advance(inputs: readonly TimedAction[]): 'going' | 'arrived' | 'blocked' {
    const { execution, goal } = this;
    const { steps } = execution;
    const outcome = execution.advance(inputs, goal);
    const isEmpty = execution.steps === steps && execution.delivered === inputs.length;
    this.emptySlices = isEmpty ? this.emptySlices + 1 : 0;
    if (this.emptySlices > MAX_EMPTY_SLICES) return 'blocked';
    return outcome === 'arrived' && execution.steps < goal ? 'going' : outcome;
  }

  /** Starts on the statement that the run has arrived at. */
  begin(): void {
    const { vm } = this;
    const [own, caller] = callStack(vm);
    const frames = caller && own.at.kind === 'end' ? [own, caller] : [own];
    this.sites = frames.map(({ at, routine, fp }) => ({
      at,
      routine: routineName(routine),
      text: this.textAt(at),
      frame: fp,
    }));
    this.goal = vm.steps + 1;
    this.output = '';
    vm.observer = this.effects = new StatementEffects();
    vm.machine.console.onWrite = (text) => (this.output += text);
  }

  /** What the statement has done so far. */
  take(): TracedStep {
    const { effects, output, vm } = this;
    const [site, caller] = this.sites;
    return Object.assign(effects.changes(vm), { step: this.goal, site, caller, effects, output });
  }

  private textAt(at: Token): string {
    const statement = this.program.compiled.loader.compilation.statements.get(at);
    if (!statement) return at.text || at.kind;
    const text = statement.text.replace(/\s*\n\s*/g, ' ');
    return statement.kind in HEADING_WORDS ? `${HEADING_WORDS[statement.kind]} ${text}` : text;
  }
}
