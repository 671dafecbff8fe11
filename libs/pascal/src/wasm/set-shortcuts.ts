// Sets of 0..255. One with a larger member fails a guard, unless it is a constant that is only looked into.
import { membersOf } from '../values/operations.ts';
import { SET_WORDS, SET_WORD_BITS } from '../vm/format.ts';
import { toBits, toBounded, toInteger } from './conversions.ts';
import { type Code, i32, i64, select } from './instructions.ts';
import { type Shortcut, type Shortcuts, computing } from './shortcut.ts';
import type { Site } from './site.ts';
import { type Bounds, TRUTH, type Value, asLong, bits, integer, isOutside } from './values.ts';

const MEMBERS: Bounds = { min: 0, max: SET_WORDS * SET_WORD_BITS - 1 };
/** A constant of so few ranges is quickest to test range by range. */
const FEW_RANGES = 3;

const without = (word: Code, other: Code): Code => i64.and(word, i64.xor(other, i64.const(-1)));

function combined(site: Site, sets: Value[], combine: (word: Code, other: Code) => Code): Code[] {
  const all = sets.map((set) => toBits(site, set).words);
  return Array.from({ length: SET_WORDS }, (_, index) =>
    all.map((words) => words[index]).reduce((word, other) => combine(word, other)),
  );
}

const combining = (combine: (word: Code, other: Code) => Code): Shortcut =>
  computing((site, sets) => bits(combined(site, sets, combine)));

/** Whether the combined set is empty, or whether it is not. */
function testing(combine: (word: Code, other: Code) => Code, test = i64.eq): Shortcut {
  return computing((site, sets) => {
    const any = combined(site, sets, combine).reduce((all, word) => i64.or(all, word));
    return integer(test(any, i64.const(0)), TRUTH);
  });
}

const startOfWord = (index: number): Code => i64.const(index * SET_WORD_BITS);

/** In one of a set's words, the bits of the members below a number. */
function bitsBelow(number: Code, index: number): Code {
  const some = i64.sub(i64.shl(i64.const(1), number), i64.const(1));
  const noneOrSome = select(i64.le(number, startOfWord(index)), i64.const(0), some);
  return select(i64.ge(number, startOfWord(index + 1)), i64.const(-1), noneOrSome);
}

const range = computing((site, ends) => {
  const [low, high] = ends.map((end) => asLong(toBounded(site, end, MEMBERS)));
  const wordOf = (index: number): Code =>
    high
      ? without(bitsBelow(i64.add(high, i64.const(1)), index), bitsBelow(low, index))
      : i64.shl(i64.extendU(i64.ltU(i64.sub(low, startOfWord(index)), startOfWord(1))), low);
  return bits(Array.from({ length: SET_WORDS }, (_, index) => wordOf(index)));
});

function rangesOf(set: bigint): Bounds[] {
  const lasts = membersOf(set & ~(set >> 1n));
  return membersOf(set & ~(set << 1n)).map((min, index) => ({ min, max: lasts[index] }));
}

const hasMember = computing((site, [value, set]) => {
  const member = asLong(toInteger(site, value));
  const ranges = set.constant === undefined ? undefined : rangesOf(BigInt(set.constant));
  if (ranges && (ranges.length <= FEW_RANGES || set.kind === 'slot'))
    return integer(
      ranges.reduce<Code>((any, each) => i32.or(any, i32.eqz(isOutside(member, each))), i32.const(0)),
      TRUTH,
    );
  const word = toBits(site, set).words.reduceRight<Code>(
    (later, own, index) => select(i64.ltU(member, startOfWord(index + 1)), own, later),
    i64.const(0),
  );
  return integer(i32.and(i32.wrap(i64.shrU(word, member)), i32.const(1)), TRUTH);
});

export const SET_SHORTCUTS: Shortcuts = {
  range,
  hasMember,
  union: combining(i64.or),
  intersection: combining(i64.and),
  difference: combining(without),
  sameSet: testing(i64.xor),
  otherSet: testing(i64.xor, i64.ne),
  subset: testing(without),
  superset: testing((word, other) => without(other, word)),
};
