import { type Box, type Point, RGB, clWhite } from 'pc2005/graphabc';
import type { Look } from '../core/control.ts';
import { boxAt, clamp, inset, isInside } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { Slider, positionAfterKey } from '../core/slider.ts';
import type { Key, Stage } from '../core/stage.ts';
import { PAGE_EDGE, SHADOW } from '../core/theme.ts';

/** From either end to the thumb's middle at its furthest. */
const MARGIN = 13;
const THUMB = { along: 11, across: 20, start: 3 };
const GROOVE = { start: 10, across: 4 };
const TICK_LENGTH = 3;
const THUMB_CAP = RGB(72, 196, 70);

export class TrackBar extends Slider {
  override tabStop = true;
  override max = 10;
  frequency = 1;
  lineSize = 1;
  pageSize = 2;
  hasTicks = true;
  private isHeld = false;

  override get isDraggable(): boolean {
    return true;
  }

  private get travel(): number {
    return Math.max((this.isVertical ? this.height : this.width) - 2 * MARGIN, 1);
  }

  private get thumb(): Box {
    return this.piece(
      this.alongAt(this.position) - (THUMB.along >> 1),
      THUMB.start,
      THUMB.along,
      THUMB.across,
    );
  }

  override press(point: Point, stage: Stage): boolean {
    this.isHeld = isInside(point, inset(this.thumb, -2));
    const distance = this.positionAt(point) - this.position;
    if (this.isHeld) return true;
    stage.repeatPress();
    return this.moveTo(this.position + clamp(distance, -this.pageSize, this.pageSize), stage);
  }

  override drag(point: Point, stage: Stage): void {
    if (this.isHeld) this.moveTo(this.positionAt(point), stage);
  }

  override wheel(notches: number, stage: Stage): boolean {
    return this.moveTo(this.position + notches * this.lineSize, stage);
  }

  override key({ code }: Key, stage: Stage): boolean {
    const position = positionAfterKey(this, code, this.lineSize, this.pageSize);
    return position !== undefined && this.moveTo(position, stage);
  }

  override paint(painter: Painter, { isFocused }: Look): void {
    const { thumb, travel } = this;
    painter.fill(this.area, this.shownColor);
    painter.bevel(this.piece(MARGIN - 5, GROOVE.start, travel + 10, GROOVE.across), PAGE_EDGE, clWhite);
    // Ticks closer than a pixel would only repeat each other.
    const step = Math.max(this.frequency, Math.ceil((this.max - this.min) / travel), 1);
    for (let position = this.min; this.hasTicks && position < this.max + step; position += step) {
      const along = this.alongAt(Math.min(position, this.max));
      painter.fill(this.piece(along, THUMB.start + THUMB.across + 2, 1, TICK_LENGTH), PAGE_EDGE);
    }
    painter.shape(thumb, PAGE_EDGE, RGB(243, 243, 239), 4);
    const start = this.alongAt(this.position) - (THUMB.along >> 1) + 1;
    for (const across of [THUMB.start + 1, THUMB.start + THUMB.across - 4])
      painter.fill(this.piece(start, across, THUMB.along - 2, 3), this.holds('enabled') ? THUMB_CAP : SHADOW);
    if (isFocused) painter.dotted(this.area, SHADOW);
  }

  private alongAt(position: number): number {
    return MARGIN + Math.round((this.travel * (position - this.min)) / (this.max - this.min || 1));
  }

  private positionAt({ x, y }: Point): number {
    return (
      this.min + Math.round((((this.isVertical ? y : x) - MARGIN) / this.travel) * (this.max - this.min))
    );
  }

  private piece(along: number, across: number, length: number, breadth: number): Box {
    return this.isVertical ? boxAt(across, along, breadth, length) : boxAt(along, across, length, breadth);
  }

  private moveTo(wanted: number, stage: Stage): true {
    const position = clamp(wanted, this.min, this.max);
    if (position !== this.position) stage.tell('change', this);
    this.position = position;
    return true;
  }
}
