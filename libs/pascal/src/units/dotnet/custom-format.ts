// .NET's picture formats, such as `#,##0.00` and `0.0e+0;(0);zero`.
import {
  type Numeral,
  endsGroup,
  exponentText,
  fractionDigits,
  rounded,
  scaled,
  wholeDigits,
} from './numerals.ts';

const MARK = /'[^']*'?|"[^"]*"?|\\.?|e[-+]?0+|./gis;
const POWERS: Readonly<Record<string, number>> = { '%': 2, '‰': 3 };
/** Each comma just before the point divides by a thousand. */
const COMMA_POWER = 3;

const isPlace = (mark: string): boolean => mark === '0' || mark === '#';
const isExponent = (mark: string): boolean => /^e./i.test(mark);

function plainText(mark: string): string {
  if (mark === ',' || mark === '.') return '';
  return /^['"\\]/.test(mark) ? mark.slice(1).replace(mark[0] === '\\' ? '' : mark[0], '') : mark;
}

/** For positive numbers, negative ones and zero. */
function sectionsOf(format: string): string[][] {
  const sections: string[][] = [[]];
  for (const [mark] of format.matchAll(MARK)) {
    if (mark === ';') sections.push([]);
    else sections.at(-1)!.push(mark);
  }
  return sections;
}

/** The size of a number in one section's picture, and whether that has come to zero. */
function pictured(number: Numeral, marks: readonly string[]): { text: string; isZero: boolean } {
  const pointAt = marks.includes('.') ? marks.indexOf('.') : marks.length;
  const before = marks.slice(0, pointAt);
  const wholePlaces = before.filter(isPlace);
  const fractionPlaces = marks.slice(pointAt).filter(isPlace);
  const commasIn = (part: readonly string[]): number => part.filter((mark) => mark === ',').length;
  const lastPlace = before.findLastIndex(isPlace);
  const isGrouped = commasIn(before.slice(before.findIndex(isPlace), lastPlace)) > 0;
  const divisions = lastPlace < 0 ? 0 : commasIn(before.slice(lastPlace));
  const power = marks.reduce((sum, mark) => sum + (POWERS[mark] ?? 0), -divisions * COMMA_POWER);

  const exact = scaled(number, power);
  const isScientific = marks.some(isExponent);
  const near = rounded(exact, (isScientific ? wholePlaces.length : exact.point) + fractionPlaces.length);
  const exponent = isScientific && near.digits ? near.point - wholePlaces.length : 0;
  const shown = scaled(near, -exponent);
  const firstForced = isScientific ? 0 : wholePlaces.indexOf('0');
  const leastWhole = firstForced < 0 ? 0 : wholePlaces.length - firstForced;
  const whole = [...wholeDigits(shown).padStart(leastWhole, '0')].map((digit, index, { length }) =>
    isGrouped && endsGroup(length - index - 1) ? `${digit},` : digit,
  );
  const fraction = [...fractionDigits(shown).padEnd(fractionPlaces.lastIndexOf('0') + 1, '0')];

  let placesLeft = wholePlaces.length;
  const filled = marks.map((mark, index) => {
    if (isExponent(mark))
      return mark[0] + exponentText(exponent, mark.length - mark.indexOf('0'), mark[1] === '+' ? '+' : '');
    if (index === pointAt) return whole.join('') + (fraction.length > 0 ? '.' : '');
    if (!isPlace(mark)) return plainText(mark);
    // The first place takes all the digits that the others have no room for.
    return index < pointAt ? whole.splice(0, whole.length - --placesLeft).join('') : (fraction.shift() ?? '');
  });
  return { text: filled.join(''), isZero: !near.digits };
}

export function customFormat(number: Numeral, format: string): string {
  const [positive, negative = [], zero = []] = sectionsOf(format);
  const hasOwnSection = number.isNegative && negative.length > 0;
  const { text, isZero } = pictured(number, hasOwnSection ? negative : positive);
  if (isZero) return pictured(rounded(number, -1), zero.length > 0 ? zero : positive).text;
  return number.isNegative && !hasOwnSection ? `-${text}` : text;
}
