import { type Box, type Color, clBtnFace, clWhite } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { PADDING } from '../core/field.ts';
import { inset } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { FIELD_EDGE, SHADOW } from '../core/theme.ts';

/** As Delphi numbers them. */
const Cut = { none: 0, lowered: 1, raised: 2 } as const;

export class Panel extends Control {
  bevelOuter: number = Cut.raised;
  bevelInner: number = Cut.none;
  bevelWidth = 1;
  borderWidth = 0;
  hasBorder = false;

  constructor() {
    super('panel');
  }

  override get clientArea(): Box {
    const bevels = Number(this.outerCut !== Cut.none) + Number(this.bevelInner !== Cut.none);
    return inset(this.area, Number(this.hasBorder) + bevels * this.bevelWidth + this.borderWidth);
  }

  protected override get usualColor(): Color {
    return clBtnFace;
  }

  private get outerCut(): number {
    return this.flat ? Cut.none : this.bevelOuter;
  }

  override paint(painter: Painter): void {
    painter.fill(this.area, this.shownColor);
    if (this.hasBorder) painter.outline(this.area, FIELD_EDGE);
    const edge = inset(this.area, Number(this.hasBorder));
    const inside = this.paintBevel(painter, edge, this.outerCut);
    // A light edge alone would not show against the form.
    if (this.outerCut === Cut.raised) painter.outline(edge, SHADOW);
    this.paintBevel(painter, inset(inside, this.borderWidth), this.bevelInner);
    painter.caption(inset(this.area, PADDING), this.shownCaption, this.alignment);
  }

  /** Returns what lies within it. */
  private paintBevel(painter: Painter, box: Box, cut: number): Box {
    if (cut === Cut.none) return box;
    const [light, dark] = cut === Cut.lowered ? [SHADOW, clWhite] : [clWhite, SHADOW];
    const depth = Math.min(this.bevelWidth, this.width, this.height);
    for (let step = 0; step < depth; step++) painter.bevel(inset(box, step), light, dark);
    return inset(box, depth);
  }
}
