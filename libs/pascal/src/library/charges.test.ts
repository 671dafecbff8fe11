import { Run, TICKS_PER_MS } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { pascalProgram } from '../api/program.ts';
import { nodesIn } from '../ir/walk.ts';
import { folderWithTexts } from '../testing/run.ts';
import { UNITS } from './catalogue.ts';
import { unitSummaries } from './summaries.ts';
import { isLazy } from './parse-unit.ts';

/** Their loops wait for events, or go round a handful of things. */
const WITHOUT_CHARGE = [
  '<Dispatcher>',
  'DispatchInput',
  'DispatchInterrupts',
  'MessageDlg',
  'TApplication.ProcessMessages',
  'TApplication.Run',
  'TControl.Outermost',
  'TFont.StyleNumber',
  'TForm.ShowModal',
];

/** Each round of their loops pays for itself. */
const LAZY_UNITS = UNITS.filter(isLazy).map(({ name }) => name);

const started = (source, options = { dialect: 'delphi' }) =>
  new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source })), 0, options);

const withLines = (count, line, statement) => `uses Classes, SysUtils; var l: TStringList; i, stage: integer;
  begin l := TStringList.Create; for i := 1 to ${count} do l.Add(${line}); stage := 1; ${statement}; stage := 2 end.`;

function ticksOf(count, line, statement) {
  const [done, idle] = [statement, 'stage := 1'].map((each) => {
    const run = started(withLines(count, line, each));
    run.settle(Infinity);
    return run.machine.clock.ticks;
  });
  return done - idle;
}

it('has every library routine that loops state its cost', () => {
  const names = unitSummaries()
    .map(({ name }) => name)
    .filter((name) => name !== 'System' && !LAZY_UNITS.includes(name));
  const { routines, deferred } = compile(
    'a.pas',
    folderWithTexts({ 'a.pas': `uses ${names.join()}; begin end.` }),
  ).loader.compilation;
  for (const define of deferred.bodies.values()) define();
  const has = ({ body = [] }, test) => nodesIn(body).some(test);
  const isCharged = (routine) =>
    !!routine && (has(routine, ({ name }) => name === 'charge') || isCharged(routine.parent));
  const looping = routines.filter((routine) =>
    has(routine, ({ kind }) => kind === 'repeat' || kind === 'count'),
  );
  expect(
    looping
      .filter((routine) => !isCharged(routine))
      .map(({ name }) => name)
      .sort(),
  ).toEqual(WITHOUT_CHARGE);
});

it('pauses all along the sorting of a long list', () => {
  const run = started(withLines(6000, 'IntToStr(i * 7919 mod 10007)', 'l.Sort'));
  const { vm } = run.process;
  const pausedIn = [];
  for (let timeMs = 1; run.status === 'busy'; timeMs++) {
    run.runUntil(timeMs);
    if (vm.routine.name === 'Sink') pausedIn.push(timeMs);
  }
  // Some 66,000 rounds, at 2,000 to the millisecond.
  expect(pausedIn.length).toBeGreaterThanOrEqual(28);
  expect(run.process.state().stage).toBe(2);
});

it('charges for a sort by the number of lines alone', () => {
  const lines = ['IntToStr(i * 7919 mod 10007)', "'same'", "StringOfChar('x', 500) + IntToStr(-i)"];
  expect(lines.map((line) => ticksOf(1023, line, 'l.Sort'))).toEqual([61_380, 61_380, 61_380]);
});

it.each([
  ["l.IndexOf('10')", 50],
  ["l.IndexOf('none')", 5000],
  ['l.Delete(0)', 999],
  ["l.Insert(900, 'x')", 101],
  ["l.Text := 'a'#10'b'", 3],
])('charges for %s among a thousand lines %i ticks', (statement, ticks) =>
  expect(ticksOf(1000, 'IntToStr(i)', statement)).toBe(ticks),
);

it('sorts any lines, whatever their case', () => {
  const run = started(
    withLines(50, 'Chr(65 + i * 7 mod 26 + i mod 2 * 32) + IntToStr(i)', 'l.Sort; Write(l.Text)'),
  );
  run.settle(Infinity);
  const lines = run.machine.console.transcript.toUpperCase().trim().split(/\s+/);
  expect([lines.length, lines]).toEqual([50, lines.toSorted()]);
});

it.each([
  '1.Step.Count',
  'Seq(1).Cycle.Where(n -> n < 0).First',
  '(1..20).Permutations.Last',
  "'abcdef'.Cartesian(30).Count",
  '(1..MaxInt).Order.First',
  '(1..MaxInt).ToHashSet',
  '[1..MaxInt].Count',
])('can be stopped inside the library, in %s', (endless) => {
  const run = started(`## var x := ${endless}`, { dialect: 'pabcnet' });
  run.runUntil(5);
  expect(run.status).toBe('busy');
  expect(run.machine.clock.ticks).toBeLessThan(6 * TICKS_PER_MS);
});

it.each(['l.ToArray', 'new integer[l.Count]', 's * s'])('makes %s cost by its size', (work) => {
  const ticksFor = (statement) => {
    const source = `## var l := Lst(1..4000); var s := [1..4000]; var x := ${statement}`;
    const run = started(source, { dialect: 'pabcnet' });
    run.settle(Infinity);
    return run.machine.clock.ticks;
  };
  expect(ticksFor(work) - ticksFor('0')).toBeGreaterThan(30);
});
