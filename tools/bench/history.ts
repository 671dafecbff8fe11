// The debugger in a run of a billion statements.
import { readFileSync } from 'node:fs';
import { Breakpoints, Debugger } from 'pc2005/debugger';
import { Random, Run } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { percentile, rounded, show, timed } from './measure.ts';
import { inMemory } from './pascal.ts';

const STATEMENTS = 1_000_000_000;
const STEPS_BACK = 100;
const HEADER = { program: 'main.pas', seed: 0, options: { dialect: 'delphi' } };
const MEGABYTE = 2 ** 20;

const sourceOf = (name: string): string =>
  readFileSync(new URL(`programs/${name}.pas`, import.meta.url), 'utf8');

const LONG_RUNS: Readonly<Record<string, string>> = {
  'a search': sourceOf('search').replace('1300', '1500'),
  'a sort': sourceOf('sorting').replace('20000', '22000'),
  'a sieve of 2 MB': sourceOf('sieve'),
  'a sieve of 20 MB': sourceOf('sieve').replace('2000000', '20000000'),
};

const debuggerFor = (source: string): Debugger =>
  new Debugger(pascalProgram('main.pas', inMemory(source), { traced: true }), HEADER);

/** Each step back is the first from a place of its own, so none finds the snapshot that an earlier one left. */
function stepBack(name: string, source: string): void {
  const session = debuggerFor(source);
  const forward = timed(() => finish(session.seek(STATEMENTS)));
  const random = new Random(0);
  const steps = Array.from({ length: STEPS_BACK }, () => {
    finish(session.seek(1 + random.Random(STATEMENTS)));
    return timed(() => finish(session.seek(session.position - 1)));
  });
  show(`${name}: slowest step back`, Math.max(...steps), 'ms', {
    atMost: 50,
    baseline: `median ${rounded(percentile(steps, 0.5))} ms; from the start: ${rounded(forward)} ms`,
  });
  show('  its history', session.history.bytes / MEGABYTE, 'MB', { atMost: 200 });
}

/** The breakpoint is on the last `WriteLn`. */
function runToBreakpoint(name: string): void {
  const source = sourceOf(name);
  const run = new Run(pascalProgram('main.pas', inMemory(source)), 0, HEADER.options, { isHeld: true });
  const full = timed(() => run.settle(Infinity));
  const session = debuggerFor(source);
  const breakpoints = new Breakpoints(session.program, []);
  breakpoints.add({
    file: 'main.pas',
    line: source.split('\n').findLastIndex((line) => line.includes('WriteLn')) + 1,
  });
  const debugged = timed(() => finish(session.forward(breakpoints.isHit)));
  show(
    `${name}: speed to a breakpoint`,
    breakpoints.isHit(session.vm) ? (full / debugged) * 100 : 0,
    '% of full',
    {
      atLeast: 100 / 3,
      baseline: `${rounded(debugged)} ms; a plain run: ${rounded(full)} ms`,
    },
  );
}

export function run(): void {
  for (const [name, source] of Object.entries(LONG_RUNS)) stepBack(name, source);
  for (const name of ['search', 'sieve', 'matrices', 'recursion', 'pointers', 'strings'])
    runToBreakpoint(name);
}
