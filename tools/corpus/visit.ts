// Uses a program for a few virtual seconds, as somebody would who knows nothing of it.
import { Run, deepCopy } from 'pc2005/machine';
import { encodePng } from 'pc2005/media';
import type { PascalProgram } from 'pc2005/pascal';

const STEP_MS = 50;
const STEPS = 100;
/** A program that asks for no line gets its keys this seldom, so that an animation has time to move. */
const STEPS_BETWEEN_KEYS = 20;
const ANSWER_KEYS = ['Digit3', 'Enter'];

export interface Visit {
  readonly run: Run;
  /** As a PNG, the fullest frame that was seen. */
  readonly picture?: Uint8Array;
  /** Whether a copy taken on the way ended otherwise than the run itself. */
  readonly hasStrayed: boolean;
}

export interface Manner {
  readonly types: boolean;
  readonly looks: boolean;
  readonly rewinds: boolean;
}

function takeStep(run: Run, step: number, { types }: Manner): void {
  const { input } = run.machine;
  if (types && (input.listens.line || step % STEPS_BETWEEN_KEYS === 0)) {
    for (const key of ANSWER_KEYS) {
      input.key('down', key);
      input.key('up', key);
    }
    run.wake();
  }
  run.runUntil(step * STEP_MS);
}

function endOf({ machine, process }: Run): string {
  return JSON.stringify([
    machine.frame().hash(),
    machine.clock.ticks,
    process.state?.(),
    process.failure?.line,
  ]);
}

export function visit(program: PascalProgram, manner: Manner): Visit {
  const run = new Run(program, 0, { dialect: program.dialect });
  let copy: Run | undefined;
  let picture: Uint8Array | undefined;
  for (let step = 1; step <= STEPS; step++) {
    const isLookedAt = step % STEPS_BETWEEN_KEYS === 0;
    if (manner.looks && isLookedAt && run.machine.display === 'graph') {
      const png = encodePng(run.machine.frame());
      if (png.length > (picture?.length ?? 0)) picture = png;
    }
    takeStep(run, step, manner);
    if (copy) takeStep(copy, step, manner);
    if (manner.rewinds && step === STEPS_BETWEEN_KEYS - 1) copy = deepCopy(run).value;
  }
  return { run, picture, hasStrayed: !!copy && endOf(copy) !== endOf(run) };
}
