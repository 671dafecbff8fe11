import { type Color, clBlack, clWhite } from 'pc2005/graphabc';
import { heightOf, inset, widthOf } from '../core/geometry.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { Slider } from '../core/slider.ts';

/** A filled strip with its percentage. */
export class Gauge extends Slider {
  foreColor: Color = clBlack;
  backColor: Color = clWhite;
  showText = true;

  override get isGraphic(): boolean {
    return true;
  }

  get percent(): number {
    return Math.floor(this.share * 100);
  }

  override paint(painter: Painter): void {
    const track = inset(this.area, 1);
    const filled = this.isVertical
      ? { ...track, top: track.bottom - Math.round(heightOf(track) * this.share) }
      : { ...track, right: track.left + Math.round(widthOf(track) * this.share) };
    const text = this.showText ? `${this.percent}%` : '';
    painter.shape(this.area, clBlack, this.backColor & clWhite, 0);
    painter.caption(track, text, Alignment.centre);
    painter.clipped(filled, () => {
      painter.fill(filled, this.foreColor & clWhite);
      painter.caption(track, text, Alignment.centre, ~this.foreColor & clWhite);
    });
  }
}
