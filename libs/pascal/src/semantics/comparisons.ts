import type { Comparison } from '../ir/tree.ts';
import type { Type } from '../ir/types.ts';
import type { Traits } from '../syntax/dialect.ts';
import { charactersOf } from '../values/characters.ts';
import type { Scalar } from '../values/operations.ts';

type Test = (a: Scalar, b: Scalar) => boolean;

// Equality is spelled so that a number may meet a bigint.
const TESTS: Readonly<Record<Comparison, Test>> = {
  '=': (a, b) => a <= b && a >= b,
  '<>': (a, b) => !(a <= b && a >= b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export const isComparison = (operator: string): operator is Comparison => Object.hasOwn(TESTS, operator);

export function comparing(comparison: Comparison, type: Type, traits: Traits): Test {
  const test = TESTS[comparison];
  if (type.kind !== 'string') return test;
  if (comparison === '=') return (a, b) => a === b;
  if (comparison === '<>') return (a, b) => a !== b;
  const { compare } = charactersOf(traits);
  return (a, b) => test(compare(a as string, b as string), 0);
}
