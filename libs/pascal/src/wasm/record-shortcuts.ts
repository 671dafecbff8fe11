// A native that only makes a record of two integers, as `Pnt` does for each corner of a figure.
import { layoutOf } from '../semantics/layout.ts';
import { Format, formatOf } from '../vm/format.ts';
import { WORD_BITS } from './arithmetic.ts';
import { toBounded } from './conversions.ts';
import { i64 } from './instructions.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import { INT32 } from './values.ts';

/** The record is copied next, and the processor would have to wait for two stores to be read as one. */
const pairOfIntegers: Shortcut = (call) => {
  const fields = call.result.kind === 'record' ? [...layoutOf(call.result).offsets.keys()] : [];
  if (fields.length !== 2 || fields.some(({ type }) => formatOf(type) !== Format.Int32)) return undefined;
  return (site) => {
    const [first, second] = argumentsOf(site, call).map((value) =>
      i64.extendU(toBounded(site, value, INT32).code),
    );
    const both = i64.or(first, i64.shl(second, i64.const(WORD_BITS)));
    site.body.emit(i64.store(site.registers.frame.slot(site.a), both));
  };
};

export const RECORD_SHORTCUTS: Shortcuts = { pairOfIntegers };
