import { type Box, type Point, clBlack, clBtnFace, clWhite, textWidth } from 'pc2005/graphabc';
import { Control, type Target } from '../core/control.ts';
import { boxAt, isInside } from '../core/geometry.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import type { Key, Stage } from '../core/stage.ts';
import { DEFAULT_FONT, SELECTION, SHADOW } from '../core/theme.ts';
import type { MenuItem } from './menu-item.ts';
import { MenuPopup, type Opener } from './menu-popup.ts';

const BAR_HEIGHT = 20;
const TITLE_PADDING = 7;

/** A form's main menu. Its `position` is the title whose menu is open. */
export class MenuBar extends Control implements Opener {
  override position = -1;

  constructor(
    private readonly menu: MenuItem,
    private readonly form: Control,
  ) {
    super();
    this.settle();
  }

  private get titles(): { item: MenuItem; box: Box }[] {
    let left = 0;
    let top = 0;
    return this.menu.items.map((item) => {
      const width = textWidth(DEFAULT_FONT, item.shownCaption) + 2 * TITLE_PADDING;
      if (left > 0 && left + width > this.width) {
        left = 0;
        top += BAR_HEIGHT;
      }
      left += width;
      return { item, box: boxAt(left - width, top, width, BAR_HEIGHT - 1) };
    });
  }

  override settle(): void {
    this.width = this.form.width;
    const last = this.titles.at(-1);
    this.height = last ? last.box.top + BAR_HEIGHT : 0;
  }

  override targets(): Target[] {
    return this.titles.map(({ item, box }) => ({
      name: item.name,
      caption: item.shownCaption,
      box,
      enabled: item.enabled,
    }));
  }

  /** A second press on a title closes its menu. */
  override press(point: Point, stage: Stage): void {
    const index = this.titleAt(point);
    if (index === this.position) stage.closePopups();
    else this.open(index, stage);
  }

  override hover(point: Point, stage: Stage): void {
    const index = this.titleAt(point);
    if (index >= 0 && index !== this.position) this.open(index, stage);
  }

  /** A title without a menu is a command itself. */
  override release(stage: Stage): void {
    const item = this.menu.items[this.position];
    if (!item || item.items.length > 0) return;
    stage.closePopups();
    stage.tell('click', item);
  }

  /** The form gives it F10; and the keys after that, while a title without a menu is lit. */
  override key({ code }: Key, stage: Stage): boolean {
    if (code === 'F10') this.open(0, stage)?.step(1);
    else if (code === 'Enter') this.release(stage);
    else if (code === 'ArrowLeft' || code === 'ArrowRight')
      this.stepAside(code === 'ArrowLeft' ? -1 : 1, stage);
    return true;
  }

  /** It is told when the menus close. */
  override loseFocus(): void {
    this.position = -1;
  }

  stepAside(step: 1 | -1, stage: Stage): void {
    const { length } = this.menu.items;
    this.open((this.position + step + length) % length, stage)?.step(1);
  }

  override paint(painter: Painter): void {
    painter.fill(this.area, clBtnFace);
    painter.fill({ ...this.area, top: this.height - 1 }, clWhite);
    this.titles.forEach(({ item, box }, index) => {
      const isLit = index === this.position;
      if (isLit) painter.fill(box, SELECTION);
      painter.caption(
        box,
        item.shownCaption,
        Alignment.centre,
        !item.enabled ? SHADOW : isLit ? clWhite : clBlack,
      );
    });
  }

  private titleAt(point: Point): number {
    return this.titles.findIndex(({ box }) => isInside(point, box));
  }

  private open(index: number, stage: Stage): MenuPopup | undefined {
    stage.closePopups();
    const title = this.titles[index];
    if (!title?.item.enabled) return undefined;
    this.position = index;
    if (title.item.items.length === 0) return undefined;
    const popup = new MenuPopup(title.item, this);
    stage.openPopup(popup, title.box);
    stage.tell('click', title.item);
    return popup;
  }
}
