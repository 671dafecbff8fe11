import { textHeight } from 'pc2005/graphabc';
import { Align, Control } from '../core/control.ts';
import { boxAt } from '../core/geometry.ts';
import { widest, wrap } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';

export class Label extends Control {
  /** 0 top, 1 middle, 2 bottom. */
  layout = 0;
  /** Without it, `&` is an ordinary character. */
  showAccelChar = true;
  /** What it last took its size from. Until that changes, it keeps any size that it is given. */
  private fittedTo = '';

  constructor() {
    super('label');
  }

  override get isGraphic(): boolean {
    return true;
  }

  private get rows(): string[] {
    const text = this.showAccelChar ? this.shownCaption : this.caption;
    return wrap(this.shownFont, text, this.wordWrap ? this.width : Infinity);
  }

  override settle(): void {
    const { rows, shownFont, align } = this;
    const content = [
      this.autoSize,
      this.wordWrap,
      shownFont.name,
      shownFont.size,
      shownFont.style,
      ...rows,
    ].join('\n');
    if (content === this.fittedTo) return;
    this.fittedTo = content;
    if (!this.autoSize || align === Align.client) return;
    const isStretchedAcross = align === Align.top || align === Align.bottom;
    if (!this.wordWrap && !isStretchedAcross) {
      const width = widest(shownFont, rows);
      if (this.alignment === Alignment.left || width > this.width) this.growTo(width);
    }
    if (align === Align.none || isStretchedAcross) this.height = rows.length * textHeight(shownFont);
  }

  override paint(painter: Painter): void {
    const { rows, width } = this;
    const { lineHeight } = painter;
    const top = ((this.height - rows.length * lineHeight) * this.layout) >> 1;
    if (this.color !== undefined && !this.transparent) painter.fill(this.area, this.color);
    rows.forEach((row, index) =>
      painter.caption(boxAt(0, top + index * lineHeight, width, lineHeight), row, this.alignment),
    );
  }

  /** Text that is set to the right grows to the left. */
  private growTo(width: number): void {
    if (this.alignment === Alignment.right) this.left -= width - this.width;
    this.width = width;
  }
}
