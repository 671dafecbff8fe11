import { Random, Run, deepCopy } from 'pc2005/machine';
import { expect } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from './run.ts';

const MOST_TICKS = 30_000_000;
const PAUSES = 12;

/** All that can be seen of a run, and where its next block will lie. */
function standing({ process, machine, status }) {
  const { vm } = process;
  const { steps, pc, frame, heap } = vm;
  const { transcript } = machine.console;
  const state = process.state();
  return {
    status,
    steps,
    ticks: machine.clock.ticks,
    heldUntilMs: machine.pace.heldUntilMs,
    pc,
    frame,
    gap: { ...heap.gap },
    transcript,
    state,
    failure: process.failure,
  };
}

function resume(run, untilTicks) {
  if (run.status === 'busy') run.status = run.process.resume(untilTicks);
}

export function startRun(source, compiling, { input = '', hasSecondRules = true, ...options } = {}) {
  const piped = { text: input, closed: true };
  const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }), {
    ...options,
    piped,
    compiling,
  });
  return new Run(program, 7, hasSecondRules ? { dialect: program.dialect } : {}, { isHeld: true });
}

/**
 * Runs a program interpreted and compiled, and holds the two equal at its end and at pauses on the way.
 * The compiled one goes on from a snapshot at one of those. Gives both runs.
 */
export function expectSameCompiled(source, { compiling = 'at once', ...options } = {}) {
  const whole = startRun(source, compiling, options);
  resume(whole, MOST_TICKS);
  const interpreted = startRun(source, 'never', options);
  let compiled = startRun(source, compiling, options);
  const random = new Random(0);
  const pauses = Array.from({ length: PAUSES }, () => random.Random(whole.machine.clock.ticks)).sort(
    (a, b) => a - b,
  );
  for (const ticks of [...pauses, MOST_TICKS]) {
    if (ticks === pauses[PAUSES / 2]) compiled = deepCopy(compiled).value;
    for (const run of [interpreted, compiled]) resume(run, ticks);
    expect(standing(compiled), `at tick ${ticks}`).toEqual(standing(interpreted));
  }
  expect(standing(whole)).toEqual(standing(interpreted));
  return { interpreted, compiled: whole };
}

/** The same for a program that draws, whose last picture is compared too. Gives the compiled run. */
export function expectSameDrawn(source, options) {
  const { interpreted, compiled } = expectSameCompiled(source, { dialect: 'pabcnet', ...options });
  expect(compiled.process.failure).toBeUndefined();
  expect(compiled.machine.frame().hash()).toBe(interpreted.machine.frame().hash());
  return compiled;
}

/** The same for a program that should spend most of its time in compiled code. Gives its output, and its error if any. */
export function compiledOutput(source, options) {
  const { interpreted, compiled } = expectSameCompiled(source, options);
  expect(compiled.process.vm.effort).toBeLessThan(interpreted.process.vm.effort / 2);
  const { failure } = compiled.process;
  return compiled.machine.console.transcript + (failure ? `${failure.line}: ${failure.phrase.en}` : '');
}
