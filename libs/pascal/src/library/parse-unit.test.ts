import { expect, it } from 'vitest';
import { LAZY_UNITS, shelfDifferences } from './testing/shelf-differences.ts';

it('knows the lazy units', () =>
  expect(LAZY_UNITS.map(({ name }) => name).sort()).toEqual(['DotNet', 'GraphWPF', 'SF', 'School']));

it.each(LAZY_UNITS)('finds on the shelf of $name all that a whole parse finds, in order', (unit) =>
  expect(shelfDifferences(unit)).toEqual([]),
);
