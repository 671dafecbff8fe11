// An animation asks for the same sines, colours and figures in each frame, so a native's latest results are kept in the memory.
import { SLOT_BYTES } from '../vm/format.ts';
import { type Address, type Code, F64, I32, I64, f64, i32, i64, when } from './instructions.ts';
import { KNOWN_RESULTS } from './memory-map.ts';
import type { Site } from './site.ts';

/** The slots of an entry, which has room for `KNOWN_RESULTS.keys` keys. */
const ENTRY = { result: 0, native: 1, firstKey: 2 } as const;
const ENTRY_BYTES = (ENTRY.firstKey + KNOWN_RESULTS.keys) * SLOT_BYTES;
/** 2⁶⁴ over the golden ratio. The top bits of its multiples lie evenly. */
const SCATTER = 0x9e3779b97f4a7c15n;
const HASH_BITS = 64;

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
  const base = body.keep(I32, i32.mul(number, i32.const(ENTRY_BYTES)));
  const at = (slot: number): Address => ({ base, offset: KNOWN_RESULTS.start + slot * SLOT_BYTES });
  const differs = wanted
    .map((key, index) => i64.ne(i64.load(at(ENTRY.native + index)), key))
    .reduce((any, each) => i32.or(any, each));
  body.emit(
    when(
      differs,
      f64.store(at(ENTRY.result), compute),
      wanted.map((key, index) => i64.store(at(ENTRY.native + index), key)),
    ),
  );
  return body.keep(F64, f64.load(at(ENTRY.result)));
}
