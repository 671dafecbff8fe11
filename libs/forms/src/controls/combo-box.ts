import { type Box, type Point, clWhite } from 'pc2005/graphabc';
import { isEnter } from 'pc2005/machine';
import type { Look, Target } from '../core/control.ts';
import { PADDING } from '../core/field.ts';
import { boxAt, clamp, inset, isInside } from '../core/geometry.ts';
import { Items, NO_ITEM } from '../core/lines.ts';
import type { Painter } from '../core/painter.ts';
import { besideSwatch, paintArrowButton } from '../core/parts.ts';
import { BAR_THICKNESS } from '../core/scrolling.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SELECTION } from '../core/theme.ts';
import { Edit } from './edit.ts';
import { ListBox } from './list-box.ts';

/** The list that drops from a combo box. */
class DropDown extends ListBox {
  constructor(private readonly combo: ComboBox) {
    super();
    this.items.all = combo.lines.all;
    this.font = combo.shownFont;
    this.width = combo.width;
    this.height = clamp(this.items.count, 1, combo.dropDownCount) * this.rowHeight + 2 * PADDING;
    this.itemIndex = combo.itemIndex;
  }

  override targets(): Target[] {
    const { topIndex, rowHeight, interior } = this;
    return this.items.texts.slice(topIndex, topIndex + this.rowsInView).map((text, row) => ({
      name: `${this.combo.name}.${topIndex + row}`,
      caption: text,
      box: boxAt(0, PADDING + row * rowHeight, interior.right, rowHeight),
    }));
  }

  override hover(point: Point): void {
    const index = this.itemAt(point);
    const isInView = index >= this.topIndex && index < this.topIndex + this.rowsInView;
    if (isInside(point, this.interior) && isInView && index < this.items.count) this.position = index;
  }

  override release(stage: Stage): void {
    stage.closePopups();
    if (this.itemIndex !== NO_ITEM) this.combo.choose(this.position, stage);
  }

  /** As in Windows, the combo box follows each move of the choice. */
  override key(key: Key, stage: Stage): boolean {
    if (isEnter(key.code) || key.code === 'Tab' || key.code === 'F4') this.release(stage);
    else if (super.key(key, stage) && this.position !== this.combo.itemIndex)
      this.combo.choose(this.position, stage);
    return true;
  }
}

/** An edit with a list of items under it. */
export class ComboBox extends Edit {
  /** Only an item can be its text. */
  isListOnly = false;
  dropDownCount = 8;
  /** Its own `position` is the caret. */
  private readonly choice = { position: NO_ITEM };
  private readonly items = new Items(this.choice);

  override get lines(): Items {
    return this.items;
  }

  override get typing(): 'line' | undefined {
    return this.isListOnly ? undefined : 'line';
  }

  get itemIndex(): number {
    return this.choice.position < this.items.count ? this.choice.position : NO_ITEM;
  }

  set itemIndex(index: number) {
    const hadItem = this.itemIndex !== NO_ITEM;
    this.choice.position = Math.max(index, NO_ITEM);
    if (this.itemIndex !== NO_ITEM) this.caption = this.items.at(index);
    else if (hadItem) this.caption = '';
    this.select(0, this.caption.length);
  }

  override get text(): string {
    return this.caption;
  }

  override set text(text: string) {
    if (this.isListOnly) return;
    super.text = text;
    if (this.itemIndex !== NO_ITEM && this.items.at(this.itemIndex) !== text) this.choice.position = NO_ITEM;
  }

  protected override get textArea(): Box {
    return { ...super.textArea, right: this.buttonArea.left - 1 };
  }

  private get buttonArea(): Box {
    const inside = inset(this.area, 2);
    return { ...inside, left: inside.right - BAR_THICKNESS + 2 };
  }

  override settle(): void {
    this.items.settle();
    this.cursor = this.isListOnly ? '' : 'text';
    if (this.itemIndex !== NO_ITEM) this.caption = this.items.at(this.itemIndex);
    else if (this.isListOnly) this.caption = '';
  }

  override targets(): Target[] {
    return [{ name: this.name, caption: this.name, box: this.buttonArea }];
  }

  choose(index: number, stage: Stage): void {
    this.itemIndex = index;
    stage.tell('select', this);
  }

  dropDown(stage: Stage): void {
    stage.openPopup(new DropDown(this), this.box);
  }

  /** A click on it is no `OnClick`: choosing an item is. */
  override release(): void {}

  override wheel(notches: number, stage: Stage): boolean {
    return this.step(this.itemIndex + Math.sign(notches), stage);
  }

  override key(key: Key, stage: Stage): boolean {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key.code];
    if (step) return this.step(this.itemIndex + step, stage);
    if (key.code === 'F4' || (this.isListOnly && key.code === 'Space')) {
      stage.tell('dropdown', this);
      return true;
    }
    if (!this.isListOnly) return super.key(key, stage);
    return key.text > ' ' && this.step(this.items.find(key.text, this.itemIndex), stage);
  }

  protected override changed(stage: Stage): void {
    this.choice.position = NO_ITEM;
    super.changed(stage);
  }

  /** The program may fill the list as it opens, so it is the one to call `dropDown`. */
  protected override pressInside(point: Point, stage: Stage): void {
    if (this.isListOnly || point.x >= this.buttonArea.left) stage.tell('dropdown', this);
    else super.pressInside(point, stage);
  }

  protected override paintInside(painter: Painter, look: Look): void {
    const { textArea } = this;
    const isLit = this.isListOnly && look.isFocused;
    if (isLit) painter.fill(textArea, SELECTION);
    const swatch = this.items.all[this.itemIndex]?.swatch;
    const words = besideSwatch(painter, { ...textArea, left: textArea.left + 1 }, swatch);
    if (!this.isListOnly) super.paintInside(painter, look);
    else
      painter.clipped(inset(words, 0, -2), () =>
        painter.caption(words, this.caption, undefined, isLit ? clWhite : undefined),
      );
    paintArrowButton(painter, this.buttonArea, 'down', this.holds('enabled'));
  }

  private step(index: number, stage: Stage): true {
    if (this.items.all[index] && index !== this.itemIndex) this.choose(index, stage);
    return true;
  }
}
