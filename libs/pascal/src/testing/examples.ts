// An example is a test whose program is data, so that the check of the library's coverage can read it too.
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from './run.ts';

const LONGEST_RUN_MS = 5000;

/** `check` gets the run once it has ended or waits for input. `options` are those of a script. */
export function example(rule, source, check, { keys = [], seed = 0, options = {} } = {}) {
  return { rule, source, check, keys, seed, options };
}

export function runExample({ source, keys, seed, options }) {
  const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }), { dialect: options.dialect });
  const run = new Run(program, seed, options);
  for (const key of keys) {
    run.machine.input.key('down', key);
    run.machine.input.key('up', key);
  }
  run.wake();
  run.runUntil(LONGEST_RUN_MS);
  return run;
}

export function testExamples(examples) {
  for (const each of examples) it(each.rule, () => each.check(runExample(each)));
}

/** The check of an example that prints its findings. */
export function prints(text) {
  return ({ machine, process }) =>
    expect([process.failure?.phrase.en, machine.console.written]).toEqual([undefined, text]);
}
