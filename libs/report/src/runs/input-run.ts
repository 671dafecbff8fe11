import { phrase } from 'pc2005/base';
import type { Run } from 'pc2005/machine';
import { type PipedInput, pascalProgram } from 'pc2005/pascal';
import { withDialect } from 'pc2005/programs';
import { Player, type Work } from 'pc2005/session';
import type { Project } from '../source/project.ts';
import { type Ending, type Trial, shotOf, trialOf, untilFlood } from './trial.ts';

export interface TestInput {
  /** The file that it came from, if any. */
  readonly name?: string;
  readonly text: string;
}

export interface RunLimits {
  readonly seed: number;
  readonly maxMs: number;
}

/** Beyond this many lines the rest is handed over at once, since only the first are shown. */
const MOST_ECHOED = 200;

/** A pipe that hands over a line when the program asks for one, and shows it as if it had been typed. */
class Typist implements PipedInput {
  text = '';
  closed = false;
  private echoed = 0;

  /** Without `rest` nothing is typed, and the input never ends. */
  constructor(private rest?: string) {}

  handOverAll(): void {
    this.text += this.rest ?? '';
    this.closed = this.rest !== undefined;
    this.rest = undefined;
  }

  /** Tells whether the run has reason to go on. */
  answer(run: Run): boolean {
    const { console, input } = run.machine;
    if (this.rest === undefined || !input.listens.console) return false;
    if (!this.rest || ++this.echoed > MOST_ECHOED) this.handOverAll();
    else {
      const [line] = this.rest.split('\n', 1);
      this.text += this.rest.slice(0, line.length + 1);
      this.rest = this.rest.slice(line.length + 1);
      console.echo(line);
      console.show(`${line}\n`);
    }
    run.rouse();
    return true;
  }
}

/** Runs the program as `pc2005 run` does with this on stdin. Without an `input`, it stops at its first read. */
export function* runOnInput(
  project: Project,
  input: TestInput | undefined,
  { seed, maxMs }: RunLimits,
): Work<Trial> {
  const { main, folder, dialect } = project;
  const typist = new Typist(input?.text);
  const program = pascalProgram(main, folder, { piped: typist, dialect });
  // It asks without waiting.
  if (program.mentions('keypressed')) typist.handOverAll();
  const player = new Player(
    program,
    withDialect({ program: main, seed, options: {}, steps: [] }, program.dialect),
  );
  const { run } = player;
  let ending: Ending;
  do ending = (yield* untilFlood(run, player.playOut(maxMs))) ?? 'flood';
  while (ending === 'input' && typist.answer(run));
  const { display, console } = run.machine;
  const isDrawn = display === 'graph' || (console.isAddressed && !input && ending !== 'ended');
  return {
    ...trialOf(program, run, ending),
    source: input?.name,
    input: typist.text && input ? input.text : '',
    shot: isDrawn ? shotOf(run, phrase('Окно программы', "The program's window")) : undefined,
  };
}
