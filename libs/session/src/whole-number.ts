import { excerpt, problem } from 'pc2005/base';

export function wholeNumber(text: string, least: number, most: number): number {
  const value = /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value + 0;
  throw problem(
    `нужно целое число от ${least} до ${most}, а не «${excerpt(text)}»`,
    `expected a whole number from ${least} to ${most}, not "${excerpt(text)}"`,
  );
}

/** Delphi's `RandSeed` is signed, so both spellings of a 32-bit seed are taken. */
export function parseSeed(text: string): number {
  return wholeNumber(text, -(2 ** 31), 2 ** 32 - 1) >>> 0;
}
