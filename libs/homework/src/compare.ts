import type { Comparison } from './task.ts';

/** A stretch of a text. It is empty where the text has ended too soon. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Difference {
  readonly expected: Span;
  readonly actual: Span;
}

const WORD = /\S+/g;
/** A word, a line break, or the spaces before a word. */
const PIECE = /\S+|\n|[^\S\n]+/g;
const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
const WHOLE = /^-?\d{1,1000}$/;
/** So that 0.101 is within 0.001 of 0.1, though their doubles are not. */
const ROUNDING = 1 + 1e-9;

/** Spaces at the end of a line, and empty lines at the end of the text, cannot be seen, and never count. */
function* piecesOf(text: string, isExact: boolean): Generator<Span> {
  const shown = text.trimEnd();
  for (const { index, 0: piece } of shown.matchAll(isExact ? PIECE : WORD)) {
    const end = index + piece.length;
    const isTrailing = shown[end] === '\n' && piece !== '\n' && !piece.trim();
    if (!isTrailing) yield { start: index, end };
  }
}

function isNear(expected: string, actual: string, tolerance: number | undefined): boolean {
  if (tolerance === undefined || !NUMBER.test(expected) || !NUMBER.test(actual)) return false;
  // Doubles would lose the last digits of a long one.
  if (WHOLE.test(expected) && WHOLE.test(actual))
    return Math.abs(Number(BigInt(expected) - BigInt(actual))) <= tolerance;
  const [wanted, got] = [expected, actual].map((word) => Number(word.replace(',', '.')));
  return Math.abs(wanted - got) <= tolerance * ROUNDING;
}

/** Nothing, if the output is right. */
export function firstDifference(
  expected: string,
  actual: string,
  { isExact, tolerance }: Comparison,
): Difference | undefined {
  const wantedPieces = piecesOf(expected, isExact);
  const gotPieces = piecesOf(actual, isExact);
  const endOf = (text: string): Span => ({ start: text.trimEnd().length, end: text.trimEnd().length });
  for (;;) {
    const wanted: Span | undefined = wantedPieces.next().value;
    const got: Span | undefined = gotPieces.next().value;
    if (!wanted && !got) return undefined;
    if (!wanted || !got) return { expected: wanted ?? endOf(expected), actual: got ?? endOf(actual) };
    const wantedText = expected.slice(wanted.start, wanted.end);
    const gotText = actual.slice(got.start, got.end);
    if (wantedText.normalize() !== gotText.normalize() && !isNear(wantedText, gotText, tolerance))
      return { expected: wanted, actual: got };
  }
}
