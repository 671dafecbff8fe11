import { type Box, type Color, type Point, clBtnFace } from 'pc2005/graphabc';
import { Align } from '../core/control.ts';
import { type Axis, Field } from '../core/field.ts';
import { boxAt, heightOf, widthOf } from '../core/geometry.ts';
import { BAR_THICKNESS, type Range, lastPosition } from '../core/scrolling.ts';

const PIXELS_PER_ARROW = 8;

/** A window on controls that may take more room than it has. */
export class ScrollBox extends Field {
  override tabStop = false;
  scrolledAcross = 0;
  scrolledDown = 0;

  override get takesFocus(): boolean {
    return false;
  }

  override get clientArea(): Box {
    return boxAt(0, 0, widthOf(this.interior), heightOf(this.interior));
  }

  override get childrenArea(): Box {
    return this.interior;
  }

  override get childOrigin(): Point {
    const { origin, withinBorder } = this;
    return {
      x: origin.x + withinBorder.left - this.range('across').position,
      y: origin.y + withinBorder.top - this.range('down').position,
    };
  }

  protected override get usualColor(): Color {
    return this.parent?.shownColor ?? clBtnFace;
  }

  protected override hasBar(axis: Axis): boolean {
    const { withinBorder } = this;
    const excess = (along: Axis): number =>
      this.extent(along) - (along === 'down' ? heightOf(withinBorder) : widthOf(withinBorder));
    const hasOther = excess(axis === 'down' ? 'across' : 'down') > 0;
    return excess(axis) + (hasOther ? BAR_THICKNESS : 0) > 0;
  }

  protected override lineStep(): number {
    return PIXELS_PER_ARROW;
  }

  protected override range(axis: Axis): Range {
    const isDown = axis === 'down';
    const position = isDown ? this.scrolledDown : this.scrolledAcross;
    const range = { position, page: (isDown ? heightOf : widthOf)(this.interior), total: this.extent(axis) };
    return { ...range, position: Math.max(Math.min(position, lastPosition(range)), 0) };
  }

  protected override scrollTo(axis: Axis, position: number): void {
    if (axis === 'down') this.scrolledDown = position;
    else this.scrolledAcross = position;
  }

  /** Its children are all that it shows. */
  protected paintInside(): void {}

  /** How far the children reach that do not simply stretch with it. */
  private extent(axis: Axis): number {
    const stacked: number = axis === 'down' ? Align.top : Align.left;
    return this.children
      .filter(({ visible, align }) => visible && (align === Align.none || align === stacked))
      .reduce(
        (most, { left, top, width, height }) => Math.max(most, axis === 'down' ? top + height : left + width),
        0,
      );
  }
}
