import { type Box, type Point, clWhite, textHeight } from 'pc2005/graphabc';
import type { Look } from '../core/control.ts';
import { type Axis, Field, PADDING } from '../core/field.ts';
import { boxAt, clamp, widthOf } from '../core/geometry.ts';
import { Items, NO_ITEM } from '../core/lines.ts';
import type { Painter } from '../core/painter.ts';
import { besideSwatch } from '../core/parts.ts';
import { type Range, lastPosition, revealing } from '../core/scrolling.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SELECTION, SHADOW } from '../core/theme.ts';

/** Lines to choose from: one, which is its `position`, or with `multiSelect` several. */
export class ListBox extends Field {
  multiSelect = false;
  /** A click selects one line, unless Ctrl or Shift is held. Without it every click toggles. */
  extendedSelect = true;
  protected items = new Items(this);
  private scrolled = 0;
  private anchor = 0;
  private isPressOnItem = false;

  constructor() {
    super('list');
  }

  override get caption(): string {
    return this.items.texts.map((text) => `${text}\n`).join('');
  }

  override set caption(text: string) {
    this.items.all = text
      .split('\n')
      .slice(0, -1)
      .map((line) => ({ text: line }));
  }

  override get lines(): Items {
    return this.items;
  }

  get itemIndex(): number {
    return this.position < this.items.count ? this.position : NO_ITEM;
  }

  set itemIndex(index: number) {
    this.position = Math.max(index, NO_ITEM);
    if (index >= 0) this.scrolled = revealing(index, this.range());
  }

  get topIndex(): number {
    return this.range().position;
  }

  set topIndex(index: number) {
    this.scrolled = Math.max(index, 0);
  }

  get rowHeight(): number {
    return textHeight(this.shownFont);
  }

  /** What lies above the first row. */
  protected get headingHeight(): number {
    return 0;
  }

  protected get rowsInView(): number {
    return Math.max(Math.floor((this.height - this.headingHeight - 2 * PADDING) / this.rowHeight), 1);
  }

  override settle(): void {
    this.items.settle();
  }

  isSelected(index: number): boolean {
    return this.multiSelect ? !!this.items.all[index].isSelected : index === this.position;
  }

  select(index: number, isSelected: boolean): void {
    if (this.multiSelect) this.items.all[index].isSelected = isSelected;
    else if (isSelected || index === this.position) this.itemIndex = isSelected ? index : NO_ITEM;
  }

  itemAt({ y }: Point): number {
    if (this.headingHeight > 0 && y < this.headingHeight + PADDING) return NO_ITEM;
    return this.topIndex + Math.floor((y - this.headingHeight - PADDING) / this.rowHeight);
  }

  override release(stage: Stage): void {
    if (this.isPressOnItem) super.release(stage);
  }

  override key({ code, text, shift }: Key, stage: Stage): boolean {
    const { position, rowsInView, items } = this;
    const steps: Record<string, number> = { ArrowUp: position - 1, ArrowDown: position + 1 };
    const leaps: Record<string, number> = {
      PageUp: Math.max(position - rowsInView, 0),
      PageDown: Math.min(position + rowsInView, items.count - 1),
      Home: 0,
      End: items.count - 1,
    };
    const byLetter = text > ' ' ? items.find(text, position) : undefined;
    const index = steps[code] ?? (stage.hasSecondRules ? (leaps[code] ?? byLetter) : undefined);
    if (index === undefined) return false;
    if (this.choose(index, stage, shift ? 'range' : 'alone')) stage.tell('click', this);
    return true;
  }

  protected override pressInside(point: Point, stage: Stage): void {
    const { shift, control } = stage.modifiers;
    const way = control || !this.extendedSelect ? 'toggle' : shift ? 'range' : 'alone';
    this.isPressOnItem = this.choose(this.itemAt(point), stage, way);
  }

  protected override dragInside(point: Point, stage: Stage): void {
    const index = clamp(this.itemAt(point), 0, this.items.count - 1);
    if (this.isPressOnItem && stage.hasSecondRules && index !== this.position)
      this.choose(index, stage, 'range');
  }

  protected override hasBar(axis: Axis): boolean {
    return axis === 'down' && this.items.count > this.rowsInView;
  }

  protected override range(): Range {
    const range = { position: this.scrolled, page: this.rowsInView, total: this.items.count };
    return { ...range, position: Math.min(this.scrolled, lastPosition(range)) };
  }

  protected override scrollTo(_: Axis, position: number): void {
    this.scrolled = position;
  }

  protected paintInside(painter: Painter, { isFocused }: Look): void {
    const { topIndex, rowHeight } = this;
    const width = widthOf(this.interior) - 2 * (PADDING - 1);
    const end = Math.min(topIndex + this.rowsInView, this.items.count);
    for (let index = topIndex; index < end; index++) {
      const row = boxAt(
        PADDING,
        PADDING + this.headingHeight + (index - topIndex) * rowHeight,
        width,
        rowHeight,
      );
      this.paintItem(painter, row, index);
      if (isFocused && this.multiSelect && index === this.position) painter.dotted(row, SHADOW);
    }
  }

  protected paintItem(painter: Painter, row: Box, index: number): void {
    const isSelected = this.isSelected(index);
    if (isSelected) painter.fill(row, SELECTION);
    const words = besideSwatch(painter, row, this.items.all[index].swatch);
    painter.caption(words, this.items.at(index), undefined, isSelected ? clWhite : undefined);
  }

  /** Tells whether there is such an item. */
  private choose(index: number, stage: Stage, way: 'alone' | 'range' | 'toggle'): boolean {
    const { all } = this.items;
    if (!all[index]) return false;
    // The first rules scroll as little from the top as will show the choice.
    if (!stage.hasSecondRules) this.scrolled = 0;
    this.itemIndex = index;
    if (way !== 'range') this.anchor = index;
    if (!this.multiSelect) return true;
    const first = Math.min(this.anchor, index);
    const last = Math.max(this.anchor, index);
    if (way === 'toggle') all[index].isSelected = !all[index].isSelected;
    else all.forEach((item, other) => (item.isSelected = other >= first && other <= last));
    return true;
  }
}
