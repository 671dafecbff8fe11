import { type Box, type Point, RGB } from 'pc2005/graphabc';
import { clamp, heightOf, widthOf } from './geometry.ts';
import type { Painter } from './painter.ts';
import { paintArrowButton, paintKnob } from './parts.ts';

export const BAR_THICKNESS = 17;
const LEAST_THUMB = 9;
const TRACK = RGB(244, 243, 238);

/** Of `total` units, `page` are in view from `position` on. */
export interface Range {
  readonly position: number;
  readonly page: number;
  readonly total: number;
}

export type BarPart = 'back' | 'pageBack' | 'thumb' | 'pageOn' | 'on';

export const lastPosition = ({ page, total }: Range): number => Math.max(total - page, 0);

/** The position nearest to the present one from which a unit is in view. */
export function revealing(unit: number, range: Range): number {
  return clamp(clamp(range.position, unit - range.page + 1, unit), 0, lastPosition(range));
}

/** Where the parts of a scroll bar lie. It is made anew for each use. */
export class Bar {
  private readonly length: number;
  private readonly arrow: number;
  private readonly thumb: number;

  /** Without a `thumb` length, it shows the share that is in view. */
  constructor(
    readonly box: Box,
    private readonly isVertical: boolean,
    readonly range: Range,
    thumb?: number,
  ) {
    this.length = isVertical ? heightOf(box) : widthOf(box);
    this.arrow = Math.min(isVertical ? widthOf(box) : heightOf(box), BAR_THICKNESS, this.length >> 1);
    const track = this.length - 2 * this.arrow;
    const share = Math.round((track * range.page) / Math.max(range.total, 1));
    this.thumb = Math.min(thumb ?? Math.max(share, LEAST_THUMB), track);
  }

  private get travel(): number {
    return this.length - 2 * this.arrow - this.thumb;
  }

  private get thumbStart(): number {
    return this.arrow + Math.round((this.travel * this.range.position) / (lastPosition(this.range) || 1));
  }

  /** How far along the thumb a point is. */
  gripAt(point: Point): number {
    return this.along(point) - this.thumbStart;
  }

  partAt(point: Point): BarPart {
    const along = this.along(point);
    if (along < this.arrow) return 'back';
    if (along >= this.length - this.arrow) return 'on';
    const grip = this.gripAt(point);
    return grip < 0 ? 'pageBack' : grip < this.thumb ? 'thumb' : 'pageOn';
  }

  /** Where a press on a part leads. */
  stepped(part: BarPart, line: number, page = this.range.page): number {
    const step = { back: -line, pageBack: -page, thumb: 0, pageOn: page, on: line }[part];
    return clamp(this.range.position + step, 0, lastPosition(this.range));
  }

  /** Where the thumb leads when the mouse, which holds it by `grip`, is at a point. */
  dragged(point: Point, grip: number): number {
    const share = (this.along(point) - grip - this.arrow) / Math.max(this.travel, 1);
    return Math.round(clamp(share, 0, 1) * lastPosition(this.range));
  }

  paint(painter: Painter, isEnabled: boolean): void {
    const { isVertical, length, arrow, thumbStart } = this;
    const moves = isEnabled && lastPosition(this.range) > 0;
    painter.fill(this.box, TRACK);
    paintArrowButton(painter, this.piece(0, arrow), isVertical ? 'up' : 'left', moves);
    paintArrowButton(painter, this.piece(length - arrow, length), isVertical ? 'down' : 'right', moves);
    if (moves && this.thumb >= LEAST_THUMB)
      paintKnob(painter, this.piece(thumbStart, thumbStart + this.thumb));
  }

  private along({ x, y }: Point): number {
    return this.isVertical ? y - this.box.top : x - this.box.left;
  }

  private piece(from: number, to: number): Box {
    const { box } = this;
    return this.isVertical
      ? { ...box, top: box.top + from, bottom: box.top + to }
      : { ...box, left: box.left + from, right: box.left + to };
  }
}
