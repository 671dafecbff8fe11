import fc from 'fast-check';
import { expect, it } from 'vitest';
import { equalBytes } from './bytes.ts';

const placedAt = (offset, bytes) => Uint8Array.from([...new Uint8Array(offset), ...bytes]).subarray(offset);
const offset = fc.constantFrom(0, 3, 8);

it('finds one differing byte anywhere, however the two lie in their buffers', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ minLength: 1, maxLength: 40, size: 'max' }),
      offset,
      offset,
      fc.nat(),
      (bytes, a, b, at) => {
        const [first, second] = [placedAt(a, bytes), placedAt(b, bytes)];
        expect([equalBytes(first, second), equalBytes(first, second.subarray(1))]).toEqual([true, false]);
        second[at % bytes.length] ^= 1;
        expect(equalBytes(first, second)).toBe(false);
      },
    ),
  );
});
