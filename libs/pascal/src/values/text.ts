import type { Characters } from './characters.ts';
import { MAX_TEXT, indexFault, tooLong } from './faults.ts';
import { LongText } from './long-text.ts';
import { limitedText, repeated } from './operations.ts';

/** A string as a running program holds it. */
export type Text = string | LongText;

/** Up to this length, making a string anew is quicker than editing it. */
export const SHORT_TEXT = 1024;
/** What the host takes for a character of a text that has any Cyrillic. */
export const CHARACTER_BYTES = 2;
/** A string's hash is multiplied by this before each character is added. */
export const HASH_FACTOR = 31;
/** A search for any of some characters passes so many in a tick. */
export const CHARACTERS_IN_STEP = 4;
const LENGTH_BYTE = 0xff;

export function concatenate(left: Text, right: Text): Text {
  if (left.length + right.length > MAX_TEXT) tooLong();
  if (left.length > SHORT_TEXT && left.length > right.length)
    return LongText.of(left).appended(String(right));
  if (right.length > SHORT_TEXT) return LongText.of(right).prepended(String(left));
  return (left as string) + (right as string);
}

/** Old programs read past a string's end, and their compilers let them: up to `reach` that gives #0. */
export function characterAt(characters: Characters, text: Text, index: number, reach: number): number {
  if (index >= 1 && index <= text.length) return characters.codeOfUnit(text.charCodeAt(index - 1));
  // Turbo Pascal keeps the length at 0, and Delphi a #0 past the end.
  if (index === 0 && characters.hasEdges) return text.length & LENGTH_BYTE;
  if (index > 0 && index <= Math.max(text.length + 1, reach) && characters.hasEdges) return 0;
  throw indexFault(index, 1, text.length);
}

export function replaceCharacter(characters: Characters, text: Text, index: number, code: number): Text {
  if (index === 0 && characters.hasEdges) return text.slice(0, code).padEnd(code);
  if (!(index >= 1 && index <= text.length)) throw indexFault(index, 1, text.length);
  const character = characters.text(code);
  if (text.length > SHORT_TEXT) return LongText.of(text).replaced(index - 1, character);
  return text.slice(0, index - 1) + character + text.slice(index, text.length);
}

/** The first `length` characters. */
function startOf(text: Text, length: number): Text {
  return length > SHORT_TEXT ? LongText.of(text).shortened(length) : text.slice(0, Math.max(length, 0));
}

export function copyText(text: Text, index: number, count: number): Text {
  return index <= 1 ? startOf(text, count) : text.slice(index - 1, index - 1 + Math.max(count, 0));
}

export function deleteText(text: Text, index: number, count: number): Text {
  if (index < 1 || count < 1) return text;
  const end = index - 1 + count;
  if (end >= text.length) return startOf(text, index - 1);
  const whole = String(text);
  return whole.slice(0, index - 1) + whole.slice(end);
}

export function insertText(part: string, text: string, index: number): string {
  const at = Math.max(index - 1, 0);
  return limitedText(text.slice(0, at) + part + text.slice(at));
}

export function resizeText(text: Text, length: number): Text {
  return length > text.length
    ? concatenate(text, repeated(' ', length - text.length))
    : startOf(text, length);
}
