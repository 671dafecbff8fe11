const DIGITS = 4;
const FRACTION = /^-?\d+\.\d+(e-\d+)?$/;

/** A real keeps its whole part, and a few digits in all. Other text stays as it is. */
export function rounded(text: string): string {
  if (!FRACTION.test(text)) return text;
  const value = Number(text);
  const isSmall = Math.abs(value) < 10 ** (DIGITS - 1);
  return String(Number(isSmall ? value.toPrecision(DIGITS) : value.toFixed(1)));
}
