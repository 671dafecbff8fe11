import { type Box, type Color, type Point, clBtnFace, clWhite } from 'pc2005/graphabc';
import { Control, type ControlKind, type Look } from './control.ts';
import { clamp, inset, isInside } from './geometry.ts';
import type { Painter } from './painter.ts';
import { BAR_THICKNESS, Bar, type Range, lastPosition } from './scrolling.ts';
import type { Stage } from './stage.ts';
import { FIELD_EDGE } from './theme.ts';

export type Axis = 'across' | 'down';

/** The bits of Delphi's `TScrollStyle`. */
export const SCROLL_BAR: Readonly<Record<Axis, number>> = { across: 1, down: 2 };
/** Between a field's edge and its text. */
export const PADDING = 3;
const AXES: readonly Axis[] = ['across', 'down'];
const LINES_PER_NOTCH = 3;

/** A white box with a thin edge, whose content may scroll. */
export abstract class Field extends Control {
  hasBorder = true;
  override tabStop = true;
  /** The thumb that the mouse holds. */
  private held?: { readonly axis: Axis; readonly grip: number };

  constructor(kind?: ControlKind) {
    super(kind);
  }

  override get takesFocus(): boolean {
    return true;
  }

  override get isDraggable(): boolean {
    return true;
  }

  /** What the edge and the scroll bars leave. */
  get interior(): Box {
    const box = this.withinBorder;
    if (this.hasBar('down')) box.right -= BAR_THICKNESS;
    if (this.hasBar('across')) box.bottom -= BAR_THICKNESS;
    return box;
  }

  protected get withinBorder(): Box {
    return inset(this.area, Number(this.hasBorder));
  }

  protected override get usualColor(): Color {
    return clWhite;
  }

  override paint(painter: Painter, look: Look): void {
    painter.fill(this.area, this.shownColor);
    if (this.hasBorder) painter.outline(this.area, FIELD_EDGE);
    const { interior, withinBorder } = this;
    painter.clipped(interior, () => this.paintInside(painter, look));
    painter.fill({ ...withinBorder, left: interior.right, top: interior.bottom }, clBtnFace);
    for (const axis of AXES) this.bar(axis)?.paint(painter, this.holds('enabled'));
  }

  override press(point: Point, stage: Stage): boolean {
    this.held = undefined;
    for (const axis of AXES) {
      const bar = this.bar(axis);
      if (!bar || !isInside(point, bar.box)) continue;
      const part = bar.partAt(point);
      if (part === 'thumb') this.held = { axis, grip: bar.gripAt(point) };
      else stage.repeatPress();
      this.scrollTo!(axis, bar.stepped(part, this.lineStep(axis)), stage);
      return true;
    }
    this.pressInside?.(point, stage);
    return false;
  }

  override drag(point: Point, stage: Stage): void {
    const { held } = this;
    const bar = held && this.bar(held.axis);
    if (held && bar) this.scrollTo!(held.axis, bar.dragged(point, held.grip), stage);
    else this.dragInside?.(point, stage);
  }

  override wheel(notches: number, stage: Stage): boolean {
    const range = this.range?.('down');
    if (!range || lastPosition(range) === 0) return false;
    const step = notches * LINES_PER_NOTCH * this.lineStep('down');
    this.scrollTo!('down', clamp(range.position + step, 0, lastPosition(range)), stage);
    return true;
  }

  protected abstract paintInside(painter: Painter, look: Look): void;
  protected pressInside?(point: Point, stage: Stage): void;
  protected dragInside?(point: Point, stage: Stage): void;
  /** A field that scrolls has both of these. */
  protected range?(axis: Axis): Range;
  protected scrollTo?(axis: Axis, position: number, stage: Stage): void;

  protected hasBar(axis: Axis): boolean;
  protected hasBar(): boolean {
    return false;
  }

  /** How many units an arrow scrolls by. */
  protected lineStep(axis: Axis): number;
  protected lineStep(): number {
    return 1;
  }

  private bar(axis: Axis): Bar | undefined {
    if (!this.hasBar(axis)) return undefined;
    const { interior, withinBorder } = this;
    const box =
      axis === 'down'
        ? { ...interior, left: interior.right, right: withinBorder.right }
        : { ...interior, top: interior.bottom, bottom: withinBorder.bottom };
    return new Bar(box, axis === 'down', this.range!(axis));
  }
}
