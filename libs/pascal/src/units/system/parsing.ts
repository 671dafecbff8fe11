import { parseWhole } from '../../values/number-parsing.ts';
import type { Whole } from '../../values/operations.ts';

function parseSigned(text: string, bits: number): bigint | undefined {
  const value = parseWhole(text);
  return value !== undefined && BigInt.asIntN(bits, value) === value ? value : undefined;
}

export function parseInteger(text: string): number | undefined {
  const value = parseSigned(text, 32);
  return value === undefined ? undefined : Number(value);
}

export function parseInt64(text: string): Whole | undefined {
  const value = parseSigned(text, 64);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
