import { type Color, RGB, clWhite } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';

export interface ChartPoint {
  x: number;
  y: number;
  readonly label: string;
  /** Without one, it has its series' colour. */
  readonly color?: Color;
}

const PALETTE: readonly Color[] = [
  RGB(220, 40, 30),
  RGB(30, 150, 50),
  RGB(240, 200, 20),
  RGB(40, 80, 210),
  RGB(150, 70, 170),
  RGB(20, 170, 180),
  RGB(240, 130, 30),
  RGB(128, 128, 128),
];

const stockColor = (index: number): Color => PALETTE[index % PALETTE.length];

/** A chart's child: its points, and how they are drawn. Its caption is its title. */
export class ChartSeries extends Control {
  style: 'line' | 'points' | 'area' | 'bars' | 'pie' = 'line';
  lineWidth = 1;
  colorEachPoint = false;
  showsMarks = false;
  /** In the order of their x. */
  readonly points: ChartPoint[] = [];

  get title(): string {
    return this.caption || this.name;
  }

  get hasOwnColors(): boolean {
    return this.colorEachPoint || this.style === 'pie';
  }

  protected override get usualColor(): Color {
    return stockColor(Math.max(this.parent?.children.indexOf(this) ?? 0, 0));
  }

  /** Returns its index. */
  add(point: ChartPoint): number {
    const index = this.points.findLastIndex(({ x }) => x <= point.x) + 1;
    this.points.splice(index, 0, point);
    return index;
  }

  colorAt(index: number): Color {
    return (this.points[index].color ?? (this.hasOwnColors ? stockColor(index) : this.shownColor)) & clWhite;
  }
}
