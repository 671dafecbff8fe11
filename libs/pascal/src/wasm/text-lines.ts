import type { Characters } from '../values/characters.ts';
import type { Text } from '../values/text.ts';
import type { Handles } from '../vm/handles.ts';
import { CHARACTER_TEXTS, TEXT_COPIES, TEXT_LINE, TEXT_LINES, WORD_BYTES } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';

const FIRST_WORD = TEXT_LINES.start / WORD_BYTES;
const CODE_BYTES = Uint16Array.BYTES_PER_ELEMENT;
/** Asking the host for one character takes as long as copying so many. */
const COPIED_FOR_ONE = 8;
const LONGEST_WHOLE = (TEXT_COPIES.end - TEXT_COPIES.start) / CODE_BYTES;
/** Of a longer string, so many characters are copied at a time, a few of them from before the one asked for. */
const WINDOW = 8192;
const LOOK_BACK = 256;

/** The host's side of `texts.ts`, where a handle goes by its number. A string is copied once asking for its characters has cost as much as that does. */
export class TextLines {
  /** By line: how often the host has been asked for a character. */
  private readonly asked = new Int32Array(TEXT_LINES.count);
  private free: number = TEXT_COPIES.start;
  private sweeps = 0;

  constructor(
    private readonly shared: SharedMemory,
    private readonly handles: Handles,
    private readonly characters: Characters,
  ) {}

  /** To be called whenever the collector may have run. */
  forgetSwept(): void {
    if (this.sweeps !== this.handles.sweeps) this.forget();
  }

  lengthOf(handle: number): number {
    const text = this.handles.textNumbered(handle);
    this.lineFor(handle, text);
    return text.length;
  }

  characterAt(handle: number, index: number): number {
    const text = this.handles.textNumbered(handle);
    if (index < 1 || index > text.length) return -1;
    const line = this.lineFor(handle, text);
    const at = FIRST_WORD + line * TEXT_LINE.words;
    const { words } = this.shared;
    const isWhole = text.length <= LONGEST_WHOLE;
    const count = isWhole ? text.length : WINDOW;
    const isReadOn =
      words[at + TEXT_LINE.copied] > 0 &&
      index === words[at + TEXT_LINE.first] + words[at + TEXT_LINE.copied];
    if (isReadOn || ++this.asked[line] * COPIED_FOR_ONE > count + COPIED_FOR_ONE)
      this.copy(handle, text, isWhole ? 1 : Math.max(index - LOOK_BACK, 1), count);
    return this.characters.codeOfUnit(text.charCodeAt(index - 1));
  }

  textOfCharacter(code: number): number {
    const handle = this.handles.numberFor(this.characters.text(code));
    if (code >= 0 && code < CHARACTER_TEXTS.count)
      this.shared.words[CHARACTER_TEXTS.start / WORD_BYTES + code] = handle;
    return handle;
  }

  private forget(): void {
    this.shared.words.fill(0, FIRST_WORD, TEXT_COPIES.start / WORD_BYTES);
    this.free = TEXT_COPIES.start;
    this.sweeps = this.handles.sweeps;
  }

  private lineFor(handle: number, text: Text): number {
    const { words } = this.shared;
    const line = handle & (TEXT_LINES.count - 1);
    const at = FIRST_WORD + line * TEXT_LINE.words;
    if (words[at + TEXT_LINE.handle] === handle) return line;
    words[at + TEXT_LINE.handle] = handle;
    words[at + TEXT_LINE.length] = text.length;
    words[at + TEXT_LINE.copied] = 0;
    this.asked[line] = 0;
    return line;
  }

  private copy(handle: number, text: Text, first: number, most: number): void {
    const count = Math.min(most, text.length - first + 1);
    if (this.free + count * CODE_BYTES > TEXT_COPIES.end) this.forget();
    const { words, halves } = this.shared;
    const { codeOfUnit } = this.characters;
    const start = this.free / CODE_BYTES;
    for (let index = 0; index < count; index++)
      halves[start + index] = codeOfUnit(text.charCodeAt(first - 1 + index));
    const line = this.lineFor(handle, text);
    const at = FIRST_WORD + line * TEXT_LINE.words;
    words[at + TEXT_LINE.first] = first;
    words[at + TEXT_LINE.copied] = count;
    words[at + TEXT_LINE.address] = this.free;
    this.asked[line] = 0;
    this.free += count * CODE_BYTES;
  }
}
