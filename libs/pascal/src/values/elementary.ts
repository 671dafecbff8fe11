// A host's own `Math.sin` may differ from another's in the last bit, and so would a recording.
// These use only the arithmetic that IEEE 754 fixes.
import pow from '@stdlib/math-base-special-pow';

export { default as acos } from '@stdlib/math-base-special-acos';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as atan } from '@stdlib/math-base-special-atan';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as cosh } from '@stdlib/math-base-special-cosh';
export { default as log10 } from '@stdlib/math-base-special-log10';
export { default as log2 } from '@stdlib/math-base-special-log2';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as sinh } from '@stdlib/math-base-special-sinh';
export { default as tan } from '@stdlib/math-base-special-tan';
export { default as tanh } from '@stdlib/math-base-special-tanh';
export { exp, ln } from './exponential.ts';

/** Squares of numbers between this and its inverse neither overflow nor lose digits. */
const SAFE_TO_SQUARE = 1e150;

/** A negative power is the inverse of the positive one where that is exact, so that 10 to the -5 is `1e-5`. */
export function raised(base: number, exponent: number): number {
  const inverse = exponent < 0 && Number.isInteger(exponent) ? pow(base, -exponent) : NaN;
  return Number.isSafeInteger(inverse) ? 1 / inverse : pow(base, exponent);
}

export function hypot(x: number, y: number): number {
  const longer = Math.max(Math.abs(x), Math.abs(y));
  const isExtreme = longer > SAFE_TO_SQUARE || (longer > 0 && longer < 1 / SAFE_TO_SQUARE);
  if (isExtreme && Number.isFinite(longer)) return longer * hypot(x / longer, y / longer);
  return Math.sqrt(x * x + y * y);
}
