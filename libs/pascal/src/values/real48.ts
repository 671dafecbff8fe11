// Turbo Pascal's `real` as it lies in a file: an exponent byte, 39 bits of fraction from the low end, and a sign bit.
import { fault } from './faults.ts';

const BIAS = 129n;
const LARGEST_EXPONENT = 0xffn;
const EXPONENT_BITS = 8n;
const FRACTION_BITS = 39;
const SIGN_BIT = 47n;
const DOUBLE = { bias: 1023n, fractionBits: 52n, signBit: 63n } as const;
const LOST_BITS = DOUBLE.fractionBits - BigInt(FRACTION_BITS);
/** Any numeral of this many digits survives the six bytes. */
const SURE_DIGITS = 11;

const scratch = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));

/** The nearest parts, whether or not the exponent fits in its byte. */
function partsOf(value: number): { exponent: bigint; fraction: bigint } {
  scratch.setFloat64(0, Math.abs(value));
  const rounded = (scratch.getBigUint64(0) + (1n << (LOST_BITS - 1n))) >> LOST_BITS;
  return {
    exponent: (rounded >> BigInt(FRACTION_BITS)) - DOUBLE.bias + BIAS,
    fraction: BigInt.asUintN(FRACTION_BITS, rounded),
  };
}

export function toReal48(value: number): bigint {
  const { exponent, fraction } = partsOf(value);
  if (exponent > LARGEST_EXPONENT)
    fault(
      'EOverflow',
      `${value} не помещается в шесть байт real в файле; нужен тип double`,
      `${value} does not fit in the six bytes of a real in a file; use double`,
    );
  return exponent <= 0n ? 0n : (BigInt(value < 0) << SIGN_BIT) | (fraction << EXPONENT_BITS) | exponent;
}

export function fromReal48(bits: bigint): number {
  const exponent = bits & LARGEST_EXPONENT;
  if (exponent === 0n) return 0;
  const fraction = BigInt.asUintN(FRACTION_BITS, bits >> EXPONENT_BITS);
  const sign = (bits >> SIGN_BIT) << DOUBLE.signBit;
  scratch.setBigUint64(
    0,
    sign | ((exponent - BIAS + DOUBLE.bias) << DOUBLE.fractionBits) | (fraction << LOST_BITS),
  );
  const exact = scratch.getFloat64(0);
  // A variable has more bits, and a price of 12.3 from the file must still equal the 12.3 that is typed in.
  const numeral = Number(exact.toPrecision(SURE_DIGITS));
  const again = partsOf(numeral);
  return again.exponent === exponent && again.fraction === fraction ? numeral : exact;
}
