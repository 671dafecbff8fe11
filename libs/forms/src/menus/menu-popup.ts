import { type Box, type Point, clBlack, clWhite, textHeight } from 'pc2005/graphabc';
import { isEnter } from 'pc2005/machine';
import { Control, type Target } from '../core/control.ts';
import { boxAt, heightOf, inset, isInside, middleOf, shifted } from '../core/geometry.ts';
import { glyphBox, paintGlyph } from '../core/glyph.ts';
import { widest } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { MARK_SIDE, paintArrow, paintTick } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { DEFAULT_FONT, SELECTION, SHADOW } from '../core/theme.ts';
import type { MenuItem } from './menu-item.ts';

const EDGE = 3;
const LINE_HEIGHT = 7;
/** The columns for a tick or a glyph, and for a submenu's arrow. */
const MARK_COLUMN = 22;
const ARROW_COLUMN = 18;
const SHORTCUT_GAP = 16;

/** What opened a menu: a bar, or the menu before it. It hears the arrows that lead sideways. */
export interface Opener extends Control {
  stepAside(step: 1 | -1, stage: Stage): void;
}

function heightOfItem(item: MenuItem): number {
  const glyph = glyphBox(item);
  return item.isLine ? LINE_HEIGHT : Math.max(textHeight(DEFAULT_FONT) + 5, glyph ? heightOf(glyph) + 2 : 0);
}

/** An open menu. Its `position` is the lit item. */
export class MenuPopup extends Control implements Opener {
  override position = -1;

  constructor(
    readonly menu: MenuItem,
    private readonly opener?: Opener,
  ) {
    super();
    this.settle();
  }

  private get rows(): { item: MenuItem; box: Box }[] {
    let top = EDGE;
    return this.menu.items.map((item) => {
      const box = boxAt(EDGE, top, this.width - 2 * EDGE, heightOfItem(item));
      top = box.bottom;
      return { item, box };
    });
  }

  /** A handler may change the menu as it opens. */
  override settle(): void {
    const { items } = this.menu;
    const keys = widest(
      DEFAULT_FONT,
      items.map(({ shortCutText }) => shortCutText),
    );
    const captions = widest(
      DEFAULT_FONT,
      items.map(({ shownCaption }) => shownCaption),
    );
    this.width = 2 * EDGE + MARK_COLUMN + captions + (keys && keys + SHORTCUT_GAP) + ARROW_COLUMN;
    this.height = items.reduce((sum, item) => sum + heightOfItem(item), 2 * EDGE);
  }

  override targets(): Target[] {
    return this.rows
      .filter(({ item }) => !item.isLine)
      .map(({ item, box }) => ({ name: item.name, caption: item.shownCaption, box, enabled: item.enabled }));
  }

  override hover(point: Point, stage: Stage): void {
    const index = this.rows.findIndex(({ box }) => isInside(point, box));
    if (index < 0 || index === this.position) return;
    this.position = index;
    stage.closePopups(this);
    this.openSubmenu(stage);
  }

  override release(stage: Stage): void {
    const item = this.menu.items[this.position];
    if (!item?.isUsable || item.items.length > 0) return;
    stage.closePopups();
    stage.tell('click', item);
  }

  override key({ code, text }: Key, stage: Stage): boolean {
    const { items } = this.menu;
    const letter = text.trim().toLowerCase();
    const byLetter = items.findIndex(
      ({ caption }) => letter && (/&(.)/.exec(caption)?.[1] ?? caption[0])?.toLowerCase() === letter,
    );
    if (code === 'ArrowUp' || code === 'ArrowDown') this.step(code === 'ArrowUp' ? -1 : 1);
    else if (code === 'ArrowLeft') this.opener?.stepAside(-1, stage);
    else if (code === 'ArrowRight' && !items[this.position]?.items.length) this.opener?.stepAside(1, stage);
    else if (code === 'ArrowRight' || isEnter(code) || byLetter >= 0) {
      if (byLetter >= 0) this.position = byLetter;
      this.openSubmenu(stage)?.step(1);
      this.release(stage);
    }
    return true;
  }

  stepAside(step: 1 | -1, stage: Stage): void {
    if (step < 0) stage.closePopups(this);
    else this.opener?.stepAside(step, stage);
  }

  /** Lights the next item that is not a line, going round. */
  step(by: 1 | -1): void {
    const { items } = this.menu;
    let index = by < 0 ? Math.max(this.position, 0) : this.position;
    for (let tried = 0; tried < items.length; tried++) {
      index = (index + by + items.length) % items.length;
      if (!items[index].isLine) break;
    }
    this.position = index;
  }

  override paint(painter: Painter): void {
    painter.shape(this.area, SHADOW, clWhite, 0);
    this.rows.forEach(({ item, box }, index) => {
      if (item.isLine) painter.fill(boxAt(box.left, middleOf(box).y, box.right - box.left, 1), SHADOW);
      else paintItem(painter, item, box, index === this.position);
    });
  }

  private openSubmenu(stage: Stage): MenuPopup | undefined {
    const row = this.rows[this.position];
    if (!row?.item.isUsable || row.item.items.length === 0) return undefined;
    const submenu = new MenuPopup(row.item, this);
    stage.openPopup(submenu, inset(shifted(row.box, this.origin), 0, -EDGE), 'beside');
    stage.tell('click', row.item);
    return submenu;
  }
}

function paintItem(painter: Painter, item: MenuItem, box: Box, isLit: boolean): void {
  const color = !item.enabled ? SHADOW : isLit ? clWhite : clBlack;
  const words = { ...box, left: box.left + MARK_COLUMN, right: box.right - ARROW_COLUMN };
  const mark = middleOf({ ...box, right: words.left });
  const glyph = glyphBox(item);
  if (isLit) painter.fill(box, SELECTION);
  if (item.checked && item.radioItem)
    painter.shape(boxAt(mark.x - 3, mark.y - 3, 6, 6), color, color, Infinity);
  else if (item.checked)
    paintTick(painter, { x: mark.x - (MARK_SIDE >> 1), y: mark.y - (MARK_SIDE >> 1) }, color);
  else if (glyph)
    paintGlyph(painter, item, glyph, { x: mark.x - (glyph.right >> 1), y: mark.y - (glyph.bottom >> 1) });
  painter.caption(words, item.shownCaption, Alignment.left, color);
  painter.caption(words, item.shortCutText, Alignment.right, color);
  if (item.items.length > 0) paintArrow(painter, middleOf({ ...box, left: words.right }), 'right', 4, color);
}
