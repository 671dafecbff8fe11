// A native that only makes a record of its arguments, as `Pnt` does for each corner of a figure.
import { layoutOf } from '../semantics/layout.ts';
import { Format, formatOf } from '../vm/format.ts';
import { toBounded } from './conversions.ts';
import { i32 } from './instructions.ts';
import { further } from './memory-map.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import { INT32 } from './values.ts';

const recordOfIntegers: Shortcut = (call) => {
  if (call.result.kind !== 'record') return undefined;
  const fields = [...layoutOf(call.result).offsets];
  if (fields.some(([{ type }]) => formatOf(type) !== Format.Int32)) return undefined;
  return (site) => {
    const { registers, body, a } = site;
    const values = argumentsOf(site, call).map((value) => toBounded(site, value, INT32).code);
    body.emit(
      fields.map(([, offset], index) => i32.store(further(registers.frame.slot(a), offset), values[index])),
    );
  };
};

export const RECORD_SHORTCUTS: Shortcuts = { recordOfIntegers };
