import { Items, type Lines, Memo } from 'pc2005/forms';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { fault } from '../../values/faults.ts';
import { type TypedNative, native } from '../definition.ts';
import { onControl } from './natives.ts';
import { Widgets } from './widgets.ts';

const MAX_LINES = 1_000_000;

/** A freed control has none. */
const noLines = (): Lines => new Items({ position: 0 });

function editing<Args extends unknown[]>(
  edit: (lines: Lines, ...args: Args) => void,
): TypedNative<[widget: number, ...Args], void> {
  return native((vm, widget: number, ...args: Args) => {
    const widgets = vm.spend(DRAWING_COST.pixel).use(Widgets);
    const control = widgets.at(widget);
    const lines = control.lines ?? noLines();
    const { count } = lines;
    widgets.change(control, () => edit(lines, ...args));
    if (control instanceof Memo && args[0] === count) control.showEnd(!vm.hasSecondRules);
  });
}

function insert(lines: Lines, index: number, text: string): void {
  if (lines.count >= MAX_LINES)
    fault(
      'EOutOfMemory',
      `в компоненте больше ${MAX_LINES} строк`,
      `a control is limited to ${MAX_LINES} lines`,
    );
  lines.insert(index, text);
}

function sortedPlace(lines: Lines, text: string): number {
  const key = text.toLowerCase();
  let low = 0;
  let high = lines.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines.at(middle).toLowerCase() <= key) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const LINES_NATIVES = {
  LineCount: onControl((_, { lines }) => lines?.count ?? 0),
  LineAt: onControl((_, { lines }, index: number) => lines!.at(index)),
  SortedPlace: onControl((_, { lines = noLines() }, text: string) => sortedPlace(lines, text)),
  PutLine: editing((lines, index: number, text: string) => lines.put(index, text)),
  InsertLine: editing(insert),
  DeleteLine: editing((lines, index: number) => lines.delete(index)),
  ClearLines: editing((lines) => lines.clear()),
};
