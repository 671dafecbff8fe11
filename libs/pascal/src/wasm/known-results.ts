// An animation asks for the same sines, colours and figures in each frame, so a native's latest results are kept in the memory.
import { SLOT_BYTES } from '../vm/format.ts';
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
import { KNOWN_RESULTS, MISS_SCORES, WORD_BYTES } from './memory-map.ts';
import type { Site } from './site.ts';

/** The slots of an entry, which has room for `KNOWN_RESULTS.keys` keys. */
const ENTRY = { result: 0, native: 1, firstKey: 2 } as const;
const ENTRY_BYTES = (ENTRY.firstKey + KNOWN_RESULTS.keys) * SLOT_BYTES;
/** 2⁶⁴ over the golden ratio. The top bits of its multiples lie evenly. */
const SCATTER = 0x9e3779b97f4a7c15n;
const HASH_BITS = 64;
/**
 * Keys that never come again would drag the whole table through the processor's cache, which takes longer than a sine.
 * A call that has missed for twice the table's size keeps to one entry, until its score wraps and it tries again.
 */
const SCORE = { hopeless: 2 * 2 ** KNOWN_RESULTS.countBits, wrap: 2 ** 18, forHit: 2 };

/**
 * Gives what `compute` gave when this native last had the same `keys`, which are doubles that are cheap to read again.
 * A NaN is kept like any other result, so a call that was refused is refused again.
 */
export function knownOr(site: Site, keys: readonly Code[], compute: Code): Code {
  const { body } = site;
  // No native's tag is 0, which a fresh entry has.
  const tag = i64.const(site.immediate + 1);
  const wanted = [tag, ...keys.map((key) => body.keep(I64, i64.reinterpret(key)))];
  const hash = wanted.reduce((sum, key) => i64.mul(i64.add(sum, key), i64.const(SCATTER)), i64.const(0));
  const number = i32.wrap(i64.shrU(hash, i64.const(HASH_BITS - KNOWN_RESULTS.countBits)));
  const own = site.immediate % MISS_SCORES.count;
  const scored: Address = { base: ZERO, offset: MISS_SCORES.start + own * WORD_BYTES };
  const score = body.keep(I32, i32.load(scored));
  const entry = select(i32.lt(score, i32.const(SCORE.hopeless)), number, i32.const(own));
  const base = body.keep(I32, i32.mul(entry, i32.const(ENTRY_BYTES)));
  const at = (slot: number): Address => ({ base, offset: KNOWN_RESULTS.start + slot * SLOT_BYTES });
  const differs = wanted
    .map((key, index) => i64.ne(i64.load(at(ENTRY.native + index)), key))
    .reduce((any, each) => i32.or(any, each));
  const missing = [
    i32.store(scored, i32.and(i32.add(score, ONE), i32.const(SCORE.wrap - 1))),
    f64.store(at(ENTRY.result), compute),
    wanted.map((key, index) => i64.store(at(ENTRY.native + index), key)),
  ];
  const lowered = select(
    i32.gt(score, i32.const(SCORE.forHit)),
    i32.sub(score, i32.const(SCORE.forHit)),
    ZERO,
  );
  body.emit(either(differs, missing, i32.store(scored, lowered)));
  return body.keep(F64, f64.load(at(ENTRY.result)));
}
