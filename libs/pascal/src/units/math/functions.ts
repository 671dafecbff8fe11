import { atan2, hypot, raised, tan } from '../../values/elementary.ts';
import { finite, power, roundHalfEven } from '../../values/operations.ts';
import { native, pure } from '../definition.ts';
import { SHARED_WITH_MATH, realFunction } from '../system/numbers.ts';

/** What an epsilon of 0 stands for. */
const RESOLUTION = 1e-12;

/** It divides by an inexact power of ten, as Free Pascal does, so 0.15 goes down to 0.1. */
function roundTo(x: number, digit: number): number {
  const step = digit < 0 ? 1 / raised(10, -digit) : raised(10, digit);
  // Adding 0 turns -0 into 0.
  return finite(roundHalfEven(x / step) * step + 0);
}

function sameValue(a: number, b: number, epsilon: number): boolean {
  const size = Math.max(Math.min(Math.abs(a), Math.abs(b)), 1);
  return Math.abs(a - b) <= (epsilon || size * RESOLUTION);
}

export const FUNCTIONS_NATIVES = {
  ...SHARED_WITH_MATH,
  Infinity: pure(() => Infinity),
  NegInfinity: pure(() => -Infinity),
  IsNan: pure((x: number) => Number.isNaN(x)),
  Cotan: realFunction('Cotan', (x) => 1 / tan(x)),
  ArcTan2: pure((y: number, x: number) => atan2(y, x)),
  Hypot: pure((x: number, y: number) => finite(hypot(x, y))),
  IntPower: pure(power),
  RoundTo: pure(roundTo),
  SameValue: pure(sameValue),
  IsZero: pure((x: number, epsilon: number) => sameValue(x, 0, epsilon)),
  InRange: pure((x: number, low: number, high: number) => x >= low && x <= high),
  EnsureRange: pure((x: number, low: number, high: number) => Math.min(Math.max(x, low), high)),
  IfThen: pure((condition: boolean, yes: number, no: number) => (condition ? yes : no)),
  RandomRange: native(
    ({ machine }, a: number, b: number) => Math.min(a, b) + machine.random.Random(Math.abs(b - a)),
  ),
};
