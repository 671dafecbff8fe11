import { fault } from './faults.ts';
import type { Scalar, Whole } from './operations.ts';
import { fixedText, scientificText, shortRealText } from './real-format.ts';

const MAX_SIZE = 1000;

export const grouped = (text: string): string =>
  text.replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
/** SysUtils never writes "-0". */
export const moneyText = (value: number, decimals: number): string =>
  fixedText(value, Math.min(Math.max(decimals, 0), 18)).replace(/^-(?=[0.]*$)/, '');
export const hexText = (value: Whole, digits: number): string =>
  BigInt.asUintN(value >= -(2 ** 31) && value < 0 ? 32 : 64, BigInt(value))
    .toString(16)
    .toUpperCase()
    .padStart(Math.min(digits, MAX_SIZE), '0');

function formatItem(
  conversion: string,
  precision: number | undefined,
  value: Scalar | undefined,
  kind: string,
): string | undefined {
  if (conversion === 's') return typeof value === 'string' ? value.slice(0, precision) : undefined;
  if (kind === 'integer' && conversion === 'x') return hexText(value as Whole, precision ?? 0);
  if (kind === 'integer' && 'du'.includes(conversion))
    return String(value).replace(/\d+/, (digits) => digits.padStart(precision ?? 0, '0'));
  if (kind !== 'real' || typeof value !== 'number') return undefined;
  if (conversion === 'e') return scientificText(value, Math.max(precision ?? 17, 2), 3);
  if (conversion === 'g') return shortRealText(value, Math.min(precision || 15, 17));
  return conversion === 'f'
    ? moneyText(value, precision ?? 2)
    : 'nm'.includes(conversion)
      ? grouped(moneyText(value, precision ?? 2))
      : undefined;
}

export function format(pattern: string, values: readonly Scalar[], kinds: readonly string[]): string {
  let next = 0;
  const size = (text: string): number => Math.min(Number(text === '*' ? values[next++] : text), MAX_SIZE);
  return pattern.replace(
    /%(?:(\d+):)?(-?)(\*|\d*)(?:\.(\*|\d*))?(.?)/g,
    (item, index?: string, left = '', width = '', precision?: string, conversion = '') => {
      if (conversion === '%') return '%';
      if (index) next = Number(index);
      const [room, digits] = [size(width), precision === undefined ? undefined : size(precision)];
      const text =
        formatItem(conversion.toLowerCase(), digits, values[next], kinds[next++]) ??
        fault(
          'EConvertError',
          `формату «${item}» не подходит аргумент`,
          `the format "${item}" has no fitting argument`,
        );
      return left ? text.padEnd(room) : text.padStart(room);
    },
  );
}
