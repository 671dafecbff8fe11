import { DrawGrid, StringGrid, UNPAINTED } from 'pc2005/forms';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Vm } from '../../vm/vm.ts';
import { type UnitDefinition, native } from '../definition.ts';
import { asKind, asking, changing, making } from '../widgets/natives.ts';
import { Widgets } from '../widgets/widgets.ts';
import Grids from './Grids.pas?raw';
import StringGrids from './StringGrids.pas?raw';

const NO_CELL = -1;

const axisOf = (grid: DrawGrid, isRow: boolean): DrawGrid['rows'] => (isRow ? grid.rows : grid.columns);

function boxOfCell(grid: DrawGrid, x: number, y: number): [number, number, number, number] {
  const box = grid.cellBox({ x, y });
  return box ? [box.left, box.top, box.right, box.bottom] : [0, 0, 0, 0];
}

function cellAtPixel(grid: DrawGrid, x: number, y: number): [number, number] {
  const cell = grid.cellAt({ x, y });
  return cell ? [cell.x, cell.y] : [NO_CELL, NO_CELL];
}

function writeCell(vm: Vm, widget: number, x: number, y: number, text: string): void {
  const widgets = vm.spend(DRAWING_COST.pixel).use(Widgets);
  const grid = asKind(StringGrid, widgets.at(widget));
  widgets.change(grid, () => grid.setCell({ x, y }, text));
}

function moveCells(vm: Vm, widget: number, isRow: boolean, from: number, to: number): void {
  const widgets = vm.use(Widgets);
  const grid = asKind(StringGrid, widgets.at(widget));
  widgets.change(grid, () => vm.spend(grid.moveCells(isRow, from, to)));
}

export const GRIDS = {
  name: 'Grids',
  sources: [Grids, StringGrids],
  natives: {
    NewDrawGrid: making(DrawGrid),
    NewStringGrid: making(StringGrid),
    UnpaintedColor: native(() => UNPAINTED),
    WriteOptions: changing(DrawGrid, (grid, options: bigint) => (grid.options = Number(options))),
    BandSize: asking(DrawGrid, (grid, isRow: boolean, index: number) => axisOf(grid, isRow).sizeOf(index)),
    SizeBand: changing(DrawGrid, (grid, isRow: boolean, index: number, size: number) =>
      axisOf(grid, isRow).resize(index, size),
    ),
    MoveBand: changing(DrawGrid, (grid, isRow: boolean, from: number, to: number) =>
      axisOf(grid, isRow).move(from, to),
    ),
    BandInView: asking(
      DrawGrid,
      (grid, isRow: boolean, place: number) => grid.bands[Number(isRow)][place]?.index ?? NO_CELL,
    ),
    BoxOfCell: asking(DrawGrid, boxOfCell),
    CellAtPixel: asking(DrawGrid, cellAtPixel),
    IsCellSelected: asking(DrawGrid, (grid, x: number, y: number) => grid.isSelected({ x, y })),
    MoveToCell: changing(DrawGrid, (grid, x: number, y: number) => grid.moveTo({ x, y })),
    ReadCell: asking(StringGrid, (grid, x: number, y: number) => grid.cell({ x, y })),
    MoveCells: native(moveCells),
    WriteCell: native(writeCell),
  },
} satisfies UnitDefinition;
