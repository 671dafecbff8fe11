import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectSameCompiled } from '../../libs/pascal/src/testing/tiers.ts';
import { randomDataProgram } from './random-data-program.ts';
import { randomProgram } from './random-program.ts';
import { randomQueryProgram } from './random-query-program.ts';

it.each([
  ['arithmetic', randomProgram, 'delphi', 25],
  ['data', randomDataProgram, 'delphi', 6],
  ['queries', randomQueryProgram, 'pabcnet', 4],
])(
  'compiles generated programs of %s to do just what the interpreter does',
  (_, programOf, dialect, numRuns) => {
    const property = fc.property(fc.nat(), fc.boolean(), fc.boolean(), (seed, traced, hasSecondRules) => {
      expect(expectSameCompiled(programOf(seed), { dialect, traced, hasSecondRules }).compiled.status).toBe(
        'exited',
      );
    });
    fc.assert(property, { numRuns, endOnFailure: true });
  },
);
