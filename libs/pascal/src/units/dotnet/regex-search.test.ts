import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RuntimeFault } from '../../values/faults.ts';
import { compileRegex } from './regex-program.ts';
import { Search, UNSET } from './regex-search.ts';

function boundsOf(pattern, text, stepsAtOnce) {
  const program = compileRegex(pattern, 0);
  const search = new Search();
  search.begin(program, 0);
  while (!search.advance(program, text, stepsAtOnce));
  return search.registers.slice(0, 2);
}

const joined = (parts, maxLength) => fc.array(parts, { minLength: 1, maxLength }).map((all) => all.join(''));

/** No repeated part can be empty, which is where JavaScript's rules differ from .NET's. */
const { sequence } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 'b', '.', '[ab]', '[^a]'),
    fc.tuple(tie('sequence'), tie('sequence')).map(([one, other]) => `(${one}b|a${other})`),
  ),
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('^', '$', '\\b', 'a'),
    fc
      .tuple(tie('atom'), fc.constantFrom('', '*', '+', '?', '*?', '+?', '{2}', '{1,2}?'))
      .map((all) => all.join('')),
    fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('atom')).map(([look, body]) => `(?${look}${body})`),
  ),
  sequence: joined(tie('part'), 3),
}));

it("finds what the host's own expressions find, however it is paused", () =>
  fc.assert(
    fc.property(
      sequence,
      joined(fc.constantFrom(...'ab '), 8),
      fc.integer({ min: 1, max: 9 }),
      (pattern, text, steps) => {
        const found = new RegExp(pattern).exec(text);
        expect(boundsOf(pattern, text, steps)).toEqual(
          found ? [found.index, found.index + found[0].length] : [UNSET, UNSET],
        );
      },
    ),
    { numRuns: 1000 },
  ));

it('takes or refuses any pattern', () =>
  fc.assert(
    fc.property(joined(fc.constantFrom(...'ab1()[]{},|*+?^$.\\<>=!:-pkix#'), 10), (pattern) => {
      try {
        expect(boundsOf(pattern, 'ab1ab', 100)).toHaveLength(2);
      } catch (error) {
        expect(error).toBeInstanceOf(RuntimeFault);
      }
    }),
    { numRuns: 3000 },
  ));

it('counts the steps of the attempts that an anchored pattern skips', () => {
  function stepsOf(program, text, from, stepsAtOnce) {
    const search = new Search();
    search.begin(program, from);
    const steps = [];
    for (let hasEnded = false; !hasEnded; steps.push(search.steps))
      hasEnded = search.advance(program, text, stepsAtOnce);
    return [steps, search.registers];
  }
  const texts = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 30 });
  const holds = fc.property(
    sequence,
    texts,
    fc.nat(2),
    fc.integer({ min: 1, max: 60 }),
    (rest, ...search) => {
      const program = compileRegex(`^(?:${rest})`, 0);
      expect(program.isAnchored).toBe(true);
      expect(stepsOf(program, ...search)).toEqual(stepsOf({ ...program, isAnchored: false }, ...search));
    },
  );
  fc.assert(holds);
});

it.each(['^a|b', '(^a)?b', '(?m)^b'])('tries %s past the start too', (pattern) => {
  expect(boundsOf(pattern, 'c\nb', 99)).toEqual([2, 3]);
});
