import type { Box, Point } from 'pc2005/graphabc';
import type { Look, Target } from '../core/control.ts';
import { boxAt, heightOf, isInside, widthOf } from '../core/geometry.ts';
import { Items } from '../core/lines.ts';
import { withoutMnemonic } from '../core/measure.ts';
import type { Painter } from '../core/painter.ts';
import { MARK_SIDE, paintRadioMark } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SHADOW } from '../core/theme.ts';
import { CAPTION_INDENT } from './check-box.ts';
import { GroupBox } from './group-box.ts';

const MARGIN = 6;
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** A group box that makes its own radio buttons, column by column. */
export class RadioGroup extends GroupBox {
  columns = 1;
  private readonly items = new Items(this);
  private pressed = -1;

  override get lines(): Items {
    return this.items;
  }

  get itemIndex(): number {
    return this.position;
  }

  set itemIndex(index: number) {
    this.position = index;
  }

  override settle(): void {
    this.items.settle();
    this.tabStop = this.items.count > 0;
  }

  override targets(): Target[] {
    return this.items.texts.map((text, index) => ({
      name: `${this.name}.${index}`,
      caption: withoutMnemonic(text),
      box: this.placeOf(index),
    }));
  }

  override press(point: Point): void {
    this.pressed = this.items.all.findIndex((_, index) => isInside(point, this.placeOf(index)));
  }

  override release(stage: Stage): void {
    if (this.pressed >= 0) this.choose(this.pressed, stage);
  }

  override key({ code }: Key, stage: Stage): boolean {
    const { count } = this.items;
    if (count === 0 || (code !== 'Space' && !STEPS[code])) return false;
    this.choose(this.position < 0 ? 0 : (this.position + (STEPS[code] ?? 0) + count) % count, stage);
    return true;
  }

  override paint(painter: Painter, look: Look): void {
    super.paint(painter, look);
    this.items.texts.forEach((text, index) => {
      const place = this.placeOf(index);
      const corner = { x: place.left, y: (place.top + place.bottom - MARK_SIDE) >> 1 };
      const rest = { ...place, left: place.left + CAPTION_INDENT };
      paintRadioMark(painter, corner, index === this.position);
      painter.caption(rest, withoutMnemonic(text));
      if (look.isFocused && index === Math.max(this.position, 0))
        painter.dotted(
          { ...rest, left: rest.left - 2, top: corner.y - 2, bottom: corner.y + MARK_SIDE + 2 },
          SHADOW,
        );
    });
  }

  private choose(index: number, stage: Stage): void {
    if (index === this.position) return;
    this.position = index;
    stage.tell('click', this);
  }

  private placeOf(index: number): Box {
    const { clientArea } = this;
    const columns = Math.max(this.columns, 1);
    const rows = Math.ceil(this.items.count / columns);
    const width = Math.floor((widthOf(clientArea) - MARGIN) / columns);
    const height = Math.floor((heightOf(clientArea) - 2) / rows);
    const left = clientArea.left + MARGIN + Math.floor(index / rows) * width;
    return boxAt(left, clientArea.top + (index % rows) * height, width - 2, height);
  }
}
