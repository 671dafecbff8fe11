import { RGB, clWhite } from 'pc2005/graphabc';
import { heightOf, inset, widthOf } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { Slider } from '../core/slider.ts';

const BLOCK = 6;
const GAP = 2;
const LIGHT = RGB(171, 237, 172);
const DARK = RGB(46, 211, 49);

export class ProgressBar extends Slider {
  /** One strip in place of blocks. */
  smooth = false;

  override paint(painter: Painter): void {
    const track = inset(this.area, 3, 2);
    const done = Math.round((this.isVertical ? heightOf(track) : widthOf(track)) * this.share);
    const filled = this.isVertical
      ? { ...track, top: track.bottom - done }
      : { ...track, right: track.left + done };
    painter.shape(this.area, RGB(104, 104, 104), clWhite, 6);
    painter.clipped(filled, () => {
      painter.gradient(track, LIGHT, DARK);
      for (let along = BLOCK; !this.smooth && along < done; along += BLOCK + GAP) {
        const gap = this.isVertical
          ? { ...track, top: track.bottom - along - GAP, bottom: track.bottom - along }
          : { ...track, left: track.left + along, right: track.left + along + GAP };
        painter.fill(gap, clWhite);
      }
    });
  }
}
