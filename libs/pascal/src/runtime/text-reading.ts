import type { Characters } from '../values/characters.ts';
import { WAIT } from '../vm/vm.ts';

/** The console or a text file. A line ends in CR, LF or both, and those two come in one `fill`. */
export interface TextSource {
  readonly text: string;
  position: number;
  /** Tells whether there is unread text now. */
  fill(): boolean;
  /** Once no text has been found: tells whether to wait, since some may yet come. */
  mustWait(purpose: 'read' | 'test'): boolean;
}

export type OrWait<Value> = Value | typeof WAIT;

/** Control characters part words as blanks do, and so does the space that comes with text pasted from a page. */
const BLANKS = /[\0- \u00a0]*/y;
const WORD = /[^\0- \u00a0]*/y;
const LINE = /[^\r\n]*/y;
const LINE_WITH_END = /[^\r\n]*\r?\n?/y;
const BLANKS_IN_LINE = /[ \t]*/y;
const LINE_ENDS = '\r\n';
const SPACE = ' '.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);
const RADIX = 10;
const EXACT_DIGITS = 15;

/** Each pattern matches, if only nothing. */
function skip(source: TextSource, pattern: RegExp): void {
  pattern.lastIndex = source.position;
  pattern.test(source.text);
  source.position = pattern.lastIndex;
}

function take(source: TextSource, pattern: RegExp): string {
  const start = source.position;
  skip(source, pattern);
  return source.text.slice(start, source.position);
}

function atEnd<Empty>(source: TextSource, empty: Empty): OrWait<Empty> {
  return source.mustWait('read') ? WAIT : empty;
}

function hasEnded(source: TextSource): OrWait<true> {
  return source.mustWait('test') ? WAIT : true;
}

/** Tells whether any text is left after them. */
function skipBlanks(source: TextSource): boolean {
  while (source.fill()) {
    skip(source, BLANKS);
    if (source.position < source.text.length) return true;
  }
  return false;
}

/** The next word, which is empty at the end. */
export function readWord(source: TextSource): OrWait<string> {
  return skipBlanks(source) ? take(source, WORD) : atEnd(source, '');
}

/**
 * The next word, if it is a few digits after at most a minus, as nearly all of a large input's are.
 * Otherwise it takes nothing.
 */
export function readPlainInteger(source: TextSource, min: number, max: number): number | undefined {
  if (!source.fill()) return undefined;
  const { text } = source;
  let at = source.position;
  while (at < text.length && text.charCodeAt(at) <= SPACE) at++;
  const isNegative = at < text.length && text[at] === '-';
  const start = isNegative ? ++at : at;
  let size = 0;
  for (; at < text.length && text.charCodeAt(at) > SPACE; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit >= RADIX) return undefined;
    size = size * RADIX + digit;
  }
  const value = isNegative ? 0 - size : size;
  if (at === start || at - start > EXACT_DIGITS || value < min || value > max) return undefined;
  source.position = at;
  return value;
}

/** The same after any blanks, which it takes. The console has only one line at hand, and `Read` leaves that line's end. */
export function nextPlainInteger(source: TextSource, min: number, max: number): number | undefined {
  while (source.fill() && source.text.charCodeAt(source.position) <= SPACE) source.position++;
  return readPlainInteger(source, min, max);
}

export function readString(source: TextSource, capacity = Infinity): OrWait<string> {
  if (!source.fill()) return atEnd(source, '');
  const line = take(source, LINE);
  source.position -= Math.max(line.length - capacity, 0);
  return line.slice(0, capacity);
}

export function readCharacter(source: TextSource, characters: Characters, afterEnd: number): OrWait<number> {
  return source.fill() ? characters.code(source.text[source.position++]) : atEnd(source, afterEnd);
}

export function skipLine(source: TextSource): OrWait<undefined> {
  if (!source.fill()) return atEnd(source, undefined);
  // After a number, the line has mostly ended.
  if (source.text[source.position] === '\n') source.position++;
  else skip(source, LINE_WITH_END);
  return undefined;
}

export function atFileEnd(source: TextSource): OrWait<boolean> {
  return !source.fill() && hasEnded(source);
}

export function atLineEnd(source: TextSource): OrWait<boolean> {
  return source.fill() ? LINE_ENDS.includes(source.text[source.position]) : hasEnded(source);
}

export function seekFileEnd(source: TextSource): OrWait<boolean> {
  return !skipBlanks(source) && hasEnded(source);
}

export function seekLineEnd(source: TextSource): OrWait<boolean> {
  if (source.fill()) skip(source, BLANKS_IN_LINE);
  return atLineEnd(source);
}
