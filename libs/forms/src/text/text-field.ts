import { type Point, clBlack, clWhite, textWidth } from 'pc2005/graphabc';
import { Field } from '../core/field.ts';
import { boxAt, clamp } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SELECTION } from '../core/theme.ts';

/** As Delphi numbers them. */
const CharCase = { normal: 0, upper: 1, lower: 2 } as const;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** The start of the word before an offset, or of the word after it. */
function wordEdge(text: string, offset: number, step: 1 | -1): number {
  const inWord = (at: number): boolean => WORD_CHARACTER.test(text[step < 0 ? at - 1 : at] ?? '');
  const canStep = (at: number): boolean => (step < 0 ? at > 0 : at < text.length);
  let at = offset;
  for (const wanted of step < 0 ? [false, true] : [true, false])
    while (canStep(at) && inWord(at) === wanted) at += step;
  return at;
}

/** Text that the user edits: the caret, the selection, the clipboard and one step of undoing. */
export abstract class TextField extends Field {
  override cursor = 'text';
  charCase: number = CharCase.normal;
  /** The user has changed the text. */
  modified = false;
  hideSelection = true;
  /** The other end of the selection, which the caret is one end of. */
  protected anchor?: number;
  private undone?: string;

  override get typing(): 'line' | 'lines' | undefined {
    return this.readOnly ? undefined : 'line';
  }

  get caret(): number {
    return clamp(this.position, 0, this.caption.length);
  }

  get selection(): [from: number, to: number] {
    const { caret, caption } = this;
    if (this.allSelected) return [0, caption.length];
    const anchor = Math.min(this.anchor ?? caret, caption.length);
    return [Math.min(anchor, caret), Math.max(anchor, caret)];
  }

  /** The text as a program sees it. */
  get text(): string {
    return this.caption;
  }

  set text(text: string) {
    this.caption = this.cased(text);
    this.select(this.caption.length);
    this.modified = false;
  }

  get selStart(): number {
    return this.selection[0];
  }

  set selStart(offset: number) {
    this.select(offset);
  }

  get selLength(): number {
    return this.selText.length;
  }

  set selLength(length: number) {
    const [from] = this.selection;
    this.select(from, from + Math.max(length, 0));
  }

  get selText(): string {
    return this.caption.slice(...this.selection);
  }

  set selText(text: string) {
    this.replace(...this.selection, text);
  }

  get canUndo(): boolean {
    return this.undone !== undefined;
  }

  select(anchor: number, caret = anchor): void {
    this.allSelected = false;
    this.anchor = anchor === caret ? undefined : Math.max(anchor, 0);
    this.position = Math.max(caret, 0);
  }

  /** Undoing twice brings the change back. */
  undo(): void {
    const { undone } = this;
    if (undone !== undefined) this.replace(0, this.caption.length, undone);
  }

  override key(key: Key, stage: Stage): boolean {
    const before = this.caption;
    const isUsed = this.command(key, stage) || this.move(key, stage) || this.edit(key);
    if (this.caption === before) return isUsed;
    this.modified = true;
    this.changed(stage);
    return true;
  }

  protected abstract offsetAt(point: Point): number;

  /** Where a key takes the caret, if it is one that does. */
  protected destination({ code, control }: Key): number | undefined {
    const { caption, caret } = this;
    if (code === 'ArrowLeft') return control ? wordEdge(caption, caret, -1) : Math.max(caret - 1, 0);
    if (code === 'ArrowRight')
      return control ? wordEdge(caption, caret, 1) : Math.min(caret + 1, caption.length);
    return code === 'Home' ? 0 : code === 'End' ? caption.length : undefined;
  }

  /** What a typed character puts into the text. */
  protected typed(character: string): string {
    return character >= ' ' ? character : '';
  }

  protected changed(stage: Stage): void {
    stage.tell('change', this);
  }

  /** What the user types beyond `maxLength` is refused. */
  protected enter(from: number, to: number, text: string): void {
    const room = this.maxLength > 0 ? this.maxLength - (this.caption.length - (to - from)) : Infinity;
    if (!text || room > 0) this.replace(from, to, text.slice(0, Math.max(room, 0)));
  }

  protected replace(from: number, to: number, text: string): void {
    const { caption } = this;
    this.undone = caption;
    this.caption = caption.slice(0, from) + this.cased(text) + caption.slice(to);
    this.select(from + text.length);
  }

  protected override pressInside(point: Point, stage: Stage): void {
    const offset = this.offsetAt(point);
    if (!stage.hasSecondRules) return this.select(offset);
    if (!stage.isDoubleClick) return this.moveTo(offset, stage.modifiers.shift);
    const start = wordEdge(this.caption, Math.min(offset + 1, this.caption.length), -1);
    this.select(start, start + this.caption.slice(start, wordEdge(this.caption, start, 1)).trimEnd().length);
  }

  protected override dragInside(point: Point, stage: Stage): void {
    if (stage.hasSecondRules && !stage.isDoubleClick) this.moveTo(this.offsetAt(point), true);
  }

  protected shownSelection(isFocused: boolean): readonly number[] {
    return isFocused || !this.hideSelection ? this.selection : [0, 0];
  }

  /** A row of text that starts at an offset, with the part of the selection that lies in it. */
  protected paintRow(
    painter: Painter,
    { x, y }: Point,
    row: string,
    start: number,
    isFocused: boolean,
  ): void {
    const [from, to] = this.shownSelection(isFocused).map((offset) => clamp(offset - start, 0, row.length));
    if (from === to) return painter.text(x, y, row);
    const [left, right] = [from, to].map((length) => x + textWidth(painter.font, row.slice(0, length)));
    if (from > 0) painter.text(x, y, row.slice(0, from));
    painter.fill(boxAt(left, y, right - left, painter.lineHeight), SELECTION);
    painter.text(left, y, row.slice(from, to), clWhite);
    if (to < row.length) painter.text(right, y, row.slice(to));
  }

  protected paintCaret(painter: Painter, { x, y }: Point): void {
    painter.fill(boxAt(x, y, 1, painter.lineHeight), clBlack);
  }

  private cased(text: string): string {
    if (this.charCase === CharCase.normal) return text;
    return this.charCase === CharCase.upper ? text.toUpperCase() : text.toLowerCase();
  }

  private moveTo(offset: number, isSelecting: boolean): void {
    const [from, to] = this.selection;
    this.select(isSelecting ? (this.caret === from ? to : from) : offset, offset);
  }

  private move(key: Key, { hasSecondRules }: Stage): boolean {
    const destination = this.destination(hasSecondRules ? key : { ...key, control: false });
    if (destination === undefined) return false;
    const [from, to] = this.selection;
    const collapsed = { ArrowLeft: from, ArrowRight: to }[key.code];
    if (hasSecondRules && !key.shift && from < to && collapsed !== undefined) this.select(collapsed);
    else this.moveTo(destination, hasSecondRules && key.shift);
    return true;
  }

  private edit({ code, text }: Key): boolean {
    const typed = this.typed(text);
    if (!typed && text !== '\b' && code !== 'Delete') return false;
    if (this.readOnly) return true;
    const [from, to] = this.selection;
    if (typed || from < to) this.enter(from, to, typed);
    else if (text === '\b') this.enter(Math.max(from - 1, 0), to, '');
    else this.enter(from, Math.min(to + 1, this.caption.length), '');
    return true;
  }

  private command({ code, control }: Key, stage: Stage): boolean {
    if (!control || !stage.hasSecondRules || !/^Key[ACXVZ]$/.test(code)) return false;
    const [from, to] = this.selection;
    if (code === 'KeyA') this.select(0, this.caption.length);
    if ((code === 'KeyC' || code === 'KeyX') && from < to && !this.passwordChar)
      stage.clipboard = this.selText;
    if (this.readOnly) return true;
    if (code === 'KeyX') this.enter(from, to, '');
    if (code === 'KeyV') this.enter(from, to, this.pasted(stage.clipboard));
    if (code === 'KeyZ') this.undo();
    return true;
  }

  private pasted(text: string): string {
    const lines = text.split(/\r\n?|\n/);
    return this.typing === 'lines' ? lines.join('\n') : lines[0];
  }
}
