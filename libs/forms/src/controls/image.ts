import type { Box } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { boxAt } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';

export class Image extends Control {
  /** It keeps the picture's shape, and shrinks one that is too large even without `stretch`. */
  proportional = false;

  constructor() {
    super('image');
  }

  override get isGraphic(): boolean {
    return true;
  }

  override paint(painter: Painter): void {
    if (!this.picture) return;
    const { surface } = this.picture;
    const corner = this.transparent ? surface.get(0, surface.height - 1) : undefined;
    painter.picture(
      surface,
      surface.bounds,
      this.placeFor(surface.width, surface.height),
      this.seeThrough ?? corner,
    );
  }

  private placeFor(ownWidth: number, ownHeight: number): Box {
    if (this.stretch && !this.proportional) return this.area;
    const fit = Math.min(this.width / ownWidth, this.height / ownHeight);
    const scale = !this.proportional ? 1 : this.stretch ? fit : Math.min(fit, 1);
    const width = Math.round(ownWidth * scale);
    const height = Math.round(ownHeight * scale);
    if (!this.center) return boxAt(0, 0, width, height);
    return boxAt(-((width - this.width) >> 1), -((height - this.height) >> 1), width, height);
  }
}
