import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesWildcards, renamedByWildcards } from './wildcards.ts';

const textOf = (letters, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 8 });

describe('a pattern', () => {
  it.each([
    ['Отчёт.TXT', 'отчёт.*', true],
    ['a.txt.bak', '*.txt', false],
    ['README', '*.*', true],
    ['README', '*.', true],
    ['a.txt', '*.', false],
    ['lab1.pas', 'lab?.pas', true],
    ['lab10.pas', 'lab?.pas', false],
    ['a+b (2).txt', 'a+b (?).*', true],
    ['😀.txt', '?.txt', true],
  ])('takes %s by %s: %s', (name, pattern, fits) => expect(matchesWildcards(name, pattern)).toBe(fits));

  it('agrees with a regular expression', () =>
    fc.assert(
      fc.property(textOf('ab'), textOf('ab*?'), (name, pattern) => {
        const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
        expect(matchesWildcards(`x.${name}`, `x.${pattern}`)).toBe(expression.test(name));
      }),
    ));

  it('gives up at once where a regular expression would take years', () =>
    expect(matchesWildcards('a'.repeat(200), `${'*a'.repeat(90)}b`)).toBe(false));
});

describe('a new name', () => {
  it.each([
    ['notes.txt', '*.bak', 'notes.bak'],
    ['a.b.txt', '*.bak', 'a.b.bak'],
    ['README', '*.txt', 'README.txt'],
    ['a.txt', '*.', 'a'],
    ['a.txt', 'b.*', 'b.txt'],
    ['lab1.pas', 'job?.*', 'job1.pas'],
    ['lab1.pas', '*-old.*', 'lab1-old.pas'],
    ['lab1.pas', 'x*', 'xab1.pas'],
  ])('of %s by %s is %s', (name, pattern, renamed) =>
    expect(renamedByWildcards(name, pattern)).toBe(renamed),
  );

  it('is the old one by * and *.*, and never has a wildcard', () =>
    fc.assert(
      fc.property(textOf('aя. ', 1), textOf('ab', 1), textOf('b.*?'), (stem, ending, pattern) => {
        const name = stem + ending;
        expect(renamedByWildcards(name, '*')).toBe(name);
        expect(renamedByWildcards(name, '*.*')).toBe(name);
        expect(renamedByWildcards(name, pattern)).not.toMatch(/[*?]/);
      }),
    ));
});
