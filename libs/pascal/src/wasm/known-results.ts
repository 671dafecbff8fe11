// An animation asks for the same sines, colours and figures in each frame, so a native's latest results are kept in the memory.
import { SLOT_BYTES } from '../vm/format.ts';
import { WORD_BITS } from './arithmetic.ts';
import {
  type Address,
  type Code,
  F64,
  I32,
  I64,
  ONE,
  ZERO,
  either,
  f64,
  i32,
  i64,
  select,
} from './instructions.ts';
import { Control, KNOWN_RESULTS, MISS_SCORES, WORD_BYTES, control } from './memory-map.ts';
import type { Site } from './site.ts';

/** The slots of an entry, which has room for `KNOWN_RESULTS.keys` keys. */
const ENTRY = { result: 0, tag: 1, firstKey: 2 } as const;
const ENTRY_BYTES = (ENTRY.firstKey + KNOWN_RESULTS.keys) * SLOT_BYTES;
/** 2⁶⁴ over the golden ratio. The top bits of its multiples lie evenly. */
const SCATTER = 0x9e3779b97f4a7c15n;
const HASH_BITS = 64;
/**
 * Keys that never come again would drag the whole table through the processor's cache, which takes longer than a sine.
 * A call that has missed for twice the table's size keeps to one entry, until its score wraps and it tries again.
 */
const SCORE = { hopeless: 2 * 2 ** KNOWN_RESULTS.countBits, wrap: 2 ** 18, forHit: 2 };

/** No native's is 0, which a fresh entry has. */
const tagOf = ({ immediate }: Site): Code => i64.const(immediate + 1);

const keptBits = ({ body }: Site, keys: readonly Code[]): Code[] =>
  keys.map((key) => body.keep(I64, i64.reinterpret(key)));

/** The products do not wait for each other, and the engine folds those of constants. */
function numberFor(wanted: readonly Code[]): Code {
  let factor = 1n;
  const hash = wanted
    .map((key) => i64.mul(key, i64.const((factor *= SCATTER))))
    .reduce((sum, product) => i64.add(sum, product));
  return i32.wrap(i64.shrU(hash, i64.const(HASH_BITS - KNOWN_RESULTS.countBits)));
}

/** The result in the entry with a number, once that has the `wanted` tag and keys. */
function resultIn(
  { body }: Site,
  number: Code,
  wanted: readonly Code[],
  compute: Code,
  ifKnown: Code = [],
): Code {
  const base = body.keep(I32, i32.mul(number, i32.const(ENTRY_BYTES)));
  const at = (slot: number): Address => ({ base, offset: KNOWN_RESULTS.start + slot * SLOT_BYTES });
  const difference = wanted
    .map((key, index) => i64.xor(i64.load(at(ENTRY.tag + index)), key))
    .reduce((any, each) => i64.or(any, each));
  const filling = [
    f64.store(at(ENTRY.result), compute),
    wanted.map((key, index) => i64.store(at(ENTRY.tag + index), key)),
  ];
  body.emit(either(i64.eqz(difference), ifKnown, filling));
  return body.keep(F64, f64.load(at(ENTRY.result)));
}

/**
 * Gives what `compute` gave when this native last had the same `keys`, which are doubles that are cheap to read again.
 * A NaN is kept like any other result, so a call that was refused is refused again.
 */
export function knownOr(site: Site, keys: readonly Code[], compute: Code): Code {
  const wanted = [tagOf(site), ...keptBits(site, keys)];
  const own = site.immediate % MISS_SCORES.count;
  const scored: Address = { base: ZERO, offset: MISS_SCORES.start + own * WORD_BYTES };
  const score = site.body.keep(I32, i32.load(scored));
  const number = select(i32.lt(score, i32.const(SCORE.hopeless)), numberFor(wanted), i32.const(own));
  const raised = i32.and(i32.add(score, ONE), i32.const(SCORE.wrap - 1));
  const lowered = select(
    i32.gt(score, i32.const(SCORE.forHit)),
    i32.sub(score, i32.const(SCORE.forHit)),
    ZERO,
  );
  return resultIn(site, number, wanted, [i32.store(scored, raised), compute], i32.store(scored, lowered));
}

/** The same for a native whose results hold until `Vm.revision` grows. Its keys are few, so it has no score. */
export function revisedOr(site: Site, keys: readonly Code[], compute: Code): Code {
  const revision = i64.shl(i64.load32U(control(Control.Revision)), i64.const(WORD_BITS));
  const wanted = [site.body.keep(I64, i64.or(revision, tagOf(site))), ...keptBits(site, keys)];
  return resultIn(site, numberFor(wanted), wanted, compute);
}
