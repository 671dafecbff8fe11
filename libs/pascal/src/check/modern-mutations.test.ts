// A program with a slip in it gets a placed error, or compiles; the compiler itself never fails.
import { readFileSync } from 'node:fs';
import { Random } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { tokenize } from '../syntax/lexer.ts';
import { folderWithTexts } from '../testing/run.ts';

const PROGRAMS = readFileSync('tools/oracle/programs/modern-language.pabcnet.pas', 'utf8')
  .split(/^\/\/\/\/ .*\n/m)
  .slice(1);
const MUTANTS = Number(process.env.MUTANTS ?? 6);
const STRANGERS = 'nil Self Result T integer string 0 _ yield exit List Print object'.split(' ');

/** A token is dropped, or gives way to another of the program's of its kind, or to a stranger. */
function mutated(source, random) {
  const tokens = tokenize(source, 'a.pas');
  const pick = (some) => some[random.Random(some.length)];
  const { start, end, kind } = pick(tokens);
  const other = pick(tokens.filter((token) => token.kind === kind));
  const same = source.slice(other.start, other.end);
  return source.slice(0, start) + pick(['', pick(STRANGERS), same, same]) + source.slice(end);
}

it.each(PROGRAMS.map((source, seed) => ({ source, seed })))(
  'takes the mutants of program $seed',
  ({ source, seed }) => {
    const random = new Random(seed + 1);
    random.Randomize();
    for (let round = 0; round < MUTANTS; round++) {
      const mutant = mutated(source, random);
      let errors;
      expect(
        () => ({ errors } = compile('a.pas', folderWithTexts({ 'a.pas': mutant }), false, 'pabcnet')),
        mutant,
      ).not.toThrow();
      expect(
        errors.filter(({ file }) => file !== 'a.pas').map(({ message }) => message),
        mutant,
      ).toEqual([]);
    }
  },
);
