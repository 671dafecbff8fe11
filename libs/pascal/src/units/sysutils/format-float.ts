import { type Separators, localised } from '../../values/formats.ts';
import { patternFixedText, scientificText, shortRealText } from '../../values/real-format.ts';

/** A piece of a pattern: quoted text, the form of an exponent, or any one character. `E0`, with no sign, is text. */
const PIECE = /"[^"]*"?|'[^']*'?|e[-+][0#]+|e0+|[^]/gi;
const EXPONENT = /^e[-+]/i;
const MAX_EXPONENT_DIGITS = 4;
/** From here on a number is written with an exponent, whatever the pattern says. */
const TOO_LARGE = 1e17;

/** A section of a pattern, and what its places for digits ask for. */
interface Layout {
  readonly pieces: readonly string[];
  readonly wholePlaces: number;
  readonly fractionPlaces: number;
  /** The places from the first `0` to the point, and from the point to the last `0`, always get a digit. */
  readonly leastWhole: number;
  readonly leastFraction: number;
  readonly isGrouped: boolean;
  readonly isScientific: boolean;
}

interface Digits {
  readonly whole: string;
  readonly fraction: string;
  readonly exponent: number;
}

const isPlace = (piece: string): boolean => piece === '0' || piece === '#';

function sectionsOf(pattern: string): string[][] {
  const sections: string[][] = [[]];
  for (const [piece] of pattern.matchAll(PIECE)) {
    if (piece === ';') sections.push([]);
    else sections.at(-1)!.push(piece);
  }
  return sections;
}

function layOut(pieces: readonly string[]): Layout {
  const point = pieces.includes('.') ? pieces.indexOf('.') : pieces.length;
  const whole = pieces.slice(0, point).filter(isPlace);
  const fraction = pieces.slice(point).filter(isPlace);
  return {
    pieces,
    wholePlaces: whole.length,
    fractionPlaces: fraction.length,
    leastWhole: whole.includes('0') ? whole.length - whole.indexOf('0') : 0,
    leastFraction: fraction.lastIndexOf('0') + 1,
    isGrouped: pieces.includes(','),
    isScientific: pieces.some((piece) => EXPONENT.test(piece)),
  };
}

const withoutTrailingZeros = (digits: string): string =>
  digits.slice(0, [...digits].findLastIndex((digit) => digit !== '0') + 1);

function fixedDigits(size: number, { fractionPlaces, leastWhole, leastFraction }: Layout): Digits {
  const [whole, fraction = ''] = patternFixedText(size, fractionPlaces).split('.');
  const shown = withoutTrailingZeros(fraction);
  // Free Pascal gives a number that is too small to show a zero in every place of the fraction.
  const vanishes = size > 0 && whole === '0' && !shown;
  return {
    whole: (whole === '0' ? '' : whole).padStart(leastWhole, '0'),
    fraction: shown.padEnd(vanishes ? fractionPlaces : leastFraction, '0'),
    exponent: 0,
  };
}

/** The exponent is chosen so that every place before the point gets a digit. */
function scientificDigits(size: number, { wholePlaces, fractionPlaces, leastFraction }: Layout): Digits {
  const [mantissa, exponent] = scientificText(size, Math.max(wholePlaces + fractionPlaces, 1), 1).split('E');
  const digits = mantissa.replace('.', '');
  return {
    whole: digits.slice(0, wholePlaces),
    fraction: withoutTrailingZeros(digits.slice(wholePlaces)).padEnd(leastFraction, '0'),
    exponent: size === 0 ? 0 : Number(exponent) + 1 - wholePlaces,
  };
}

/** `E+00` always shows the sign, and `E-00` only a minus. */
function exponentText(piece: string, exponent: number): string {
  const [letter, wantedSign] = piece;
  const plus = wantedSign === '+' ? '+' : '';
  const width = Math.min(piece.length - 'E+'.length, MAX_EXPONENT_DIGITS);
  return `${letter}${exponent < 0 ? '-' : plus}${String(Math.abs(exponent)).padStart(width, '0')}`;
}

/** What stands in each place, from the left. The first place also takes the digits that have none of their own. */
function fillPlaces(
  { whole, fraction }: Digits,
  { wholePlaces, fractionPlaces, isGrouped }: Layout,
): string[] {
  const wholeDigits = [...whole].map((digit, index) => {
    const following = whole.length - index - 1;
    return isGrouped && following > 0 && following % 3 === 0 ? `${digit},` : digit;
  });
  const surplus = wholeDigits.length - wholePlaces;
  const places = [
    ...Array.from({ length: wholePlaces }, (_, place) => wholeDigits[place + surplus] ?? ''),
    ...Array.from({ length: fractionPlaces }, (_, place) => fraction[place] ?? ''),
  ];
  if (fraction) places[wholePlaces] = `.${places[wholePlaces]}`;
  if (surplus > 0) places[0] = wholeDigits.slice(0, surplus).join('') + places[0];
  return places;
}

function write(size: number, layout: Layout, separators: Separators): string {
  const digits = layout.isScientific ? scientificDigits(size, layout) : fixedDigits(size, layout);
  const places = fillPlaces(digits, layout);
  let nextPlace = 0;
  function textOf(piece: string): string {
    if (isPlace(piece)) return localised(places[nextPlace++], separators);
    if (piece === '.' || piece === ',') return '';
    if (piece[0] === '"' || piece[0] === "'") return piece.replaceAll(piece[0], '');
    return EXPONENT.test(piece) ? exponentText(piece, digits.exponent) : piece;
  }
  return layout.pieces.map(textOf).join('');
}

/** A pattern has up to three sections: for positive numbers, for negative ones and for zero. */
export function formatFloat(pattern: string, value: number, separators: Separators): string {
  const [positive, negative = [], zero = []] = sectionsOf(pattern);
  const ownSection = value < 0 ? negative : value === 0 ? zero : [];
  const layout = layOut(ownSection.length > 0 ? ownSection : positive);
  const size = Math.abs(value);
  const fits = layout.isScientific ? Number.isFinite(size) : size < TOO_LARGE;
  if (layout.pieces.length === 0 || !fits) return localised(shortRealText(value), separators);
  return (value < 0 && negative.length === 0 ? '-' : '') + write(size, layout, separators);
}
