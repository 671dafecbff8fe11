import { type Box, type Point, textWidth } from 'pc2005/graphabc';
import type { Look } from '../core/control.ts';
import { PADDING } from '../core/field.ts';
import { clamp, inset, widthOf } from '../core/geometry.ts';
import { fitting } from '../core/measure.ts';
import type { Painter } from '../core/painter.ts';
import type { Key, Stage } from '../core/stage.ts';
import { TextField } from '../text/text-field.ts';

const LONGEST_VISIBLE = 4096;

/** One line of text. */
export class Edit extends TextField {
  /** Gaining the focus selects all of it. */
  autoSelect = true;
  /** The first character in view, as of the last key or click. */
  private scrolled = 0;

  constructor() {
    super('edit');
  }

  /** Where the text is written. */
  protected get textArea(): Box {
    return inset(this.area, PADDING);
  }

  private get shownText(): string {
    return this.passwordChar ? '*'.repeat(this.caption.length) : this.caption;
  }

  /** The caret is always in view, and no room is wasted at the end. */
  private get firstInView(): number {
    const { shownText, caret } = this;
    const startFor = (end: number): number => {
      const backwards = [...shownText.slice(Math.max(end - LONGEST_VISIBLE, 0), end)].reverse().join('');
      return end - fitting(this.shownFont, backwards, widthOf(this.textArea)).length;
    };
    return clamp(Math.min(this.scrolled, startFor(shownText.length)), startFor(caret), caret);
  }

  override gainFocus(): void {
    if (!this.autoSelect) return;
    this.position = this.caption.length;
    this.allSelected = true;
  }

  override loseFocus(): void {
    this.scrolled = 0;
  }

  override key(key: Key, stage: Stage): boolean {
    const isUsed = super.key(key, stage);
    this.scrolled = this.firstInView;
    return isUsed;
  }

  protected override dragInside(point: Point, stage: Stage): void {
    super.dragInside(point, stage);
    this.scrolled = this.firstInView;
  }

  protected override destination(key: Key): number | undefined {
    const isVertical = key.code === 'ArrowUp' || key.code === 'ArrowDown';
    return isVertical ? this.caret : super.destination(key);
  }

  protected offsetAt({ x }: Point): number {
    const rest = this.shownText.slice(this.scrolled);
    if (x < 0) return Math.max(this.scrolled - 1, 0);
    const spare = Math.max(widthOf(this.textArea) - textWidth(this.shownFont, rest), 0);
    return this.scrolled + fitting(this.shownFont, rest, x - this.indent(spare)).length;
  }

  protected paintInside(painter: Painter, { isFocused }: Look): void {
    const { textArea, shownText } = this;
    const first = isFocused ? this.firstInView : 0;
    const row = fitting(painter.font, shownText.slice(first), widthOf(textArea));
    const x = textArea.left + this.indent(widthOf(textArea) - textWidth(painter.font, row));
    const y = Math.min(textArea.top + 1, (this.height - painter.lineHeight) >> 1);
    this.paintRow(painter, { x, y }, row, first, isFocused);
    if (isFocused)
      this.paintCaret(painter, { x: x + textWidth(painter.font, row.slice(0, this.caret - first)), y });
  }

  private indent(spare: number): number {
    return [0, spare, spare >> 1][this.alignment] ?? 0;
  }
}
