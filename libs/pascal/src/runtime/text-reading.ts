import type { Characters } from '../values/characters.ts';
import { notANumber, parseReal, parseWhole } from '../values/number-parsing.ts';
import type { Whole } from '../values/operations.ts';
import { WAIT } from '../vm/vm.ts';
import { Terminal } from './terminal.ts';

/** The console or a text file. */
export interface TextSource {
  readonly text: string;
  position: number;
  /** Tells whether there is unread text now. */
  fill(): boolean;
  /** Whether no more will ever come. */
  readonly ended: boolean;
}

const END_OF_TEXT = 26;
const BLANKS = /[ \t\n\u00a0]*/y;

function take(source: TextSource, pattern: RegExp): string {
  pattern.lastIndex = source.position;
  const [found] = pattern.exec(source.text)!;
  source.position += found.length;
  return found;
}

/** At its end a file gives an empty value; the console waits, though nothing may come. */
const atEnd = <Empty>(source: TextSource, empty: Empty): Empty | typeof WAIT =>
  source instanceof Terminal ? source.wait() : empty;

export function skipBlanks(source: TextSource): boolean {
  while (source.fill()) {
    take(source, BLANKS);
    if (source.position < source.text.length) return true;
  }
  return false;
}

export function readNumber(source: TextSource, whole: boolean): Whole | typeof WAIT {
  if (!skipBlanks(source)) return atEnd(source, 0);
  const word = take(source, /[^ \t\n\u00a0]*/y);
  const value = whole ? parseWhole(word) : parseReal(word);
  return value === undefined || (whole && (value < -(2 ** 63) || value >= 2 ** 64))
    ? notANumber(word, whole, 'EInOutError')
    : value;
}

export function readString(source: TextSource, capacity = Infinity): string | typeof WAIT {
  if (!source.fill()) return atEnd(source, '');
  const line = take(source, /[^\n]*/y);
  source.position -= Math.max(line.length - capacity, 0);
  return line.slice(0, capacity);
}

export function readCharacter(source: TextSource, characters: Characters): number | typeof WAIT {
  return source.fill() ? characters.code(source.text[source.position++]) : atEnd(source, END_OF_TEXT);
}

export function skipLine(source: TextSource): undefined | typeof WAIT {
  return source.fill() ? void take(source, /[^\n]*\n?/y) : atEnd(source, undefined);
}

export function isAtEnd(source: TextSource, ofLine: boolean): boolean | typeof WAIT {
  if (source.fill()) return ofLine && source.text[source.position] === '\n';
  return source.ended || atEnd(source, true);
}
