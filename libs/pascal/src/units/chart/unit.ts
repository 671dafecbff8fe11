import { ChartAxis, ChartSeries, Chart as ChartControl } from 'pc2005/forms';
import type { Color } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';
import { type UnitDefinition, native } from '../definition.ts';
import { asKind, asking, changing, making } from '../widgets/natives.ts';
import { Widgets } from '../widgets/widgets.ts';
import Chart from './Chart.pas?raw';
import Series from './Series.pas?raw';

const MAX_POINTS = 200_000;

function addPoint(
  vm: Vm,
  widget: number,
  x: number,
  y: number,
  label: string,
  hasColor: boolean,
  color: Color,
): number {
  const widgets = vm.use(Widgets);
  const series = asKind(ChartSeries, widgets.at(widget));
  const { length } = series.points;
  if (length >= MAX_POINTS)
    fault('EOutOfMemory', `в ряду больше ${MAX_POINTS} точек`, `a series is limited to ${MAX_POINTS} points`);
  const index = series.add({ x, y, label, color: hasColor ? color : undefined });
  vm.spend(DRAWING_COST.pixel).spendOn(length - index);
  widgets.invalidate();
  return index;
}

export const CHART = {
  name: 'Chart',
  aliases: ['Series', 'TeEngine', 'TeeProcs'],
  sources: [Series, Chart],
  natives: {
    NewChart: making(ChartControl),
    NewAxis: making(ChartAxis),
    NewSeries: making(ChartSeries),
    AddPoint: native(addPoint),
    DeletePoints: changing(ChartSeries, ({ points }, first: number, count: number) =>
      points.splice(first, count),
    ),
    PointValue: asking(
      ChartSeries,
      ({ points }, index: number, isY: boolean) => points[index][isY ? 'y' : 'x'],
    ),
    MovePoint: changing(ChartSeries, ({ points }, index: number, y: number) => (points[index].y = y)),
  },
} satisfies UnitDefinition;
