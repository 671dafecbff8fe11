import { acos, asin, atan, cos, exp, ln, log10, log2, raised, sin, tan } from '../../values/elementary.ts';
import { invalidArgument } from '../../values/faults.ts';
import { type Whole, finite, power } from '../../values/operations.ts';
import { type TypedNative, pure } from '../definition.ts';

const INT64_LIMIT = 2 ** 63;

/** `isDefinedAt` says where the function has a value. */
export function realFunction(
  name: string,
  compute: (x: number) => number,
  isDefinedAt: (x: number) => boolean = () => true,
): TypedNative<[x: number], number> {
  return pure((x: number) => (isDefinedAt(x) ? finite(compute(x)) : invalidArgument(name, x, compute(x))));
}

/** Adding 0 turns -0 into 0, which is the only zero that an integer has. */
const withoutNegativeZero = (whole: number): number => whole + 0;

function rounding(name: string, round: (x: number) => number): TypedNative<[x: number], Whole> {
  return pure((x: number) => {
    const whole = withoutNegativeZero(round(x));
    if (Number.isSafeInteger(whole)) return whole;
    return Math.abs(whole) < INT64_LIMIT ? BigInt(whole) : invalidArgument(name, x);
  });
}

export function roundHalfEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

const isPositive = (x: number): boolean => x > 0;
const isWithinOne = (x: number): boolean => Math.abs(x) <= 1;
const smaller = <Value extends Whole>(a: Value, b: Value): Value => (a < b ? a : b);
const larger = <Value extends Whole>(a: Value, b: Value): Value => (a > b ? a : b);

export const NUMBERS_NATIVES = {
  Sqrt: realFunction('Sqrt', Math.sqrt, (x) => x >= 0),
  Sin: realFunction('Sin', sin),
  Cos: realFunction('Cos', cos),
  Tan: realFunction('Tan', tan),
  ArcSin: realFunction('ArcSin', asin, isWithinOne),
  ArcCos: realFunction('ArcCos', acos, isWithinOne),
  ArcTan: realFunction('ArcTan', atan),
  Exp: realFunction('Exp', exp),
  Ln: realFunction('Ln', ln, isPositive),
  Log2: realFunction('Log2', log2, isPositive),
  Log10: realFunction('Log10', log10, isPositive),
  Int: realFunction('Int', Math.trunc),
  Frac: realFunction('Frac', (x) => x - Math.trunc(x)),
  DegToRad: realFunction('DegToRad', (x) => x * (Math.PI / 180)),
  RadToDeg: realFunction('RadToDeg', (x) => x * (180 / Math.PI)),
  Round: rounding('Round', roundHalfEven),
  RoundToDecimals: pure((x: number, decimals: number) =>
    finite(roundHalfEven(x * raised(10, decimals)) / raised(10, decimals)),
  ),
  Trunc: rounding('Trunc', Math.trunc),
  Floor: rounding('Floor', Math.floor),
  Ceil: rounding('Ceil', Math.ceil),
  Sign: pure((x: number) => withoutNegativeZero(Math.sign(x))),
  Power: pure(power),
  Min: pure(smaller<number>),
  MinOfInt64: pure(smaller<Whole>),
  Max: pure(larger<number>),
  MaxOfInt64: pure(larger<Whole>),
};
