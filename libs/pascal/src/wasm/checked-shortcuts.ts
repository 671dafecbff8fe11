// Arithmetic under `{$Q+}`. A result anywhere near the limits is left to the host, which is exact.
import type { Ordinal } from '../ir/types.ts';
import { toSigned } from './conversions.ts';
import { F64, f64, i32, i64 } from './instructions.ts';
import { type Shortcut, type Shortcuts, computing } from './shortcut.ts';
import { INT64, TRUSTED, asLong, asReal, integer } from './values.ts';

const checked = (name: 'add' | 'sub' | 'mul'): Shortcut =>
  computing((site, args, { meaning }) => {
    const [a, b] = args.map((value) => toSigned(site, value));
    const rough = site.body.keep(F64, f64[name](asReal(a), asReal(b)));
    const exact = i64[name](asLong(a), asLong(b));
    const { signed } = meaning!.subject as Ordinal;
    const isNearLimit = f64.gt(f64.abs(rough), f64.const(TRUSTED.max));
    site.guard(signed ? isNearLimit : i32.or(isNearLimit, i64.lt(exact, i64.const(0))));
    return integer(exact, signed ? INT64 : { ...INT64, min: 0 });
  });

export const CHECKED_SHORTCUTS: Shortcuts = {
  addChecked: checked('add'),
  subtractChecked: checked('sub'),
  multiplyChecked: checked('mul'),
};
