import { type Box, type Color, clBlack, clBlue, clWhite } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { boxAt, heightOf, inset, widthOf } from '../core/geometry.ts';
import { widest, wrap } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { numberText } from '../core/scale.ts';
import { SHADOW } from '../core/theme.ts';
import { type AxisSettings, Plot, paintPie } from './chart-plot.ts';
import { ChartSeries } from './chart-series.ts';

const MARGIN = 8;
const SWATCH = 9;
/** The legend takes no more of the width than this. */
const LEGEND_SHARE = 0.4;

/** Its caption is its title. */
export class ChartAxis extends Control implements AxisSettings {
  automatic = true;
  minimum = 0;
  maximum = 0;
}

/** Flat lines, bars, points and pies, with a legend. Its caption is its title. */
export class Chart extends Control {
  showsTitle = true;
  showsLegend = true;
  bottomAxis?: ChartAxis;
  leftAxis?: ChartAxis;

  private get series(): ChartSeries[] {
    return this.children.filter((child) => child instanceof ChartSeries).filter(({ visible }) => visible);
  }

  override shows(child: Control): boolean {
    return child.visible && !(child instanceof ChartSeries);
  }

  override paint(painter: Painter): void {
    const { series } = this;
    const room = inset(this.area, MARGIN);
    painter.fill(this.area, this.shownColor);
    painter.bevel(this.area, clWhite, SHADOW);
    for (const line of this.showsTitle && this.caption.trim()
      ? wrap(painter.font, this.caption.trim(), Infinity)
      : []) {
      painter.caption({ ...room, bottom: room.top + painter.lineHeight }, line, Alignment.centre, clBlue);
      room.top += painter.lineHeight;
    }
    if (this.showsLegend) room.right -= this.paintLegend(painter, room, series);
    const pie = series.find(({ style }) => style === 'pie');
    if (pie) paintPie(painter, room, pie);
    else
      new Plot(
        painter,
        room,
        series,
        this.bottomAxis ?? new ChartAxis(),
        this.leftAxis ?? new ChartAxis(),
      ).paint();
  }

  /** It names the points of a many-coloured series, or else the series if there are several. Returns the width taken. */
  private paintLegend(painter: Painter, room: Box, series: readonly ChartSeries[]): number {
    const { lineHeight } = painter;
    const entries = legendOf(series, Math.floor((heightOf(room) - 2 * MARGIN) / lineHeight));
    if (entries.length === 0) return 0;
    const wanted =
      widest(
        painter.font,
        entries.map(({ text }) => text),
      ) +
      SWATCH +
      2 * MARGIN;
    const width = Math.min(wanted, Math.floor(widthOf(room) * LEGEND_SHARE));
    const box = boxAt(room.right - width, room.top + MARGIN, width, entries.length * lineHeight + MARGIN);
    painter.shape(box, clBlack, clWhite, 0);
    painter.clipped(inset(box, 1), () =>
      entries.forEach(({ text, color }, index) => {
        const top = box.top + MARGIN / 2 + index * lineHeight;
        painter.shape(
          boxAt(box.left + MARGIN / 2, top + ((lineHeight - SWATCH) >> 1), SWATCH, SWATCH),
          clBlack,
          color,
          0,
        );
        painter.text(box.left + MARGIN + SWATCH, top, text);
      }),
    );
    return width + MARGIN;
  }
}

function legendOf(series: readonly ChartSeries[], most: number): { text: string; color: Color }[] {
  const [only] = series;
  if (series.length > 1)
    return series
      .slice(0, Math.max(most, 0))
      .map(({ title, shownColor }) => ({ text: title, color: shownColor & clWhite }));
  const points = only?.hasOwnColors ? only.points.slice(0, Math.max(most, 0)) : [];
  return points.map(({ y, label }, index) => ({
    text: `${numberText(y)} ${label}`.trim(),
    color: only.colorAt(index),
  }));
}
