// `Random`, on the copy of its seed that is among the shared words.
import { RANDOM_FACTOR } from 'pc2005/machine';
import { extremeOf } from './arithmetic.ts';
import { toBounded } from './conversions.ts';
import { type Code, I32, f64, i32, i64 } from './instructions.ts';
import { Control, control } from './memory-map.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, type Value, asLong, integer, lowWord, slot } from './values.ts';

const SEED_BITS = 32;

const below = (seed: Code, count: Code): Code =>
  i32.wrap(i64.shrU(i64.mul(i64.extendU(seed), count), i64.const(SEED_BITS)));

/** The seed moves on last, when no guard can fail any more. */
function drawing(draw: (site: Site, seed: Code, args: Value[]) => Value): Shortcut {
  return (call) => (site) => {
    const seed = site.body.keep(
      I32,
      i32.add(i32.mul(i32.load(control(Control.Seed)), i32.const(RANDOM_FACTOR)), i32.const(1)),
    );
    site.give(draw(site, seed, argumentsOf(site, call)));
    site.body.emit(i32.store(control(Control.Seed), seed));
  };
}

export const RANDOM_SHORTCUTS: Shortcuts = {
  randomFraction: drawing((_, seed) => slot(f64.mul(f64.fromU32(seed), f64.const(2 ** -SEED_BITS)))),
  randomBelow: drawing((site, seed, [limit]) => {
    const count = toBounded(site, limit, { ...INT32, min: 0 });
    return integer(below(seed, asLong(count)), { min: 0, max: count.max });
  }),
  randomBetween: drawing((site, seed, args) => {
    const [a, b] = args.map((end) => toBounded(site, end, INT32));
    const least = extremeOf(site, '<', a, b);
    const count = i64.add(i64.sub(asLong(extremeOf(site, '>', a, b)), asLong(least)), i64.const(1));
    return integer(i32.add(lowWord(least), below(seed, count)), INT32);
  }),
};
