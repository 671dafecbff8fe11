import type { Characters } from '../values/characters.ts';
import type { Edits, Entries } from '../vm/handles.ts';
import { EDIT, EDIT_CODE_BITS, NUMERAL } from './memory-map.ts';

// The loops below pass each edit, and the engine folds only a module's own constants into them.
const { source: SOURCE, change: CHANGE, words: WORDS } = EDIT;
const CODE_BITS = EDIT_CODE_BITS;
const CODE_MASK = 2 ** CODE_BITS - 1;
/** On a long way from edit to edit, a string is kept after each so many, so that the next way is short. */
const LONGEST_WAY = 1024;
/** Cutting and joining a string once takes as long as taking so many characters apart. */
const CHARACTERS_IN_CUT = 16;
/** In words. A longer copy is worth a view. */
const LONGEST_LOOPED = 64;

/** The changes on one way, the latest first. */
const changes = new Int32Array(LONGEST_WAY);

/** By a handle's number: the string that compiled code made it from, and the one character that it replaced or appended. */
export class EditLog implements Edits {
  private words = new Int32Array(0);
  /** No word from here on is set. */
  private end = 0;

  constructor(
    private readonly entries: Entries,
    private readonly unitOfCode: Characters['unitOfCode'],
  ) {}

  /** Takes the edits from `start` up to `end` in a memory's words. The first is that of the handle `number`. */
  note(number: number, memory: Int32Array, start: number, end: number): void {
    const first = number * WORDS;
    this.end = first + end - start;
    if (this.end > this.words.length) {
      const longer = new Int32Array(2 * this.end);
      longer.set(this.words);
      this.words = longer;
    }
    const { words } = this;
    if (end - start > LONGEST_LOOPED) words.set(memory.subarray(start, end), first);
    else for (let from = start, to = first; from < end; from++, to++) words[to] = memory[from];
  }

  spellOut(number: number): string {
    const { words } = this;
    const stages: number[] = [];
    let known = number;
    for (let passed = 0; known * WORDS < this.end && words[known * WORDS + CHANGE] > 0; passed++) {
      if (passed % LONGEST_WAY === 0) stages.push(known);
      known = words[known * WORDS + SOURCE];
    }
    if (words[known * WORDS + CHANGE] === NUMERAL) this.settle(known, String(words[known * WORDS + SOURCE]));
    const first = this.entries[known];
    let text = typeof first === 'string' ? first : '';
    while (stages.length > 0) {
      const stage = stages.pop()!;
      text = this.changed(text, this.readChanges(known, stage));
      this.settle(stage, text);
      known = stage;
    }
    return text;
  }

  /** Gives a handle its entry. No way goes past it any more. */
  settle(number: number, text: string): void {
    this.entries[number] = text;
    this.words[number * WORDS + CHANGE] = 0;
  }

  clear(): void {
    this.words.fill(0, 0, this.end);
    this.end = 0;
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
    const { unitOfCode } = this;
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
      const character = String.fromCharCode(this.unitOfCode(changes[at] & CODE_MASK));
      done =
        index > done.length ? done + character : done.slice(0, index - 1) + character + done.slice(index);
    }
    return done;
  }
}
