import type { Point } from 'pc2005/graphabc';
import { Control, type Look, type Target } from '../core/control.ts';
import { wrap } from '../core/measure.ts';
import type { Painter } from '../core/painter.ts';
import { MARK_SIDE, paintCheckMark } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SHADOW } from '../core/theme.ts';

/** From the mark's left side to the caption's. */
export const CAPTION_INDENT = 18;

export class CheckBox extends Control {
  override tabStop = true;
  /** The third state, which `allowGrayed` lets the user reach. */
  isGrayed = false;
  allowGrayed = false;
  isMarkRight = false;

  constructor(kind: 'checkbox' | 'radio' = 'checkbox') {
    super(kind);
  }

  override targets(): Target[] {
    return [{ name: this.name, caption: this.shownCaption, box: this.area }];
  }

  override key({ code }: Key, stage: Stage): boolean {
    if (code === 'Space') this.activate(stage);
    return code === 'Space';
  }

  override activate(stage: Stage): void {
    const turnsGray = this.allowGrayed && !this.checked && !this.isGrayed;
    this.checked = !this.checked && !turnsGray;
    this.isGrayed = turnsGray;
    super.activate(stage);
  }

  override paint(painter: Painter, { isFocused }: Look): void {
    const { width, height, isMarkRight } = this;
    const indent = isMarkRight ? 0 : CAPTION_INDENT;
    if (this.color !== undefined) painter.fill(this.area, this.color);
    this.paintMark(painter, { x: isMarkRight ? width - MARK_SIDE : 0, y: (height - MARK_SIDE) >> 1 });
    const rows = wrap(painter.font, this.shownCaption, this.wordWrap ? width - CAPTION_INDENT : Infinity);
    painter.lines(indent, (height - rows.length * painter.lineHeight) >> 1, rows);
    if (isFocused) painter.outline({ ...this.area, left: Math.max(indent - 2, 0) }, SHADOW);
  }

  protected paintMark(painter: Painter, corner: Point): void {
    paintCheckMark(painter, corner, !!this.checked, this.isGrayed);
  }
}
