import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wrapped } from './wrapping.ts';

it('keeps the indent', () => expect(wrapped('dir\n  List the files', 10)).toBe('dir\n  List the\n  files'));

it('keeps every word, in rows that fit', () =>
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^[a-z]{1,10}$/)),
      fc.integer({ min: 10, max: 80 }),
      (words, columns) => {
        const rows = wrapped(words.join(' '), columns).split('\n');
        expect(rows.join(' ')).toBe(words.join(' '));
        expect(rows.filter((row) => row.length > columns)).toEqual([]);
      },
    ),
  ));
