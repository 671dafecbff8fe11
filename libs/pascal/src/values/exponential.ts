// Pupils raise to a power by `Trunc(Exp(n * Ln(a)))`, where the last bit decides the answer. stdlib's last bit
// is wrong for one argument in twelve, `Ln(3)` among them, so these work with twice the digits and round once.
import roughExp from '@stdlib/math-base-special-exp';
import roughLn from '@stdlib/math-base-special-ln';

/** A number as an unrounded sum. */
type Pair = readonly [high: number, low: number];

/** The first part ends in enough zero bits for its multiples to be exact. */
const LN2: Pair = [6.9314718036912381649e-1, 1.90821492927058770002e-10];
/** Beyond this, a result is near the ends of the doubles, and the rough one serves. */
const LARGEST_EXPONENT = 700;
const LAST_TERM = 17;
/** Veltkamp's factor, which cuts a double into halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

const MOST_DOUBLINGS = 1023;
const POWERS_OF_TWO = Float64Array.from(
  { length: 2 * MOST_DOUBLINGS + 1 },
  (_, index) => 2 ** (index - MOST_DOUBLINGS),
);

function exactSum(a: number, b: number): Pair {
  const sum = a + b;
  const fromB = sum - a;
  return [sum, a - (sum - fromB) + (b - fromB)];
}

function exactSquare(x: number): Pair {
  const scaled = x * SPLITTER;
  const high = scaled - (scaled - x);
  const low = x - high;
  const square = x * x;
  return [square, high * high - square + 2 * high * low + low * low];
}

/** e to the `x` is `scale × (1 + excess)`, where the scale is a power of two. */
function exponentialParts(x: number): { scale: number; excess: Pair } {
  const doublings = Math.round(x / LN2[0]);
  const [rest, restError] = exactSum(x - doublings * LN2[0], -doublings * LN2[1]);
  const [square, squareError] = exactSquare(rest);
  // Taylor's series. From the cube on, its terms are too small for their rounding to matter.
  let series = 1;
  for (let term = LAST_TERM; term > 3; term--) series = 1 + (series * rest) / term;
  const smallTerms = ((square * rest) / 6) * series;
  const [sum, sumError] = exactSum(rest, square / 2);
  const errors = sumError + squareError / 2 + restError * (1 + sum);
  return { scale: POWERS_OF_TWO[doublings + MOST_DOUBLINGS], excess: exactSum(sum, smallTerms + errors) };
}

export function exp(x: number): number {
  if (!(Math.abs(x) < LARGEST_EXPONENT)) return roughExp(x);
  const { scale, excess } = exponentialParts(x);
  const [sum, error] = exactSum(1, excess[0]);
  return scale * (sum + (error + excess[1]));
}

/** One step of Newton's method from the rough logarithm. */
export function ln(x: number): number {
  const rough = roughLn(x);
  if (!(Math.abs(rough) < LARGEST_EXPONENT)) return rough;
  const { scale, excess } = exponentialParts(rough);
  const scaled = x / scale;
  return rough + (scaled - 1 - excess[0] - excess[1]) / scaled;
}
