import { finite, power } from '../../values/operations.ts';
import { native, pure } from '../definition.ts';
import { realFunction, roundHalfEven } from '../system/numbers.ts';

/** A negative power of ten is inexact, so its inverse is used. */
function roundTo(x: number, digit: number): number {
  const scale = 10 ** Math.abs(digit);
  return finite(digit < 0 ? roundHalfEven(x * scale) / scale : roundHalfEven(x / scale) * scale);
}

export const FUNCTIONS_NATIVES = {
  Sinh: realFunction('Sinh', Math.sinh),
  Cosh: realFunction('Cosh', Math.cosh),
  Tanh: realFunction('Tanh', Math.tanh),
  Cotan: realFunction('Cotan', (x) => 1 / Math.tan(x)),
  ArcTan2: pure((y: number, x: number) => Math.atan2(y, x)),
  Hypot: pure((x: number, y: number) => finite(Math.hypot(x, y))),
  LogN: pure((base: number, x: number) => finite(Math.log(x) / Math.log(base))),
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
