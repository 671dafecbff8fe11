import { atan2, cosh, hypot, ln, raised, sinh, tan, tanh } from '../../values/elementary.ts';
import { finite, power } from '../../values/operations.ts';
import { native, pure } from '../definition.ts';
import { realFunction, roundHalfEven } from '../system/numbers.ts';

/** A negative power of ten is inexact, so its inverse is used. */
function roundTo(x: number, digit: number): number {
  const scale = raised(10, Math.abs(digit));
  return finite(digit < 0 ? roundHalfEven(x * scale) / scale : roundHalfEven(x / scale) * scale);
}

export const FUNCTIONS_NATIVES = {
  Sinh: realFunction('Sinh', sinh),
  Cosh: realFunction('Cosh', cosh),
  Tanh: realFunction('Tanh', tanh),
  Cotan: realFunction('Cotan', (x) => 1 / tan(x)),
  ArcTan2: pure((y: number, x: number) => atan2(y, x)),
  Hypot: pure((x: number, y: number) => finite(hypot(x, y))),
  LogN: pure((base: number, x: number) => finite(ln(x) / ln(base))),
  IntPower: pure(power),
  RoundTo: pure(roundTo),
  SameValue: pure((a: number, b: number, epsilon: number) => Math.abs(a - b) <= epsilon),
  IsZero: pure((x: number, epsilon: number) => Math.abs(x) <= epsilon),
  InRange: pure((x: number, low: number, high: number) => x >= low && x <= high),
  EnsureRange: pure((x: number, low: number, high: number) => Math.min(Math.max(x, low), high)),
  IfThen: pure((condition: boolean, yes: number, no: number) => (condition ? yes : no)),
  RandomRange: native(
    ({ machine }, a: number, b: number) => Math.min(a, b) + machine.random.Random(Math.abs(b - a)),
  ),
};
