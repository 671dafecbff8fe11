import { baseName } from 'pc2005/machine';
import type { Drive } from '../drive.ts';
import type { Change } from '../state/change.ts';
import { keyOf, parentOf } from '../state/names.ts';
import type { Item } from '../state/tree.ts';

interface Row {
  readonly order: string;
  readonly item: Item;
}

/** Beyond this many changes, sorting anew is quicker than finding a place for each. */
const MOST_SINGLE_CHANGES = 100;

/** Sorts as people do, `2` before `10` and «ё» beside «е», yet compares as a plain string: a collator is too slow. */
function orderOf(name: string, isFolder: boolean): string {
  const key = keyOf(name);
  const natural = key
    .replace(/0*(\d+)/g, (_, digits: string) => `0${String.fromCharCode(digits.length)}${digits}`)
    .replaceAll('ё', 'е\uffff')
    .replaceAll('.', '\x01');
  return `${isFolder ? 0 : 1}${natural}\0${key}`;
}

const rowOf = (item: Item): Row => ({ order: orderOf(item.name, !item.bytes), item });

function sortedRows(items: readonly Item[]): Row[] {
  return items.map(rowOf).sort((a, b) => (a.order < b.order ? -1 : 1));
}

/** Folders first, then files, by name. */
export function sorted(items: readonly Item[]): Item[] {
  return sortedRows(items).map(({ item }) => item);
}

/** A folder's items in order. A change costs by its own size, not by the folder's. */
export class Listing {
  private rows?: Row[];

  constructor(
    private readonly drive: Drive,
    readonly folder: string,
  ) {}

  get length(): number {
    return this.currentRows().length;
  }

  at(index: number): Item | undefined {
    return this.currentRows()[index]?.item;
  }

  /** -1 if it is not in this folder. */
  indexOf(path: string): number {
    const item = this.drive.at(path);
    if (!item) return -1;
    const index = this.placeOf(rowOf(item).order);
    return this.at(index)?.path === item.path ? index : -1;
  }

  /** Must be given every change of the drive. Tells whether it concerned this folder. */
  follow({ paths }: Change): boolean {
    const folderKey = keyOf(this.folder);
    const own = [...paths].filter((path) => keyOf(parentOf(path)) === folderKey);
    if (own.length > MOST_SINGLE_CHANGES) this.rows = undefined;
    if (this.rows) for (const path of own) this.update(this.rows, path);
    return own.length > 0;
  }

  private currentRows(): Row[] {
    return (this.rows ??= sortedRows(this.drive.children(this.folder)));
  }

  private update(rows: Row[], path: string): void {
    const item = this.drive.at(path);
    const name = baseName(path);
    for (const isFolder of [true, false]) {
      const order = orderOf(name, isFolder);
      const index = this.placeOf(order);
      const replacement = item && !item.bytes === isFolder ? [{ order, item }] : [];
      rows.splice(index, rows[index]?.order === order ? 1 : 0, ...replacement);
    }
  }

  private placeOf(order: string): number {
    const rows = this.currentRows();
    let low = 0;
    let high = rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rows[middle].order < order) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
