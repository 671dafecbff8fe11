// Parts of generated programs.
import fc from 'fast-check';

/** A text with a value of each of the arbitraries in it. */
export const filled = (parts, fill) => fc.tuple(...parts).map((values) => fill(...values));

/** Blocks of a few statements, which `kindsOf` gives for the blocks that may lie inside them. */
export const blocks = (kindsOf) =>
  fc.letrec((tie) => ({
    block: fc
      .array(tie('statement'), { minLength: 1, maxLength: 4 })
      .map((all) => `begin ${all.join('; ')} end`),
    statement: fc.oneof({ maxDepth: 3 }, ...kindsOf(tie('block'))),
  })).block;
