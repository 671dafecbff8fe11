// Free Pascal takes a fixed number of digits first and rounds those, which differs from `toFixed`.
interface Decimal {
  readonly digits: string;
  /** How many of the digits stand before the point. */
  readonly point: number;
}

/** As many digits as a double is sure to hold. */
export const SURE_DIGITS = 15;
const DOUBLE = { digits: 17, exponent: 3 };
const SINGLE_PRECISION = { digits: 10, exponent: 2 };
const MAX_DECIMALS = 216;
/** So many more digits tell an exact tie from a near one. */
const FURTHER_DIGITS = 12;
const POWERS_OF_TEN = Array.from({ length: SURE_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
/** With so many sure digits after the last shown one, only a rest that is this near a half needs a closer look. */
const GUARD_DIGITS = 4;
const NEAR_HALF = 0.003;

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

function nearestDigits(value: number, count: number): Decimal {
  const text = Math.abs(value).toExponential(count - 1);
  const end = text.lastIndexOf('e');
  return { digits: text[0] + text.slice('0.'.length, end), point: Number(text.slice(end + 1)) + 1 };
}

/** The first so many digits, with one added to the last. The zeros that the carry leaves are dropped. */
function roundedUp({ digits, point }: Decimal, count: number): Decimal {
  let last = count - 1;
  while (digits[last] === '9') last--;
  if (last < 0) return { digits: '1', point: point + 1 };
  return { digits: digits.slice(0, last) + (Number(digits[last]) + 1), point };
}

/** A tie goes to the even digit. Zeros stay at the end only if something was cut off after them, which `keepDigits` can tell. */
function decimalOf(value: number, count: number): Decimal {
  const first = nearestDigits(value, count + 1);
  const isInDoubt = first.digits[count] === '0' || first.digits[count] === '5';
  const { digits: all, point } = isInDoubt ? nearestDigits(value, count + FURTHER_DIGITS) : first;
  const digits = isInDoubt ? all.replace(/(?<=.)0+$/, '') : all;
  const isTie = digits.length === count + 1 && digits[count] === '5';
  const goesUp = isTie ? Number(digits[count - 1]) % 2 === 1 : digits[count] >= '5';
  return goesUp ? roundedUp({ digits, point }, count) : { digits: digits.slice(0, count), point };
}

function keepDigits({ digits, point }: Decimal, count: number, isExact = false): Decimal {
  if (count >= digits.length) return { digits, point };
  // A 4 followed by nines is a 5 that the binary form could not hold.
  const isNearlyHalf = !isExact && /^49+[89]\d$/.test(digits.slice(count));
  const goesUp = count >= 0 && (digits[count] >= '5' || isNearlyHalf);
  return goesUp
    ? roundedUp({ digits, point }, count)
    : { digits: digits.slice(0, Math.max(count, 0)), point };
}

/** The value in units of its last shown digit, if no way of rounding could give another. Finding all its digits takes five times as long. */
function plainlyRounded(value: number, places: number, precision: number): number | undefined {
  const scaled = Math.abs(value) * POWERS_OF_TEN[places];
  const fraction = scaled - Math.floor(scaled);
  const isSure = scaled < POWERS_OF_TEN[Math.min(precision, SURE_DIGITS) - GUARD_DIGITS];
  return isSure && Math.abs(fraction - 0.5) > NEAR_HALF ? Math.round(scaled) : undefined;
}

function roundedTo(places: number, value: number, precision: number, isExact: boolean): Decimal {
  const units = plainlyRounded(value, places, precision);
  if (units !== undefined) return { digits: String(units), point: String(units).length - places };
  const all = (isExact ? nearestDigits : decimalOf)(value, precision);
  return keepDigits(all, all.point + places, isExact);
}

export function fixedText(
  value: number,
  decimals: number,
  precision = DOUBLE.digits,
  isExact = false,
): string {
  if (!Number.isFinite(value)) return String(value);
  const places = Math.min(decimals, MAX_DECIMALS);
  const { digits, point } = roundedTo(places, value, precision, isExact);
  const padded = ('0'.repeat(Math.max(1 - point, 0)) + digits).padEnd(Math.max(point, 1) + places, '0');
  const whole = Math.max(point, 1);
  return `${isNegative(value) ? '-' : ''}${padded.slice(0, whole)}${places ? '.' : ''}${padded.slice(whole, whole + places)}`;
}

/** .NET rounds the digits that it would show without a format, and never writes "-0". */
export function dotNetFixedText(value: number, decimals: number): string {
  return fixedText(value, decimals, SURE_DIGITS, true).replace(/^-(?=[0.]*$)/, '');
}

/** For `FormatFloat`, which takes no 4 followed by nines for a 5. */
export const patternFixedText = (value: number, decimals: number): string =>
  fixedText(value, decimals, DOUBLE.digits, true);

export function scientificText(
  value: number,
  count: number,
  exponentDigits: number,
  precision = DOUBLE.digits,
): string {
  if (!Number.isFinite(value)) return String(value);
  const { digits, point } = keepDigits(decimalOf(value, precision), count);
  const exponent = `${point < 1 ? '-' : '+'}${String(Math.abs(point - 1)).padStart(exponentDigits, '0')}`;
  return `${isNegative(value) ? '-' : ''}${digits[0]}.${digits.slice(1, count).padEnd(count - 1, '0')}E${exponent}`;
}

/** `Write(value:width:decimals)`, before padding. */
export function realText(value: number, single: boolean, width = Infinity, decimals = -1): string {
  const { digits, exponent } = single ? SINGLE_PRECISION : DOUBLE;
  if (decimals >= 0) return fixedText(value, decimals, digits);
  const text = scientificText(value, Math.max(Math.min(width - 4 - exponent, digits), 2), exponent, digits);
  return text[0] === '-' ? text : ` ${text}`;
}

/** `FloatToStr`, and PascalABC.NET's `Write`: as short as the digits allow. */
export function shortRealText(value: number, precision = SURE_DIGITS, modern = false): string {
  if (!Number.isFinite(value)) return String(value);
  const [mantissa, exponentText] = value.toExponential(precision - 1).split('e');
  const exponent = Number(exponentText);
  const trimmed = (text: string): string => (text.includes('.') ? text.replace(/\.?0*$/, '') : text);
  if (value === 0) return '0';
  if (exponent < precision && exponent >= (modern ? -4 : -5))
    return trimmed(fixedText(value, precision - 1 - exponent, modern ? precision : DOUBLE.digits, modern));
  return `${trimmed(mantissa)}E${exponent < 0 ? '-' : modern ? '+' : ''}${String(Math.abs(exponent)).padStart(modern ? 2 : 1, '0')}`;
}
