import type { Run } from 'pc2005/machine';
import { type PascalProgram, pascalProgram } from 'pc2005/pascal';
import { withDialect } from 'pc2005/programs';
import { Player, type Work, withShare } from 'pc2005/session';
import type { Project } from '../source/project.ts';
import { pastClosingPause } from './closing.ts';
import { withScreenLog } from './screen-log.ts';
import { type Ending, type Trial, WINDOW, shotOf, trialOf, untilFlood } from './trial.ts';
import { KeyTypist, PipeTypist, type Typist } from './typists.ts';

export interface TestInput {
  /** The file that it came from, if any. */
  readonly name?: string;
  readonly text: string;
}

export interface RunLimits {
  readonly seed: number;
  readonly maxMs: number;
}

interface Typed {
  readonly run: Run;
  /** The same run, or its copy that has got past a closing pause. */
  readonly last: Run;
  readonly ending: Ending;
  readonly isAsked: boolean;
}

/** How often a busy program is looked at, in case it polls the keyboard. */
const GLANCE_MS = 50;

function* typeInto(program: PascalProgram, typist: Typist, { seed, maxMs }: RunLimits): Work<Typed> {
  const script = withDialect({ program: program.name, seed, options: {}, steps: [] }, program.dialect);
  const player = new Player(withScreenLog(program), script);
  const { run } = player;
  const stretchMs = program.mentions('keypressed') ? GLANCE_MS : maxMs;
  let ending: Ending;
  let goesOn: boolean;
  do {
    const limitMs = Math.min(run.timeMs + stretchMs, maxMs);
    const stretch = withShare(player.playOut(limitMs), () => run.timeMs / maxMs);
    ending = (yield* untilFlood(run, stretch)) ?? 'flood';
    const hasTime = ending === 'time' && limitMs < maxMs;
    goesOn = ((hasTime || ending === 'input') && typist.answer(run)) || hasTime;
  } while (goesOn);
  const last = ending === 'flood' ? run : yield* pastClosingPause(program, run);
  return { run, last, ending: last === run ? ending : 'ended', isAsked: typist.isAsked };
}

/** Only a pipe can end, as `Eof` needs, and only a keyboard tells a key from a line. */
function* feed(program: PascalProgram, input: TestInput | undefined, limits: RunLimits): Work<Typed> {
  if (!input || program.mentions('readkey', 'keypressed')) {
    const typist = new KeyTypist(input?.text ?? '');
    const typed = yield* typeInto(program, typist, limits);
    const mayWantEnd =
      typed.ending === 'input' && typed.run.machine.input.listens.line && !typist.hasGivenKey;
    if (!input || !mayWantEnd) return typed;
  }
  const pipe = new PipeTypist(input.text);
  return yield* typeInto(program.withInput(pipe), pipe, limits);
}

/** Runs the program with this typed into it. Without an `input`, it stops at its first read. */
export function* runOnInput(
  { main, folder, dialect }: Project,
  input: TestInput | undefined,
  limits: RunLimits,
): Work<Trial> {
  const program = pascalProgram(main, folder, { dialect });
  const { run, last, ending, isAsked } = yield* feed(program, input, limits);
  const { display, console } = run.machine;
  const isDrawn = display === 'graph' || (console.isAddressed && !input && run.stop !== 'ended');
  return {
    ...trialOf(program, last, ending),
    input: isAsked && input ? input.text : '',
    shot: isDrawn ? shotOf(run, WINDOW) : undefined,
  };
}
