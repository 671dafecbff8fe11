import type { Effect, Operation } from '../ir/tree.ts';
import type { Type } from '../ir/types.ts';
import type { Traits } from '../syntax/dialect.ts';
import { type Characters, charactersOf } from '../values/characters.ts';
import { RealFault } from '../values/faults.ts';

/** What a primitive knows of the place where it is used. */
export interface Site {
  readonly subject: Type;
  readonly argumentTypes: readonly Type[];
  readonly traits: Traits;
  readonly characters: Characters;
}

/** Takes and gives JavaScript values: a boolean as one, and the rest as `Scalar` has them. */
export type Compute = (...args: never[]) => unknown;

export function siteOf({ type, subject = type, args }: Operation | Effect, traits: Traits): Site {
  return { subject, argumentTypes: args.map(({ type }) => type), traits, characters: charactersOf(traits) };
}

/** Where reals go on with Infinity and NaN, a function that gives one does not fail. */
export function inDialect<Run extends Compute>(run: Run, result: Type, traits: Traits): Run {
  if (result.kind !== 'real' || !traits.hasInfinity) return run;
  const lenient: Compute = (...args) => {
    try {
      return run(...args);
    } catch (error) {
      if (error instanceof RealFault) return error.result;
      throw error;
    }
  };
  return lenient as Run;
}
