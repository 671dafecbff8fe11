import type { Box, Point } from 'pc2005/graphabc';
import { Control, type Target } from '../core/control.ts';
import { isInside, middleOf } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { type Direction, paintArrowButton } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';

export interface Arrow {
  readonly box: Box;
  readonly direction: Direction;
  readonly step: 1 | -1;
}

export const ARROW_STEPS: Readonly<Record<string, 1 | -1>> = { ArrowUp: 1, ArrowDown: -1 };

/** The two halves of a box. */
export function arrowsIn(box: Box, isVertical = true): Arrow[] {
  const { x, y } = middleOf(box);
  return [
    {
      box: isVertical ? { ...box, bottom: y } : { ...box, left: x },
      direction: isVertical ? 'up' : 'right',
      step: 1,
    },
    {
      box: isVertical ? { ...box, top: y } : { ...box, right: x },
      direction: isVertical ? 'down' : 'left',
      step: -1,
    },
  ];
}

export function arrowTargets(name: string, arrows: readonly Arrow[]): Target[] {
  return arrows.map(({ box, step }) => ({
    name: `${name}.${step > 0 ? 'up' : 'down'}`,
    caption: `${name} ${step > 0 ? '+' : '−'}`,
    box,
    isHeld: true,
  }));
}

/** Two arrows. It proposes a step up or down. */
export class UpDown extends Control {
  isVertical = true;

  private get arrows(): Arrow[] {
    return arrowsIn(this.area, this.isVertical);
  }

  override targets(): Target[] {
    return arrowTargets(this.name, this.arrows);
  }

  override press(point: Point, stage: Stage): boolean {
    const arrow = this.arrows.find(({ box }) => isInside(point, box));
    if (arrow) stage.tell('scroll', this, { x: arrow.step, y: 0 });
    stage.repeatPress();
    return true;
  }

  override key({ code }: Key, stage: Stage): boolean {
    if (ARROW_STEPS[code]) stage.tell('scroll', this, { x: ARROW_STEPS[code], y: 0 });
    return code in ARROW_STEPS;
  }

  override paint(painter: Painter): void {
    for (const { box, direction } of this.arrows)
      paintArrowButton(painter, box, direction, this.holds('enabled'));
  }
}
