import type { Box, Point } from 'pc2005/graphabc';
import type { Look, Target } from '../core/control.ts';
import { inset, isInside } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { paintArrowButton } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { Edit } from './edit.ts';
import { ARROW_STEPS, type Arrow, arrowTargets, arrowsIn } from './up-down.ts';

const ARROWS_WIDTH = 15;

/** An edit for a whole number, with two arrows that propose a step. */
export class SpinEdit extends Edit {
  editorEnabled = true;

  protected override get textArea(): Box {
    return { ...super.textArea, right: this.width - ARROWS_WIDTH - 2 };
  }

  private get arrows(): Arrow[] {
    return arrowsIn({ ...inset(this.area, 1), left: this.width - ARROWS_WIDTH - 1 });
  }

  override targets(): Target[] {
    return arrowTargets(this.name, this.arrows);
  }

  override press(point: Point, stage: Stage): boolean {
    const arrow = this.arrows.find(({ box }) => isInside(point, box));
    if (!arrow) return super.press(point, stage);
    stage.repeatPress();
    return this.propose(arrow.step, stage);
  }

  override wheel(notches: number, stage: Stage): boolean {
    return this.propose(-Math.sign(notches), stage);
  }

  override key(key: Key, stage: Stage): boolean {
    if (ARROW_STEPS[key.code]) return this.propose(ARROW_STEPS[key.code], stage);
    return this.editorEnabled && super.key(key, stage);
  }

  protected override typed(character: string): string {
    return /^[\d+-]$/.test(character) ? character : '';
  }

  protected override paintInside(painter: Painter, look: Look): void {
    super.paintInside(painter, look);
    for (const { box, direction } of this.arrows)
      paintArrowButton(painter, box, direction, this.holds('enabled'));
  }

  private propose(step: number, stage: Stage): true {
    if (!this.readOnly) stage.tell('scroll', this, { x: step, y: 0 });
    return true;
  }
}
