import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Gaps } from './gaps.ts';

it('gives its gaps largest first, and the latest first among equals', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 6 })), (sizes) => {
      const added = sizes.map((size, index) => ({ start: index * 10, end: index * 10 + size }));
      const gaps = new Gaps();
      for (const gap of added) gaps.add(gap);
      const taken = added.map(() => gaps.take(gaps.largestSize));
      expect(taken).toEqual(added.toSorted((a, b) => a.end - a.start - (b.end - b.start)).reverse());
      expect(gaps.largestSize).toBe(0);
    }),
  );
});
