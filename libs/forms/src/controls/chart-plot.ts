import { type Box, type Point, arcPoints, clBlack, clSilver, clWhite, textWidth } from 'pc2005/graphabc';
import { boxAt, clamp, heightOf, inset, middleOf, widthOf } from '../core/geometry.ts';
import { widest } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { type Scale, numberText, scaleOf } from '../core/scale.ts';
import type { ChartPoint, ChartSeries } from './chart-series.ts';

export interface AxisSettings {
  readonly automatic: boolean;
  readonly minimum: number;
  readonly maximum: number;
  readonly caption: string;
}

const GAP = 4;
const PIXELS_PER_MARK = { across: 60, up: 28 };
/** The share of its place that a group of bars takes. */
const BAR_SHARE = 0.7;
const POINT_SIDE = 7;
const FULL_CIRCLE = 360;
/** A point far outside is drawn as if it lay this far away. */
const FARTHEST = 30_000;

function scaleFor(settings: AxisSettings, values: readonly number[], markCount: number): Scale {
  if (!settings.automatic) return scaleOf(settings.minimum, settings.maximum, markCount);
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  return scaleOf(
    least,
    values.reduce((a, b) => Math.max(a, b), -Infinity),
    markCount,
  );
}

export function paintPie(painter: Painter, room: Box, series: ChartSeries): void {
  const middle = middleOf(room);
  const radius = Math.min(widthOf(room), heightOf(room)) / 2 - GAP;
  const total = series.points.reduce((sum, { y }) => sum + Math.abs(y), 0);
  let angle = 0;
  if (radius <= 0 || !(total > 0 && total < Infinity)) return;
  series.points.forEach(({ y }, index) => {
    const end = angle + (FULL_CIRCLE * Math.abs(y)) / total;
    if (end > angle)
      painter.polygon(
        [middle, ...arcPoints(middle, radius, radius, angle, end)],
        clBlack,
        series.colorAt(index),
      );
    angle = end;
  });
}

/** Series between two axes. */
export class Plot {
  private readonly across: Scale;
  private readonly up: Scale;
  private readonly box: Box;
  private readonly bars: readonly ChartSeries[];
  /** The least distance between two bars of a series. */
  private readonly barStep: number;

  constructor(
    private readonly painter: Painter,
    private readonly room: Box,
    private readonly series: readonly ChartSeries[],
    private readonly bottomAxis: AxisSettings,
    private readonly leftAxis: AxisSettings,
  ) {
    const { lineHeight, font } = painter;
    const points = series.flatMap((each) => each.points);
    this.bars = series.filter(({ style }) => style === 'bars');
    const steps = this.bars.flatMap((each) =>
      each.points.slice(1).map(({ x }, index) => x - each.points[index].x),
    );
    this.barStep = steps
      .filter((step) => step > 0)
      .reduce((a, b) => Math.min(a, b), steps.find((step) => step > 0) ?? 1);
    const reach = this.bars.length > 0 ? this.barStep / 2 : 0;
    const heights = [...points.map(({ y }) => y), ...(reach ? [0] : [])];
    this.up = scaleFor(leftAxis, heights, Math.floor(heightOf(room) / PIXELS_PER_MARK.up));
    this.across = scaleFor(
      bottomAxis,
      points.flatMap(({ x }) => [x - reach, x + reach]),
      Math.floor(widthOf(room) / PIXELS_PER_MARK.across),
    );
    this.box = {
      left: room.left + widest(font, this.up.marks.map(numberText)) + 2 * GAP,
      top:
        (room.top +
          lineHeight * (leftAxis.caption || series.some(({ showsMarks }) => showsMarks) ? 1.5 : 0.5)) |
        0,
      right: room.right - 2 * GAP,
      bottom: room.bottom - lineHeight * (bottomAxis.caption ? 2 : 1) - GAP,
    };
  }

  paint(): void {
    const { painter, box } = this;
    if (widthOf(box) <= 0 || heightOf(box) <= 0) return;
    painter.fill(box, clWhite);
    this.paintAxes();
    painter.outline(inset(box, -1), clBlack);
    painter.clipped(box, () => this.series.forEach((series) => this.paintSeries(series)));
    for (const series of this.series) if (series.showsMarks) this.paintMarks(series);
  }

  private placeOf({ x, y }: Point): Point {
    const { across, up, box } = this;
    const within = (pixel: number): number => Math.round(clamp(pixel || 0, -FARTHEST, FARTHEST));
    return {
      x: within(box.left + ((widthOf(box) - 1) * (x - across.least)) / (across.most - across.least)),
      y: within(box.bottom - 1 - ((heightOf(box) - 1) * (y - up.least)) / (up.most - up.least)),
    };
  }

  private paintAxes(): void {
    const { painter, box, room } = this;
    const { lineHeight } = painter;
    for (const value of this.up.marks) {
      const { y } = this.placeOf({ x: 0, y: value });
      painter.fill({ ...box, top: y, bottom: y + 1 }, clSilver);
      painter.caption(
        { left: room.left, right: box.left - GAP, top: y, bottom: y },
        numberText(value),
        Alignment.right,
      );
    }
    const labelled = this.series[0]?.points.filter(({ label }) => label) ?? [];
    const marks =
      labelled.length > 0 ? labelled : this.across.marks.map((x) => ({ x, label: numberText(x) }));
    let free = -Infinity;
    for (const mark of marks) {
      const { x } = this.placeOf({ x: mark.x, y: 0 });
      const half = textWidth(painter.font, mark.label) >> 1;
      if (x - half < free || x < box.left || x >= box.right) continue;
      painter.fill({ ...box, left: x, right: x + 1 }, clSilver);
      painter.text(x - half, box.bottom + GAP, mark.label);
      free = x + half + GAP;
    }
    painter.text(room.left, room.top, this.leftAxis.caption);
    painter.caption(
      { ...box, top: room.bottom - lineHeight, bottom: room.bottom },
      this.bottomAxis.caption,
      Alignment.centre,
    );
  }

  private paintSeries(series: ChartSeries): void {
    const { painter } = this;
    const places = series.points.map((point) => this.placeOf(point));
    const color = series.shownColor & clWhite;
    if (series.style === 'line') painter.polyline(places, color, Math.max(series.lineWidth, 1));
    else if (series.style === 'area' && places.length > 0) {
      const feet = [places.at(-1)!, places[0]].map(({ x }) => ({ x, y: this.box.bottom }));
      painter.polygon([...places, ...feet], clBlack, color);
    } else
      series.points.forEach((point, index) => {
        const { x, y } = places[index];
        const dot = boxAt(x - (POINT_SIDE >> 1), y - (POINT_SIDE >> 1), POINT_SIDE, POINT_SIDE);
        painter.shape(
          series.style === 'bars' ? this.barOf(series, point) : dot,
          clBlack,
          series.colorAt(index),
          0,
        );
      });
  }

  /** The bars of several series stand side by side. */
  private barOf(series: ChartSeries, { x, y }: ChartPoint): Box {
    const width = (this.barStep * BAR_SHARE) / this.bars.length;
    const start = x - (this.barStep * BAR_SHARE) / 2 + width * this.bars.indexOf(series);
    const upper = this.placeOf({ x: start, y: Math.max(y, 0) });
    const lower = this.placeOf({ x: start + width, y: Math.min(y, 0) });
    return { left: upper.x, top: upper.y, right: lower.x + 1, bottom: lower.y + 1 };
  }

  /** Those that would run into each other are left out. */
  private paintMarks(series: ChartSeries): void {
    const { painter } = this;
    let free = -Infinity;
    for (const point of series.points) {
      const place = this.placeOf(point);
      const x = series.style === 'bars' ? middleOf(this.barOf(series, point)).x : place.x;
      const text = numberText(point.y);
      const half = textWidth(painter.font, text) >> 1;
      if (x - half < free || x >= this.box.right) continue;
      painter.text(x - half, place.y - painter.lineHeight - 2, text);
      free = x + half + GAP;
    }
  }
}
