import type { Comparison } from '../ir/tree.ts';
import type { Ordinal } from '../ir/types.ts';
import type { NativeCall } from '../vm/image.ts';
import { absoluteOf, compared, extremeOf, giveReal } from './arithmetic.ts';
import { type Guarded, toBounded, toInteger, toSigned } from './conversions.ts';
import { type Code, type Operation, f32, f64, i32, i64 } from './instructions.ts';
import { type Shortcut, type Shortcuts, argumentsOf, computing } from './shortcut.ts';
import { comparingTexts } from './text-shortcuts.ts';
import {
  INT32,
  INT64,
  SAFE,
  TRUTH,
  UINT64,
  type Value,
  asLong,
  asReal,
  integer,
  lowWord,
  slot,
} from './values.ts';

const subjectOf = ({ meaning }: NativeCall): Ordinal => meaning!.subject as Ordinal;
const takesIntegers = ({ args }: NativeCall): boolean => args.every(({ type }) => type.kind === 'integer');

/** 64 bits, as the subject has them. */
function wrapped(code: Code, call: NativeCall): Value {
  return integer(code, subjectOf(call).signed ? INT64 : UINT64);
}

/** A subject of fewer bits is left to the host. */
function onLongs(combine: (site: Guarded, args: Value[]) => Code): Shortcut {
  const shortcut = computing((site, args, call) => wrapped(combine(site, args), call));
  return (call, site) =>
    subjectOf(call).bytes === BigInt64Array.BYTES_PER_ELEMENT ? shortcut(call, site) : undefined;
}

const onBits = (operation: Operation): Shortcut =>
  onLongs((site, args) => operation(...args.map((each) => asLong(toInteger(site, each)))));

const checking = computing((site, [value], call) => {
  const { low, high } = subjectOf(call);
  return toBounded(site, value, { min: low, max: high });
});

function comparing(comparison: Comparison): Shortcut {
  const shortcut = computing((site, [left, right]) =>
    integer(compared(site, comparison, toInteger(site, left), toInteger(site, right)), TRUTH),
  );
  return (call, site) => {
    if (call.args[0].type.kind === 'string') return comparingTexts(comparison)(call, site);
    return takesIntegers(call) ? shortcut(call, site) : undefined;
  };
}

function onTruths(operation: Operation): Shortcut {
  return computing((site, args) =>
    integer(operation(...args.map((each) => i32.ne(lowWord(toInteger(site, each)), i32.const(0)))), TRUTH),
  );
}

/** A slot with an integer may hold a handle. */
function realOf(site: Guarded, value: Value, call: NativeCall): Code {
  return asReal(takesIntegers(call) ? toInteger(site, value) : value);
}

const onReal =
  (operation: (real: Code) => Code): Shortcut =>
  (call) =>
  (site) =>
    giveReal(site, operation(asReal(argumentsOf(site, call)[0])));

function rounding(round: Operation, isNarrow = false): Shortcut {
  return computing((site, [value]) =>
    toBounded(site, slot(round(asReal(value))), isNarrow || site.image.traits.isDotNet ? INT32 : SAFE),
  );
}

function extreme(comparison: '<' | '>', ofReals: Operation): Shortcut {
  return computing((site, [left, right], call) =>
    takesIntegers(call)
      ? extremeOf(site, comparison, left, right)
      : slot(ofReals(asReal(left), asReal(right))),
  );
}

export const NUMBER_SHORTCUTS: Shortcuts = {
  and64: onBits(i64.and),
  or64: onBits(i64.or),
  xor64: onBits(i64.xor),
  shiftLeft64: onBits(i64.shl),
  shiftRight64: onBits(i64.shrU),
  shiftSigned64: onLongs((site, args) => i64.shr(...args.map((each) => asLong(toSigned(site, each))))),
  shiftSigned32: computing((site, args) =>
    integer(i32.shr(...args.map((each) => lowWord(toInteger(site, each)))), INT32),
  ),
  absolute64: computing((site, [value]) => absoluteOf(site, value)),
  wrap: onBits((long) => long),
  checkRange: checking,
  checkOverflow: checking,
  toCount: computing((site, [value]) => toBounded(site, value, SAFE)),
  toReal: computing((site, [value], call) => slot(realOf(site, value, call))),
  toSingle: (call) => (site) =>
    giveReal(site, f64.promote(f32.demote(realOf(site, argumentsOf(site, call)[0], call)))),
  both: onTruths(i32.and),
  either: onTruths(i32.or),
  '=': comparing('='),
  '<>': comparing('<>'),
  '<': comparing('<'),
  '<=': comparing('<='),
  '>': comparing('>'),
  '>=': comparing('>='),
  squareRoot: onReal(f64.sqrt),
  int: onReal(f64.trunc),
  frac: onReal((real) => f64.sub(real, f64.trunc(real))),
  round: rounding(f64.nearest),
  truncate: rounding(f64.trunc),
  floor: rounding(f64.floor, true),
  ceiling: rounding(f64.ceil, true),
  least: extreme('<', f64.min),
  greatest: extreme('>', f64.max),
};
