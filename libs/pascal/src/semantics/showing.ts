// Values as text, as `Write`, `Str` and `Format` give them, and back by `Val`.
import type { Ordinal, Type } from '../ir/types.ts';
import { fault, outOfRange } from '../values/faults.ts';
import { moneyText } from '../values/format.ts';
import { SHORT_DECIMAL, parseDecimal, parseReal, parseWhole } from '../values/number-parsing.ts';
import { type Whole, wrap64 } from '../values/operations.ts';
import { SURE_DIGITS, dotNetFixedText, realText, shortRealText } from '../values/real-format.ts';
import type { Compute, Site } from './site.ts';

export const MAX_WIDTH = 100_000;
const SINGLE_DIGITS = 7;

type Show = (value: never, width?: number, decimals?: number) => string;

/** Free Pascal puts the name at the left of its width. */
function showEnum({ names, name }: Ordinal, isDotNet: boolean): Show {
  if (isDotNet) return (position: number) => names![position] ?? String(position);
  return (position: number, width = 0) =>
    (names![position] ?? outOfRange(position, name)).padEnd(Math.min(width, MAX_WIDTH));
}

/** The subject is the type that Free Pascal would write it as, which for a constant may be narrower than its own. */
function showReal({ subject, argumentTypes: [own], traits }: Site): Show {
  const isSingle = (type: Type): boolean => type.kind === 'real' && type.single;
  const digits = isSingle(own) ? SINGLE_DIGITS : SURE_DIGITS;
  return (number: number, width, decimals) => {
    if (traits.writesPlainly && decimals === undefined) return shortRealText(number, digits, true);
    if (traits.isDotNet) return dotNetFixedText(number, Math.max(decimals!, 0));
    return realText(number, isSingle(subject), width, decimals);
  };
}

function unpadded(site: Site): Show {
  const { subject, traits } = site;
  if (subject.kind === 'real') return showReal(site);
  if (subject.kind === 'enum') return showEnum(subject, traits.isDotNet);
  if (subject.kind !== 'boolean') return (value) => String(value);
  const [no, yes] = traits.writesPlainly ? ['False', 'True'] : ['FALSE', 'TRUE'];
  return (truth: boolean) => (truth ? yes : no);
}

export function showing(site: Site): Compute {
  const show = unpadded(site);
  return (value, width?: number, decimals?: number) =>
    show(value, width, decimals).padStart(Math.min(width ?? 0, MAX_WIDTH));
}

const withDigits = (numeral: string, count: number): string =>
  numeral.replace(/\d+/, (digits) => digits.padStart(count, '0'));

/** `Format('{0,5:f2} {1:d2}', x, n)`, as in PascalABC.NET. */
export function formatBraces(pattern: string, ...items: string[]): string {
  const fill = (item: string, index?: string, width = '0', decimals?: string, digits?: string): string => {
    // A doubled brace stands for itself.
    if (index === undefined) return item[0];
    const plain =
      items[Number(index)] ??
      fault(
        'EConvertError',
        `формату «${item}» не хватает аргумента`,
        `the format "${item}" has no argument`,
      );
    const shown = decimals
      ? moneyText(Number(plain) || 0, Number(decimals))
      : withDigits(plain, Number(digits ?? 0));
    return shown.padStart(Number(width)).padEnd(-width);
  };
  return pattern.replace(/\{\{|\}\}|\{(\d+)(?:,(-?\d{1,3}))?(?::f(\d)|:d(\d))?\}/gi, fill);
}

/** `Val` is stricter than `Read`: it takes no decimal comma, and no blank after the number but in .NET. */
function strictNumber(text: string, { subject, traits }: Site): Whole | undefined {
  // Adding 0 turns -0 into 0.
  if (subject.kind !== 'real' && SHORT_DECIMAL.test(text)) return Number(text) + 0;
  if (text.includes(',') || (text.endsWith(' ') && !traits.isDotNet)) return undefined;
  if (subject.kind === 'real') return parseReal(text);
  const whole = traits.isDotNet ? parseDecimal(text) : parseWhole(text);
  return whole === undefined ? undefined : wrap64(whole);
}

export function valNumber(text: string, site: Site, fallback: Whole = 0): Whole {
  return strictNumber(text, site) ?? fallback;
}

/** The place of the first character that is no part of the number, or 0. .NET gives 1 for any place. */
export function valPosition(text: string, site: Site): number {
  if (strictNumber(text, site) !== undefined) return 0;
  if (site.traits.isDotNet) return 1;
  const start = site.subject.kind === 'real' ? /^ *[-+]?\d*\.?\d*(e[-+]?\d*)?/i : /^ *[-+]?\d*/;
  return start.exec(text)![0].length + 1;
}
