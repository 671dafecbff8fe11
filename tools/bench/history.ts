// The debugger in a run of a billion statements.
import { readFileSync } from 'node:fs';
import { Breakpoints, Debugger, onLine, stepOver } from 'pc2005/debugger';
import { Random, Run, TICKS_PER_MS } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { percentile, rounded, show, timed } from './measure.ts';
import { inMemory } from './pascal.ts';

const STATEMENTS = 1_000_000_000;
const STEPS_BACK = 100;
const STOPS = 20;
const LARGE_PLACES = 10;
/** In the statements of the deep recursion's first round. */
const HALF_WAY_DOWN = 4_750_000;
/** A run is stopped within so much virtual time. */
const STOPPED_AFTER = { ms: 4000, statements: 40_000_000 };
const ON_TO_THE_END = Object.assign(() => false, { landmarks: () => [] });
const HEADER = { program: 'main.pas', seed: 0, options: { dialect: 'delphi' } };
const MEGABYTE = 2 ** 20;

const sourceOf = (name: string, folder = 'programs'): string =>
  readFileSync(new URL(`${folder}/${name}.pas`, import.meta.url), 'utf8');

/** It keeps changing all of its memory, and none of that can be packed. */
const SHUFFLE = `const Count = 5000000;
var a: array[0..Count - 1] of integer; i, j, kept: integer;
begin
  for i := 0 to Count - 1 do a[i] := i;
  while True do
    for i := 0 to Count - 1 do
    begin
      j := Random(Count);
      kept := a[i]; a[i] := a[j]; a[j] := kept
    end
end.`;

const LONG_RUNS: Readonly<Record<string, string>> = {
  'a search': sourceOf('search').replace('1300', '1500'),
  'a sort': sourceOf('sorting').replace('20000', '22000'),
  'a sieve of 2 MB': sourceOf('sieve'),
  'a sieve of 20 MB': sourceOf('sieve').replace('2000000', '20000000'),
  'a shuffle of 20 MB': SHUFFLE,
};

const debuggerFor = (source: string): Debugger =>
  new Debugger(pascalProgram('main.pas', inMemory(source), { traced: true }), HEADER);

/** Each step back is the first from a place of its own. A seek has known where it would end, and a stopped run has not. */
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
  const afterStops = Array.from({ length: STOPS }, () => {
    finish(session.seek(1 + random.Random(STATEMENTS - STOPPED_AFTER.statements)));
    finish(session.forward(ON_TO_THE_END, STOPPED_AFTER.ms / 2 + random.Random(STOPPED_AFTER.ms / 2)));
    return timed(() => finish(session.seek(session.position - 1)));
  });
  show('  the same after Stop', Math.max(...afterStops), 'ms', {
    atMost: 50,
    baseline: `median ${rounded(percentile(afterStops, 0.5))} ms`,
  });
  show('  its history', session.history.bytes / MEGABYTE, 'MB', { atMost: 200 });
}

/** Its snapshots lie far apart, so a stopped run comes to rest, as it does at Pause. A seek takes seconds, so there are few. */
function stepBackInLarge(session: Debugger): void {
  const end = session.position;
  const half = Math.floor(end / 2);
  const random = new Random(0);
  const back = (): number => timed(() => finish(session.seek(session.position - 1)));
  const steps = [back()];
  const pauses: number[] = [];
  while (pauses.length < LARGE_PLACES) {
    finish(session.seek(1 + random.Random(half)));
    steps.push(back());
    finish(session.forward(ON_TO_THE_END, random.Random(half) / TICKS_PER_MS));
    pauses.push(timed(() => finish(session.comeToRest(ON_TO_THE_END))));
    steps.push(back());
  }
  show('  its slowest step back', Math.max(...steps), 'ms', {
    atMost: 50,
    baseline: `median ${rounded(percentile(steps, 0.5))} ms; slowest Pause: ${rounded(Math.max(...pauses))} ms`,
  });
  show('  its history', session.history.bytes / MEGABYTE, 'MB', {
    atMost: 200,
    baseline: `${rounded(end)} statements in ${rounded(session.vm.ram.bytes.length / MEGABYTE)} MB`,
  });
}

/** It starts 250,000 calls deep. */
function stepOverRecursion(): void {
  const source = sourceOf('deep', 'large');
  const session = debuggerFor(source);
  const line = source.split('\n').findIndex((text) => text.includes('Sum(n - 1)')) + 1;
  finish(session.seek(HALF_WAY_DOWN));
  finish(session.forward(onLine('main.pas', line)));
  const { position } = session;
  const over = timed(() => finish(session.forward(stepOver(session.vm))));
  const statements = session.position - position;
  const back = timed(() => finish(session.backward(stepOver(session.vm))));
  show('deep: over the recursive call', over, 'ms', { baseline: `${rounded(statements)} statements` });
  if (session.position !== position) throw new Error('stepping back over the call has led elsewhere');
  show('  and back', back, 'ms');
}

/** The breakpoint is on the last `WriteLn`. */
function runToBreakpoint(name: string, folder?: string): Debugger {
  const source = sourceOf(name, folder);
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
  return session;
}

export function run(): void {
  for (const [name, source] of Object.entries(LONG_RUNS)) stepBack(name, source);
  for (const name of ['search', 'sieve', 'matrices', 'recursion', 'pointers', 'strings'])
    runToBreakpoint(name);
  for (const name of ['deep', 'table', 'list', 'words']) stepBackInLarge(runToBreakpoint(name, 'large'));
  stepOverRecursion();
}
