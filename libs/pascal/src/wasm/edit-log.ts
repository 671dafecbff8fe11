import { ASCII, type Characters } from '../values/characters.ts';
import { LongText } from '../values/long-text.ts';
import { SHORT_TEXT, type Text } from '../values/text.ts';
import type { Edits, Handles } from '../vm/handles.ts';
import { CODE_BYTES, EDIT, EDIT_CODE_BITS, NUMERAL, SPELLED } from './memory-map.ts';

// The loops below pass each edit, and the engine folds only a module's own constants into them.
const { source: SOURCE, change: CHANGE, words: WORDS } = EDIT;
const CODE_BITS = EDIT_CODE_BITS;
const CODE_MASK = 2 ** CODE_BITS - 1;
/** On a long way from edit to edit, a string is kept after each so many, so that the next way is short. */
const LONGEST_WAY = 1024;
/** Cutting and joining a string once takes as long as taking so many characters apart. */
const CHARACTERS_IN_CUT = 16;
/** The log may take so many times the room that it needs, and each snapshot has it all. */
export const LOG_GROWTH = 2;
/** A longer copy is worth a view. */
const LONGEST_LOOPED = 64;

/** The changes on one way, the latest first. */
const changes = new Int32Array(LONGEST_WAY);

/** By their length: arrays for the characters of a string that is being made. */
const unitRows: number[][] = [];

export function textOfCodes(
  codes: Uint16Array,
  start: number,
  length: number,
  characters: Characters,
): string {
  if (length > SHORT_TEXT) {
    const half = length >> 1;
    return (
      textOfCodes(codes, start, half, characters) +
      textOfCodes(codes, start + half, length - half, characters)
    );
  }
  const { unitOfCode } = characters;
  const units = (unitRows[length] ??= new Array<number>(length).fill(0));
  for (let index = 0; index < length; index++) {
    const code = codes[start + index];
    units[index] = code < ASCII ? code : unitOfCode(code);
  }
  return String.fromCharCode(...units);
}

/** Gives the target, or a longer one if the copy did not fit. */
function copiedInto<Row extends Int32Array | Uint16Array>(
  target: Row,
  at: number,
  source: Row,
  start: number,
  end: number,
): Row {
  let row = target;
  if (at + end - start > row.length) {
    row = new (target.constructor as new (length: number) => Row)(LOG_GROWTH * (at + end - start));
    row.set(target);
  }
  if (end - start > LONGEST_LOOPED) row.set(source.subarray(start, end), at);
  else for (let from = start, to = at; from < end; from++, to++) row[to] = source[from];
  return row;
}

/** By a handle's number: how compiled code made its string, as `EDIT` tells. */
export class EditLog implements Edits {
  private words: Int32Array = new Int32Array(0);
  /** No word from here on is set. */
  private end = 0;
  /** Those of the strings that were made from parts of others. */
  private codes: Uint16Array = new Uint16Array(0);
  private codeCount = 0;

  constructor(
    private readonly handles: Handles,
    private readonly characters: Characters,
  ) {}

  get codeBytes(): number {
    return this.codeCount * CODE_BYTES;
  }

  /** Takes the edits from `start` up to `end` in a memory's words. The first is that of the handle `number`. */
  note(number: number, memory: Int32Array, start: number, end: number): void {
    const first = number * WORDS;
    this.end = first + end - start;
    this.words = copiedInto(this.words, first, memory, start, end);
  }

  keepCodes(memory: Uint16Array, start: number, end: number): void {
    this.codes = copiedInto(this.codes, this.codeCount, memory, start, end);
    this.codeCount += end - start;
  }

  spellOut(number: number): Text {
    const { words } = this;
    if (!(words[number * WORDS + CHANGE] > 0)) return this.unedited(number);
    const stages: number[] = [];
    let known = number;
    for (let passed = 0; known * WORDS < this.end && words[known * WORDS + CHANGE] > 0; passed++) {
      if (passed % LONGEST_WAY === 0) stages.push(known);
      known = words[known * WORDS + SOURCE];
    }
    let text = String(this.unedited(known));
    while (stages.length > 0) {
      const stage = stages.pop()!;
      text = this.changed(text, this.readChanges(known, stage));
      this.settle(stage, text);
      known = stage;
    }
    return text;
  }

  /** Gives a handle its entry. No way goes past it any more. A long string has been edited, and costs ticks as one in pieces. */
  settle(number: number, text: string): void {
    this.handles.fill(number, text.length > SHORT_TEXT ? LongText.of(text) : text);
    this.words[number * WORDS + CHANGE] = 0;
  }

  clear(): void {
    this.words.fill(0, 0, this.end);
    this.end = 0;
    this.codeCount = 0;
  }

  /** For a string that is no edit of another. */
  private unedited(number: number): Text {
    const source = this.words[number * WORDS + SOURCE];
    const change = this.words[number * WORDS + CHANGE];
    if (change === NUMERAL) this.settle(number, String(source));
    else if (change < SPELLED)
      this.settle(number, textOfCodes(this.codes, source / CODE_BYTES, SPELLED - change, this.characters));
    const text = this.handles.entries[number];
    return text === undefined || typeof text === 'bigint' ? '' : text;
  }

  /** Gives their count. */
  private readChanges(from: number, to: number): number {
    const { words } = this;
    let count = 0;
    for (let number = to; number !== from; number = words[number * WORDS + SOURCE])
      changes[count++] = words[number * WORDS + CHANGE];
    return count;
  }

  private changed(text: string, count: number): string {
    const { unitOfCode } = this.characters;
    if (count === 1 || count * CHARACTERS_IN_CUT < text.length) return this.cutAndJoined(text, count);
    const units: number[] = [];
    for (let at = 0; at < text.length; at++) units.push(text.charCodeAt(at));
    for (let at = count - 1; at >= 0; at--)
      units[(changes[at] >> CODE_BITS) - 1] = unitOfCode(changes[at] & CODE_MASK);
    return String.fromCharCode(...units);
  }

  private cutAndJoined(text: string, count: number): string {
    let done = text;
    for (let at = count - 1; at >= 0; at--) {
      const index = changes[at] >> CODE_BITS;
      const character = String.fromCharCode(this.characters.unitOfCode(changes[at] & CODE_MASK));
      done =
        index > done.length ? done + character : done.slice(0, index - 1) + character + done.slice(index);
    }
    return done;
  }
}
