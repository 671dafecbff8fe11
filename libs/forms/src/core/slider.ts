import { Control } from './control.ts';
import { clamp } from './geometry.ts';

/** A control that shows a `position` between two bounds. */
export abstract class Slider extends Control {
  min = 0;
  max = 100;
  isVertical = false;

  /** How far it is along its way, from 0 to 1. */
  protected get share(): number {
    return (this.position - this.min) / (this.max - this.min || 1);
  }

  override settle(): void {
    this.position = clamp(this.position, this.min, this.max);
  }
}

/** Where a key takes a slider that the user can move. */
export function positionAfterKey(
  { position, min, max }: Slider,
  code: string,
  line: number,
  page: number,
): number | undefined {
  const wanted: Record<string, number> = {
    ArrowLeft: position - line,
    ArrowUp: position - line,
    ArrowRight: position + line,
    ArrowDown: position + line,
    PageUp: position - page,
    PageDown: position + page,
    Home: min,
    End: max,
  };
  return code in wanted ? clamp(wanted[code], min, max) : undefined;
}
