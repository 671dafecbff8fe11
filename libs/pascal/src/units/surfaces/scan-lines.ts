import { type Box, type Color, RGB, type Surface, intersection } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Pictures } from '../../runtime/pictures.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { Widgets } from '../widgets/widgets.ts';

const GREY = 1;

/** A picture's rows as Windows keeps them: from the bottom up, and blue first. */
class Rows {
  constructor(
    readonly bytes: Uint8Array,
    private readonly depth: number,
  ) {}

  get(at: number): Color {
    const { bytes } = this;
    return this.depth === GREY
      ? RGB(bytes[at], bytes[at], bytes[at])
      : RGB(bytes[at + 2], bytes[at + 1], bytes[at]);
  }

  set(at: number, color: Color): void {
    const { bytes } = this;
    const blue = color >> 16;
    const green = (color >> 8) & 0xff;
    const red = color & 0xff;
    if (this.depth === GREY) bytes[at] = (red + green + blue) / 3;
    else {
      bytes[at] = blue;
      bytes[at + 1] = green;
      bytes[at + 2] = red;
    }
  }
}

/** A pixel that the program has changed since the last merge goes to the picture, and any other comes from it. */
function merge(surface: Surface, memory: Uint8Array, depth: number, area: Box): void {
  const half = memory.length / 2;
  const stride = half / surface.height;
  const rows = new Rows(memory.subarray(0, half), depth);
  const before = new Rows(memory.subarray(half), depth);
  for (let y = area.top; y < area.bottom; y++)
    for (let x = area.left; x < area.right; x++) {
      const at = (surface.height - 1 - y) * stride + x * depth;
      if (rows.get(at) === before.get(at)) rows.set(at, surface.get(x, y));
      else surface.set(x, y, rows.get(at));
      before.set(at, rows.get(at));
    }
}

function mergeRows(
  vm: Vm,
  number: number,
  { address }: Reference<number>,
  size: number,
  depth: number,
  [left, top, right, bottom]: [number, number, number, number],
): void {
  const { surface } = vm.use(Pictures).at(number).graph;
  const area = intersection({ left, top, right, bottom }, surface.bounds);
  vm.spend(DRAWING_COST.pixel).spendOn(Math.max((area.right - area.left) * (area.bottom - area.top), 0));
  vm.use(Widgets).invalidate();
  merge(surface, vm.ram.bytes.subarray(address, address + size), depth, area);
}

export const SCAN_LINES_NATIVES = { MergeRows: native(mergeRows) };
