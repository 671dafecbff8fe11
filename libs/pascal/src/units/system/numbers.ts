import {
  acos,
  asin,
  atan,
  cos,
  cosh,
  exp,
  ln,
  log10,
  log2,
  raised,
  sin,
  sinh,
  tan,
  tanh,
} from '../../values/elementary.ts';
import { invalidArgument } from '../../values/faults.ts';
import { type Whole, finite, power, roundHalfEven } from '../../values/operations.ts';
import { type InDialect, type TypedNative, pure, pureInDialect, withShortcut } from '../definition.ts';
import { checkArgument } from '../../values/arguments.ts';

const INT64_LIMIT = 2 ** 63;
const MAX_DECIMALS = 15;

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
  return pureInDialect(({ traits }, x: number) => {
    const whole = withoutNegativeZero(round(x));
    // .NET's result has 32 bits.
    if (traits.isDotNet && whole !== (whole | 0)) invalidArgument(name, x);
    if (Number.isSafeInteger(whole)) return whole;
    return Math.abs(whole) < INT64_LIMIT ? BigInt(whole) : invalidArgument(name, x);
  });
}

/** Free Pascal's `Floor` and `Ceil` keep the low 32 bits. */
function roundingToInteger(name: string, round: (x: number) => number): TypedNative<[x: number], number> {
  const wide = rounding(name, round);
  return {
    ...wide,
    run(vm, x) {
      const whole = wide.run(vm, x);
      return typeof whole === 'number' ? whole | 0 : Number(BigInt.asIntN(32, whole));
    },
  };
}

function roundToDecimals(dialect: InDialect, x: number, decimals: number): number {
  checkArgument(dialect, 'Round', decimals, 0, MAX_DECIMALS);
  if (decimals >= 0 && !(Math.abs(x) < Number.MAX_SAFE_INTEGER)) return x;
  return finite(roundHalfEven(x * raised(10, decimals)) / raised(10, decimals));
}

const isPositive = (x: number): boolean => x > 0;
const isWithinOne = (x: number): boolean => Math.abs(x) <= 1;

export const SHARED_WITH_MATH = {
  Sinh: realFunction('Sinh', sinh),
  Cosh: realFunction('Cosh', cosh),
  Tanh: realFunction('Tanh', tanh),
  LogN: pure((base: number, x: number) => finite(ln(x) / ln(base))),
};

export const NUMBERS_NATIVES = {
  ...SHARED_WITH_MATH,
  Sqrt: withShortcut(
    'squareRoot',
    realFunction('Sqrt', Math.sqrt, (x) => x >= 0),
  ),
  Sin: withShortcut('sine', realFunction('Sin', sin)),
  Cos: withShortcut('cosine', realFunction('Cos', cos)),
  Tan: realFunction('Tan', tan),
  ArcSin: realFunction('ArcSin', asin, isWithinOne),
  ArcCos: realFunction('ArcCos', acos, isWithinOne),
  ArcTan: realFunction('ArcTan', atan),
  Exp: realFunction('Exp', exp),
  Ln: realFunction('Ln', ln, isPositive),
  Log2: realFunction('Log2', log2, isPositive),
  Log10: realFunction('Log10', log10, isPositive),
  Int: withShortcut('int', realFunction('Int', Math.trunc)),
  Frac: withShortcut(
    'frac',
    realFunction('Frac', (x) => x - Math.trunc(x)),
  ),
  DegToRad: realFunction('DegToRad', (x) => x * (Math.PI / 180)),
  RadToDeg: realFunction('RadToDeg', (x) => x * (180 / Math.PI)),
  Round: withShortcut('round', rounding('Round', roundHalfEven)),
  RoundToDecimals: pureInDialect(roundToDecimals),
  Trunc: withShortcut('truncate', rounding('Trunc', Math.trunc)),
  Floor: withShortcut('floor', roundingToInteger('Floor', Math.floor)),
  Ceil: withShortcut('ceiling', roundingToInteger('Ceil', Math.ceil)),
  Sign: pure((x: number) =>
    Number.isNaN(x) ? invalidArgument('Sign', x) : withoutNegativeZero(Math.sign(x)),
  ),
  Power: pure(power),
  Min: withShortcut(
    'least',
    pure((a: number, b: number) => Math.min(a, b)),
  ),
  MinOfInt64: withShortcut(
    'least',
    pure((a: Whole, b: Whole) => (a < b ? a : b)),
  ),
  Max: withShortcut(
    'greatest',
    pure((a: number, b: number) => Math.max(a, b)),
  ),
  MaxOfInt64: withShortcut(
    'greatest',
    pure((a: Whole, b: Whole) => (a > b ? a : b)),
  ),
};
