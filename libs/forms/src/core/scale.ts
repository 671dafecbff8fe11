/** The bounds of a chart's axis, and the round values at which it is marked. */
export interface Scale {
  readonly least: number;
  readonly most: number;
  readonly marks: readonly number[];
}

const ROUND_STEPS = [1, 2, 5, 10];
const SHOWN_DIGITS = 10;

/** Without the noise of binary fractions. */
export const numberText = (value: number): string => String(Number(value.toPrecision(SHOWN_DIGITS)));

/** A scale with at most about `markCount` marks. A single value gets some room round it. */
export function scaleOf(from: number, to: number, markCount: number): Scale {
  const isSound = Number.isFinite(to - from) && to >= from;
  const margin = !isSound || to === from ? 1 : 0;
  const least = isSound ? from - margin : 0;
  const most = isSound ? to + margin : 1;
  const rough = (most - least) / Math.max(markCount, 1);
  // The exponent is read from the number's text, since a host's logarithm may differ in its last bit.
  const power = Number(`1e${rough.toExponential().split('e')[1]}`);
  const step = power * (ROUND_STEPS.find((round) => round * power >= rough) ?? 1);
  const first = Math.ceil(least / step);
  const count = step > 0 ? Math.min(Math.floor(most / step) - first + 1, markCount + 1) : 0;
  return {
    least,
    most,
    marks: Array.from({ length: Math.max(count, 0) }, (_, index) => (first + index) * step),
  };
}
