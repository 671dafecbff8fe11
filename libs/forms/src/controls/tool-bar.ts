import { clWhite } from 'pc2005/graphabc';
import { Align, Control, type Look, type Target } from '../core/control.ts';
import { boxAt } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { paintGroove } from '../core/parts.ts';
import { FIELD_EDGE } from '../core/theme.ts';
import { Button, GlyphSide } from './button.ts';

const TOP = 2;

export class ToolButton extends Button {
  override tabStop = false;
  override spacing = 1;
  isSeparator = false;
  /** The row ends after it. */
  wrap = false;

  override targets(): Target[] {
    return this.isSeparator ? [] : super.targets();
  }

  override paint(painter: Painter, { isPressed }: Look): void {
    if (this.isSeparator) return paintGroove(painter, boxAt((this.width >> 1) - 1, 2, 1, this.height - 4));
    if (isPressed || this.checked) painter.shape(this.area, FIELD_EDGE, clWhite, 6);
    const showsCaption = this.parent instanceof ToolBar && this.parent.showCaptions;
    // Without a glyph or a caption, nothing would show that it is there.
    if (!showsCaption && !this.picture) painter.outline(this.area, FIELD_EDGE, 6);
    this.paintContent(painter, showsCaption ? this.shownCaption : '');
  }
}

/** It stands its children in rows, in the order of their places. */
export class ToolBar extends Control {
  override align: number = Align.top;
  buttonWidth = 23;
  buttonHeight = 22;
  showCaptions = false;
  /** Captions stand beside the glyphs. */
  list = false;
  indent = 0;

  override placeChildren(): void {
    const rowOf = ({ top }: Control): number => Math.floor(Math.max(top, 0) / this.buttonHeight);
    const inOrder = this.children.toSorted((a, b) => rowOf(a) - rowOf(b) || a.left - b.left);
    let left = this.indent;
    let top = TOP;
    for (const child of inOrder.filter(({ visible }) => visible)) {
      if (child instanceof ToolButton) this.fit(child);
      Object.assign(child, { left, top });
      const endsRow = child instanceof ToolButton && child.wrap;
      left = endsRow ? this.indent : left + child.width;
      if (endsRow) top += this.buttonHeight;
    }
  }

  override paint(painter: Painter): void {
    painter.fill(this.area, this.shownColor);
    paintGroove(painter, boxAt(0, 0, this.width, 1));
  }

  private fit(button: ToolButton): void {
    button.height = this.buttonHeight;
    button.layout = this.list ? GlyphSide.left : GlyphSide.top;
    if (!button.isSeparator && !button.autoSize) button.width = this.buttonWidth;
  }
}
