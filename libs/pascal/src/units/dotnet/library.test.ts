import { Run, TICKS_PER_MS } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { folderWithTexts } from '../../testing/run.ts';
import { LIBRARY_EXAMPLES } from './testing/examples.ts';

testExamples(LIBRARY_EXAMPLES);

const started = (body) =>
  new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': `## ${body}` })), 0, { dialect: 'pabcnet' });

function ticksOf(body) {
  const run = started(body);
  run.settle(Infinity);
  expect(run.process.failure).toBeUndefined();
  return run.machine.clock.ticks;
}

it.each([
  "('a' * 60).IsMatch('(a+)+b')",
  "('a' * 1000000).Replace('a', 'b')",
  "('a' * 1000000).Split('b')",
  "('a' * 1000000).Inverse",
  "('a' * 1000000).LastIndexOf('b')",
  'BigInteger.ModPow(3, 2bi ** 2000, 7bi ** 1000)',
])('can be stopped inside %s', (long) => {
  const run = started(`var x := ${long}`);
  run.runUntil(5);
  expect(run.status).toBe('busy');
  expect(run.machine.clock.ticks).toBeLessThan(6 * TICKS_PER_MS);
});

it.each([
  "s.Replace('a', 'b')",
  "s.Split('b')",
  "s.IndicesOf('b').Count",
  "s.Matches('b').Count",
  "s.RegexReplace('b', 'c')",
  "ReadAllLines('a')",
])('takes time by the length of the string, and not by its square, in %s', (work) => {
  const [short, long] = [2000, 20_000].map((count) =>
    ticksOf(`var s := ('ab'#10) * ${count} + 'c'; WriteAllText('a', s); var x := ${work}`),
  );
  expect(long).toBeLessThan(short * 12);
});

it('charges for the part of a string that a search has looked at', () => {
  const searching = (part) => ticksOf(`var s := 'a' * 100000; var x := s.Contains('${part}')`);
  expect(searching('b') - searching('a')).toBeGreaterThan(1000);
});
