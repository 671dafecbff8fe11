import { expect, it } from 'vitest';
import { startRun } from '../../testing/tiers.ts';

// A recording's times rest on these, so a method that is rewritten must make as many rounds as it did.
it.each([
  ['Lst(a).Sum', 34, 62],
  ['Lst(a).Zip(Lst(1, 2)).Count', 2, 55],
  ['a.Order.Take(3).Sum', 7, 105],
  ['a.Take(0).Order.Count', 0, 38],
  ['a.OrderBy(n -> n mod 3).ThenByDescending(n -> n).Last', 5, 145],
  ['a.Distinct.Count', 5, 78],
  ['a.GroupBy(n -> n).Count(g -> g.Count > 1)', 2, 150],
  ['a.EachCount.Values.Max', 2, 96],
  ['a.EachCount.Sum(p -> p.Key * p.Value)', 34, 118],
  ['a.ToSortedSet.Skip(1).First', 3, 83],
  ['(HSet(a) - 3).Sum', 23, 157],
  ["'abc'.Cartesian(3).Last.Length", 3, 298],
  ["'1 22  333'.ToIntegers.Sum", 356, 67],
])('takes the same time over %s', (expression, value, ticks) => {
  const run = startRun(`## var a := |5, 3, 8, 3, 1, 9, 5|; var r := ${expression}; Print(r)`);
  run.settle(Infinity);
  expect([run.machine.console.transcript, run.machine.clock.ticks]).toEqual([`${value} `, ticks]);
});
