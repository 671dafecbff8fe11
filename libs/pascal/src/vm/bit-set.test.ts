import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BitSet } from './bit-set.ts';

const BOUND = 200;
const members = fc.uniqueArray(fc.nat(BOUND - 1));

function setOf(numbers) {
  const set = new BitSet(Math.max(0, ...numbers.map((number) => number + 1)));
  for (const number of numbers) set.add(number);
  return set;
}

it('lists in order what another set lacks, whichever is the longer', () => {
  fc.assert(
    fc.property(members, members, (some, others) => {
      const listed = [];
      setOf(some).forEachNotIn(setOf(others), (number) => listed.push(number));
      expect(listed).toEqual(some.filter((number) => !others.includes(number)).sort((a, b) => a - b));
    }),
  );
});

it('finds the first member of a range, or gives its end', () => {
  fc.assert(
    fc.property(members, fc.nat(BOUND), fc.nat(BOUND), (some, start, count) => {
      const first = Math.min(start + count, ...some.filter((number) => number >= start));
      expect(setOf(some).firstIn(start, start + count)).toBe(first);
    }),
  );
});

it('has no number that was deleted, or that lies past its bound', () => {
  const set = setOf([31, 32]);
  set.delete(31);
  expect([31, 32, 64].map((number) => set.has(number))).toEqual([false, true, false]);
});
