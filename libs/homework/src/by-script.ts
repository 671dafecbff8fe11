import { problem } from 'pc2005/base';
import { type Setback, type Trial, readTrials, runTrial } from 'pc2005/lessons';
import { type PascalProcess, type PascalProgram, placeOf } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { STEPS_INTO_LOOP, momentOf } from './moment.ts';
import type { Outcome, Result } from './outcome.ts';
import type { Test } from './task.ts';

const OF_SETBACK: Readonly<Record<Setback['kind'], Result>> = {
  compile: 'compile',
  crash: 'error',
  endless: 'time',
  wrong: 'wrong',
};

export function trialOf({ input, line = 0 }: Test, main: string, program?: PascalProgram): Trial {
  const lines = input.split('\n').map((_, index) => line + 1 + index);
  const [trial, second] = readTrials({ text: input, lines, line }, main, program?.dialect);
  if (second) throw problem('в тесте один сценарий, без ---', 'a test has one script, with no ---');
  if (!trial.script.steps.some(({ kind }) => kind === 'expect'))
    throw problem(
      'сценарий ничего не проверяет: нужна строка expect или holds',
      'the script checks nothing: it needs an expect or a holds',
    );
  return { ...trial, script: { ...trial.script, program: main } };
}

export function* byScript(program: PascalProgram, test: Test): Work<Outcome> {
  const trial = trialOf(test, program.name, program);
  const started: PascalProcess[] = [];
  const start: PascalProgram['start'] = (machine) => {
    started.push(program.start(machine) as PascalProcess);
    return started.at(-1)!;
  };
  const setback = yield* runTrial({ ...program, start }, trial);
  const [{ vm }] = started;
  const actualPicture = vm.machine.display === 'graph' ? () => vm.machine.frame() : undefined;
  const script = { ...trial.script, steps: trial.script.steps.filter(({ kind }) => kind !== 'expect') };
  const moment = momentOf(
    program,
    script,
    setback?.kind === 'endless' ? Math.min(vm.steps, STEPS_INTO_LOOP) : vm.steps,
  );
  if (!setback) return { result: 'ok', actualPicture, moment };
  const { kind, phrase: cause, place, wanted, got } = setback;
  return {
    result: OF_SETBACK[kind],
    cause,
    place: place && placeOf(place),
    expected: wanted,
    actual: got,
    actualPicture,
    moment,
  };
}
