import { type Box, textHeight, textWidth } from 'pc2005/graphabc';
import { Control, type Look } from '../core/control.ts';
import { boxAt, inset } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { SHADOW } from '../core/theme.ts';

const CAPTION_LEFT = 8;
const EDGE = 2;

/** A titled frame round other controls. One that is `flat` shows nothing but them. */
export class GroupBox extends Control {
  constructor() {
    super('group');
  }

  override get clientArea(): Box {
    return this.flat ? this.area : { ...inset(this.area, EDGE), top: textHeight(this.shownFont) + EDGE };
  }

  override paint(painter: Painter, look: Look): void;
  override paint(painter: Painter): void {
    const { shownCaption, shownColor } = this;
    painter.fill(this.area, shownColor);
    if (this.flat) return;
    painter.outline({ ...this.area, top: painter.lineHeight >> 1 }, SHADOW, 6);
    painter.fill(
      boxAt(CAPTION_LEFT, 0, textWidth(painter.font, shownCaption), painter.lineHeight),
      shownColor,
    );
    painter.text(CAPTION_LEFT, 0, shownCaption);
  }
}
