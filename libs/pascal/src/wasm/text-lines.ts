import { ASCII, type Characters } from '../values/characters.ts';
import { CHARACTER_BYTES, SHORT_TEXT, type Text } from '../values/text.ts';
import type { Handles } from '../vm/handles.ts';
import { EditLog, LOG_GROWTH, textOfCodes } from './edit-log.ts';
import {
  CHARACTER_TEXTS,
  CODE_BYTES,
  COPIED_AT_ONCE,
  COPIED_FOR_ONE,
  Control,
  EDIT,
  EDITS,
  LONGEST_COPY,
  TEXT_COPIES,
  TEXT_LINE,
  TEXT_LINES,
  WORD_BYTES,
} from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';

/** Of a long string, so many characters are copied at a time. It grows for a program that reads two places by turns. */
const WINDOW = { least: 2 ** 11, most: 2 ** 17 };
/** So many of them are from before the one asked for, and half of what the window has grown by. */
const LOOK_BACK = 256;
/** A read so near the window's end goes on from it, though by a stride or in slices. */
const NEAR_END = 512;

const FIRST_NOTE = EDITS.start / WORD_BYTES;

const lineOf = (handle: number): number => handle & (TEXT_LINES.count - 1);
const wordOf = (handle: number): number => TEXT_LINES.start / WORD_BYTES + lineOf(handle) * TEXT_LINE.words;

/**
 * The host's side of compiled code's work on strings, where a handle goes by its number.
 * A string is copied once asking for its characters has cost as much as that does.
 */
export class TextLines {
  /** No line from here on has been written. */
  private usedLines = 0;
  /** The first handle whose edit the log may lack. */
  private logged = 0;
  private sweeps = -1;
  /** That of the long string that was last copied from. */
  private window: { readonly handle: number; size: number } = { handle: 0, size: WINDOW.least };

  constructor(
    private readonly shared: SharedMemory,
    private readonly handles: Handles,
    private readonly characters: Characters,
  ) {}

  /** To be called whenever the collector may have run. */
  forgetSwept(): void {
    if (this.sweeps === this.handles.sweeps) return;
    this.sweeps = this.handles.sweeps;
    this.forgetLines();
    this.giveHandles(0, 0);
  }

  /** To be called before the host looks at any string. */
  logEdits(): void {
    const end = this.shared.words[Control.NextText];
    if (this.logged !== end) this.logUpTo(end);
  }

  /** The latest string is likely to be needed, and is made quicker from its copy than from thousands of edits. */
  settleLatest(): void {
    const { words, halves } = this.shared;
    const handle = words[Control.NextText] - 1;
    const at = wordOf(handle);
    const length = words[at + TEXT_LINE.length];
    const isWorthIt =
      handle - words[Control.FirstText] >= length && this.handles.entries[handle] === undefined;
    if (!isWorthIt || words[at + TEXT_LINE.handle] !== handle || words[at + TEXT_LINE.copied] !== length)
      return;
    const start = words[at + TEXT_LINE.address] / CODE_BYTES;
    this.log.settle(handle, textOfCodes(halves, start, length, this.characters));
  }

  reserve(): void {
    const { start, end } = this.handles.reserve(EDITS.count);
    this.usedLines = Math.max(this.usedLines, Math.min(end, TEXT_LINES.count));
    this.giveHandles(start, end);
    this.noteKept(start, end);
  }

  lengthOf(handle: number): number {
    return this.copyWhole(handle, COPIED_AT_ONCE);
  }

  /** Gives its length. */
  copyWhole(handle: number, longest: number): number {
    const text = this.handles.textNumbered(handle);
    this.openLine(handle, text);
    if (text.length <= Math.min(longest, LONGEST_COPY)) this.copy(handle, String(text), 1, text.length);
    return text.length;
  }

  characterAt(handle: number, index: number): number {
    const text = this.handles.textNumbered(handle);
    const { length } = text;
    if (index < 1 || index > length) return -1;
    const at = this.openLine(handle, text);
    const { words } = this.shared;
    const copied = words[at + TEXT_LINE.copied];
    const spent = (words[at + TEXT_LINE.spent] += COPIED_FOR_ONE);
    const isReadOn = copied > 0 && Math.abs(words[at + TEXT_LINE.first] + copied - index) < NEAR_END;
    if (length <= LONGEST_COPY && length <= spent + COPIED_AT_ONCE) this.copy(handle, text, 1, length);
    else if (isReadOn || spent % (copied > 0 ? this.window.size : WINDOW.least) === 0)
      this.copyAround(handle, text, index, copied > 0 && !isReadOn);
    return this.characters.codeOfUnit(text.charCodeAt(index - 1));
  }

  /** A long string that has just been made is mostly worked on next, and its length sends that to the host. */
  numberFor(text: Text): number {
    const handle = this.handles.numberFor(text);
    if (text.length > SHORT_TEXT) this.openLine(handle, text);
    return handle;
  }

  textOfCharacter(code: number): number {
    const handle = this.handles.numberFor(this.characters.text(code));
    if (code >= 0 && code < CHARACTER_TEXTS.count)
      this.shared.words[CHARACTER_TEXTS.start / WORD_BYTES + code] = handle;
    return handle;
  }

  private get log(): EditLog {
    const { handles, characters } = this;
    return (handles.edits ??= new EditLog(handles, characters)) as EditLog;
  }

  private giveHandles(start: number, end: number): void {
    const { words } = this.shared;
    words[Control.FirstText] = words[Control.NextText] = this.logged = start;
    words[Control.TextsEnd] = end;
  }

  /** The strings that a program keeps lie all over the row, and compiled code steps over their handles. */
  private noteKept(start: number, end: number): void {
    const { handles } = this;
    const { words } = this.shared;
    words.fill(0, FIRST_NOTE, FIRST_NOTE + (end - start) * EDIT.words);
    let free = start;
    let last = start;
    for (let kept = handles.firstKept(start, end); kept < end; kept = handles.firstKept(kept + 1, end)) {
      if (kept > last + 1) free = kept - 1;
      last = kept;
      words[FIRST_NOTE + (free - start) * EDIT.words + EDIT.source]++;
    }
  }

  private logUpTo(end: number): void {
    const { handles, logged } = this;
    const { words, halves } = this.shared;
    const free = words[Control.FreeCopies];
    this.log.keepCodes(halves, words[Control.UnloggedCopies] / CODE_BYTES, free / CODE_BYTES);
    handles.newBytes += (free - words[Control.UnloggedCopies]) * LOG_GROWTH;
    words[Control.UnloggedCopies] = free;
    const origin = FIRST_NOTE - words[Control.FirstText] * EDIT.words;
    this.log.note(logged, words, origin + logged * EDIT.words, origin + end * EDIT.words);
    handles.promisedBytes += words[Control.EditedLength] * CHARACTER_BYTES;
    words[Control.EditedLength] = 0;
    this.logged = end;
  }

  private forgetLines(): void {
    const { words } = this.shared;
    const linesEnd = TEXT_LINES.start + this.usedLines * TEXT_LINE.words * WORD_BYTES;
    words.fill(0, CHARACTER_TEXTS.start / WORD_BYTES, linesEnd / WORD_BYTES);
    this.freeFrom(TEXT_COPIES.start);
    // The reserved handles' lines are yet to be written.
    this.usedLines = Math.min(words[Control.TextsEnd], TEXT_LINES.count);
  }

  /** The log has no need of the host's own copies. */
  private freeFrom(address: number): void {
    const { words } = this.shared;
    words[Control.FreeCopies] = words[Control.UnloggedCopies] = address;
    words[Control.SpellingShift] = ((this.handles.edits as EditLog | undefined)?.codeBytes ?? 0) - address;
  }

  /** Gives its first word. */
  private openLine(handle: number, text: Text): number {
    const { words } = this.shared;
    const at = wordOf(handle);
    if (words[at + TEXT_LINE.handle] === handle) return at;
    words[at + TEXT_LINE.handle] = handle;
    words[at + TEXT_LINE.length] = text.length;
    words[at + TEXT_LINE.copied] = 0;
    words[at + TEXT_LINE.spent] = 0;
    this.usedLines = Math.max(this.usedLines, lineOf(handle) + 1);
    return at;
  }

  private copyAround(handle: number, text: Text, index: number, wasTooShort: boolean): void {
    if (this.window.handle !== handle) this.window = { handle, size: WINDOW.least };
    const { window } = this;
    if (wasTooShort) window.size = Math.min(2 * window.size, WINDOW.most);
    const first = index - LOOK_BACK - (window.size - WINDOW.least) / 2;
    this.copy(handle, text, Math.max(first, 1), window.size);
  }

  private copy(handle: number, text: Text, first: number, most: number): void {
    const { words, halves } = this.shared;
    const { codeOfUnit, unitOfCode } = this.characters;
    const count = Math.min(most, text.length - first + 1);
    if (words[Control.FreeCopies] + count * CODE_BYTES > TEXT_COPIES.end) this.forgetLines();
    const address = words[Control.FreeCopies];
    const start = address / CODE_BYTES;
    const at = this.openLine(handle, text);
    for (let index = 0; index < count; index++) {
      const unit = text.charCodeAt(first - 1 + index);
      const code = (halves[start + index] = unit < ASCII ? unit : codeOfUnit(unit));
      // A few private characters share their codes with others, so a copy could not stand for their string.
      if (unit >= ASCII && unitOfCode(code) !== unit) return;
    }
    words[at + TEXT_LINE.first] = first;
    words[at + TEXT_LINE.copied] = count;
    words[at + TEXT_LINE.address] = address;
    words[at + TEXT_LINE.isEditable] = 0;
    this.freeFrom(address + count * CODE_BYTES);
    // Windows count towards a whole copy, which has to be earned anew.
    words[at + TEXT_LINE.spent] = count === text.length ? 0 : words[at + TEXT_LINE.spent] + most;
  }
}
